#include "ui/pages/kit/kit_dialog.h"

#include "core/base/refusal.h"
#include "core/disk/disk.h"
#include "ui/look/paint/lettering.h"
#include "ui/look/views/fields.h"
#include "ui/pages/dialogs/export.h"
#include "ui/pages/dialogs/prompts.h"
#include "ui/pages/kit/kit_preview.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace hexapawn {

KitDialog::KitDialog(Machine machine, QString robot, Purpose purpose, QWidget* parent)
    : QDialog(parent), m_machine(std::move(machine)), m_robot(std::move(robot)),
      m_form(new QFormLayout), m_pages(new QComboBox(this)), m_beads(new QComboBox(this)),
      m_boxes(new QComboBox(this)), m_paper(new QComboBox(this)),
      m_width(numberField(tr("Label width"), KitOptions::smallestLabel.width(),
                          KitOptions::largestLabel.width(), KitOptions().label.width(), this)),
      m_height(numberField(tr("Label height"), KitOptions::smallestLabel.height(),
                           KitOptions::largestLabel.height(), KitOptions().label.height(), this)),
      m_lineArt(new QCheckBox(tr("&Line art, for a photocopier"), this)),
      m_key(new QCheckBox(tr("With the teacher's &key"), this)), m_preview(new KitPreview(this)),
      m_waiting(new QLabel(this)) {

    m_beads->addItems({tr("A new machine"), tr("As the brain now stands")});
    m_boxes->addItems({tr("Matchboxes and flat cards"), tr("Flat cards only")});
    m_key->setChecked(true);
    m_paper->addItem(QStringLiteral("A4"), QPageSize::A4);
    m_paper->addItem(QStringLiteral("Letter"), QPageSize::Letter);
    m_paper->setCurrentIndex(m_paper->findData(localPaper()));

    m_pages->addItem(tr("The machine, to build"));
    m_pages->setMaxVisibleItems(20);
    m_form->setRowWrapPolicy(QFormLayout::WrapAllRows);
    m_form->addRow(tr("Pa&ges:"), squeezable(m_pages));
    m_form->addRow(tr("&Beads:"), m_beads);
    m_form->addRow(tr("&For:"), m_boxes);
    m_form->addRow(tr("P&aper:"), m_paper);
    m_form->addRow(tr("Label &width:"), m_width);
    m_form->addRow(tr("Label &height:"), m_height);
    m_form->addRow(m_lineArt);
    m_form->addRow(m_key);
    auto* side = new QVBoxLayout;
    side->addLayout(m_form);
    side->addStretch();
    m_waiting->setWordWrap(true);
    side->addWidget(m_waiting);
    const auto addButton = [&](const QString& text, auto act, bool isDefault) {
        auto* button = new QPushButton(text, this);
        button->setDefault(isDefault);
        side->addWidget(button);
        connect(button, &QPushButton::clicked, this, act);
        return button;
    };
#ifdef QT_PRINTSUPPORT_LIB
    m_print = addButton(
        tr("&Print…"), [this] { withPrinters([this] { choosePrinter(); }); },
        purpose == Purpose::Print);
#endif
    m_pdf = addButton(tr("&Export as PDF…"), &KitDialog::exportPdf,
                      purpose == Purpose::Export || m_print == nullptr);
    m_editable = addButton(tr("Export for e&diting (ODT)…"), &KitDialog::exportEditable, false);
    addButton(tr("Close"), &QDialog::reject, false);

    connect(m_pages, &QComboBox::currentIndexChanged, this, &KitDialog::choosePages);
    for (QCheckBox* field : {m_lineArt, m_key}) {
        connect(field, &QCheckBox::toggled, this, &KitDialog::refresh);
    }
    refresh();
    for (QComboBox* field : {m_beads, m_boxes, m_paper}) {
        connect(field, &QComboBox::currentIndexChanged, this, &KitDialog::refresh);
    }
    for (QSpinBox* field : {m_width, m_height}) {
        field->setSuffix(QStringLiteral(" mm"));
        connect(field, &QSpinBox::valueChanged, this, &KitDialog::refresh);
    }

    auto* layout = new QHBoxLayout(this);
    m_preview->setMinimumSize(QSize(18, 16) * emOf(font()));
    layout->addWidget(m_preview, 1);
    layout->addLayout(side);
    resize(QSize(900, 900).boundedTo(parent->size() - QSize(20, 60)));
}

void KitDialog::offer(const std::vector<HandoutSource>& handouts, std::optional<int> chosen) {
    m_sources = handouts;
    for (const HandoutSource& source : handouts) {
        m_pages->addItem(source.name);
    }
    if (chosen) {
        m_lineArt->setChecked(true); // They will be copied.
        m_pages->setCurrentIndex(*chosen + 1);
    }
}

void KitDialog::choosePages() {
    m_making.cancel();
    m_handout.reset();
    if (m_pages->currentIndex() > 0) {
        m_making.add(m_sources.at(m_pages->currentIndex() - 1).make(), [this](Handout made) {
            m_handout = std::move(made);
            refresh();
        });
    }
    refresh();
}

void KitDialog::refresh() {
    const bool isMachine = m_pages->currentIndex() == 0;
    const bool isReady = isMachine || m_handout;
    setWindowTitle(isMachine ? tr("The kit for real matchboxes") : m_pages->currentText());
    for (QWidget* field :
         std::initializer_list<QWidget*>{m_beads, m_boxes, m_width, m_height, m_key}) {
        m_form->setRowVisible(field, isMachine);
    }
    m_width->setEnabled(options().hasMatchboxes);
    m_height->setEnabled(options().hasMatchboxes);
    m_editable->setVisible(!isMachine);
    for (QWidget* part : std::initializer_list<QWidget*>{m_print, m_pdf, m_editable}) {
        if (part != nullptr) {
            part->setEnabled(isReady);
        }
    }
    m_waiting->setText(isReady ? QString() : tr("Working out the figures…"));
    if (isReady) {
        m_preview->display(kit());
    }
}

QString KitDialog::fileName() const {
    return m_handout ? m_sources.at(m_pages->currentIndex() - 1).fileName : tr("hexapawn-kit");
}

KitOptions KitDialog::options() const {
    return {static_cast<QPageSize::PageSizeId>(m_paper->currentData().toInt()),
            {m_width->value(), m_height->value()},
            m_lineArt->isChecked(),
            m_boxes->currentIndex() == 0,
            m_key->isChecked()};
}

Kit KitDialog::kit() const {
    if (m_handout) {
        return {*m_handout, options()};
    }
    return {m_beads->currentIndex() == 0 ? Machine(m_machine.setup()) : m_machine, options(),
            m_robot};
}

void KitDialog::exportPdf() {
    Prompts::saveFile(
        this, tr("Export the kit"), {tr("PDF documents"), "pdf"}, fileName() + ".pdf",
        [this](const QString& path) {
            connect(Export::write(parentWidget(), path, Kit::pdfOf(kit()), Job::Place::MainThread),
                    &Export::written, this, [this, path] { confirm(path); });
            // A teacher needs several pages of a lesson.
            if (!m_handout) {
                accept();
            }
        });
}

void KitDialog::exportEditable() {
    Prompts::saveFile(this, tr("Export for editing"), {tr("OpenDocument texts"), "odt"},
                      fileName() + ".odt", [this](const QString& path) {
                          Disk::write(path, m_handout.value().editable(options().theme()));
                          confirm(path);
                      });
}

void KitDialog::confirm(const QString& path) {
    m_waiting->setTextFormat(Qt::PlainText);
    m_waiting->setText(tr("Saved as %1.").arg(QFileInfo(path).fileName()));
}

} // namespace hexapawn
