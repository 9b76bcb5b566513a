#include "ui/pages/workshop/example_shelf.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/lettering.h"
#include "ui/look/views/picture_button.h"

namespace hexapawn {

ExampleShelf::ExampleShelf(const GameEditors& editors, QWidget* parent)
    : QWidget(parent), m_editors(editors) {
    for (const auto& [family, editor] : editors) {
        for (const GameExample& example : editor->examples()) {
            m_examples.push_back(
                {Draft::of(Draft{family, example.choices}.named(example.name).variant()),
                 example.question});
        }
    }
}

const ExampleShelf::Entry* ExampleShelf::exampleLike(const Draft& draft) const {
    const auto found = std::ranges::find(m_examples, draft.rules(),
                                         [](const Entry& each) { return each.draft.rules(); });
    return found != m_examples.end() ? &*found : nullptr;
}

bool ExampleShelf::isOwn(const Draft& draft) const {
    const Entry* example = exampleLike(draft);
    return draft.rules() != nullptr && draft.rules()->isInvented() &&
           (example == nullptr ||
            (!draft.name().isEmpty() && draft.name() != example->draft.name()));
}

void ExampleShelf::addCard(const Entry& entry) {
    const Draft draft = entry.draft;
    const GameEditor* editor =
        std::ranges::find(m_editors, draft.family, &GameEditors::value_type::first)->second;
    auto* card = new PictureButton(
        wordsOf({draft.variant()}).gameName(),
        [editor, draft](QPainter& painter, const QRectF& room) {
            editor->paintGame(painter, room, draft.choices);
        },
        this);
    card->setAccessibleDescription(entry.question);
    connect(card, &QAbstractButton::clicked, this, [this, draft] { emit chosen(draft); });
    card->show();
    m_cards << card;
}

void ExampleShelf::display(const QList<Draft>& own) {
    setFocusProxy(nullptr);
    qDeleteAll(std::exchange(m_cards, {}));
    for (const Draft& draft : own) {
        if (isOwn(draft)) {
            addCard({draft,
                     tr("Yours. %1").arg(wordsOf({draft.variant()}).phrase(Phrase::RulesInBrief))});
        }
    }
    for (const Entry& example : m_examples) {
        addCard(example);
    }
    setFocusProxy(m_cards.first());
}

int ExampleShelf::arrange(QSize view) {
    const double em = emOf(font());
    const int gap = qRound(0.5 * em);
    const int columns = std::clamp(static_cast<int>(view.width() / (21 * em)), 1, 3);
    const int rows = (static_cast<int>(m_cards.size()) + columns - 1) / columns;
    const int across = (view.width() + gap) / columns;
    const int down = std::clamp((view.height() + gap) / std::max(1, rows), across / 4, across / 3);
    for (int index = 0; index < m_cards.size(); ++index) {
        m_cards[index]->setGeometry(index % columns * across, index / columns * down, across - gap,
                                    down - gap);
    }
    resize(view.width(), (rows * down) - gap);
    return height();
}

} // namespace hexapawn
