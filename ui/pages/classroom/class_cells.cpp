#include "ui/pages/classroom/class_cells.h"

#include "ui/look/paint/bead_painter.h"
#include "ui/look/paint/drawing.h"
#include "ui/look/paint/lettering.h"
#include "ui/look/paint/signs.h"
#include "ui/look/words/names.h"

namespace hexapawn {

void ClassCells::paintBeads(QPainter& painter, QRectF cell, const ClassFigures::Row& row, BoxId box,
                            double em) const {
    const Theme& theme = Theme::current();
    auto beads = row.lostIn(box);
    const int lost = beads.size();
    if (row.isPool) {
        for (const Bead bead : m_model.figures.keptByThePoolIn(box)) {
            beads.append(bead);
        }
    }
    if (beads.size() > lost) {
        paintText(painter, cell.adjusted(2, 0.58 * cell.height(), -2, -1),
                  m_model.figures.isNeededByThePool(box) ? tr("still there") : tr("not needed"),
                  {0.75 * em, theme.mutedText, Qt::AlignCenter});
        cell.setHeight(0.64 * cell.height());
    }
    const double pitch =
        std::min({1.4 * em, 0.9 * cell.height(), (cell.width() - 4) / std::max(1, beads.size())});
    const PainterScope scope(painter);
    for (int place = 0; place < beads.size(); ++place) {
        painter.setOpacity(place < lost ? 1 : 0.4);
        paintBead(painter, beads[place].marker,
                  cell.center() + QPointF((place - ((beads.size() - 1) / 2.0)) * pitch, 0),
                  0.42 * pitch);
    }
}

void ClassCells::paintGame(QPainter& painter, const QRectF& cell, GroupsGame game,
                           double em) const {
    const Theme& theme = Theme::current();
    const ClassFigures& figures = m_model.figures;
    const ClassFigures::Row& row = figures.rowOfGroup(game.group);
    if (m_model.isPassedOver(game)) {
        const auto known = figures.pool.value().passedOver.at(game);
        fillRounded(painter, shrunk(cell, 2), 5, theme.group,
                    QPen(known ? figures.rowOfGroup(known->from.group).color() : theme.line, 1.5));
        QString words = tr("passed over");
        if (known) {
            constexpr int longestName = 10;
            words = tr("as %1,\ngame %2")
                        .arg(figures.rowOfGroup(known->from.group).group.name.left(longestName),
                             Names::number(known->from.number));
        }
        paintText(painter, shrunk(cell, 3.5), words, {0.78 * em, theme.text, Qt::AlignCenter});
    } else if (const auto lost = row.lessons[game.number - 1]) {
        paintBead(painter, lost->marker, {cell.left() + em, cell.center().y()}, 0.55 * em);
        paintText(painter, cell.adjusted(1.9 * em, 0, -2, 0),
                  Names::box(row.group.brain->boxMap(), lost->box), {0.9 * em, theme.text});
    } else if (const Value value = row.group.brain->valueOfGame(game.number);
               value == Value::Loss) {
        paintFlag(painter, shrunk(cell, 0.5 * em), theme);
    } else {
        paintText(painter, shrunk(cell, 2), value == Value::Win ? tr("machine\nwon") : tr("drawn"),
                  {0.78 * em, theme.mutedText, Qt::AlignCenter});
    }
}

void ClassCells::paint(QPainter* painter, const QStyleOptionViewItem& option,
                       const QModelIndex& index) const {
    const Theme& theme = Theme::current();
    const double em = emOf(option.font);
    const ClassFigures::Row& row = m_model.figures.rows[index.row()];
    const QRectF cell = option.rect;
    painter->fillRect(cell, theme.group);
    painter->fillRect(cell.adjusted(index.column() >= ClassModel::FirstOfMany ? 1 : 0, 0, 0, -1),
                      row.isPool ? theme.goldCard : theme.card);
    if (option.state.testFlag(QStyle::State_Selected)) {
        painter->fillRect(cell, faded(theme.focus, 0.13));
    }
    if (const auto box = m_model.boxIn(index.column())) {
        paintBeads(*painter, cell, row, *box, em);
    } else if (const auto game = m_model.gameAt(index)) {
        paintGame(*painter, cell, *game, em);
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

} // namespace hexapawn
