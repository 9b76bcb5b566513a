#include "ui/table/shelf/box_inspector.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/bead_painter.h"
#include "ui/look/paint/icons.h"
#include "ui/look/paint/matchbox_painter.h"
#include "ui/look/paint/signs.h"
#include "ui/look/words/names.h"
#include "ui/look/words/scene_captions.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QMouseEvent>
#include <QPushButton>

namespace hexapawn {
namespace {

constexpr double boxShare = 0.27;
// In ems.
constexpr double cardPadding = 1;
constexpr double choiceHeight = 3.6;

} // namespace

BoxInspector::BoxInspector(const Playback& playback, const ViewOptions& options, QWidget* parent)
    : SceneView(playback, QAccessible::Grouping, parent), m_options(options),
      m_marks(new QCheckBox(tr("Mark winning and losing beads"), this)),
      m_game(new QPushButton(tr("Show that game"), this)),
      m_twin(new QPushButton(tr("Show its twin"), this)),
      m_close(new QPushButton(iconOf(Icon::Close), tr("Close"), this)) {
    setFocusPolicy(Qt::StrongFocus);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_marks, 1);
    for (QPushButton* button : {m_game, m_twin, m_close}) {
        buttons->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(14, 10, 10, 10);
    layout->addStretch();
    layout->addLayout(buttons);

    connect(m_close, &QPushButton::clicked, this, [this] { emit lookInside(std::nullopt); });
    connect(m_game, &QPushButton::clicked, this, [this] { activate({currentItem()}); });
    connect(m_twin, &QPushButton::clicked, this,
            [this] { emit lookInside(scene().rarestBeadOf(scene().boxMap().box(m_box).twin)); });
    connect(m_marks, &QCheckBox::clicked, this, &BoxInspector::marksChosen);
    connect(&options, &ViewOptions::changed, this, &BoxInspector::followOptions);
    followOptions();
}

void BoxInspector::followOptions() {
    m_marks->setChecked(m_options.marksPerfectPlay());
    const auto inspected = m_options.inspected();
    if (const BoxId box = inspected ? inspected->box : BoxId::None; box != m_box) {
        m_box = box;
        m_stories.clear();
        m_job.cancel();
        if (inspected) {
            openBox();
        }
    }
    if (!m_stories.empty()) {
        SceneView::setCurrentItem(indexOf(inspected.value().marker));
    }
    m_game->setVisible(m_offersGames && !m_stories.empty() && m_stories[currentItem()].lostIn > 0);
    partsChanged();
}

void BoxInspector::offerNoGames() {
    m_offersGames = false;
    followOptions();
}

void BoxInspector::openBox() {
    describeBox();
    m_job.add(beadRecordsOf(*scene().brain), [this](const BeadRecords& records) {
        for (const Bead bead : scene().boxMap().beadsOf(m_box)) {
            m_stories.emplace_back(scene(), bead, records[indexOf(m_box)][indexOf(bead.marker)]);
        }
        followOptions();
    });
    update();
}

void BoxInspector::setCurrentItem(int item) {
    emit lookInside(Bead{m_box, static_cast<Marker>(item)});
}

void BoxInspector::describeBox() {
    const Box& box = scene().boxMap().box(m_box);
    m_twin->setVisible(box.twin != BoxId::None);
    const GameWords& words = wordsOf(scene().setup());
    QString aboutTwin = scene().setup().boxes == BoxSet::Folded
                            ? words.phrase(Phrase::SharesBoxWithImages)
                            : QString();
    if (box.twin != BoxId::None) {
        aboutTwin = words.phrase(Phrase::TwinIsBox).arg(scene().boxMap().numberOf(box.twin));
    }
    setAccessibleName(tr("Inside box %1").arg(scene().boxMap().numberOf(m_box)));
    setAccessibleDescription(
        scene().analysis->ways.reaches(m_box)
            ? aboutTwin
            : tr("It never needs this box now: the beads that led here are gone."));
}

FilmStrip BoxInspector::forcedStrip(int item) const {
    return {scene().boxMap(), scene().boxMap().box(m_box).node, m_stories[item].forced};
}

QRectF BoxInspector::storyRoom() const {
    const double padding = cardPadding * em();
    return {
        QPointF((boxShare * width()) + padding, padding),
        QPointF(width() - padding,
                height() - std::max(m_close->sizeHint().height(), m_close->minimumHeight()) - 18)};
}

int BoxInspector::partCount(PartId parent) const {
    return parent.isWidget() ? static_cast<int>(m_stories.size()) : 0;
}

Part BoxInspector::part(PartId id) const {
    const BeadStory& story = m_stories[id.item];
    const Bead bead{m_box, static_cast<Marker>(id.item)};
    const GameWords& words = wordsOf(scene().setup());
    const double width = storyRoom().width() / std::max(3, partCount({}));
    return {tr("%1, %2: %3")
                .arg(Names::of(bead.marker), words.moveName(scene().boxMap().arrow(bead)),
                     story.chance.simplified()),
            sentences(
                {story.past, story.whyBlamed, story.verdict, forcedStrip(id.item).describe(words)}),
            {storyRoom().topLeft() + QPointF(id.item * width, 0),
             QSizeF(width - (0.4 * em()), choiceHeight * em())},
            id.item == currentItem()};
}

void BoxInspector::activate(PartId id) {
    if (const int game = m_stories[id.item].lostIn; game > 0) {
        emit lookBack(game);
    }
}

bool BoxInspector::event(QEvent* event) {
    // Esc closes the box before it ends a look back or a training run.
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    return SceneView::event(event);
}

void BoxInspector::mousePressEvent(QMouseEvent* event) {
    if (const auto item = itemAt(event->position())) {
        setCurrentItem(*item);
    }
}

void BoxInspector::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        emit lookInside(std::nullopt);
    } else {
        event->setAccepted(hasFocus() && handlePartKey(*event));
    }
}

void BoxInspector::paintBox(QPainter& painter) const {
    const Theme& theme = Theme::current();
    const double padding = cardPadding * em();
    QRectF room(QPointF(padding, 0.7 * padding), QPointF(boxShare * width(), storyRoom().bottom()));
    paintText(painter, {room.topLeft(), QSizeF(room.width(), 2 * em())}, accessibleName(),
              {.size = 1.35 * em(), .color = theme.text, .bold = true});
    room.adjust(0, 2.4 * em(), 0, 0);

    MatchboxLook look(artOf(scene().setup()), scene().brain->machine(), m_box);
    look.marksPerfectPlay = m_options.marksPerfectPlay();
    QRectF box = fitted({1, MatchboxShape::heightPerWidth(*look.art)},
                        room.adjusted(0, 0, 0, -0.3 * room.height()));
    box.moveTop(room.top());
    paintMatchbox(painter, box.toRect(), look, theme);
    room.setTop(box.bottom() + (0.6 * em()));
    const bool isShut = !scene().analysis->ways.reaches(m_box);
    paintText(painter, room, accessibleDescription(),
              {(isShut ? 1.1 : 0.95) * em(), isShut ? theme.text : theme.mutedText,
               Qt::AlignTop | Qt::TextWordWrap, isShut});
}

void BoxInspector::paintChoice(QPainter& painter, int item) const {
    const Theme& theme = Theme::current();
    const QRectF tile = itemRect(item);
    const bool isChosen = item == currentItem();
    fillRounded(painter, tile, 8, isChosen ? theme.goldCard : theme.window,
                isChosen ? QPen(theme.accent, 2) : QPen(theme.line));
    // A narrow tile has its bead above, and no room for more than a number.
    const bool isNarrow = tile.width() < 7.5 * em();
    const double radius = (isNarrow ? 0.22 : 0.26) * tile.height();
    const QPointF center = isNarrow ? QPointF(tile.center().x(), tile.top() + (1.4 * radius))
                                    : QPointF(tile.left() + (1.6 * radius), tile.center().y());
    const auto marker = static_cast<Marker>(item);
    paintBead(painter, marker, center, radius);
    if (scene().brain->machine().count({m_box, marker}) == 0) {
        paintCross(painter, center + QPointF(0.6 * radius, 0.6 * radius), 0.5 * radius);
    }
    const QRectF inside = shrunk(tile, 0.2 * em());
    if (isNarrow) {
        paintText(painter, inside.adjusted(0, 2.3 * radius, 0, 0), m_stories[item].percent,
                  {em(), theme.text, Qt::AlignCenter, isChosen});
    } else {
        paintText(painter, inside.adjusted(2.9 * radius, 0, 0, 0), m_stories[item].chance,
                  {em(), theme.text, Qt::AlignVCenter | Qt::TextWordWrap, isChosen});
    }
    if (showsFocus() && isChosen) {
        paintFocusRing(painter, tile, 8, theme);
    }
}

void BoxInspector::paintStory(QPainter& painter) const {
    const Theme& theme = Theme::current();
    const BeadStory& story = m_stories[currentItem()];
    QRectF room = storyRoom().adjusted(0, (choiceHeight + 0.3) * em(), 0, 0);
    const auto take = [&](double height) {
        const QRectF row(room.topLeft(), QSizeF(room.width(), height));
        room.setTop(row.bottom());
        return row;
    };
    constexpr int flags = Qt::AlignVCenter | Qt::TextWordWrap;
    paintText(painter, take(1.9 * em()), story.past, {em(), theme.mutedText, flags});

    const double headingHeight = 2.6 * em();
    const double stripHeight = std::min(
        0.24 * room.width(), (room.height() / (story.blamedFor.empty() ? 1 : 2)) - headingHeight);
    const auto paintStrip = [&](const QString& heading, const FilmStrip& strip) {
        paintText(painter, take(headingHeight), heading, {1.05 * em(), theme.text, flags, true});
        strip.paint(painter, take(stripHeight), artOf(scene().setup()), theme);
    };
    paintStrip(story.verdict, forcedStrip(currentItem()));
    if (!story.blamedFor.empty()) {
        FilmStrip game(scene().boxMap(), story.blamedAt, story.blamedFor);
        for (FilmStrip::Frame& frame : std::span(game.frames).subspan(1)) {
            frame.hadNoChoice = frame.diagram.marker.has_value();
        }
        paintStrip(story.whyBlamed, game);
    }
}

void BoxInspector::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintCard(painter, rect(), Theme::current(), Theme::current().card);
    paintBox(painter);
    for (int item = 0; item < partCount({}); ++item) {
        paintChoice(painter, item);
    }
    if (!m_stories.empty()) {
        paintStory(painter);
    }
}

} // namespace hexapawn
