#include "ui/window/exhibit/banner.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/drawing.h"
#include "ui/look/paint/film_strip.h"
#include "ui/look/paint/lettering.h"
#include "ui/look/paint/typeface.h"
#include "ui/look/views/picture_button.h"
#include "ui/table/area/area_layout.h"

namespace hexapawn {

Banner::Banner(const Exhibit& exhibit, QWidget* parent)
    : PartsWidget(QAccessible::Grouping, parent), m_exhibit(exhibit) {
    for (const Family* game : exhibit.games().size() > 1 ? exhibit.games() : Families()) {
        const Setup setup{exhibit.variantOf(*game)};
        m_games << new PictureButton(
            wordsOf(setup).gameName(),
            [setup](QPainter& painter, const QRectF& room) {
                paintFramedDiagram(painter, fitted({1, 1}, room), artOf(setup),
                                   {artOf(setup).emblem()}, Theme::current());
            },
            this);
        m_games.last()->setCheckable(true);
        m_games.last()->setAutoExclusive(true);
        connect(m_games.last(), &QAbstractButton::clicked, this,
                [this, game] { emit picked(game); });
    }
    connect(&exhibit.playback, &Playback::sceneChanged, this, &Banner::follow);
    follow();
}

int Banner::heightIn(QSize window) {
    return window.height() / 6;
}

void Banner::follow() {
    const Scene& scene = m_exhibit.playback.scene();
    const GameWords& words = wordsOf(scene.setup());
    QStringList lines{tr("Teach a machine made of matchboxes"), words.phrase(Phrase::Origin),
                      tr("How to win: %1").arg(words.phrase(Phrase::WaysToWin))};
    if (scene.hasDials()) {
        lines[0] = tr("Teach a machine made of dials");
        lines[1] =
            tr("A few dials serve all positions, as in Arthur Samuel's draughts program of 1959.");
    }
    if (scene.mode == Mode::Play && scene.showsResult() && scene.game.isOver() &&
        scene.isPersonsWin() && scene.lesson.changesAnything()) {
        lines = {tr("You just taught me something!")};
    }
    if (std::exchange(m_lines, lines) != lines) {
        speak(lines.join(u'\n'));
        update();
    }
    const Families games = m_exhibit.games();
    for (int index = 0; index < m_games.size(); ++index) {
        m_games[index]->setChecked(games[index] == &scene.variant->family());
    }
}

void Banner::resizeEvent(QResizeEvent* /*event*/) {
    const bool isUpright = window()->width() < window()->height();
    const int margin = std::max(2, height() / 18);
    const auto count = static_cast<int>(m_games.size());
    setFont(Typeface::forReading(height() / 8.0));
    m_room = rect().adjusted(3 * margin, margin, -margin, -margin);
    if (count == 0) {
        return;
    }
    QRect row = rect().adjusted(margin, margin, 0, -margin);
    if (isUpright) {
        row.setTop(row.bottom() - std::max(fingerSize, height() / 3));
        m_room.setBottom(row.top());
    } else {
        row.setLeft(width() - (count * qRound(0.98 * height())));
        m_room.setRight(row.left() - (2 * margin));
    }
    for (int index = 0; index < count; ++index) {
        m_games[index]->setGeometry(row.left() + (index * row.width() / count), row.top(),
                                    (row.width() / count) - margin, row.height());
    }
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = Theme::current();
    const bool thanks = m_lines.size() == 1;
    painter.fillRect(rect(), thanks ? highlightColor : theme.frame);
    const double unit = m_room.height();
    constexpr int flags = Qt::AlignVCenter | Qt::TextWordWrap;
    if (thanks) {
        paintText(painter, m_room, m_lines[0],
                  {0.6 * unit, Theme::light().ink, Qt::AlignCenter | Qt::TextWordWrap, true});
        return;
    }
    paintText(painter, m_room.adjusted(0, 0, 0, -0.52 * unit), m_lines[0],
              {0.42 * unit, Qt::white, flags, true});
    paintText(painter, m_room.adjusted(0, 0.48 * unit, 0, -0.27 * unit), m_lines[1],
              {0.19 * unit, theme.onFrame, flags});
    paintText(painter, m_room.adjusted(0, 0.73 * unit, 0, 0), m_lines[2],
              {0.21 * unit, highlightColor, flags, true});
}

} // namespace hexapawn
