#include "ui/pages/lessons/inquiries.h"

#include "ui/games/presentation.h"
#include "ui/look/paint/drawing.h"
#include "ui/look/paint/film_strip.h"
#include "ui/look/paint/heap_painter.h"
#include "ui/look/paint/robot_painter.h"
#include "ui/look/paint/signs.h"
#include "ui/look/words/names.h"
#include "ui/pages/lessons/discoveries.h"

namespace hexapawn {
namespace {

template <typename Found, typename Study>
Steps<std::shared_ptr<const Discovery>> discover() {
    auto running = Study::run();
    co_yield running;
    co_return std::make_shared<const Found>(running.result());
}

Steps<std::shared_ptr<const Discovery>> countBoxes() {
    co_yield Progress();
    co_return std::make_shared<const TooManyBoxes>();
}

Question::Contender robotGuess(LearnerKind make, const QString& about) {
    return {{}, Names::of(make), about, [make](QPainter& painter, const QRectF& room) {
                paintRobotBadge(painter, fitted({1, 1}, room).toRect(), Theme::current(), make);
            }};
}

} // namespace

QString Inquiries::nameOf(Inquiry inquiry) {
    return QStringList{tr("Too many boxes"), tr("Remembering or generalising"),
                       tr("It learns what it is shown"), tr("Good is not perfect")}
        .at(static_cast<int>(inquiry));
}

void Inquiries::paintEmblem(QPainter& painter, const QRectF& room, Inquiry inquiry) {
    const Theme& theme = Theme::current();
    const QRectF pair = fitted({2.1, 1}, room);
    const QRectF left = QRectF(pair.topLeft(), QSizeF(pair.height(), pair.height())).toRect();
    const QRectF right = left.translated(std::round(1.1 * pair.height()), 0);
    if (inquiry == Inquiry::TooManyBoxes) {
        paintRoomFullOfBoxes(painter, room, theme);
        return;
    }
    paintRobotBadge(painter, right, theme, LearnerKind::Dials);
    if (inquiry == Inquiry::Generalising) {
        paintRobotBadge(painter, left, theme);
    } else if (inquiry == Inquiry::OneOpening) {
        const Moves& openings = Setup().variant->graph().moves(PositionId::Start);
        paintFramedDiagram(painter, shrunk(left, 0.05 * left.width()), artOf({}),
                           {.move = openings[OpeningStudy::taughtOpening]}, theme);
    } else {
        paintFlag(painter, shrunk(left, 0.1 * left.width()), theme);
    }
}

Question Inquiries::questionOf(Inquiry inquiry) {
    switch (inquiry) {
    case Inquiry::TooManyBoxes: {
        std::vector<Question::Contender> guesses;
        guesses.reserve(TooManyBoxes::guesses.size());
        for (const int boxes : TooManyBoxes::guesses) {
            guesses.push_back({{},
                               tr("About %1").arg(Names::number(boxes)),
                               {},
                               [boxes](QPainter& painter, const QRectF& room) {
                                   paintHeapOfBoxes(painter, fitted({1.3, 1}, room), boxes,
                                                    Theme::current());
                               }});
        }
        return {tr("Three pawns a side need %1 boxes. How many do four need, on 4×4?")
                    .arg(BoxMap::of({}).boxCount()),
                guesses};
    }
    case Inquiry::Generalising:
        return {tr("Which machine plays better in a position that it has never seen?"),
                {robotGuess(LearnerKind::Boxes, tr("Thousands of boxes, one for each position.")),
                 robotGuess(LearnerKind::Dials, tr("A few dials for all positions."))}};
    case Inquiry::OneOpening:
        return {tr("The dials practise only against the middle pawn. How often do they lose if you "
                   "start at the side?"),
                {{{}, tr("Hardly ever"), tr("What they learned works everywhere.")},
                 {{}, tr("About half the time"), tr("The practice hardly helps there.")},
                 {{}, tr("Nearly always"), tr("The practice does harm there.")}}};
    case Inquiry::NotPerfect:
        break;
    }
    return {tr("The dials practise %1 on 4×4. Can you still beat them?")
                .arg(Names::games(HoleStudy::games)),
            {{{}, tr("No"), tr("So much practice makes them perfect.")},
             {{}, tr("Only with luck"), tr("Even an expert loses more often than not.")},
             {{}, tr("Yes"), tr("Whoever knows the way wins most games.")}}};
}

Steps<std::shared_ptr<const Discovery>> Inquiries::run(Inquiry inquiry) {
    static constexpr std::array runs{countBoxes, discover<Generalising, GeneralisingStudy>,
                                     discover<OneOpening, OpeningStudy>,
                                     discover<NotPerfect, HoleStudy>};
    return runs.at(static_cast<int>(inquiry))();
}

} // namespace hexapawn
