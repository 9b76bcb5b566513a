#include "ui/table/strips/guide_views.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/bead_painter.h"
#include "ui/look/paint/icons.h"
#include "ui/look/paint/signs.h"
#include "ui/look/paint/story_pictures.h"

namespace hexapawn {
namespace {

Topic topicOf(const Scene& scene) {
    return scene.guideStep() == GuideStep::HowToWin ? Topic::Winning : Topic::Moving;
}

} // namespace

GuidePictures::GuidePictures(const Playback& playback, QWidget* parent)
    : SceneView(playback, QAccessible::Graphic, parent) {
    connect(&playback, &Playback::sceneChanged, this, [this] {
        if (isWanted()) {
            setAccessibleName(wordsOf(scene().setup()).examples(topicOf(scene())).join(u". "));
            update();
        }
    });
}

bool GuidePictures::isWanted() const {
    // Between the two steps the child's first move is made, and the boxes must not flash up.
    return scene().guide && scene().guide->progress() <= GuideStep::HowToWin;
}

void GuidePictures::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintGround(painter, rect(), Theme::current().group);
    paintExamples(painter, QRectF(rect()).adjusted(0, 0.18 * height(), 0, -0.18 * height()),
                  scene().setup(), topicOf(scene()), em());
}

void paintExamples(QPainter& painter, const QRectF& room, const Setup& setup, Topic topic,
                   double em) {
    const Theme& theme = Theme::current();
    const QStringList captions = wordsOf(setup).examples(topic);
    const auto count = static_cast<double>(captions.size());
    const double gap = 1.8 * em;
    const double captionHeight = 4.4 * em;
    const double side = std::floor(
        std::min((room.width() - ((count + 1) * gap)) / count, room.height() - captionHeight - em));
    QRectF picture(room.center().x() - (((count * (side + gap)) - gap) / 2),
                   room.center().y() - ((side + captionHeight) / 2), side, side);
    for (int index = 0; index < captions.size(); ++index, picture.translate(side + gap, 0)) {
        artOf(setup).paintExample(painter, picture, topic, index, other(setup.side), theme);
        paintText(painter,
                  {picture.left() - (gap / 3), picture.bottom() + (0.7 * em), side + (2 * gap / 3),
                   captionHeight},
                  captions[index],
                  {1.55 * em, theme.text, Qt::AlignHCenter | Qt::TextWordWrap, true});
    }
}

GuideStrip::GuideStrip(const Playback& playback, QWidget* parent) : StripCard(playback, parent) {
    const auto follow = [this] {
        const bool isThrough = scene().guideStep() == GuideStep::Farewell;
        if (scene().guide) {
            speak(isThrough ? farewell() : tr("Guide"));
            setButtonText(isThrough ? tr("Close") : tr("Skip the guide"));
            update();
        }
    };
    connect(&playback, &Playback::sceneChanged, this, follow);
    follow();
}

QString GuideStrip::farewell() {
    return tr("Want to work the boxes yourself? Choose Game > Hands-on mode.");
}

void GuideStrip::paintStep(QPainter& painter, const QRectF& rect, GuideStep step) const {
    const Theme& theme = Theme::current();
    const GameArt& art = artOf(scene().setup());
    if (step == GuideStep::HowToMove) {
        art.paintPiece(painter, rect, scene().playerSide(), theme);
    } else if (step == GuideStep::HowToWin) {
        paintFlag(painter, shrunk(rect, 0.12 * rect.width()), theme);
    } else if (step == GuideStep::TheBox) {
        paintIcon(painter, shrunk(rect, 0.1 * rect.width()), Icon::Box, theme.accent);
    } else if (step == GuideStep::TheBead) {
        paintBead(painter, Marker::RedSquare, rect.center(), 0.28 * rect.width());
    } else {
        StoryPictures::paint(painter, rect,
                             step == GuideStep::Winning ? StoryPictures::Chapter::PlayerWins
                                                        : StoryPictures::Chapter::BeadGoes,
                             scene().setup(), art, theme);
    }
}

void GuideStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = Theme::current();
    paintCard(painter, rect(), theme, theme.card);
    const GuideStep progress = scene().guide.value().progress();
    if (scene().guideStep() == GuideStep::Farewell) {
        const QRectF hand = fitted({1, 1}, {room().topLeft(), QSizeF(3.4 * em(), room().height())});
        paintIcon(painter, hand, Icon::Hand, theme.accent);
        paintText(painter, room().adjusted(4.2 * em(), 0, 0, 0), farewell(),
                  {1.15 * em(), theme.text, Qt::AlignVCenter | Qt::TextWordWrap});
        return;
    }
    constexpr int steps = static_cast<int>(GuideStep::Farewell);
    const double pitch = std::min(room().width() / steps, 1.5 * room().height());
    const double side = std::floor(std::min(0.66 * pitch, 0.78 * room().height()));
    for (int index = 0; index < steps; ++index) {
        const auto step = static_cast<GuideStep>(index);
        const QPointF center(room().left() + ((index + 0.42) * pitch), room().center().y());
        painter.setOpacity(step > progress ? 0.3 : 1);
        if (index > 0) {
            paintChevron(painter, center - QPointF(pitch / 2, 0), 0.1 * side, theme);
        }
        if (step == progress) {
            fillRounded(painter, squareAround(center, 0.6 * side), 0.2 * side, theme.goldCard,
                        QPen(theme.accent, 2));
        }
        paintStep(painter, squareAround(center, side / 2), step);
    }
}

} // namespace hexapawn
