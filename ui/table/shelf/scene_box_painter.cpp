#include "ui/table/shelf/scene_box_painter.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/bead_painter.h"
#include "ui/look/paint/signs.h"

#include <cmath>
#include <numbers>

namespace hexapawn {
namespace {

using std::numbers::pi;

/// When, in its event, a picked bead reaches its perch.
constexpr double landing = 0.8;

} // namespace

QPointF alongArc(QPointF from, QPointF to, double lift, double progress) {
    return between(from, to, progress) - QPointF(0, lift * std::sin(pi * progress));
}

QRectF shaken(const QRectF& rect, double rattle) {
    const double strength = 0.045 * rect.width() * std::sin(pi * rattle);
    return rect.translated(
        (QPointF(std::sin(8 * pi * rattle), 0.5 * std::sin(16 * pi * rattle)) * strength)
            .toPoint());
}

SceneBoxPainter::SceneBoxPainter(const Playback& playback, bool marksPerfectPlay)
    : m_scene(playback.scene()), m_art(artOf(m_scene.setup())),
      m_wrongPick(playback.remarkOf<WrongPick>()), m_used(m_scene.usedBoxes()),
      m_open(m_scene.openNode()), m_marksPerfectPlay(marksPerfectPlay),
      // At that speed it would only flicker.
      m_comesForward(playback.tempo() != Speed::VeryFast),
      // In hands-on mode the player is to find it.
      m_showsBlame(m_scene.blamesOneBead() &&
                   (m_scene.guide || m_scene.mode != Mode::Play || !playback.isHandsOn())) {
    if (m_wrongPick != nullptr && m_scene.guideStep() == GuideStep::TheBox) {
        m_givenAway = m_scene.node().box;
    }
}

const UsedBox* SceneBoxPainter::useOf(BoxId box) const {
    const auto* use = std::ranges::find(m_used, box, &UsedBox::box);
    return use == m_used.end() ? nullptr : use;
}

BoxId SceneBoxPainter::activeBox() const {
    if (m_open != nullptr) {
        return m_open->box;
    }
    if (m_givenAway != BoxId::None) {
        return m_givenAway;
    }
    const bool showsLesson = m_showsBlame || m_scene.flying() ||
                             m_scene.guideStep() == GuideStep::LostBead ||
                             (m_scene.isRecorded() && m_scene.lesson.size() == 1);
    return showsLesson ? m_scene.lesson[m_scene.change].bead.box : BoxId::None;
}

std::pair<double, double> SceneBoxPainter::fetching() const {
    const auto during = [this](double start, double end) {
        return eased((m_scene.progress - start) / (end - start));
    };
    if (!m_comesForward || (m_open == nullptr && !m_showsBlame)) {
        return {0, 0};
    }
    switch (m_scene.phase) {
    case Phase::FindBox:
        return {during(0.1, 0.45), during(0.45, 1)};
    case Phase::PutBack:
        return {1 - during(0.65, 1), 1 - during(0, 0.65)};
    case Phase::Ending:
        // The first win is cheered for a while.
        return m_scene.isFirstWin() ? std::pair(during(0.6, 0.68), during(0.68, 0.82))
                                    : std::pair(during(0.25, 0.45), during(0.45, 0.75));
    case Phase::Learn:
        return {1 - during(0.92, 1), 1 - during(0.76, 0.92)};
    default:
        return {1, 1};
    }
}

MatchboxLook SceneBoxPainter::lookOf(BoxId box) const {
    MatchboxLook look(m_art, m_scene.brain->machine(), box);
    look.marksPerfectPlay = m_marksPerfectPlay;
    look.bottom = m_scene.bottomSide();
    look.tray = m_scene.tray(box);
    look.shut = m_scene.shutness(box);
    if (m_wrongPick != nullptr && m_wrongPick->box == box && m_scene.phase == Phase::FindBox) {
        look.labelling = m_scene.node().labelling;
        look.comparedWith = m_scene.boxMap().graph().image(m_scene.game.position(), look.labelling);
    }
    const UsedBox* use = useOf(box);
    if (use == nullptr) {
        return look;
    }
    for (const Bead bead : m_scene.boxMap().beadsOf(box)) {
        look.counts[indexOf(bead.marker)] = m_scene.count(bead);
    }
    if (!m_scene.hasClearedUp(box)) {
        look.picked = use->picked;
    }
    look.labelling = use->labelling;
    look.turned = use->labelling == Symmetry::Identity ? 0 : 1;
    if (m_showsBlame && box == activeBox()) {
        look.chosen = use->picked;
    }
    if (m_open == nullptr || m_open->box != box) {
        return look;
    }
    const double progress = m_scene.progress;
    if (m_scene.phase == Phase::Move || (m_scene.phase == Phase::Pick && progress >= landing)) {
        look.chosen = use->picked;
    }
    if (m_scene.phase == Phase::FindBox) {
        look.turned = 0;
    } else if (m_scene.phase == Phase::TurnOver) {
        look.turned = eased(progress);
    } else if (m_scene.phase == Phase::Shake) {
        look.rattle = progress;
        look.closed = eased((progress - 0.55) / 0.4);
    } else if (m_scene.phase == Phase::Pick) {
        look.closed = 1 - eased(progress / 0.25);
    }
    return look;
}

SceneBoxPainter::Appearance SceneBoxPainter::appearanceOf(BoxId box) const {
    Appearance appearance{lookOf(box), useOf(box) != nullptr, box == activeBox(), isAway(box)};
    if (appearance.away) {
        appearance.look.turned = appearance.look.rattle = appearance.look.closed = 0;
    }
    return appearance;
}

void SceneBoxPainter::paintHighlight(QPainter& painter, BoxId box, const QRectF& rect) const {
    const Theme& theme = Theme::current();
    const bool isActive = box == activeBox();
    if (!isActive && useOf(box) == nullptr) {
        return;
    }
    const PainterScope scope(painter);
    if (m_scene.phase == Phase::FindBox && isActive && box != m_givenAway) {
        painter.setOpacity(eased(3 * m_scene.progress));
    }
    const double width = rect.width();
    const QRectF halo = rect.adjusted(-0.05 * width, -0.045 * width, 0.05 * width, 0.02 * width);
    painter.setOpacity(painter.opacity() * (1 - eased(2 * m_scene.shutness(box))));
    paintCached(painter, cacheKey("halo", isActive, theme.id), shrunk(halo, -0.03 * width),
                [&](QPainter& canvas) {
                    fillRounded(canvas, halo, 0.08 * width,
                                isActive ? QColor(0xFFE27A) : theme.card,
                                QPen(theme.accent, (isActive ? 0.034 : 0.012) * width));
                });
}

void SceneBoxPainter::paintBeadOut(QPainter& painter, const MatchboxShape& shape,
                                   const MatchboxLook& look) const {
    const double width = shape.sleeve.width();
    const bool isActive = look.id == activeBox();
    if (const auto reward = m_scene.flying(); isActive && reward && reward->amount > 0) {
        // The picked bead goes back, and new ones follow it.
        const QPointF slot = shape.slot(look, reward->bead.marker).center();
        for (int bead = std::min(reward->amount, 3); bead >= 0; --bead) {
            const double progress =
                eased(((m_scene.progress / Scene::flightShare) - (0.1 * bead)) / 0.7);
            if (progress < 1) {
                paintBead(painter, reward->bead.marker,
                          alongArc(shape.perch, slot, 0.2 * width, progress), shape.beadRadius);
            }
        }
    } else if (look.picked && isActive && m_scene.phase == Phase::Pick &&
               m_scene.progress < landing) {
        const double progress = eased((m_scene.progress - 0.2) / (landing - 0.2));
        if (m_scene.progress > 0.2) {
            paintBead(painter, *look.picked,
                      alongArc(shape.slot(look, *look.picked).center(), shape.perch, 0.15 * width,
                               progress),
                      std::round(shape.beadRadius * (1 + (0.7 * std::sin(pi * progress)))));
        }
    } else if (look.picked) {
        paintPerchedBead(painter, shape, *look.picked, Theme::current());
    }
}

void SceneBoxPainter::paintWithBead(QPainter& painter, const MatchboxLook& look,
                                    const QRectF& rect) const {
    paintMatchbox(painter, shaken(rect, look.rattle), look, Theme::current());
    paintBeadOut(painter, MatchboxShape(m_art, shaken(rect, look.rattle)), look);
}

void SceneBoxPainter::paintBox(QPainter& painter, BoxId box, const QRectF& rect) const {
    if (isAway(box)) {
        paintEmptyPlace(painter, rect, m_scene.boxMap().numberOf(box), Theme::current());
    } else {
        paintHighlight(painter, box, rect);
        paintWithBead(painter, lookOf(box), rect);
        if (m_scene.shutness(box) >= 1) {
            paintSleepSign(painter,
                           squareAround(rect.topRight() + (QPointF(-0.12, 0.14) * rect.width()),
                                        0.11 * rect.width()),
                           Theme::current());
        }
    }
}

void SceneBoxPainter::paintOnWall(QPainter& painter, BoxId box, bool wasUsed,
                                  const QRectF& rect) const {
    const MatchboxLook look = lookOf(box);
    if (!isAway(box)) {
        WallPainter::paintTile(painter, rect, WallPainter::shadeOf(look, wasUsed), look.shut,
                               Theme::current());
    }
    if (useOf(box) != nullptr || box == activeBox()) {
        fillRounded(painter, rect, 0.1 * rect.width(), Qt::NoBrush,
                    QPen(Theme::current().focus, 0.13 * rect.width()));
    }
}

void SceneBoxPainter::paintForward(QPainter& painter, const QRectF& rect,
                                   const QRectF& held) const {
    const Theme& theme = Theme::current();
    const MatchboxLook look = lookOf(activeBox());
    if (forwardness() >= 1) {
        paintMatchbox(painter, rect, look, theme);
    } else {
        paintScaled(painter, "held " + look.key(theme), held, rect,
                    [&](QPainter& canvas) { paintMatchbox(canvas, held, look, theme); });
    }
}

} // namespace hexapawn
