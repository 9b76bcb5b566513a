// The words that are put together from a game's options.

#include "ui/games/hexapawn/pawn_words.h"

namespace hexapawn::pawns {
namespace {

QString pick(auto option, const QStringList& words) {
    return words.at(static_cast<int>(option));
}

} // namespace

QStringList PawnWords::rules() const {
    const auto& [step, capture, mustCapture, blocked] = m_start.options();
    QStringList moving{
        tr("White moves first."),
        pick(step, {{},
                    tr("A pawn steps one square straight ahead, onto an empty square."),
                    tr("A pawn steps one square diagonally forward, onto an empty square."),
                    tr("A pawn steps one square straight ahead or diagonally forward, onto an "
                       "empty square.")}),
        pick(capture, {tr("Pawns never capture."), tr("A pawn captures one square straight ahead."),
                       tr("A pawn captures one square diagonally forward."),
                       tr("A pawn captures one square straight ahead or diagonally forward.")})};
    if (mustCapture && capture != Reach::None) {
        moving << tr("A side that can capture must capture.");
    }
    QStringList all{moving.join(u' ')};
    if (m_start.count(Piece::Rock) > 0) {
        all << tr("No pawn can enter or capture a rock.");
    }
    all << (capture == Reach::None
                ? tr("You win by reaching the far side.")
                : tr("You win by reaching the far side, or by capturing every enemy pawn."))
        << pick(blocked, {tr("A side with no move is blocked. Whoever is blocked loses, so there "
                             "are no draws."),
                          tr("A side with no move is blocked. Whoever is blocked wins."),
                          tr("A side with no move is blocked. The game is then a draw.")});
    if (!m_variant.isInvented()) {
        all << tr("One turn is one side's move. On the 3×3 board a game lasts from three to seven "
                  "turns.");
    }
    return all;
}

QString PawnWords::movesInBrief() const {
    const Options& options = m_start.options();
    const QStringList ways{{}, tr("ahead"), tr("diagonally"), tr("both ways")};
    if (options.capture == Reach::None) {
        return tr("Pawns step %1, and never capture.").arg(pick(options.step, ways));
    }
    return (options.mustCapture ? tr("Pawns step %1, and must capture %2.")
                                : tr("Pawns step %1, and capture %2."))
        .arg(pick(options.step, ways), pick(options.capture, ways));
}

QString PawnWords::waysToWin() const {
    const Options& options = m_start.options();
    if (options.capture == Reach::None) {
        return pick(options.blocked, {tr("Get across, or block me."),
                                      tr("Get across, or get blocked."), tr("Get across.")});
    }
    return pick(options.blocked, {tr("Get across, block me, or capture all my pawns."),
                                  tr("Get across, get blocked, or capture all my pawns."),
                                  tr("Get across, or capture all my pawns.")});
}

std::vector<PawnWords::Example> PawnWords::examplesOf(const Position& start, Topic topic) {
    const Options& options = start.options();
    const bool captures = options.capture != Reach::None;
    std::vector<Example> all;
    const auto addIf = [&](bool applies, const QString& caption, auto picture, auto option) {
        if (applies) {
            all.push_back({caption, picture(option)});
        }
    };
    if (topic == Topic::Winning) {
        addIf(true, tr("Reach the far side"), RulePicture::ofFarSide, options.step);
        addIf(options.blocked == WhenBlocked::Loses, tr("Block every pawn"),
              RulePicture::ofBlocking, options);
        addIf(options.blocked == WhenBlocked::Wins, tr("Have no move left"),
              RulePicture::ofBeingBlocked, options.blocked);
        addIf(captures, tr("Capture every pawn"), RulePicture::ofLastCapture, options.capture);
        return all;
    }
    addIf(
        true,
        pick(
            options.step,
            {{}, tr("Step straight ahead"), tr("Step at a slant"), tr("Step ahead or at a slant")}),
        RulePicture::ofStep, options.step);
    addIf(true,
          pick(options.capture, {tr("Never capture"), tr("Capture straight ahead"),
                                 tr("Capture at a slant"), tr("Capture ahead or at a slant")}),
          RulePicture::ofCapture, options.capture);
    addIf(captures && options.mustCapture, tr("Capture if you can"), RulePicture::ofDuty, options);
    addIf(options.blocked == WhenBlocked::Draws, tr("Blocked is a draw"),
          RulePicture::ofBeingBlocked, options.blocked);
    addIf(start.count(Piece::Rock) > 0, tr("No way through a rock"), RulePicture::ofRock,
          options.step);
    return all;
}

} // namespace hexapawn::pawns
