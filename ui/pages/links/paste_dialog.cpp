#include "ui/pages/links/paste_dialog.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/icons.h"
#include "ui/look/paint/lettering.h"
#include "ui/look/paint/theme.h"
#include "ui/look/views/fields.h"
#include "ui/look/words/names.h"
#include "ui/model/work/browser.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPointer>
#include <QPushButton>
#include <QVBoxLayout>

namespace hexapawn {

PasteDialog::PasteDialog(std::function<Classroom()> classroom, QWidget* parent)
    : QDialog(parent), m_classroom(std::move(classroom)), m_text(new QPlainTextEdit(this)),
      m_list(new QListWidget(this)), m_summary(explanation(this)), m_use(new QPushButton(this)) {
    setWindowTitle(m_classroom ? tr("Paste the groups' links") : tr("Paste a link or code"));
    m_text->setAccessibleName(tr("Links or codes"));
    m_text->setPlaceholderText(
        m_classroom ? tr("Paste the links or codes here. Any chat between them does no harm.")
                    : tr("Paste the link or code here."));
    m_text->setTabChangesFocus(true);
    // Wrapping a long text would hold the window.
    m_text->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_list->setAccessibleName(tr("Machines that were found"));
    m_list->setWordWrap(true);
    m_list->setSpacing(2);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_summary->setTextFormat(Qt::PlainText);
    m_use->setDefault(true);
    QPushButton* paste = plainButton(tr("&Paste"), this);
    QPushButton* cancel = cancelButton(*this);
    setTabOrder(cancel, m_use);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(18, 18, 18, 14);
    column->addWidget(m_text, 2);
    column->addWidget(m_list, 3);
    column->addWidget(m_summary);
    column->addLayout(rowOf({paste, nullptr, cancel, m_use}));
    resize(QSize(44, m_classroom ? 32 : 22) * emOf(font()));

    connect(paste, &QPushButton::clicked, this, &PasteDialog::pasteClipboard);
    connect(m_use, &QPushButton::clicked, this, &PasteDialog::accept);
    connect(m_text, &QPlainTextEdit::textChanged, this, &PasteDialog::read);
    showRows({});
}

void PasteDialog::setText(const QString& text) {
    m_text->setPlainText(text);
}

void PasteDialog::pasteClipboard() {
    const auto append = [self = QPointer(this)](const QString& text) {
        if (self && text.isEmpty()) {
            self->m_summary->setText(
                tr("The clipboard is empty, or may not be read. Try pasting with the keyboard."));
        } else if (self) {
            self->m_text->appendPlainText(text);
        }
    };
    if (Browser* browser = Browser::current()) {
        browser->readClipboard(append);
    } else {
        append(QGuiApplication::clipboard()->text());
    }
}

void PasteDialog::read() {
    m_job.cancel();
    m_found.clear();
    m_job.add(
        MachineCode::findAll(m_text->toPlainText()),
        [this](std::vector<MachineCode::Found> found) {
            m_found = std::move(found);
            showRows({});
        },
        [this](const Refusal& refusal) { showRows(refusal.message()); });
}

std::pair<Classroom, QList<PasteDialog::Row>> PasteDialog::handInAll() const {
    Classroom all = m_classroom ? m_classroom() : Classroom();
    QList<Row> rows;
    for (const MachineCode::Found& found : m_found) {
        QString name = tr("Line %1").arg(found.line);
        try {
            const Group& group = found.group();
            const QString given = group.name.isEmpty() ? group.brain->name() : group.name;
            name = given.isEmpty() ? name : given;
            Classroom tried = m_classroom ? all : Classroom();
            const Classroom::Receipt receipt = tried.handIn(group);
            all = tried;
            const QStringList words{QStringLiteral("%1: %2"), tr("%1: now %2"),
                                    tr("%1: %2, which the class has already")};
            const Setup& setup = group.brain->setup();
            const QString game =
                setup.variant->isInvented() ? " (" + wordsOf(setup).gameName() + ')' : QString();
            rows << Row{words.at(static_cast<int>(receipt))
                            .arg(name + game, Names::games(group.brain->games()))};
        } catch (const Refusal& refusal) {
            rows << Row{.text = refusal.at(name).message(), .isMistake = true};
        }
    }
    return {all, rows};
}

void PasteDialog::showRows(const QString& refusal) {
    const auto [all, rows] = handInAll();
    m_list->clear();
    for (const Row& row : rows) {
        auto* item = new QListWidgetItem(iconOf(row.isMistake ? Icon::Close : Icon::Check),
                                         row.text, m_list);
        if (row.isMistake) {
            item->setForeground(Theme::current().bad);
            item->setFlags(Qt::ItemIsEnabled);
        } else if (!m_classroom && m_list->currentRow() < 0) {
            m_list->setCurrentItem(item);
        }
    }
    // A group that is in the text twice still joins once.
    const std::vector<Group> before = m_classroom ? m_classroom().groups : std::vector<Group>();
    const auto used = static_cast<int>(std::ranges::count_if(all.groups, [&](const Group& group) {
        return std::ranges::find(before, group.brain, &Group::brain) == before.end();
    }));
    const auto mistakes = static_cast<int>(std::ranges::count_if(rows, &Row::isMistake));
    m_use->setText(m_classroom ? tr("&Add %Ln machine(s)", nullptr, used) : tr("Play &against it"));
    m_use->setEnabled(used > 0);
    if (!refusal.isEmpty()) {
        m_summary->setText(tr("Nothing can be used: %1").arg(refusal));
    } else if (rows.isEmpty() && !m_text->document()->isEmpty()) {
        m_summary->setText(
            tr("This text holds no machine. A machine's code begins with “hexabot”."));
    } else {
        m_summary->setText(mistakes > 0 ? tr("%Ln code(s) cannot be used.", nullptr, mistakes)
                                        : QString());
    }
}

const Group& PasteDialog::chosen() const {
    return m_found.at(m_list->currentRow()).group();
}

void PasteDialog::accept() {
    m_job.finish();
    if (m_use->isEnabled() && (m_classroom || !m_list->selectedItems().isEmpty())) {
        QDialog::accept();
    }
}

} // namespace hexapawn
