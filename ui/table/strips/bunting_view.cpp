#include "ui/table/strips/bunting_view.h"

#include "core/analysis/way_finder.h"
#include "ui/games/presentation.h"
#include "ui/look/paint/drawing.h"
#include "ui/look/paint/film_strip.h"
#include "ui/look/paint/robot_painter.h"
#include "ui/look/words/names.h"
#include "ui/table/strips/score_card.h"

#include <QMouseEvent>

namespace hexapawn {

BuntingView::BuntingView(const Playback& playback, QWidget* parent)
    : SceneView(playback, QAccessible::Grouping, parent) {
    connect(&playback, &Playback::sceneChanged, this, &BuntingView::followPlayback);
    connect(&playback, &Playback::frameChanged, this, [this] {
        if (scene().fallProgress() != m_paintedFall) {
            followPlayback();
        }
    });
    followPlayback();
}

void BuntingView::setTeaches(bool teaches) {
    m_teaches = teaches;
    followPlayback();
}

const Meter& BuntingView::meter() const {
    return scene().fallProgress() > 0 || scene().regrowth < 1 ? m_meter : m_former;
}

void BuntingView::followPlayback() {
    bool isNew = std::exchange(m_paintedFall, scene().fallProgress()) != scene().fallProgress();
    if (m_analysis != scene().analysis) {
        m_former = scene().former == m_analysis ? m_meter : Meter(*scene().former);
        m_analysis = scene().analysis;
        m_meter = Meter(*m_analysis);
        m_hanging.clear();
        for (int place = 0; place < std::ssize(m_meter.places) && !scene().isDuel(); ++place) {
            if (m_meter.places[place]) {
                m_hanging.push_back(place);
            }
        }
        setFocusPolicy(m_hanging.empty() ? Qt::NoFocus : Qt::TabFocus);
        setCursor(m_hanging.empty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
        partsChanged();
        isNew = true;
    }
    const auto hunted = huntedPlace();
    isNew = std::exchange(m_hunted, hunted) != hunted || isNew;
    QStringList parts{meter().headline, meter().note.chopped(meter().note.isEmpty() ? 0 : 1),
                      ScoreCard::linesFor(scene()).join(u", "),
                      (showsPause() ? tr("Game %1, learning paused") : tr("Game %1"))
                          .arg(Names::number(std::min(Brain::maxGames, scene().gameNumber())))};
    parts.removeAll(QString());
    if (const QString words = parts.join(u". "); words != accessibleName()) {
        setAccessibleName(words);
        isNew = true;
    }
    if (isNew) {
        update();
    }
}

std::optional<int> BuntingView::huntedPlace() const {
    const auto& hunt = scene().hunt;
    if (!hunt || !m_analysis->learner->canPlay(*hunt)) {
        return std::nullopt;
    }
    return m_meter.placeOf(numberOfWay(*m_analysis->learner, m_analysis->ways, *hunt));
}

int BuntingView::partCount(PartId parent) const {
    return parent.isWidget() ? static_cast<int>(m_hanging.size()) : 0;
}

Game BuntingView::wayOf(int item) const {
    return wayNumbered(*m_analysis->learner, m_analysis->ways,
                       m_meter.places.at(m_hanging.at(item)).value());
}

Part BuntingView::part(PartId id) const {
    return {tr("Hunt flag %1").arg(id.item + 1),
            FilmStrip(m_analysis->learner->boxMap(), NodeId::Start, wayOf(id.item).moves())
                .describe(wordsOf(m_analysis->learner->setup())),
            itemRect(id.item), m_hunted == m_hanging.at(id.item)};
}

void BuntingView::activate(PartId id) {
    const bool isBusy =
        scene().mode != Mode::Play || (scene().waitsForChore && !scene().waitsToShakeAgain());
    if (!isBusy && !scene().brain->cannotPlay()) {
        emit huntWanted(wayOf(id.item));
    }
}

void BuntingView::mousePressEvent(QMouseEvent* event) {
    if (const auto item = itemNearest(event->position())) {
        activate({*item});
    }
}

void BuntingView::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(handlePartKey(*event));
}

double BuntingView::wordsHeight() const {
    return std::min(1.7 * em(), 0.26 * height()) * (note().isEmpty() ? 1 : 2);
}

BuntingShape BuntingView::shape() const {
    return {
        QRectF(rect()).adjusted(0.02 * width(), 0.05 * height(), -0.02 * width(), -wordsHeight()),
        static_cast<int>(m_meter.places.size())};
}

void BuntingView::paintFlags(QPainter& painter) const {
    const BuntingShape bunting = shape();
    bunting.paintStrings(painter, Theme::current());
    const Meter& before = m_former.places.size() == m_meter.places.size() ? m_former : m_meter;
    const auto places = static_cast<int>(m_meter.places.size());
    std::vector<int> changing;
    for (int place = 0; place < places; ++place) {
        if (before.places[place].has_value() != m_meter.places[place].has_value()) {
            changing.push_back(place);
        } else if (m_meter.places[place] && place != m_hunted) {
            painter.setOpacity(m_hunted ? 0.45 : 1);
            paintPennant(painter, bunting.pennant(place), place);
        }
    }
    painter.setOpacity(1);
    if (m_hunted) {
        const QRectF flag = bunting.pennant(*m_hunted);
        paintRingedPennant(painter, flag, 0.72 * flag.height(), Theme::current());
    }
    for (int index = 0; index < std::ssize(changing); ++index) {
        // One after another, as if the string were cut.
        const int place = changing[index];
        const double delay = 0.35 * index / static_cast<double>(changing.size());
        const double done = std::clamp((scene().fallProgress() - delay) / 0.65, 0.0, 1.0);
        const double fallen = m_meter.places[place] ? 1 - done : done;
        if (fallen == 0) {
            paintPennant(painter, bunting.pennant(place), place);
        } else if (fallen < 1) {
            paintFallingPennant(painter, bunting.pennant(place), place, fallen,
                                height() - bunting.pennant(place).top());
        }
    }
}

void BuntingView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = Theme::current();
    QRectF line(0, height() - wordsHeight(), width(), wordsHeight() / (note().isEmpty() ? 1 : 2));
    const bool proved = meter().flags == 0 && !meter().countsGames;
    // The crown that the flags lead to fills as they fall.
    const bool leadsToCrown = !meter().countsGames && !meter().places.empty();
    const double crown = leadsToCrown ? 1.35 * line.height() : 0;
    const QRectF words =
        paintText(painter, line.adjusted(0, 0, -crown, 0), meter().headline,
                  {1.3 * em(), proved ? theme.gold : theme.text, Qt::AlignCenter, true});
    if (leadsToCrown) {
        paintFillingCrown(
            painter, {words.right() + (0.2 * crown), line.top(), 0.8 * crown, 0.9 * line.height()},
            1 - (meter().flags / static_cast<double>(meter().places.size())), theme);
    }
    paintText(painter, line.translated(0, line.height()), note(),
              {0.9 * em(), showsPause() ? theme.bad : theme.mutedText,
               Qt::AlignCenter | Qt::TextWordWrap, showsPause()});
    paintFlags(painter);
    if (showsFocus() && currentItem() >= 0) {
        paintFocusRing(painter, shrunk(itemRect(currentItem()), -2), 4, theme);
    }
}

} // namespace hexapawn
