#include "ui/pages/classroom/class_table.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/bead_painter.h"
#include "ui/look/paint/matchbox_painter.h"
#include "ui/look/paint/tray_layout.h"

#include <QAbstractButton>
#include <QHeaderView>
#include <QStyle>
#include <QStyleOptionViewItem>
#include <QStyledItemDelegate>

namespace hexapawn {

namespace {

class ClassHeader : public QHeaderView {
public:
    ClassHeader(const ClassModel& model, Qt::Orientation orientation, QWidget* parent)
        : QHeaderView(orientation, parent), m_model(model) {
        setSectionResizeMode(Fixed);
        setSectionsClickable(orientation == Qt::Vertical);
    }

    [[nodiscard]] QSize sizeHint() const override { return minimumSize(); }

protected:
    void paintSection(QPainter* painter, const QRect& rect, int section) const override {
        const Theme& theme = Theme::current();
        const double em = emOf(font());
        const QString text = m_model.headerData(section, orientation(), Qt::DisplayRole).toString();
        painter->fillRect(rect, theme.group);
        if (orientation() == Qt::Vertical) {
            const ClassFigures::Row& row = m_model.figures.rows[section];
            painter->fillRect(rect.adjusted(0, 0, 0, -1), row.isPool ? theme.goldCard : theme.card);
            fillRounded(*painter,
                        squareAround({rect.left() + em, QRectF(rect).center().y()}, 0.4 * em), em,
                        row.color());
            paintText(*painter, rect.adjusted(qRound(1.9 * em), 0, -4, 0),
                      fontMetrics().elidedText(text, Qt::ElideRight, rect.width()),
                      {.size = em, .color = theme.text, .bold = true});
        } else if (section < ClassModel::FirstBox) {
            paintText(*painter, shrunk(rect, 4), text,
                      {0.9 * em, theme.mutedText,
                       Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap, true});
        } else {
            const GameArt& art = artOf(m_model.figures.setup);
            MatchboxLook look(art, Machine(m_model.figures.setup), m_model.boxIn(section));
            look.closed = 1;
            const double width = rect.width() - 6;
            paintMatchbox(*painter,
                          {rect.left() + 3.0, rect.top() + 5.0, width,
                           width * MatchboxShape::heightPerWidth(art)},
                          look, theme);
        }
    }

private:
    const ClassModel& m_model;
};

class ClassCells : public QStyledItemDelegate {
public:
    ClassCells(const ClassModel& model, QObject* parent)
        : QStyledItemDelegate(parent), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = Theme::current();
        const double em = emOf(option.font);
        const ClassFigures::Row& row = m_model.figures.rows[index.row()];
        const QRectF cell = option.rect;
        painter->fillRect(cell, theme.group);
        painter->fillRect(cell.adjusted(index.column() >= ClassModel::FirstBox ? 1 : 0, 0, 0, -1),
                          row.isPool ? theme.goldCard : theme.card);
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(cell, faded(theme.focus, 0.13));
        }

        if (index.column() >= ClassModel::FirstBox) {
            const auto lost = row.lostIn(m_model.boxIn(index.column()));
            const double pitch = std::min(1.4 * em, (cell.width() - 4) / std::max(1, lost.size()));
            for (int place = 0; place < lost.size(); ++place) {
                paintBead(*painter, lost[place].marker,
                          cell.center() + QPointF((place - ((lost.size() - 1) / 2.0)) * pitch, 0),
                          0.42 * pitch);
            }
        } else if (index.column() == ClassModel::Open) {
            fillRounded(*painter, shrunk(cell, 3.5), 6, theme.card, QPen(theme.accent));
            paintText(*painter, shrunk(cell, 4), index.data().toString(),
                      {0.95 * em, theme.accent, Qt::AlignCenter, true});
        } else {
            paintText(*painter, shrunk(cell, 2), index.data().toString(),
                      {em, theme.text, Qt::AlignCenter, index.column() == ClassModel::WaysLeft});
        }
        if (option.state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange)) {
            paintFocusRing(*painter, shrunk(cell, 2.5), 5, theme);
        }
    }

private:
    const ClassModel& m_model;
};

} // namespace

ClassTable::ClassTable(const ClassFigures& figures, QWidget* parent)
    : QTableView(parent), m_model(new ClassModel(figures, this)) {
    setAccessibleName(tr("Groups, and the beads that each has taken out of each box"));
    setAccessibleDescription(tr("Enter lets you play against a group's machine."));
    setHorizontalHeader(new ClassHeader(*m_model, Qt::Horizontal, this));
    setVerticalHeader(new ClassHeader(*m_model, Qt::Vertical, this));
    setModel(m_model);
    setItemDelegate(new ClassCells(*m_model, this));
    setShowGrid(false);
    setFrameShape(NoFrame);
    setTabKeyNavigation(false);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setHorizontalScrollMode(ScrollPerPixel);
    setCornerButtonEnabled(false);
    findChild<QAbstractButton*>()->setMaximumSize(0, 0); // The corner, which cannot be painted.
    viewport()->setBackgroundRole(QPalette::Window);
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) {
        if (index.column() == ClassModel::Open) {
            emit opened(index.row());
        }
    });
}

void ClassTable::refresh() {
    m_model->refresh();
    fitToFont();
}

void ClassTable::fitToFont() {
    const double em = emOf(font());
    const int boxWidth = qRound(5.4 * em);
    horizontalHeader()->setDefaultSectionSize(boxWidth);
    horizontalHeader()->setFixedHeight(
        qRound(boxWidth *
               (MatchboxShape::heightPerWidth(artOf(m_model->figures.setup)) - TrayLayout::depth)) +
        8);
    verticalHeader()->setDefaultSectionSize(qRound(2.3 * em));
    verticalHeader()->setFixedWidth(qRound(11.5 * em));
    updateGeometries();
}

QSize ClassTable::fullSize() const {
    return {verticalHeader()->minimumWidth() + horizontalHeader()->length(),
            horizontalHeader()->minimumHeight() + verticalHeader()->length()};
}

void ClassTable::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
        currentIndex().isValid()) {
        emit opened(currentIndex().row());
    } else {
        QTableView::keyPressEvent(event);
    }
}

} // namespace hexapawn
