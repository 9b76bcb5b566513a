#include "ui/pages/workshop/workshop_page.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/typeface.h"
#include "ui/look/views/bar.h"
#include "ui/look/views/headline.h"
#include "ui/look/views/pill_button.h"
#include "ui/pages/workshop/census_card.h"

#include <QActionGroup>
#include <QLineEdit>
#include <QScrollArea>
#include <QScrollBar>

namespace hexapawn {
namespace {

GameEditors newEditors(QWidget* parent) {
    GameEditors editors;
    for (const Family* family : catalog::families()) {
        if (GameEditor* editor = newEditorFor(*family, parent)) {
            editors.emplace_back(family, editor);
        }
    }
    return editors;
}

} // namespace

WorkshopPage::WorkshopPage(Workshop& workshop, const Playback& own, QWidget* parent)
    : Page(Audience::Owner, parent), m_workshop(workshop), m_own(own),
      m_scroll(new QScrollArea(this)), m_content(new QWidget), m_bench(new QWidget(m_content)),
      m_headline(new Headline(m_bench)), m_editors(newEditors(m_bench)),
      m_name(new QLineEdit(m_bench)), m_census(new CensusCard(workshop, own, m_bench)),
      m_winner(new PillButton(m_bench)), m_shelf(new ExampleShelf(m_editors, m_content)),
      m_play(new PillButton(this)) {
    m_scroll->setWidget(m_content);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_shelf->hide();
    for (const Draft& kept : workshop.kept()) {
        if (!m_drafts.contains(kept.family)) {
            m_drafts[kept.family] = kept;
        }
    }
    addTools();
    addButtons();

    m_name->setAccessibleName(tr("The game's name"));
    m_name->setMaxLength(GameOption::longestName);
    m_name->setAlignment(Qt::AlignCenter);
    connect(m_name, &QLineEdit::textEdited, this, [this](const QString& text) {
        m_workshop.change(m_workshop.draft().named(GameOption::name().normalise(text)));
    });
    for (const auto& [family, each] : m_editors) {
        connect(each, &GameEditor::edited, this, &WorkshopPage::edit);
    }
    connect(m_shelf, &ExampleShelf::chosen, this, &WorkshopPage::open);
    connect(&workshop, &Workshop::changed, this, &WorkshopPage::followDraft);
    connect(&workshop, &Workshop::answered, this, &WorkshopPage::followAnswer);
    followDraft();
    workshop.count();
}

void WorkshopPage::addTools() {
    for (const auto& [family, each] : m_editors) {
        m_tabs << toolBar->addButton(each->icon(), each->title(), {}, [this, wanted = family] {
            open(m_drafts.value(wanted, Draft::of(wanted->usual())));
        });
    }
    m_tabs << toolBar->addButton(Icon::Shelf, tr("Examples"), {}, [this] { showShelf(true); });
    auto* group = new QActionGroup(this);
    for (QAction* tab : std::as_const(m_tabs)) {
        tab->setCheckable(true);
        tab->setPriority(QAction::HighPriority);
        group->addAction(tab);
    }
    toolBar->addStretch();
    m_share = toolBar->addButton(Icon::Link, tr("Share…"), {},
                                 [this] { use(&WorkshopPage::shareWanted); });
}

void WorkshopPage::addButtons() {
    m_winner->setPicture(Icon::Medal);
    m_winner->setCheckable(true);
    connect(m_winner, &QAbstractButton::toggled, this, [this](bool reveals) {
        const Variant* game = reveals ? m_workshop.playable() : nullptr;
        if (game == nullptr) {
            m_winner->setText(tr("Who wins? Guess first!"));
            return;
        }
        const Result result = std::get<Census>(m_workshop.answer()).result;
        m_winner->setText(result == Result::Draw
                              ? tr("Perfect play is a draw.")
                              : tr("Perfect play wins for %1.")
                                    .arg(wordsOf({game}).sideName(
                                        result == Result::FirstWins ? Side::First : Side::Second)));
    });
    emit m_winner->toggled(false);
    m_play->setPicture(Icon::Play);
    connect(m_play, &QAbstractButton::clicked, this, [this] { use(&WorkshopPage::playWanted); });
}

GameEditor& WorkshopPage::editor() const {
    const auto found =
        std::ranges::find(m_editors, m_workshop.draft().family, &GameEditors::value_type::first);
    return *found->second;
}

void WorkshopPage::edit(const Choices& choices) {
    const Draft& draft = m_workshop.draft();
    // An example's name is for its own rules.
    const auto* example = m_shelf->exampleLike(draft);
    const bool isBorrowed = example != nullptr && example->draft.name() == draft.name();
    m_workshop.change(Draft{draft.family, choices}.named(isBorrowed ? QString() : draft.name()));
}

void WorkshopPage::keepIfOwn() {
    if (m_shelf->isOwn(m_workshop.draft())) {
        m_workshop.keep();
    }
}

void WorkshopPage::open(const Draft& draft) {
    if (draft != m_workshop.draft()) {
        keepIfOwn();
        m_workshop.change(draft);
    }
    followDraft();
    showShelf(false);
}

void WorkshopPage::use(void (WorkshopPage::*signal)(const Variant*)) {
    if (const Variant* game = m_workshop.playable()) {
        keepIfOwn();
        emit(this->*signal)(game);
    }
}

void WorkshopPage::showShelf(bool shows) {
    if (shows) {
        QList<Draft> own = m_workshop.kept();
        // That of the user's machine may have come in a file or a link.
        const Variant* played = m_own.scene().setup().variant;
        if (!own.contains(Draft::of(played))) {
            own.prepend(Draft::of(played));
        }
        m_shelf->display(own);
        m_tabs.last()->setChecked(true);
    }
    m_shelf->setVisible(shows);
    m_bench->setVisible(!shows);
    m_play->setVisible(!shows);
    place(places());
    m_scroll->verticalScrollBar()->setValue(0);
    focusStart();
}

void WorkshopPage::followDraft() {
    const Draft& draft = m_workshop.draft();
    m_drafts[draft.family] = draft;
    for (int index = 0; index < std::ssize(m_editors); ++index) {
        const bool isOnShow = m_editors[index].first == draft.family;
        m_editors[index].second->setVisible(isOnShow);
        m_tabs[index]->setChecked(isOnShow);
    }
    editor().display(draft.choices);

    const auto* example = m_shelf->exampleLike(draft);
    const bool comesWithTheProgram = draft.rules() != nullptr && !draft.rules()->isInvented();
    m_headline->setText(example != nullptr && !comesWithTheProgram
                            ? example->question
                            : tr("Invent a game. The matchboxes will learn it!"));
    m_name->setEnabled(!comesWithTheProgram);
    m_name->setPlaceholderText(comesWithTheProgram ? wordsOf({draft.rules()}).gameName()
                                                   : tr("Name your game"));
    if (const QString name = comesWithTheProgram ? QString() : draft.name();
        name != m_name->text().simplified()) {
        m_name->setText(name);
    }
    if (m_shelf->isVisible()) {
        showShelf(false); // Undo has changed the draft.
    }
    place(places());
}

void WorkshopPage::followAnswer() {
    const auto* census = std::get_if<Census>(&m_workshop.answer());
    const bool isPlayable = census != nullptr && census->letsBothSidesMove();
    m_winner->setChecked(false);
    m_winner->setEnabled(isPlayable);
    m_play->setEnabled(isPlayable);
    m_play->setDefault(isPlayable);
    m_share->setEnabled(isPlayable);
    place(places());
}

void WorkshopPage::placeAnswers(const QRect& room, const AreaLayout& places) {
    const int row = std::max(44, 3 * places.em);
    const int gap = places.gap;
    m_name->setGeometry(room.left(), room.top(), room.width(), row);
    QRect button(room.left(), room.bottom() + 1 - row, room.width(), row);
    if (!m_scrolls) {
        m_play->setGeometry(button.translated(places.body.topLeft()));
        button.translate(0, -row - gap);
    }
    m_winner->setGeometry(button);
    m_census->setGeometry(
        {room.topLeft() + QPoint(0, row + gap), QPoint(room.right(), m_winner->y() - gap)});
}

int WorkshopPage::placeSideBySide(QSize view, const AreaLayout& places) {
    const int height = std::max(view.height(), 28 * places.em);
    const QRect room(0, 3 * places.em, view.width(), height - (3 * places.em));
    m_headline->setGeometry(0, 0, view.width(), room.top() - places.gap);
    editor().setGeometry(room.adjusted(0, 0, -3 * room.width() / 10, 0));
    placeAnswers(room.adjusted(editor().width() + (2 * places.gap), 0, 0, 0), places);
    return height;
}

int WorkshopPage::placeStacked(QSize view, const AreaLayout& places) {
    const bool isWide = view.width() > 36 * places.em;
    m_headline->setGeometry(0, 0, view.width(), 3 * places.em);
    editor().setGeometry(0, m_headline->height() + places.gap, view.width(),
                         isWide ? 3 * view.width() / 4 : editor().heightWhenStacked(view.width()));
    const int top = editor().geometry().bottom() + (2 * places.gap);
    const int height = std::max(view.height(), top + ((isWide ? 22 : 30) * places.em));
    placeAnswers({0, top, view.width(), height - top}, places);
    return height;
}

int WorkshopPage::placeContent(QSize view, const AreaLayout& places) {
    if (m_bench->isHidden()) {
        return m_shelf->arrange(view);
    }
    return view.width() > 1.2 * view.height() && view.width() > 48 * places.em
               ? placeSideBySide(view, places)
               : placeStacked(view, places);
}

void WorkshopPage::place(const AreaLayout& places) {
    m_content->setFont(Typeface::forReading(places.em));
    QFont large = Typeface::forReading(1.4 * places.em);
    large.setBold(true);
    m_name->setFont(large);
    m_play->setFont(m_content->font());

    QRect view = places.body;
    m_scrolls = false;
    m_scrolls = placeContent(view.size(), places) > view.height();
    if (m_scrolls && !m_bench->isHidden()) {
        m_play->setGeometry(view.adjusted(0, view.height() - fingerSize, 0, 0));
        view.setBottom(m_play->y() - places.gap);
    }
    m_scroll->setGeometry(view);
    if (m_scrolls) {
        view.setWidth(view.width() - m_scroll->verticalScrollBar()->sizeHint().width() -
                      places.gap);
    }
    m_content->resize(view.width(), placeContent(view.size(), places));
    m_bench->resize(m_content->size());

    const QString withCount =
        m_play->isEnabled() ? tr("%1: play it!").arg(m_census->title()) : m_census->title();
    m_play->setText(m_scrolls ? withCount : tr("Play it!"));
}

void WorkshopPage::focusStart() {
    (m_bench->isHidden() ? static_cast<QWidget&>(*m_shelf) : editor()).setFocus();
}

} // namespace hexapawn
