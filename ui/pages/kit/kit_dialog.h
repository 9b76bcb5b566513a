#pragma once

#include "ui/pages/kit/kit.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLabel;
class QPrinter;
class QSpinBox;

namespace hexapawn {

class KitPreview;

/// The kit's options beside its preview.
class KitDialog : public QDialog {
    Q_OBJECT

public:
    enum class Purpose : std::uint8_t { Print, Export };

    KitDialog(Machine machine, QString robot, Purpose purpose, QWidget* parent);

private:
    [[nodiscard]] KitOptions options() const;
    [[nodiscard]] Kit kit() const;
    void setWaiting(bool isWaiting);
    /// Runs `next` once the print server has answered that it has a printer.
    void withPrinters(const std::function<void()>& next);
    void choosePrinter();
    void print(QPrinter& printer);
    void exportPdf();

    Machine m_machine;
    QString m_robot;
    QComboBox* m_beads;
    QComboBox* m_boxes;
    QComboBox* m_paper;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QCheckBox* m_lineArt;
    QCheckBox* m_key;
    KitPreview* m_preview;
    QLabel* m_waiting;
    QPushButton* m_print = nullptr;
};

} // namespace hexapawn
