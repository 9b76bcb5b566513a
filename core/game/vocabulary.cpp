#include "core/game/vocabulary.h"

#include "core/base/lines.h"

#include <QHash>

namespace hexapawn {

namespace {

/// Without their letters outside ASCII: `schlgt` is "schlägt" in any encoding.
QHash<QString, Meaning> knownWords() {
    QHash<QString, Meaning> known;
    for (const auto& [meaning, words] : std::initializer_list<std::pair<Meaning, QString>>{
             {Meaning::Link, "to on takes take took captures capture captured steps goes nach auf "
                             "zu schlgt schlaegt nimmt zieht geht"},
             {Meaning::Filler,
              "monday tuesday wednesday thursday friday montag dienstag mittwoch donnerstag "
              "freitag "
              "then and plays played pawn from the a with q d check mate checkmate stick sticks "
              "dann und spielt bauer von der die das den mit schach matt hat gibt"},
             {Meaning::Paused, "paused pausiert"},
             {Meaning::Resigns, "resigns resigned resign aufgabe aufgegeben"},
             {Meaning::Opponent, "opponent gegner"},
             {Meaning::Game, "game games round spiel spiele partie partien runde no nr"},
             {Meaning::Turn, "turn move moves zug zge zuege spielzug spielzge spielzuege"},
             {Meaning::Group, "group team table groupname gruppe gruppenname teamname tisch"},
             {Meaning::Place, "class room page week klasse raum seite woche"},
             {Meaning::Box, "box schachtel"},
             {Meaning::FirstSide, "white w x first crosses wei weiss kreuz erster"},
             {Meaning::SecondSide, "black b s o second noughts schwarz kreis zweiter"},
             {Meaning::Machine, "machine computer boxes menace it maschine schachteln"},
             {Meaning::Player,
              "player human person pupil i we you me us mensch spieler spielerin ich wir du"},
             {Meaning::Wins,
              "wins win won beat beats besiegt winner result gewinnt gewinnen gewinne gewonnen "
              "gewinner siegt sieg sieger ergebnis"},
             {Meaning::Loses,
              "loses lose lost loser verliert verlieren verliere verloren verlierer"},
             {Meaning::Draw, "draw drawn tie remis unentschieden"},
             {Meaning::Not, "not never nicht"},
             {Meaning::Bead, "bead counter perle plttchen"},
             {Meaning::Blue, "blue blau blauer blaue"},
             {Meaning::Red, "red rot rotes rote"},
             {Meaning::Green, "green grn gruen grner grne"},
             {Meaning::Yellow, "yellow gelb gelbes gelbe"}}) {
        for (const QString& word : words.split(u' ')) {
            known.insert(word, meaning);
        }
    }
    return known;
}

} // namespace

Meaning takeWord(QStringView& text) {
    static const auto known = knownWords();
    QString ascii;
    for (; !text.isEmpty(); text = text.mid(1)) {
        // Before a square, a character that could not be decoded was a sign and not a letter.
        const bool wasLetter =
            text[0] == QChar::ReplacementCharacter && (text.size() < 3 || !isDigit(text[2]));
        const bool isApostrophe =
            (text[0] == u'\'' || text[0] == u'’') && text.mid(1).startsWith(u's');
        if (!text[0].isLetter() && !wasLetter && !isApostrophe) {
            break;
        }
        if (text[0].unicode() < 128) {
            ascii += text[0].toLower();
        }
    }
    return known.value(ascii, Meaning::Unknown);
}

} // namespace hexapawn
