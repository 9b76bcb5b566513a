#include "ui/games/nim/nim_editor.h"

#include "ui/games/nim/stick_painter.h"
#include "ui/games/nim/take_ticks.h"
#include "ui/look/paint/lettering.h"
#include "ui/look/paint/signs.h"
#include "ui/look/views/choice_row.h"
#include "ui/look/views/stepper.h"

namespace hexapawn::nim {
namespace {

/// Gives the cloth.
QRectF paintSticksOnCloth(QPainter& painter, const QRectF& room, int sticks) {
    const QRectF cloth = paintCloth(painter, room, Theme::current());
    const StickRows rows(sticks, shrunk(cloth, 0.04 * cloth.width()), 0.16);
    for (int index = 0; index < sticks; ++index) {
        paintStick(painter, rows.stick(index), Side::First, Theme::current());
    }
    return cloth;
}

void paintLastStick(QPainter& painter, const QRectF& room, bool wins) {
    const QRectF cloth = paintSticksOnCloth(painter, room, 1);
    const QRectF sign =
        squareAround(cloth.center() + QPointF(0.28 * cloth.width(), 0), 0.2 * cloth.width());
    fillRounded(painter, sign, sign.width(), Theme::light().lightLabel);
    if (wins) {
        paintFlag(painter, shrunk(sign, 0.15 * sign.width()), Theme::light());
    } else {
        paintCross(painter, sign.center(), 0.22 * sign.width());
    }
}

} // namespace

NimEditor::NimEditor(QWidget* parent)
    : GameEditor(parent), m_sticks(new Stepper(tr("Fewer sticks"), tr("More sticks"), this)),
      m_takes(new TakeTicks(this)),
      m_last(new ChoiceRow(tr("Whoever takes the last stick"), 2, this)) {
    const auto change = [this](auto how) {
        Options options = m_options;
        how(options);
        emit edited(options.choices());
    };
    connect(m_sticks, &Stepper::stepped, this,
            [change](int by) { change([&](Options& options) { options.sticks += by; }); });
    connect(m_takes, &TakeTicks::toggled, this, [change](int number) {
        change([&](Options& options) { options.takes.toggle(number); });
    });
    for (const bool wins : {true, false}) {
        m_last->add(
            wins ? tr("wins") : tr("loses"),
            [wins](QPainter& painter, const QRectF& room) { paintLastStick(painter, room, wins); },
            [change, wins] { change([&](Options& options) { options.lastWins = wins; }); });
    }
    setFocusProxy(m_takes);
}

void NimEditor::display(const Choices& choices) {
    m_options = Options::in(choices);
    m_sticks->display(tr("%Ln stick(s)", nullptr, m_options.sticks),
                      m_options.sticks > Options::fewestSticks, m_options.sticks < maxTurns);
    m_takes->display(m_options);
    m_last->display(m_options.lastWins ? 0 : 1);
    update();
}

int NimEditor::heightWhenStacked(int width) const {
    return (9 * width / 4) + (2 * rowHeight());
}

void NimEditor::place(const QRect& board, const QRect& rules) {
    const int side = std::min(board.width(), board.height() - rowHeight() - gap());
    m_cloth = {board.left() + ((board.width() - side) / 2),
               board.top() + ((board.height() - side - rowHeight() - gap()) / 2), side, side};
    m_sticks->setGeometry(m_cloth.left(), m_cloth.bottom() + gap(), side, rowHeight());
    const int split = rules.top() + (2 * rules.height() / 3);
    m_takes->setGeometry({rules.topLeft(), QPoint(rules.right(), split - gap())});
    m_last->setGeometry({QPoint(rules.left(), split), rules.bottomRight()});
}

void NimEditor::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintSticksOnCloth(painter, m_cloth, m_options.sticks);
}

void NimEditor::paintGame(QPainter& painter, const QRectF& room, const Choices& choices) const {
    const Options options = Options::in(choices);
    paintSticksOnCloth(painter, room.adjusted(0, 0, -0.45 * room.width(), 0), options.sticks);
    paintText(
        painter, room.adjusted(0.59 * room.width(), 0, 0, 0),
        u'−' + options.takes.text().replace(u',', QStringLiteral(" −")),
        {0.26 * room.height(), Theme::current().text, Qt::AlignCenter | Qt::TextWordWrap, true});
}

std::vector<GameExample> NimEditor::examples() const {
    const auto game = [](int sticks, const char* takes, bool lastWins) {
        return Options{sticks, Takes::fromText(takes), lastWins}.choices();
    };
    return {
        {tr("Never two"), tr("Take 1, 3 or 4. Which numbers should you leave?"),
         game(14, "1,3,4", true)},
        {tr("One or four"), tr("Does the pattern of good numbers repeat?"), game(10, "1,4", true)},
        {tr("Not the last!"), tr("The last stick loses. How does the secret change?"),
         game(10, "1,3,4", false)}};
}

} // namespace hexapawn::nim
