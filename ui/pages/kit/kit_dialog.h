#pragma once

#include "ui/model/work/job.h"
#include "ui/pages/kit/kit.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QFormLayout;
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

    /// Offers those besides the machine's pages, and shows the one that is `chosen`.
    void offer(const std::vector<HandoutSource>& handouts, std::optional<int> chosen);

private:
    [[nodiscard]] KitOptions options() const;
    [[nodiscard]] Kit kit() const;
    void setWaiting(bool isWaiting);
    /// Runs `next` once the print server has answered that it has a printer.
    void withPrinters(const std::function<void()>& next);
    void choosePrinter();
    void print(QPrinter& printer);
    void exportPdf();
    void exportEditable();
    void confirm(const QString& path);
    void choosePages();
    void refresh();
    [[nodiscard]] QString fileName() const;

    Machine m_machine;
    QString m_robot;
    std::vector<HandoutSource> m_sources;
    /// Not set for the machine's pages.
    std::optional<Handout> m_handout;
    Job m_making{this};
    QFormLayout* m_form;
    QComboBox* m_pages;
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
    QPushButton* m_pdf = nullptr;
    QPushButton* m_editable = nullptr;
};

} // namespace hexapawn
