#include "ui/table/area/two_people_area.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/drawing.h"
#include "ui/table/board/rule_pictures.h"

#include <QPainter>

namespace hexapawn {
namespace {

class RulePictures : public SceneView {
public:
    RulePictures(const Playback& playback, QWidget* parent)
        : SceneView(playback, QAccessible::Graphic, parent) {
        connect(&playback, &Playback::sceneChanged, this, &RulePictures::followGame);
        followGame();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        paintGround(painter, rect(), Theme::current().group);
        const QRectF upper(0, 0.02 * height(), width(), 0.48 * height());
        const Setup setup{scene().variant};
        paintExamples(painter, upper, setup, Topic::Moving, 1.2 * em());
        paintExamples(painter, upper.translated(0, upper.height()), setup, Topic::Winning,
                      1.2 * em());
    }

private:
    void followGame() {
        if (const QString rules = wordsOf({scene().variant}).rules().join(u' ');
            rules != accessibleName()) {
            setAccessibleName(rules);
            update();
        }
    }
};

} // namespace

TwoPeopleArea::TwoPeopleArea(const Playback& playback, const Trainer& trainer, QWidget* parent)
    : PlayArea(playback, trainer, Audience::Owner, parent),
      m_rules(new RulePictures(playback, this)) {}

void TwoPeopleArea::place(const AreaLayout& places) {
    constexpr int captionHeight = 6; // In ems.
    const QRect& body = places.body;
    const bool isTall = body.height() > body.width();
    const int side = isTall ? std::min(body.width(), body.height() / 2)
                            : std::min(body.height(), body.width() / 2);
    board->setGeometry(
        {body.topLeft(), isTall ? QSize(body.width(), side) : QSize(side, body.height())});
    const QRect rest = isTall ? body.adjusted(0, side + places.gap, 0, 0)
                              : body.adjusted(side + places.gap, 0, 0, 0);

    caption->setGeometry({rest.topLeft(), QSize(rest.width(), captionHeight * places.em)});
    offers->setGeometry({caption->geometry().bottomLeft() + QPoint(0, places.gap),
                         QSize(rest.width(), places.buttonHeight)});
    m_rules->setGeometry(
        rest.adjusted(0, caption->height() + offers->height() + (2 * places.gap), 0, 0));
}

} // namespace hexapawn
