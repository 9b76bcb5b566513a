#include "ui/table/strips/curve_strip.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/signs.h"
#include "ui/look/paint/story_pictures.h"
#include "ui/look/words/rule_words.h"

#include <QMouseEvent>

namespace hexapawn {

CurveStrip::CurveStrip(const Playback& playback, const Rewind& rewind, QWidget* parent)
    : SceneView(playback, QAccessible::Chart, parent), m_rewind(rewind) {
    setAccessibleName(tr("Learning curve"));
    setToolTip(tr("Click or drag to look back at any game."));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    connect(&playback, &Playback::sceneChanged, this, &CurveStrip::followPlayback);
    followPlayback();
}

CurvePainter CurveStrip::chart() const {
    return {*m_brain, m_curve, rect(), std::min(em(), height() / 6.8)};
}

int CurveStrip::gameInLegend() const {
    return m_hovered.value_or(m_rewind.isActive() ? m_rewind.game() : m_brain->games());
}

void CurveStrip::followPlayback() {
    if (const SharedBrain brain = m_rewind.wholeBrain(); brain != m_brain) {
        m_brain = brain;
        m_chart = QPixmap();
        m_hovered.reset();
        m_job.cancel();
        m_job.add(LearningCurve::of(*brain, m_curve), [this](LearningCurve curve) {
            m_curve = std::move(curve);
            describe();
        });
        update();
    } else if (m_rewind.isActive() || !playback().isMoving()) {
        describe(); // Nothing here changes in the course of a game.
    }
}

void CurveStrip::describe() {
    if (m_job.isRunning()) {
        return;
    }
    // While looking back, the scene has the brain already, which saves replaying the games.
    const Brain& shown = *scene().brain;
    m_legend =
        chart().legendFor(gameInLegend(), shown.games() == gameInLegend() ? &shown : nullptr);
    if (const QString words = m_brain->games() == 0 ? introduction() : m_legend.join(u'\n');
        words != accessibleDescription()) {
        setAccessibleDescription(words);
    }
    update();
}

const QPixmap& CurveStrip::chartPicture() {
    const QSize pixels = size() * devicePixelRatio();
    if (m_chartTheme != &Theme::current() || m_chart.size() != pixels) {
        m_chartTheme = &Theme::current();
        m_chart = QPixmap(pixels);
        m_chart.setDevicePixelRatio(devicePixelRatio());
        m_chart.fill(Qt::transparent);
        QPainter painter(&m_chart);
        chart().paintChart(painter, artOf(m_brain->setup()), Theme::current());
    }
    return m_chart;
}

QImage CurveStrip::picture() {
    m_job.finish();
    QImage image(1800, 700, QImage::Format_RGB32);
    image.fill(Theme::current().card);
    QPainter painter(&image);
    const CurvePainter large(*m_brain, m_curve, shrunk(image.rect(), 16), 24);
    large.paintChart(painter, artOf(m_brain->setup()), Theme::current());
    large.paintLegend(painter, large.legendFor(m_brain->games()), Theme::current());
    return image;
}

bool CurveStrip::countsAfterSkipping(QPointF point) const {
    return point.x() < chart().axis().plot.right() + (2 * em());
}

void CurveStrip::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && countsAfterSkipping(event->position())) {
        m_hovered.reset();
        emit lookBack(chart().gameAt(event->position().x()));
    }
}

void CurveStrip::mouseMoveEvent(QMouseEvent* event) {
    const int game = chart().gameAt(event->position().x());
    if (event->buttons().testFlag(Qt::LeftButton)) {
        if (m_rewind.isActive() && game != m_rewind.game()) {
            emit lookBack(game);
        }
    } else if (m_hovered != game) {
        m_hovered = game;
        describe();
    }
}

void CurveStrip::leaveEvent(QEvent* /*event*/) {
    m_hovered.reset();
    describe();
}

void CurveStrip::keyPressEvent(QKeyEvent* event) {
    const int last = m_brain->games();
    const int now = m_rewind.isActive() ? m_rewind.game() : last + 1;
    const int page = std::max(10, last / 20);
    const QHash<int, int> targets{
        {Qt::Key_Left, now - 1},        {Qt::Key_Right, now + 1}, {Qt::Key_PageUp, now - page},
        {Qt::Key_PageDown, now + page}, {Qt::Key_Home, 0},        {Qt::Key_End, last}};
    event->setAccepted(targets.contains(event->key()));
    if (event->isAccepted()) {
        m_hovered.reset();
        emit lookBack(targets[event->key()]);
    }
}

QString CurveStrip::introduction() const {
    if (m_brain->setup().hasDials()) {
        return RuleWords::explainDials().join(u' ');
    }
    const LearningRule& rule = m_brain->setup().rule;
    if (rule.changesEveryBox()) {
        return RuleWords::explain(rule.kind()) + u' ' +
               tr("The more beads a move has, the more often it is drawn.");
    }
    return tr("Each box shows a position, and holds a bead for every move. The machine shakes out "
              "a bead to choose its move. When you win, it loses a bead, and with it a bad move.");
}

void CurveStrip::paintIntroduction(QPainter& painter) const {
    const Theme& theme = Theme::current();
    const QRectF room = QRectF(rect()).adjusted(em(), 0.6 * em(), -0.5 * em(), -0.6 * em());
    constexpr int flags = Qt::AlignVCenter | Qt::TextWordWrap;
    const auto chapters = StoryPictures::chaptersOf(m_brain->setup());
    QRectF place(room.topLeft(),
                 QSizeF(room.width() / static_cast<double>(chapters.size()), room.height()));
    const double side = std::floor(std::min(place.height(), 0.4 * place.width()));
    const auto besideIn = [&](const QRectF& rect) {
        return rect.adjusted(side + (0.5 * em()), 0, -2 * em(), 0);
    };
    // All in the size that the longest allows.
    TextStyle style{1.1 * em(), theme.text, flags, true};
    for (const auto chapter : chapters) {
        style.size = emOf(
            fittingFont(font(), besideIn(place).size(), StoryPictures::captionOf(chapter), style));
    }
    for (const auto chapter : chapters) {
        StoryPictures::paint(painter,
                             fitted({1, 1}, {place.topLeft(), QSizeF(side, place.height())}),
                             chapter, scene().setup(), artOf(scene().setup()), theme);
        paintText(painter, besideIn(place), StoryPictures::captionOf(chapter), style);
        if (chapter != chapters.back()) {
            paintChevron(painter, {place.right() - (1.1 * em()), place.center().y()}, 0.55 * em(),
                         theme);
        }
        place.translate(place.width(), 0);
    }
}

void CurveStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = Theme::current();
    paintCard(painter, rect(), theme, theme.card);
    if (m_brain->games() == 0) {
        paintIntroduction(painter);
    } else if (m_job.isRunning()) {
        paintText(painter, rect(), tr("Working out the learning curve…"),
                  {em(), theme.mutedText, Qt::AlignCenter});
    } else {
        const CurvePainter curve = chart();
        painter.drawPixmap(0, 0, chartPicture());
        curve.paintLegend(painter, m_legend, theme);
        if (m_hovered) {
            curve.paintCursor(painter, *m_hovered, faded(theme.mutedText, 0.6));
        }
        if (m_rewind.isActive()) {
            curve.paintCursor(painter, m_rewind.game(), theme.bad);
        }
    }
    if (showsFocus()) {
        paintFocusRing(painter, shrunk(rect(), 2.5), 9, theme);
    }
}

} // namespace hexapawn
