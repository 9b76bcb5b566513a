#include "ui/kit/instructions.h"

#include "ui/dialogs/help.h"
#include "ui/paint/matchbox_painter.h"
#include "ui/text/names.h"

namespace hexapawn {

QString Instructions::learning(const Setup& setup) {
    switch (setup.rule) {
    case Rule::KeepLast:
        return tr(
            "If the machine loses, take away the counter of its last move. If that is the only "
            "counter of its box, leave it and go back to the move before. Put all other "
            "counters back.");
    case Rule::Resign:
        return tr(
            "If the machine loses, take away the counter of its last move, and put all others "
            "back. If it ever opens an empty box, it resigns, which is a loss.");
    case Rule::Reward:
        return tr("After the game, put the counters back. In every box used, add %1 of the kind "
                  "drawn "
                  "if the machine won, or take away %2 if it lost. An empty box resigns.")
            .arg(setup.rewards.win)
            .arg(setup.rewards.loss);
    }
    return {};
}

void Instructions::printMirror(Pages& pages, const Setup& setup) {
    pages.heading(tr("The mirror"));
    if (setup.boxes == BoxSet::All) {
        pages.paragraph(tr("This machine needs no mirror: every position has a box of its own, and "
                           "mirror images learn separately."));
        return;
    }
    pages.paragraph(
        setup.boxes == BoxSet::Classic
            ? tr("No label starts with c1-c2. If White opens that way, read the whole game "
                 "in the mirror: swap left and right to find each box, and swap them back "
                 "to make the move. In all other games, use the label that matches exactly.")
            : tr("If no label matches the board, swap left and right to find the box, and "
                 "swap them back to make the move."));

    const Machine machine(setup);
    const PlayTable& table = machine.table();
    const BoxId box = *std::ranges::find_if(table.boxIds(), [&](BoxId id) {
        return table.box(id).position != table.box(id).position.mirrored();
    });
    const QRectF row = pages.takeRow(36 * mm);
    MatchboxLook look(machine, box);
    for (const double facing : {1, -1}) {
        look.facing = facing;
        const QPointF center(row.center().x() - (facing * 30 * mm), row.top() + (15 * mm));
        const Grid grid{setup.board, squareAround(center, 14 * mm), other(setup.side)};
        paintLabel(pages.painter(), grid, look, Theme::paper());
        fillRounded(pages.painter(), grid.rect, 0, Qt::NoBrush,
                    QPen(Theme::paper().ghost, 0.15 * mm));
        paintText(pages.painter(),
                  {center.x() - (28 * mm), grid.rect.bottom() + mm, 56 * mm, 5 * mm},
                  facing > 0 ? Names::box(box) : tr("The same box, in the mirror"),
                  {3.2 * mm, Qt::black, Qt::AlignCenter});
    }
    pages.painter().setPen(QPen(Qt::black, 0.3 * mm, Qt::DashLine));
    pages.painter().drawLine(
        QLineF(row.center().x(), row.top(), row.center().x(), row.top() + (30 * mm)));
}

void Instructions::printRules(Pages& pages, const Machine& machine) {
    const auto steps = [&](const QStringList& list) {
        for (int step = 0; step < list.size(); ++step) {
            pages.paragraph(list[step], QString::number(step + 1) + u'.');
        }
    };
    pages.start(tr("Hexapawn: build a machine that learns"));
    pages.paragraph(
        tr("You need %1 matchboxes, scissors and glue. Stick a label on each box, cut out "
           "the pawns and counters, and fill the boxes as the list says.")
            .arg(machine.table().boxCount()));
    pages.heading(tr("The game"));
    pages.paragraph(
        tr("Put three white pawns on row 1 and three black pawns on row 3. The machine plays %1.")
            .arg(Names::of(machine.setup().side)),
        QStringLiteral("•"));
    for (const QString& rule : Help::rules()) {
        pages.paragraph(rule, QStringLiteral("•"));
    }
    pages.heading(tr("The machine's turn"));
    steps(
        {tr("Find the box whose label shows the board. The turn on the label narrows the search."),
         tr("Shake it, and take out one counter without looking."),
         tr("Make the move whose arrow has that counter's colour and shape. Leave the counter on "
            "its "
            "box until the game ends.")});
    pages.heading(tr("Learning"));
    pages.paragraph(learning(machine.setup()));
    printMirror(pages, machine.setup());
}

void Instructions::printGameSheet(Pages& pages, const Setup& setup) {
    pages.start(tr("Our games"));
    pages.paragraph(
        tr("Write each move as it was on the board: a1-a2 for a step, b3xa2 for a capture. "
           "Type the games into a text file, in order and one a line, and choose File > Import "
           "games. The row “e.g.” would be typed as: a1-a2 b3xa2 b1-b2 a2-a1"));
    if (setup.rule != Rule::KeepLast) {
        pages.paragraph(
            tr("If the machine gives up, write the word resigns in place of its move."));
    }
    constexpr int turns = 7;
    constexpr double height = 9.5 * mm;
    const auto printRow = [&](const QStringList& cells, bool bold) {
        const QRectF row = pages.takeRow(height);
        const double first = 15 * mm;
        const double width = (row.width() - first) / turns;
        for (int column = 0; column <= turns; ++column) {
            const QRectF cell = column == 0 ? QRectF(row.topLeft(), QSizeF(first, height))
                                            : QRectF(row.left() + first + ((column - 1) * width),
                                                     row.top(), width, height);
            fillRounded(pages.painter(), cell, 0, Qt::NoBrush, QPen(Qt::black, 0.15 * mm));
            paintText(pages.painter(), shrunk(cell, 0.7 * mm), cells.value(column),
                      {3.3 * mm, Qt::black, Qt::AlignCenter, bold});
        }
    };
    QStringList header{tr("Game")};
    for (int turn = 1; turn <= turns; ++turn) {
        header << Names::turn(turn) + u'\n' + Names::of(turn % 2 == 1 ? Side::White : Side::Black);
    }
    printRow(header, true);
    printRow({tr("e.g."), "a1-a2", "b3xa2", "b1-b2", "a2-a1"}, false);
    for (int game = 1; pages.free().height() >= height; ++game) {
        printRow({QString::number(game)}, false);
    }
}

} // namespace hexapawn
