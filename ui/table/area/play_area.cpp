#include "ui/table/area/play_area.h"

#include "ui/look/paint/typeface.h"

#include <QKeyEvent>

namespace hexapawn {

PlayArea::PlayArea(const Playback& playback, const Trainer& trainer, Audience audience,
                   QWidget* parent)
    : Page(audience, parent), trainingBar(new TrainingBar(playback, trainer, this)),
      board(new BoardView(playback, this)), caption(new CaptionCard(playback, this)),
      offers(new OfferButtons(playback, *caption, this)), m_playback(playback) {
    connect(offers, &OfferButtons::focusGivenUp, board, [this] { board->setFocus(); });
    connect(&playback, &Playback::sceneChanged, this, &PlayArea::followMode);
    followMode();
}

QFont PlayArea::fontOfSize(double pixels) const {
    return Typeface::forReading(pixels);
}

void PlayArea::followMode() {
    if (m_mode == scene().mode) {
        return;
    }
    m_mode = scene().mode;
    toolBar->setVisible(modeOfBars() == Mode::Play);
    if (m_mode == Mode::Play && isVisible()) {
        focusStart();
    }
    trainingBar->setVisible(modeOfBars() == Mode::Training);
    update();
}

void PlayArea::mousePressEvent(QMouseEvent* /*event*/) {
    if (!m_playback.isPaused()) {
        emit skipRequested();
    }
}

void PlayArea::keyPressEvent(QKeyEvent* event) {
    // A key that no view wanted may be part of a move.
    if (event->text().size() == 1) {
        board->type(event->text().at(0).toLower());
    }
    event->ignore();
}

} // namespace hexapawn
