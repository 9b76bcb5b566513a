#pragma once

#include "ui/kit/kit.h"

#include <QDialog>
#include <QPrinter>

class QComboBox;
class QPrintPreviewWidget;
class QSpinBox;

namespace hexapawn {

/// The kit's options beside its preview.
class KitDialog : public QDialog {
    Q_OBJECT

public:
    enum class Purpose : std::uint8_t { Print, Export };

    KitDialog(Machine machine, Purpose purpose, QWidget* parent);
    ~KitDialog() override;
    Q_DISABLE_COPY_MOVE(KitDialog)

private:
    [[nodiscard]] KitOptions options() const;
    [[nodiscard]] Kit kit() const;
    void prepare(QPrinter& printer) const;
    void print();
    void exportPdf();

    Machine m_machine;
    QComboBox* m_beads;
    QComboBox* m_paper;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QPrinter m_previewPrinter{QPrinter::HighResolution};
    QPrintPreviewWidget* m_preview = nullptr;
};

} // namespace hexapawn
