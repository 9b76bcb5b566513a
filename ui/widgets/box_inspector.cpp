#include "ui/widgets/box_inspector.h"

#include "core/analysis/outlook.h"
#include "ui/games/presentation.h"
#include "ui/paint/bead_painter.h"
#include "ui/paint/icons.h"
#include "ui/paint/matchbox_painter.h"
#include "ui/text/names.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QMouseEvent>
#include <QPushButton>

namespace hexapawn {

BoxInspector::BoxInspector(const Playback& playback, const ViewOptions& options, QWidget* parent)
    : SceneView(playback, QAccessible::Grouping, parent), m_options(options),
      m_marks(new QCheckBox(tr("Mark winning and losing beads"), this)),
      m_twin(new QPushButton(this)),
      m_close(new QPushButton(iconOf(Icon::Close), tr("Close"), this)) {
    setFocusPolicy(Qt::StrongFocus);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_marks, 1);
    buttons->addWidget(m_twin);
    buttons->addWidget(m_close);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 12, 12, 12);
    layout->addStretch();
    layout->addLayout(buttons);

    connect(m_close, &QPushButton::clicked, this, [this] { emit lookInside(BoxId::None); });
    connect(m_twin, &QPushButton::clicked, this,
            [this] { emit lookInside(m_brain->boxMap().box(m_box).twin); });
    connect(m_marks, &QCheckBox::clicked, this, &BoxInspector::marksChosen);
    connect(&options, &ViewOptions::changed, this, &BoxInspector::followOptions);
    followOptions();
}

void BoxInspector::followOptions() {
    m_marks->setChecked(m_options.marksPerfectPlay());
    if (m_options.inspected() == BoxId::None) {
        return;
    }
    m_brain = scene().brain;
    if (std::exchange(m_box, m_options.inspected()) != m_options.inspected()) {
        setCurrentItem(0);
    }
    m_records = beadRecordsOf(*m_brain)[indexOf(m_box)];
    if (!scene().isRecorded()) {
        for (const Bead bead : scene().drawnBeads()) {
            m_records[indexOf(bead.marker)].drawn += bead.box == m_box ? 1 : 0;
        }
    }
    describeBox();
    partsChanged();
    update();
}

QString BoxInspector::heading() const {
    return tr("Inside box %1, for turn %2")
        .arg(numberOf(m_box))
        .arg(m_brain->boxMap().box(m_box).turn);
}

void BoxInspector::describeBox() {
    const BoxId twin = m_brain->boxMap().box(m_box).twin;
    m_twin->setVisible(twin != BoxId::None);
    m_twin->setText(tr("Show its twin"));
    const GameWords& words = wordsOf(m_brain->setup());
    QString aboutTwin = words.phrase(
        m_brain->setup().boxes == BoxSet::Folded ? Phrase::SharesBoxWithImages : Phrase::HasNoTwin);
    if (twin != BoxId::None) {
        aboutTwin = words.phrase(Phrase::TwinIsBox).arg(numberOf(twin));
    }
    setAccessibleName(heading());
    setAccessibleDescription(
        (isReachable(m_brain->machine(), m_box)
             ? tr("This box can still be reached.")
             : tr("This box can no longer be reached: the beads that led here are gone.")) +
        u' ' + aboutTwin);
}

QString BoxInspector::story(Bead bead) const {
    const BeadRecord& record = m_records[indexOf(bead.marker)];
    QStringList sentences{record.drawn == 0 ? tr("Never drawn.")
                                            : tr("Drawn %Ln time(s).", nullptr, record.drawn)};
    if (m_brain->setup().rule.rewards()) {
        sentences << tr("It has %1.").arg(Names::beads(m_brain->machine().count(bead)));
    }
    if (record.removed > 0) {
        const Game& game = m_brain->history().game(record.lastRemovedIn);
        const QString number = Names::number(record.lastRemovedIn);
        if (m_brain->setup().rule.rewards()) {
            sentences << tr("Defeats have cost it %1, last in game %2.")
                             .arg(Names::beads(record.removed), number);
        } else if (m_brain->boxMap().beadsDrawnIn(game).back() == bead) {
            sentences << tr("It left in game %1, as the last move before a loss.").arg(number);
        } else {
            sentences << tr("It left in game %1: that game was lost, and every later box had only "
                            "one bead.")
                             .arg(number);
        }
    }
    if (record.added > 0) {
        sentences << tr("Wins have earned it %1.").arg(Names::beads(record.added));
    }
    if (m_options.marksPerfectPlay()) {
        sentences << QStringList{tr("With perfect play it loses."),
                                 tr("With perfect play it draws."),
                                 tr("With perfect play it wins.")}
                         .at(static_cast<int>(m_brain->boxMap().valueOf(bead)));
    }
    return sentences.join(u' ');
}

QRectF BoxInspector::content() const {
    const double margin = 1.3 * em();
    return {QPointF(margin, 5.4 * em()),
            QPointF(width() - margin, height() - m_close->sizeHint().height() - 22)};
}

int BoxInspector::partCount(PartId parent) const {
    return m_brain && parent.isWidget() ? m_brain->boxMap().box(m_box).arrows.size() : 0;
}

Part BoxInspector::part(PartId id) const {
    const Bead bead{m_box, static_cast<Marker>(id.item)};
    const Machine& machine = m_brain->machine();
    const QString chance =
        machine.count(bead) == 0
            ? tr("taken away")
            : tr("%1 chance").arg(Names::percent(1.0 * machine.count(bead) / machine.total(m_box)));
    QRectF row = content();
    row.setLeft(row.left() + (0.38 * row.width()));
    row.setHeight(std::min(6 * em(), row.height() / partCount({})));
    return {tr("%1, %2: %3")
                .arg(Names::of(bead.marker),
                     wordsOf(machine.setup()).moveName(machine.boxMap().arrow(bead)), chance),
            story(bead), row.translated(0, id.item * row.height())};
}

void BoxInspector::activate(PartId id) {
    if (const int game = m_records[id.item].lastRemovedIn; game > 0) {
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
        activate({*item});
    }
}

void BoxInspector::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        emit lookInside(BoxId::None);
    } else {
        event->setAccepted(hasFocus() && handlePartKey(*event));
    }
}

void BoxInspector::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = Theme::current();
    paintCard(painter, rect(), theme, theme.card);
    const QRectF room = content();
    paintText(painter, {room.left(), 0.7 * em(), room.width(), 2 * em()}, heading(),
              {.size = 1.45 * em(), .color = theme.text, .bold = true});
    paintText(painter, {room.left(), 2.7 * em(), room.width(), 2.5 * em()}, accessibleDescription(),
              {em(), theme.mutedText, Qt::AlignTop | Qt::TextWordWrap});

    MatchboxLook look(artOf(m_brain->setup()), m_brain->machine(), m_box);
    look.marksPerfectPlay = m_options.marksPerfectPlay();
    QRectF box = fitted({1, MatchboxShape::heightPerWidth(*look.art)},
                        room.adjusted(0, 0, -0.65 * room.width(), 0));
    box.moveTop(room.top());
    paintMatchbox(painter, box.toRect(), look, theme);

    for (int item = 0; item < partCount({}); ++item) {
        const auto [name, description, row, selected] = part({item});
        const auto marker = static_cast<Marker>(item);
        const QRectF inner = row.adjusted(0, 0, 0, -0.08 * row.height());
        fillRounded(painter, inner, 8, theme.window);
        const double radius = std::min(1.15 * em(), 0.3 * row.height());
        const QPointF center(inner.left() + (2 * em()), inner.center().y());
        if (look.counts[item] > 0) {
            paintBead(painter, marker, center, radius);
        } else {
            paintGhostBead(painter, marker, center, radius, Theme::light());
        }
        QRectF words =
            inner.adjusted(4 * em(), 0.06 * row.height(), -0.5 * em(), -0.03 * row.height());
        const QRectF title(words.topLeft(),
                           QSizeF(words.width(), std::min(1.7 * em(), 0.45 * words.height())));
        words.setTop(title.bottom());
        paintText(painter, title, name, {.size = 1.05 * em(), .color = theme.text, .bold = true});
        paintText(painter, words, description, {em(), theme.text, Qt::AlignTop | Qt::TextWordWrap});
        if (showsFocus() && item == currentItem()) {
            paintFocusRing(painter, inner, 8, theme);
        }
    }
}

} // namespace hexapawn
