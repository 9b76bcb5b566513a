#include "ui/widgets/box_inspector.h"

#include "ui/paint/bead_painter.h"
#include "ui/paint/matchbox_painter.h"
#include "ui/text/names.h"
#include "ui/widgets/box_panel.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QMouseEvent>
#include <QPushButton>

namespace hexapawn {

BoxInspector::BoxInspector(Workspace& workspace, BoxPanel& panel, QWidget* parent)
    : PartsWidget(QAccessible::Grouping, parent), m_workspace(workspace), m_panel(panel),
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

    connect(m_close, &QPushButton::clicked, this, &BoxInspector::dismiss);
    connect(m_twin, &QPushButton::clicked, this,
            [this] { open(m_brain->table().box(m_box).twin); });
    connect(m_marks, &QCheckBox::toggled, &panel, &BoxPanel::setMarksPerfectPlay);
    connect(&panel, &BoxPanel::marksChanged, this, [this](bool marks) {
        m_marks->setChecked(marks);
        partsChanged();
        update();
    });
    connect(&panel, &BoxPanel::lookInside, this, &BoxInspector::open);
    connect(&workspace.stage, &Stage::sceneChanged, this, &BoxInspector::dismiss);
    hide();
}

void BoxInspector::open(BoxId box) {
    if (isHidden()) {
        m_focusBefore = window()->focusWidget();
    }
    m_brain = m_workspace.stage.scene().brain;
    m_box = box;
    m_records = beadRecordsOf(*m_brain)[indexOf(box)];
    if (const Scene& scene = m_workspace.stage.scene(); !scene.isRecorded()) {
        for (const Bead bead : scene.game.draws(scene.table())) {
            m_records[indexOf(bead.marker)].draws += bead.box == box ? 1 : 0;
        }
    }
    describeBox();
    show();
    m_panel.hide();
    setCurrentItem(0);
    setFocus();
    partsChanged();
}

void BoxInspector::dismiss() {
    if (isHidden()) {
        return;
    }
    const bool hadFocus = hasFocus() || isAncestorOf(window()->focusWidget());
    m_panel.show();
    if (hadFocus && m_focusBefore) {
        m_focusBefore->setFocus();
    }
    hide();
}

QString BoxInspector::heading() const {
    return tr("Inside box %1, for turn %2")
        .arg(numberOf(m_box))
        .arg(m_brain->table().box(m_box).turn);
}

void BoxInspector::describeBox() {
    const BoxId twin = m_brain->table().box(m_box).twin;
    m_twin->setVisible(twin != BoxId::None);
    m_twin->setText(tr("Show its twin"));
    QString aboutTwin = m_brain->setup().boxes == BoxSet::Folded
                            ? tr("Its mirror image shares this box.")
                            : tr("It has no mirror twin.");
    if (twin != BoxId::None) {
        aboutTwin = tr("Its mirror twin is box %1, which learns on its own.").arg(numberOf(twin));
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
    QStringList sentences{record.draws == 0 ? tr("Never drawn.")
                                            : tr("Drawn %Ln time(s).", nullptr, record.draws)};
    if (m_brain->setup().rule == Rule::Reward) {
        sentences << tr("It has %1.").arg(Names::beads(m_brain->machine().count(bead)));
    }
    if (record.removed > 0) {
        const Game& game = m_brain->history().game(record.lastRemovedIn);
        const QString number = Names::number(record.lastRemovedIn);
        if (m_brain->setup().rule == Rule::Reward) {
            sentences << tr("Defeats have cost it %1, last in game %2.")
                             .arg(Names::beads(record.removed), number);
        } else if (game.draws(m_brain->table()).back() == bead) {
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
    if (m_panel.marksPerfectPlay()) {
        sentences << (m_brain->table().winsByForce(bead) ? tr("With perfect play it wins.")
                                                         : tr("With perfect play it loses."));
    }
    return sentences.join(u' ');
}

QRectF BoxInspector::content() const {
    const double margin = 1.3 * em();
    return {QPointF(margin, 5.4 * em()),
            QPointF(width() - margin, height() - m_close->sizeHint().height() - 22)};
}

int BoxInspector::partCount(PartId parent) const {
    return m_brain && parent.isWidget() ? m_brain->table().box(m_box).arrows.size() : 0;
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
                .arg(Names::of(bead.marker), Names::of(machine.table().arrow(bead)), chance),
            story(bead), row.translated(0, id.item * row.height())};
}

void BoxInspector::activate(PartId id) {
    if (const int game = m_records[id.item].lastRemovedIn; game > 0) {
        m_workspace.rewind.showGame(game);
    }
}

bool BoxInspector::event(QEvent* event) {
    // Esc closes the box before it ends a look back or a training run.
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape) {
        event->accept();
        return true;
    }
    return PartsWidget::event(event);
}

void BoxInspector::mousePressEvent(QMouseEvent* event) {
    for (int item = 0; item < partCount({}); ++item) {
        if (itemRect(item).contains(event->position())) {
            activate({item});
        }
    }
}

void BoxInspector::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        dismiss();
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

    MatchboxLook look(m_brain->machine(), m_box);
    look.marksPerfectPlay = m_panel.marksPerfectPlay();
    QRectF box = fitted({1, MatchboxShape::heightPerWidth(m_brain->setup().board)},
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
