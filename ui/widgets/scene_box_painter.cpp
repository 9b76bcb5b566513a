#include "ui/widgets/scene_box_painter.h"

#include "ui/games/presentation.h"
#include "ui/paint/bead_painter.h"

#include <cmath>
#include <numbers>

namespace hexapawn {
namespace {

using std::numbers::pi;

QPointF alongArc(QPointF from, QPointF to, double lift, double progress) {
    return between(from, to, progress) - QPointF(0, lift * std::sin(pi * progress));
}

} // namespace

SceneBoxPainter::SceneBoxPainter(const Playback& playback, bool marksPerfectPlay)
    : m_scene(playback.scene()), m_art(artOf(m_scene.setup())),
      m_wrongPick(playback.remarkOf<WrongPick>()), m_used(m_scene.usedBoxes()),
      m_open(m_scene.openNode()), m_marksPerfectPlay(marksPerfectPlay) {}

const UsedBox* SceneBoxPainter::useOf(BoxId box) const {
    const auto* use = std::ranges::find(m_used, box, &UsedBox::box);
    return use == m_used.end() ? nullptr : use;
}

BoxId SceneBoxPainter::activeBox() const {
    if (m_open != nullptr) {
        return m_open->box;
    }
    const bool showsLesson =
        m_scene.flying() || (m_scene.isRecorded() && m_scene.lesson.size() == 1);
    return showsLesson ? m_scene.lesson[m_scene.change].bead.box : BoxId::None;
}

MatchboxLook SceneBoxPainter::lookOf(BoxId box) const {
    MatchboxLook look(m_art, m_scene.brain->machine(), box);
    look.marksPerfectPlay = m_marksPerfectPlay;
    if (m_wrongPick != nullptr && m_wrongPick->box == box && m_scene.phase != Phase::Learn) {
        look.comparedWith =
            m_scene.boxMap().graph().image(m_scene.game.position(), m_scene.node().labelling);
    }
    const UsedBox* use = useOf(box);
    if (use == nullptr) {
        return look;
    }
    for (const Bead bead : m_scene.boxMap().beadsOf(box)) {
        look.counts[indexOf(bead.marker)] = m_scene.count(bead);
    }
    if (!m_scene.hasClearedUp(box)) {
        look.drawn = use->drawn;
    }
    look.labelling = use->labelling;
    look.turned = use->labelling == Symmetry::Identity ? 0 : 1;
    if (m_open == nullptr || m_open->box != box) {
        return look;
    }
    const double progress = m_scene.progress;
    if (m_scene.phase == Phase::FindBox) {
        look.turned = 0;
    } else if (m_scene.phase == Phase::TurnOver) {
        look.turned = eased(progress);
    } else if (m_scene.phase == Phase::Shake) {
        look.rattle = progress;
        look.closed = eased((progress - 0.55) / 0.4);
    } else if (m_scene.phase == Phase::DrawBead) {
        look.closed = 1 - eased(progress / 0.25);
    }
    return look;
}

void SceneBoxPainter::paintHighlight(QPainter& painter, BoxId box, const QRectF& rect) const {
    const Theme& theme = Theme::current();
    const bool isActive = box == activeBox();
    if (!isActive && useOf(box) == nullptr) {
        return;
    }
    const PainterScope scope(painter);
    if (m_scene.phase == Phase::FindBox && isActive) {
        painter.setOpacity(eased(3 * m_scene.progress));
    }
    const double width = rect.width();
    const QRectF halo = rect.adjusted(-0.05 * width, -0.045 * width, 0.05 * width, 0.02 * width);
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
        // The drawn bead goes back, and new ones follow it.
        const QPointF slot = shape.slot(look, reward->bead.marker).center();
        for (int bead = std::min(reward->amount, 3); bead >= 0; --bead) {
            const double progress = eased((m_scene.progress - (0.15 * bead)) / 0.55);
            paintBead(painter, reward->bead.marker,
                      alongArc(shape.perch, slot, 0.2 * width, progress), shape.beadRadius);
        }
    } else if (look.drawn && isActive && m_scene.phase == Phase::DrawBead &&
               m_scene.progress < 0.9) {
        const double progress = eased((m_scene.progress - 0.2) / 0.7);
        if (m_scene.progress > 0.2) {
            paintBead(painter, *look.drawn,
                      alongArc(shape.slot(look, *look.drawn).center(), shape.perch, 0.25 * width,
                               progress),
                      std::round(shape.beadRadius * (1 + std::sin(pi * progress))));
        }
    } else if (look.drawn) {
        paintPerchedBead(painter, shape, *look.drawn, Theme::current());
    }
}

void SceneBoxPainter::paintBox(QPainter& painter, BoxId box, const QRectF& rect) const {
    const MatchboxLook look = lookOf(box);
    paintHighlight(painter, box, rect);
    const PainterScope scope(painter);
    if (look.rattle > 0) {
        const double swing = std::sin(8 * pi * look.rattle) * std::sin(pi * look.rattle);
        painter.translate(rect.center() + QPointF(0.04 * rect.width() * swing, 0));
        painter.rotate(5 * swing);
        painter.translate(-rect.center());
    }
    paintMatchbox(painter, rect, look, Theme::current());
    paintBeadOut(painter, MatchboxShape(m_art, rect), look);
}

void SceneBoxPainter::paintFlight(QPainter& painter, const QRectF& rect, QPointF jarMouth,
                                  const QRectF& restingPlace) const {
    const auto change = m_scene.flying();
    if (!change || change->amount > 0) {
        return;
    }
    constexpr double arrival = 0.75;
    const MatchboxShape shape(m_art, rect);
    const QPointF aboveJar = jarMouth - QPointF(0, shape.beadRadius);
    const double flown = eased(m_scene.progress / arrival);
    const double fallen = std::max(0.0, (m_scene.progress - arrival) / (1 - arrival));
    const double lift =
        std::clamp(std::min(shape.perch.y(), aboveJar.y()), 0.0, 0.7 * rect.width());
    const QPointF place = fallen > 0 ? between(aboveJar, restingPlace.center(), fallen * fallen)
                                     : alongArc(shape.perch, aboveJar, lift, flown);
    paintBead(painter, change->bead.marker, place,
              std::round(shape.beadRadius * (1 + (1.3 * std::sin(pi * flown)))));
}

} // namespace hexapawn
