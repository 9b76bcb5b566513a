#include "ui/pages/import/import_dialog.h"

#include "core/analysis/forced_line.h"
#include "core/base/refusal.h"
#include "core/disk/documents_on_disk.h"
#include "core/written/written_game.h"
#include "ui/games/presentation.h"
#include "ui/look/paint/icons.h"
#include "ui/look/views/fields.h"
#include "ui/look/words/scene_captions.h"
#include "ui/pages/dialogs/prompts.h"
#include "ui/pages/import/import_summary.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDir>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace hexapawn {

ImportDialog::ImportDialog(Contents target, QWidget* parent)
    : QDialog(parent), m_target(std::move(target)), m_board(new EntryBoard(setup(), this)),
      m_open(plainButton(tr("&Open files…"), this)), m_group(new QLineEdit(this)),
      m_nextGroup(plainButton(tr("&Next group"), this)), m_tabs(new SourceTabs(this)),
      m_headings(new QCheckBox(tr("Plain &headings name groups"), this)),
      m_list(new EntryList(this)), m_toggle(plainButton({}, this)),
      m_toBoard(plainButton(tr("&Correct on the board"), this)), m_goOn(plainButton({}, this)),
      m_toClass(plainButton(tr("&Keep the groups apart, in the class"), this)),
      m_summary(new QLabel(this)), m_learn(new QPushButton(this)) {
    setWindowTitle(isForClass() ? tr("Add games to the class") : tr("Import games"));
    setAcceptDrops(true);
    layOut();
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(200);
    connect(&m_typingPause, &QTimer::timeout, this, &ImportDialog::evaluate);
    connect(m_open, &QPushButton::clicked, this, [this] {
        Prompts::chooseFiles(this, windowTitle(), {tr("Written games"), "txt csv tsv"},
                             [this](const QStringList& paths) { addFiles(paths); });
    });
    connect(m_group, &QLineEdit::textEdited, this, [this](const QString& name) {
        m_tabs->rename(name);
        m_typingPause.start();
    });
    connect(m_headings, &QCheckBox::clicked, this, &ImportDialog::evaluate);
    connect(m_tabs, &QTabWidget::currentChanged, this, &ImportDialog::showTab);
    connect(m_tabs, &QTabWidget::tabCloseRequested, this, [this](int tab) {
        forgetOutcome();
        delete &m_tabs->editor(tab);
        evaluate();
    });
    connect(m_list, &EntryList::chosen, this, [this](int line) {
        editor().goToLine(line);
        showButtons();
    });
    connect(m_list, &QListView::activated, this, [this] { editor().setFocus(); });
    connect(m_toggle, &QPushButton::clicked, this,
            [this] { withOutcome([this] { toggleCurrent(); }); });
    connect(m_goOn, &QPushButton::clicked, this,
            [this] { withOutcome([this] { leaveOutGoneBeads(); }); });
    connect(m_toClass, &QPushButton::clicked, this, [this] {
        QDialog::reject();
        emit classWanted(m_tabs->sources());
    });
    connect(m_learn, &QPushButton::clicked, this, &ImportDialog::accept);
    connect(m_nextGroup, &QPushButton::clicked, this,
            [this] { withOutcome([this] { addGroup(); }); });
    addEditor({});
    connectBoard();
    evaluate();
    editor().setFocus();
}

void ImportDialog::connectBoard() {
    connect(m_board, &EntryBoard::changed, this, &ImportDialog::showButtons);
    connect(m_board, &EntryBoard::finished, this, [this](const Game& game) {
        (m_lender ? *m_lender : editor()).writeGame(WrittenGame::write(setup(), game));
        m_lender.clear();
        evaluate();
    });
    connect(m_board, &EntryBoard::emptyTakenBack, this, [this] {
        withOutcome([this] {
            if (m_import && !m_lender && !m_import->entries[m_tabs->currentIndex()].empty()) {
                putOnBoard(m_import->entries[m_tabs->currentIndex()].back());
            }
        });
    });
    connect(m_toBoard, &QPushButton::clicked, this, [this] {
        withOutcome([this] {
            if (const Entry* entry = m_list->current()) {
                putOnBoard(*entry);
            }
        });
    });
}

bool ImportDialog::canPutOnBoard(const Entry* entry) const {
    // Where a text has several groups, a game's own line may say whose it is.
    return entry != nullptr && entry->verdict != Entry::Verdict::Skipped && !m_board->hasMoves() &&
           std::ranges::all_of(
               m_import.value().entries[m_tabs->currentIndex()], [&](const Entry& each) {
                   return each.verdict == Entry::Verdict::Skipped || each.group == entry->group;
               });
}

void ImportDialog::putOnBoard(const Entry& entry) {
    if (canPutOnBoard(&entry)) {
        m_lender = &editor();
        m_board->goOnFrom(entry.game);
        editor().takeOut(entry);
        evaluate();
    }
}

void ImportDialog::addGroup() {
    if (m_import) {
        const QString name = m_import->result.freeName({});
        forgetOutcome();
        addEditor({name, {}});
        m_tabs->setCurrentIndex(m_tabs->count() - 1);
        evaluate();
        m_group->setFocus();
        m_group->selectAll();
    }
}

void ImportDialog::correct(const Group& group, int game) {

    setWindowTitle(tr("The games of %1").arg(group.name));
    m_headings->setChecked(false);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_open, m_nextGroup, m_headings}) {
        widget->hide();
    }
    m_group->setEnabled(false);
    QStringList lines;
    for (int number = 1; number <= group.brain->games(); ++number) {
        lines << WrittenGame::write(setup(), group.brain->gameLog().game(number));
    }
    addSources({{group.name, lines.join(u'\n')}});
    editor().goToLine(game);
}

void ImportDialog::layOut() {
    m_open->setIcon(iconOf(Icon::Open));
    m_group->setMaxLength(Group::longestName);
    m_group->setPlaceholderText(isForClass() ? std::get<Classroom>(m_target).freeName({})
                                             : QString());

    m_headings->setChecked(true);
    m_summary->setTextFormat(Qt::PlainText);
    m_summary->setWordWrap(true);
    m_learn->setDefault(true);
    auto* groupLabel = new QLabel(tr("&Group:"), this);
    groupLabel->setBuddy(m_group);
    for (QWidget* widget :
         std::initializer_list<QWidget*>{groupLabel, m_group, m_nextGroup, m_headings}) {
        widget->setVisible(isForClass());
    }

    const QSize size =
        (QSize(104, 50) * emOf(font())).boundedTo(screen()->availableSize() - QSize(20, 60));
    const bool isNarrow = size.width() < 60 * emOf(font());
    auto* sides = new QBoxLayout(isNarrow ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    sides->setSpacing(12);
    const auto addSide = [&](QLayout* tools, QWidget* body, QLayout* foot, int stretch) {
        auto* side = new QVBoxLayout;
        side->setSpacing(6);
        side->addLayout(tools);
        body->setMinimumHeight(5 * fontMetrics().height());
        side->addWidget(body);
        side->addLayout(foot);
        sides->addLayout(side, stretch);
    };
    sides->addWidget(m_board, 3);
    addSide(rowOf({groupLabel, m_group}), m_tabs, rowOf({m_open, m_nextGroup}), 3);
    addSide(rowOf({m_toBoard, m_toggle, nullptr}), m_list, rowOf({m_headings, m_toClass, nullptr}),
            5);
    auto* bottom = rowOf({m_summary, m_goOn, cancelButton(*this), m_learn});
    bottom->setStretch(0, 1);
    auto* whole = new QVBoxLayout(this);
    whole->setContentsMargins(14, 14, 14, 12);
    whole->addLayout(sides, 1);
    whole->addLayout(bottom);
    resize(size);
}

Setup ImportDialog::setup() const {
    return isForClass() ? std::get<Classroom>(m_target).setup
                        : std::get<Session>(m_target).brain()->setup();
}

void ImportDialog::setTarget(const Contents& target) {
    if (isVisible()) {
        m_target = target;
        m_board->setSetup(setup());
        evaluate();
    }
}

void ImportDialog::addEditor(const Source& source) {
    GamesEditor* added = &m_tabs->add(source);
    added->setPlaceholderText(
        tr("Click the games on the board, type or paste them here, one a line, or drop files.") +
        "\n\n" + WrittenGame::write(setup(), exampleGame(*AnyLearner(setup()))));
    connect(added, &GamesEditor::filesDropped, this, &ImportDialog::addFiles, Qt::QueuedConnection);
    connect(added, &GamesEditor::edited, this, [this] {
        m_evaluation.cancel();
        m_waitingAct = nullptr;
        m_typingPause.start();
    });
    connect(added, &GamesEditor::filled, this, [this, added] {
        if (m_import) {
            added->markMistakes(m_import->entries[m_tabs->indexOf(added)]);
        }
    });
    connect(added, &QPlainTextEdit::cursorPositionChanged, this, [this] {
        m_list->selectLine(editor().currentLine());
        showButtons();
    });
}

void ImportDialog::setGroupName(const QString& name) {
    m_tabs->rename(name);
    showTab();
}

void ImportDialog::addFiles(const QStringList& paths) {
    m_reading.add(openFiles(paths), [this](const std::vector<OpenedFile>& files) {
        std::vector<Source> read;
        for (const auto& [path, found] : files) {
            if (const auto* source = std::get_if<Source>(&found)) {
                read.push_back(*source);
            } else {
                const auto* refusal = std::get_if<Refusal>(&found);
                Prompts::reporter(this, Prompts::notOpened(path))(
                    refusal != nullptr ? *refusal
                                       : Refusal(tr("the file holds machines, not written games; "
                                                    "open it with File > Open")));
            }
        }
        addSources(read);
    });
}

void ImportDialog::addSources(const std::vector<Source>& sources) {
    if (sources.empty()) {
        return;
    }
    forgetOutcome();
    for (const Source& source : sources) {
        addEditor(source);
    }
    if (m_tabs->editor(0).document()->isEmpty()) {
        delete &m_tabs->editor(0);
    }
    m_tabs->setCurrentIndex(m_tabs->count() - static_cast<int>(sources.size()));
    evaluate();
    withOutcome([this] { goToFirstMistake(); });
}

void ImportDialog::forgetOutcome() {
    m_list->display(setup(), {}); // It points into the entries.
    m_import.reset();
}

void ImportDialog::withOutcome(const std::function<void()>& act) {
    if (m_typingPause.isActive()) {
        evaluate();
    }
    if (m_evaluation.isRunning()) {
        m_waitingAct = act;
    } else {
        act();
    }
}

void ImportDialog::evaluate() {
    m_typingPause.stop();
    m_evaluation.cancel();
    forgetOutcome();
    m_refusal.clear();
    const auto headings =
        m_headings->isChecked() ? Import::Headings::Unmarked : Import::Headings::Never;
    m_evaluation.add(
        isForClass() ? Import::into(std::get<Classroom>(m_target), m_tabs->sources(), headings)
                     : Import::into(*std::get<Session>(m_target).brain(), m_tabs->sources()),
        [this](Import import) {
            m_import = std::move(import);
            showOutcome();
        },
        [this](const Refusal& refusal) {
            m_refusal = refusal.message();
            showOutcome();
        });
    if (m_evaluation.isRunning()) {
        showTab();
    }
}

void ImportDialog::showOutcome() {
    if (m_import) {
        m_tabs->markMistakes(*m_import);
    }
    showTab();
    if (m_waitingAct) {
        std::exchange(m_waitingAct, nullptr)();
    }
}

void ImportDialog::showTab() {
    if (m_import) {
        m_list->display(setup(), m_import->entries[m_tabs->currentIndex()]);
        m_list->selectLine(editor().currentLine());
    }
    if (m_group->text() != editor().name) {
        m_group->setText(editor().name);
    }
    showButtons();
}

bool ImportDialog::canLearn() const {
    return m_import && !m_board->hasMoves() && m_import->mistakes() == 0 &&
           m_import->count(Entry::Verdict::Game) > 0;
}

QString ImportDialog::summary() const {
    if (!m_import) {
        return m_refusal.isEmpty() ? tr("Reading the games…")
                                   : tr("Nothing can be learned: %1").arg(m_refusal);
    }
    return sentences({m_board->hasMoves()
                          ? tr("Finish the game on the board, or take its moves back.")
                          : QString(),
                      ImportSummary::of(*m_import)});
}

void ImportDialog::showButtons() {
    const Entry* entry = m_list->current();
    const bool isLeftOut = entry != nullptr && editor().isLeftOut(entry->firstLine);
    const QString putBack = isLeftOut && entry->leftOut == Entry::LeftOut::Nothing
                                ? tr("&Put this line back")
                                : tr("&Put this game back");
    m_toggle->setText(isLeftOut ? putBack : tr("Leave this game o&ut"));
    m_toggle->setEnabled(isLeftOut ||
                         (entry != nullptr && entry->verdict != Entry::Verdict::Skipped));
    m_toBoard->setEnabled(canPutOnBoard(entry));
    m_nextGroup->setEnabled(!editor().document()->isEmpty() && !m_board->hasMoves());
    const auto gone = static_cast<int>(gamesWithGoneBeads().size());
    m_goOn->setText(
        setup().hasDials()
            ? tr("Go on &without %Ln game(s) that these dials would not play", nullptr, gone)
            : tr("Go on &without %Ln game(s) that drew a lost bead", nullptr, gone));
    m_goOn->setVisible(gone > 0);
    m_toClass->setVisible(!isForClass() && m_import &&
                          (m_import->hasGroups() || m_tabs->count() > 1));
    m_summary->setText(summary());
    const bool hasMistakes = m_import && m_import->mistakes() > 0;
    m_learn->setText(hasMistakes ? tr("Show the &first mistake")
                                 : tr("&Learn %Ln game(s)", nullptr,
                                      m_import ? m_import->count(Entry::Verdict::Game) : 0));
    m_learn->setEnabled(hasMistakes || canLearn());
    m_learn->setDefault(!m_board->hasMoves());
}

void ImportDialog::goToFirstMistake() {
    if (m_import) {
        m_tabs->goToFirstMistake(*m_import);
    }
}

void ImportDialog::toggleCurrent() {

    if (const Entry* entry = m_list->current();
        entry != nullptr && editor().isLeftOut(entry->firstLine)) {
        editor().putBack(entry->firstLine);
    } else if (entry != nullptr) {
        editor().leaveOut({*entry});
    }
    evaluate();
}

std::vector<Entry> ImportDialog::gamesWithGoneBeads() const {
    std::vector<Entry> gone;
    if (m_import) {
        std::ranges::copy_if(
            m_import->entries[m_tabs->currentIndex()], std::back_inserter(gone),
            [](const Entry& entry) { return entry.verdict == Entry::Verdict::BeadGone; });
    }
    return gone;
}

void ImportDialog::leaveOutGoneBeads() {

    editor().leaveOut(gamesWithGoneBeads());
    evaluate();
    withOutcome([this] { goToFirstMistake(); });
}

void ImportDialog::accept() {
    withOutcome([this] {
        if (canLearn()) {
            QDialog::accept();
        } else {
            goToFirstMistake();
        }
    });
}

void ImportDialog::reject() {
    if (!m_tabs->hasTyping() && !m_board->hasMoves()) {
        QDialog::reject();
        return;
    }
    Prompts::confirm(this, tr("Throw away what you have entered?"), [this](bool agrees) {
        if (agrees) {
            QDialog::reject();
        }
    });
}

void ImportDialog::dragEnterEvent(QDragEnterEvent* event) {
    Prompts::acceptFiles(*event);
}

void ImportDialog::dropEvent(QDropEvent* event) {
    addFiles(Prompts::acceptFiles(*event));
}

} // namespace hexapawn
