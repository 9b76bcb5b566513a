#include "ui/pages/classroom/class_table.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/dial_painter.h"
#include "ui/look/paint/matchbox_painter.h"
#include "ui/look/paint/tray_layout.h"
#include "ui/pages/classroom/class_cells.h"

#include <QAbstractButton>
#include <QHeaderView>
#include <QStyle>
#include <QStyleOptionViewItem>

namespace hexapawn {

namespace {

class ClassHeader : public QHeaderView {
public:
    ClassHeader(const ClassModel& model, Qt::Orientation orientation, QWidget* parent)
        : QHeaderView(orientation, parent), m_model(model) {
        setSectionResizeMode(Fixed);
        setSectionsClickable(true);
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
        } else if (const auto clue = m_model.clueIn(section)) {
            const QRectF sign(rect.left(), rect.top() + 3, rect.width(), 0.4 * rect.height());
            paintClueSign(*painter, fitted({1, 1}, sign).toRect(), artOf(m_model.figures.setup),
                          *clue, theme);
            paintText(*painter, shrunk({sign.bottomLeft(), QRectF(rect).bottomRight()}, 2), text,
                      {0.85 * em, theme.text, Qt::AlignCenter | Qt::TextWordWrap});
        } else if (const auto box = m_model.boxIn(section); !box) {
            paintText(*painter, shrunk(rect, 4), text,
                      {0.9 * em, theme.mutedText,
                       Qt::AlignHCenter | Qt::AlignBottom | Qt::TextWordWrap, true});
        } else {
            const GameArt& art = artOf(m_model.figures.setup);
            MatchboxLook look(art, Machine(m_model.figures.setup), *box);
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

} // namespace

ClassTable::ClassTable(const ClassFigures& figures, QWidget* parent)
    : QTableView(parent), m_model(new ClassModel(figures, this)) {
    setAccessibleName(tr("Groups, with their beads or their games"));
    setAccessibleDescription(tr("Enter opens a box or a game. In the first columns, Enter lets you "
                                "play against the group's machine."));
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
        } else if (const auto game = m_model->gameAt(index)) {
            emit gameOpened(*game);
        }
    });
    connect(horizontalHeader(), &QHeaderView::sectionClicked, this, [this](int column) {
        if (const auto box = m_model->boxIn(column)) {
            emit boxOpened(selectionModel()->selectedRows().value(0).row(), *box);
        }
    });
}

void ClassTable::refresh() {
    m_model->refresh();
    fitToFont();
}

void ClassTable::setSubject(ClassModel::Subject subject) {
    m_model->subject = subject;
    refresh();
}

void ClassTable::fitToFont() {
    const double em = emOf(font());
    const int boxWidth = qRound(5.4 * em);
    horizontalHeader()->setDefaultSectionSize(boxWidth);
    horizontalHeader()->setFixedHeight(
        m_model->subject == ClassModel::Subject::Games
            ? qRound(3 * em)
            : qRound(boxWidth * (MatchboxShape::heightPerWidth(artOf(m_model->figures.setup)) -
                                 TrayLayout::depth)) +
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
    const QModelIndex index = currentIndex();
    if ((event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) || !index.isValid()) {
        QTableView::keyPressEvent(event);
    } else if (const auto box = m_model->boxIn(index.column())) {
        emit boxOpened(index.row(), *box);
    } else if (const auto game = m_model->gameAt(index)) {
        emit gameOpened(*game);
    } else {
        emit opened(index.row());
    }
}

} // namespace hexapawn
