#include "ui/table/area/rehearsal.h"

#include <QPainter>

namespace hexapawn {

Rehearsal::Rehearsal(const Playback& playback, QWidget* page)
    : QObject(page), m_playback(playback), m_page(page) {
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Rehearsal::drawNext);
    connect(&playback, &Playback::sceneChanged, this, [this] {
        if (!m_timer.isActive() && !m_playback.isMoving() &&
            (!m_isPlanned || !m_sketches.empty())) {
            m_timer.start(0);
        }
    });
}

void Rehearsal::restart() {
    // Not while the window is still being dragged to its size.
    constexpr std::chrono::milliseconds calm(100);
    m_isPlanned = false;
    m_sketches.clear();
    m_timer.start(calm);
}

void Rehearsal::drawNext() {
    if (m_playback.isMoving() || !m_page->isVisible()) {
        return;
    }
    if (!std::exchange(m_isPlanned, true)) {
        for (const SceneView* view : m_page->findChildren<SceneView*>()) {
            for (SceneView::Sketch& sketch : view->sketches()) {
                m_sketches.emplace_back(view, std::move(sketch));
            }
        }
    }
    if (m_sketches.empty()) {
        return;
    }
    const auto [view, sketch] = m_sketches.front();
    m_sketches.pop_front();
    // Letters outside the picture would not be drawn, and a whole picture would be large.
    constexpr int band = 128;
    QPixmap scrap(QSize(view->width(), band) * view->devicePixelRatio());
    scrap.setDevicePixelRatio(view->devicePixelRatio());
    scrap.fill(Qt::white);
    for (int top = 0; top < view->height(); top += band) {
        QPainter painter(&scrap);
        painter.translate(0, -top);
        painter.setFont(view->font());
        sketch(painter);
    }
    m_timer.start(0);
}

} // namespace hexapawn
