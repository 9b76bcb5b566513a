#include "ui/table/dials/carry_bar.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/lettering.h"
#include "ui/look/paint/style.h"
#include "ui/look/views/pill_button.h"

#include <QLabel>

namespace hexapawn {
namespace {

QString shortNameOf(const Variant* game) {
    if (game->isInvented()) {
        return wordsOf({game}).gameName();
    }
    const auto grid = game->notation().grid();
    return grid ? QStringLiteral("%1×%2").arg(grid->files).arg(grid->ranks)
                : wordsOf({game}).choiceNames().first();
}

} // namespace

CarryBar::CarryBar(QWidget* parent)
    : QWidget(parent), m_label(new QLabel(tr("Carry my dials to:"), this)) {
    m_label->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_label->setWordWrap(true);
}

int CarryBar::heightFor(double em) {
    return std::max(leastTargetWidth, qRound(2.6 * em));
}

void CarryBar::offerFrom(const Variant* game, const Variant* invented) {
    const Family& family = game->family();
    // With several options, the combinations are too many for a row.
    std::vector<const Variant*> games =
        family.options.size() == 1 ? family.variants() : family.ladder;
    if (invented != nullptr && invented->isInvented() && &invented->family() == &family) {
        games.push_back(invented);
    }
    std::erase(games, game);
    if (games == m_games) {
        return;
    }
    m_games = games;
    // They are kept, since one of them may be in the middle of its click.
    while (m_buttons.size() < std::ssize(games)) {
        m_buttons << new PillButton(this);
        m_buttons.last()->setPicture(Icon::Dial);
        connect(m_buttons.last(), &QPushButton::clicked, this,
                [this, index = m_buttons.size() - 1] { emit chosen(m_games.at(index)); });
    }
    for (int index = 0; index < m_buttons.size(); ++index) {
        m_buttons[index]->setVisible(index < std::ssize(games));
        if (index < std::ssize(games)) {
            m_buttons[index]->setText(shortNameOf(games[index]).replace(u'&', "&&"));
            m_buttons[index]->setAccessibleName(m_label->text() + u' ' +
                                                wordsOf({games[index]}).variantName());
        }
    }
    resizeEvent(nullptr);
    emit changed();
}

void CarryBar::resizeEvent(QResizeEvent* /*event*/) {
    const double em = emOf(font());
    const auto count = static_cast<int>(m_games.size());
    const int label = std::min(qRound(12 * em), width() / 4);
    const int pitch = std::min(qRound(8 * em), (width() - label) / std::max(1, count));
    const int left = (width() - label - (count * pitch)) / 2;
    m_label->setGeometry(left, 0, label - qRound(0.5 * em), height());
    for (int index = 0; index < count; ++index) {
        m_buttons[index]->setGeometry(left + label + (index * pitch), 0, pitch - qRound(0.3 * em),
                                      height());
    }
}

} // namespace hexapawn
