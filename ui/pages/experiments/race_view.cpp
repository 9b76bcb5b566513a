#include "ui/pages/experiments/race_view.h"

#include "ui/look/paint/drawing.h"
#include "ui/look/paint/lettering.h"
#include "ui/look/paint/robot_painter.h"
#include "ui/look/paint/style.h"
#include "ui/look/views/pill_button.h"
#include "ui/look/words/game_report.h"
#include "ui/look/words/names.h"
#include "ui/pages/experiments/series_names.h"

#include <QKeyEvent>

namespace hexapawn {

RaceView::RaceView(const Playback& playback, QWidget* parent)
    : PartsWidget(QAccessible::Grouping, parent), m_playback(playback),
      m_challenge(new PillButton(this)), m_button(new PillButton(this)) {
    m_challenge->setText(tr("Find the weak spot"));
    m_challenge->setPicture(Icon::Flag);
    m_challenge->setDefault(true);
    m_challenge->hide();
    connect(m_challenge, &QPushButton::clicked, this,
            [this] { emit challengerWanted(discovery()->challenger()); });
    setFocusPolicy(Qt::StrongFocus);
    connect(&m_animator, &Animator::elapsed, this, &RaceView::advance);
    connect(m_button, &QPushButton::clicked, this, [this] {
        if (m_stage == Stage::Answered) {
            emit anotherWanted();
        } else {
            enter(m_stage == Stage::Racing && m_answer ? Stage::Answered : Stage::Racing);
        }
    });
}

void RaceView::ask(const Question& question) {
    m_question = question;
    m_answer.reset();
    m_guess.reset();
    enter(Stage::Guessing);
}

void RaceView::setResults(const std::vector<ExperimentResult>& results) {
    setConclusion(std::make_shared<Answer>(m_question.value(), results));
}

void RaceView::setConclusion(std::shared_ptr<const Conclusion> conclusion) {
    m_answer = std::move(conclusion);
    enter(m_stage);
}

void RaceView::setWaitingNote(const QString& note) {
    if (std::exchange(m_waitingNote, note) != note) {
        update();
    }
}

void RaceView::showAnswer() {
    enter(m_answer ? Stage::Answered : Stage::Racing);
}

void RaceView::copyStateOf(const RaceView& that) {
    m_guess = that.m_guess;
    enter(m_answer || that.m_stage == Stage::Guessing ? that.m_stage : Stage::Racing);
}

void RaceView::enter(Stage stage) {
    const bool isAtOnce = m_playback.speed() == Speed::Instant || m_playback.hasLessMotion();
    m_stage = stage == Stage::Racing && m_answer && isAtOnce ? Stage::Answered : stage;
    m_progress = m_stage == Stage::Answered ? 1 : 0;
    m_animator.setRunning(m_stage == Stage::Racing && m_answer);
    m_button->setText(QStringList{tr("Race without a guess"), tr("Finish now"),
                                  m_wayBack.isEmpty() ? tr("Another question") : m_wayBack}
                          .at(static_cast<int>(m_stage)));
    m_button->setPicture(
        std::array{Icon::Play, Icon::Train, Icon::Flask}.at(static_cast<int>(m_stage)));
    m_challenge->setVisible(m_stage == Stage::Answered && discovery() != nullptr &&
                            discovery()->challenger());
    setCursor(m_stage == Stage::Guessing ? Qt::PointingHandCursor : Qt::ArrowCursor);
    speak(sentences({headline(), footnote()}));
    partsChanged();
    update();
}

QImage RaceView::picture() {
    QImage image(size() * 2, QImage::Format_RGB32);
    image.setDevicePixelRatio(2);
    image.fill(Theme::current().card);
    render(&image, {}, {}, {});
    return image;
}

void RaceView::advance(double milliseconds) {
    constexpr double wholeRace = 9000;
    m_progress += milliseconds / wholeRace;
    if (m_progress >= 1) {
        enter(Stage::Answered);
    }
    update();
}

int RaceView::gamesPlayed() const {
    // Slowly at first, or a quick contender would be home before anyone had seen it start.
    constexpr double slowGames = 20;
    return qRound(slowGames * std::expm1(m_progress * std::log1p(race()->lastGame() / slowGames)));
}

QString RaceView::headline() const {
    return m_stage == Stage::Answered ? m_answer->sentence() : m_question.value().text;
}

QString RaceView::footnote() const {
    if (m_stage == Stage::Guessing) {
        return tr("Guess first! Then click your guess to start.");
    }
    if (!m_answer) {
        return sentences({tr("The machines are getting ready…"), m_waitingNote});
    }
    QString verdict;
    if (m_stage == Stage::Answered && m_guess) {
        verdict = m_answer->isRight(*m_guess) ? tr("You guessed right!") : tr("A surprise!");
        // Without lanes, nothing else shows which guess was right.
        for (int guess = 0; const auto& contender : m_question.value().contenders) {
            if (m_answer->isRight(guess++) && discovery() != nullptr &&
                !m_answer->isRight(*m_guess)) {
                verdict = sentences({verdict, tr("The right guess was “%1”.").arg(contender.name)});
            }
        }
    }
    // A discovery's key has its figures, and would give the end away.
    return discovery() != nullptr && m_stage == Stage::Racing
               ? QString()
               : sentences({verdict, m_answer->key()});
}

double RaceView::unit() const {
    return std::min(height() / 27.0, width() / 30.0);
}

int RaceView::partCount(PartId parent) const {
    return parent.isWidget() && m_question && discovery() == nullptr
               ? static_cast<int>(m_question->contenders.size())
               : 0;
}

QRectF RaceView::track() const {
    return {QPointF(unit(), 5.2 * unit()),
            QPointF(width() - unit(), m_button->y() - (0.3 * unit()))};
}

QRectF RaceView::itemRect(int item) const {
    const QRectF lanes = track();
    const double pitch = lanes.height() / std::max(2, partCount({}));
    return {lanes.left(), lanes.top() + (item * pitch), lanes.width(), pitch - (0.4 * unit())};
}

Part RaceView::part(PartId id) const {
    const Question::Contender& contender = m_question.value().contenders.at(id.item);
    const QString figure = m_stage == Stage::Answered
                               ? ": " + race()->barAfter(id.item, gamesPlayed()).figure
                               : QString();
    return {contender.name + figure, contender.about, itemRect(id.item), m_guess == id.item};
}

void RaceView::activate(PartId id) {
    if (m_stage == Stage::Guessing) {
        m_guess = id.item;
        enter(Stage::Racing);
    }
}

void RaceView::mousePressEvent(QMouseEvent* event) {
    if (const auto item = itemAt(event->position()); item && event->button() == Qt::LeftButton) {
        activate({*item});
    }
}

void RaceView::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(hasFocus() && handlePartKey(*event));
}

void RaceView::resizeEvent(QResizeEvent* /*event*/) {
    const QSize size(qRound(std::min(15 * em(), 0.4 * width())),
                     std::max(leastTargetWidth, qRound(2.8 * em())));
    m_button->setGeometry({QPoint(width() - size.width() - qRound(unit()),
                                  height() - size.height() - qRound(0.5 * unit())),
                           size});
    m_challenge->setGeometry(
        m_button->geometry().translated(-size.width() - qRound(0.4 * unit()), 0));
}

void RaceView::paintBar(QPainter& painter, const QRectF& course, int lane) const {
    const Theme& theme = Theme::current();
    const Answer::Bar bar = race()->barAfter(lane, gamesPlayed());
    const double robot = std::min(0.8 * course.height(), 0.11 * course.width());
    const double forFigure = std::min(10 * unit(), 0.4 * course.width());
    const QRectF filled(course.left(), course.top() + (0.15 * course.height()),
                        std::max(3.0, bar.length * (course.width() - robot - forFigure)),
                        0.7 * course.height());
    fillRounded(painter, filled, 0.25 * unit(), SeriesNames::colorOf(lane));

    // The robot runs ahead of its bar, and is crowned when half of its kind are unbeatable.
    const QRectF head(filled.right(), course.center().y() - (0.4 * robot), robot, robot);
    paintRobotBadge(painter, head.toRect(), theme,
                    m_question.value().contenders.at(lane).experiment.setup.learner);
    if (bar.hasArrived) {
        paintFillingCrown(
            painter,
            {head.left() + (0.2 * robot), head.top() - (0.12 * robot), 0.6 * robot, 0.45 * robot},
            1, theme);
    }
    paintText(
        painter,
        {head.right() + (0.3 * unit()), course.top(), forFigure - (0.3 * unit()), course.height()},
        bar.figure, {.size = 2.2 * unit(), .color = theme.text, .bold = true});
}

void RaceView::paintLane(QPainter& painter, int lane) const {
    const Theme& theme = Theme::current();
    const Question::Contender& contender = m_question.value().contenders.at(lane);
    const QRectF rect = itemRect(lane);
    const bool isGuessing = m_stage == Stage::Guessing;
    const bool hasWon = m_stage == Stage::Answered && m_answer->isRight(lane);
    paintGround(painter, rect, hasWon ? theme.goldCard : theme.window);
    if (isGuessing || m_guess == lane) {
        fillRounded(painter, shrunk(rect, 1), 10, Qt::NoBrush,
                    isGuessing ? QPen(theme.ghost, 1.5) : QPen(theme.focus, 2.5));
    }

    const QRectF room = shrunk(rect, 0.4 * unit());
    const bool isStacked = width() < height();
    const double side = std::min(4.2 * unit(), (isStacked ? 0.45 : 1) * room.height());
    QRectF label(room.topLeft(), isStacked ? QSizeF(room.width(), 0.45 * room.height())
                                           : QSizeF(0.29 * room.width(), room.height()));
    const QRectF course = isStacked ? room.adjusted(0, label.height(), 0, 0)
                                    : room.adjusted(label.width() + (0.5 * unit()), 0, 0, 0);
    if (const QRectF picture(label.topLeft(), QSizeF(side, label.height())); contender.picture) {
        contender.picture(painter, picture);
    } else {
        Question::paintContender(painter, picture, m_question->topic, lane);
    }
    label.setLeft(label.left() + side + (0.6 * unit()));
    if (m_guess == lane) {
        paintText(painter, label.adjusted(0, label.height() - (1.1 * unit()), 0, 0),
                  tr("Your guess"), {.size = 0.9 * unit(), .color = theme.focus, .bold = true});
        label.setBottom(label.bottom() - (1.1 * unit()));
    }
    constexpr int flags = Qt::AlignVCenter | Qt::TextWordWrap;
    paintText(painter, label, contender.name, {1.8 * unit(), theme.text, flags, true});
    if (isGuessing || !m_answer) {
        paintText(painter, course, contender.about, {1.4 * unit(), theme.mutedText, flags});
    } else {
        paintBar(painter, course, lane);
    }
    if (showsFocus() && lane == currentItem()) {
        paintFocusRing(painter, rect, 10, theme);
    }
}

void RaceView::paintEvent(QPaintEvent* /*event*/) {
    if (!m_question) {
        return;
    }
    QPainter painter(this);
    const Theme& theme = Theme::current();
    paintGround(painter, rect(), theme.card);
    QRectF top(unit(), 0.4 * unit(), width() - (2 * unit()), 4.5 * unit());
    if (m_stage == Stage::Answered) {
        paintText(painter, {top.topLeft(), QSizeF(top.width(), 1.5 * unit())}, m_question->text,
                  {1.2 * unit(), theme.mutedText, Qt::AlignCenter});
        top.setTop(top.top() + (1.5 * unit()));
    }
    paintText(painter, top, headline(),
              {2.5 * unit(), theme.text, Qt::AlignCenter | Qt::TextWordWrap, true});
    for (int lane = 0; lane < partCount({}); ++lane) {
        paintLane(painter, lane);
    }
    QRectF note(QPointF(unit(), m_button->y()),
                (m_challenge->isHidden() ? m_button : m_challenge)->geometry().bottomLeft() -
                    QPointF(unit(), 0));
    if (discovery() != nullptr) {
        QRectF room = track();
        if (width() < height()) {
            note = room.adjusted(0, room.height() - (5 * unit()), 0, 0);
            room.setBottom(note.top());
        }
        discovery()->paint(painter, room, std::min(1.0, m_progress));
    }
    paintText(painter, note, footnote(),
              {(m_stage == Stage::Guessing ? 1.4 : 1) * unit(), theme.text,
               Qt::AlignVCenter | Qt::TextWordWrap});
}

} // namespace hexapawn
