#include "ui/table/strips/way_strip.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/film_strip.h"

namespace hexapawn {

WayStrip::WayStrip(const Playback& playback, const ViewOptions& options, QWidget* parent)
    : StripCard(playback, parent), m_options(options) {
    connect(&options, &ViewOptions::changed, this, &WayStrip::follow);
    connect(&playback, &Playback::sceneChanged, this, &WayStrip::follow);
    follow();
}

QString WayStrip::heading() const {
    const bool isOpen = std::ranges::all_of(
        scene().boxMap().beadsPickedIn(m_options.way().value()), [&](Bead bead) {
            return scene().hasDials() ? scene().brain->learner().weightOf(bead) > 0
                                      : scene().count(bead) > 0;
        });
    return isOpen ? tr("You can win this way") : tr("This way is gone");
}

void WayStrip::follow() {
    if (const auto& way = m_options.way()) {
        speak(heading() + ": " +
              FilmStrip(scene().boxMap(), NodeId::Start, way->moves())
                  .describe(wordsOf(scene().setup())));
        update();
    }
}

void WayStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = Theme::current();
    paintCard(painter, rect(), theme, theme.card);
    const double headingWidth = 6.2 * em();
    paintText(painter, {room().topLeft(), QSizeF(headingWidth, room().height())}, heading(),
              {em(), theme.text, Qt::AlignVCenter | Qt::TextWordWrap, true});
    FilmStrip strip(scene().boxMap(), NodeId::Start, m_options.way().value().moves());
    for (FilmStrip::Frame& frame : strip.frames) {
        frame.diagram.marker = scene().hasDials() ? std::nullopt : frame.diagram.marker;
    }
    strip.paint(painter, room().adjusted(headingWidth + (0.4 * em()), 0, 0, 0),
                artOf(scene().setup()), theme);
}

} // namespace hexapawn
