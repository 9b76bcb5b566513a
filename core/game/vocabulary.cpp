#include "core/game/vocabulary.h"

#include "core/base/lines.h"

#include <QHash>
#include <QRegularExpression>

namespace hexapawn {

namespace {

using Words = QHash<QString, Meaning>;

/// Without their letters outside ASCII: `schlgt` is "schlägt" in any encoding.
Words wordsFor(std::initializer_list<std::pair<Meaning, QString>> meanings) {
    Words known;
    for (const auto& [meaning, words] : meanings) {
        for (const QString& word : words.split(u' ')) {
            known.insert(word, meaning);
        }
    }
    return known;
}

Words englishAndGerman() {
    return wordsFor(
        {{Meaning::Against, "against versus vs gegen"},
         {Meaning::Link, "to on takes take took captures capture captured steps goes nach auf "
                         "zu schlgt schlaegt nimmt zieht geht"},
         {Meaning::Filler,
          "monday tuesday wednesday thursday friday montag dienstag mittwoch donnerstag "
          "freitag "
          "then and plays played pawn from the a with q d check mate checkmate stick sticks "
          "dann und spielt bauer von der die das den mit schach matt hat gibt an hlzchen"},
         {Meaning::Starts, "starts started starter begins began beginnt begann fngt faengt"},
         {Meaning::Who, "who side wer"},
         {Meaning::Turns, "moves zge zuege spielzge spielzuege"},
         {Meaning::Paused, "paused pausiert"},
         {Meaning::Resigns, "resigns resigned resign aufgabe aufgegeben"},
         {Meaning::Opponent, "opponent gegner"},
         {Meaning::Game, "game games round spiel spiele partie partien runde no nr"},
         {Meaning::Turn, "turn move zug spielzug"},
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
         {Meaning::Loses, "loses lose lost loser verliert verlieren verliere verloren verlierer"},
         {Meaning::Draw, "draw drawn tie remis unentschieden"},
         {Meaning::Not, "not never nicht"},
         {Meaning::Bead, "bead counter perle plttchen"},
         {Meaning::Blue, "blue blau blauer blaue"},
         {Meaning::Red, "red rot rotes rote"},
         {Meaning::Green, "green grn gruen grner grne"},
         {Meaning::Yellow, "yellow gelb gelbes gelbe"}});
}

Words frenchAndSpanish() {
    return wordsFor({{Meaning::Against, "contre contra"},
                     {Meaning::Link, "vers prend captura"},
                     {Meaning::Filler,
                      "lundi mardi mercredi jeudi vendredi puis les las los lunes martes mircoles "
                      "miercoles jueves viernes luego"},
                     {Meaning::Starts, "commence empieza"},
                     {Meaning::Who, "qui quien bando"},
                     {Meaning::Turns, "coups jugadas"},
                     {Meaning::Resigns, "abandon abandonne abandona"},
                     {Meaning::Opponent, "adversaire oponente"},
                     {Meaning::Game, "parties partida partidas"},
                     {Meaning::Turn, "tour coup turno jugada"},
                     {Meaning::Group, "groupe quipe equipe grupo equipo"},
                     {Meaning::Place, "classe salle semaine clase aula pgina semana"},
                     {Meaning::Box, "bote boite caja"},
                     {Meaning::FirstSide, "blancs blanc premier blancas primero"},
                     {Meaning::SecondSide, "noirs noir deuxime deuxieme negras segundo"},
                     {Meaning::Machine, "ordinateur mquina maquina ordenador computadora"},
                     {Meaning::Player, "joueur joueuse humain nous jugador jugadora nosotros"},
                     {Meaning::Wins,
                      "gagne gagn gagnent gagnant vainqueur rsultat gana ganan ganador resultado"},
                     {Meaning::Loses, "perd perdent perdu perdant pierde pierden perdedor"},
                     {Meaning::Draw, "nul galit empate tablas"},
                     {Meaning::Bead, "jeton bolita ficha"},
                     {Meaning::Blue, "bleu bleue azul"},
                     {Meaning::Red, "rouge rojo roja"},
                     {Meaning::Green, "vert verte verde"},
                     {Meaning::Yellow, "jaune amarillo amarilla"}});
}

Words knownWords() {
    Words known = frenchAndSpanish();
    known.insert(englishAndGerman());
    return known;
}

QString takeAsciiOfWord(QStringView& text) {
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
    return ascii;
}

} // namespace

Meaning takeWord(QStringView& text) {
    static const auto known = knownWords();
    static const QStringList shapes =
        QStringLiteral("rond carr carre toile etoile croix crculo circulo cuadrado estrella cruz")
            .split(u' ');
    const QString word = takeAsciiOfWord(text);
    // French and Spanish name a bead's shape before its colour.
    if (!known.contains(word) && text.startsWith(u' ') && shapes.contains(word)) {
        QStringView rest = text.mid(1);
        if (const Meaning colour = known.value(takeAsciiOfWord(rest)); colour >= Meaning::Blue) {
            text = rest;
            return colour;
        }
    }
    return known.value(word, Meaning::Unknown);
}

bool startsInFrenchOrSpanish(QStringView text) {
    static const Words words = frenchAndSpanish();
    return words.contains(takeAsciiOfWord(text));
}

Meaning takePhrase(QStringView& text) {
    const auto phrase = [](const char* pattern) {
        return QRegularExpression(QStringLiteral("^(%1)").arg(pattern),
                                  QRegularExpression::CaseInsensitiveOption);
    };
    // Without a colon or a square after it, the 1 in "Player 1" may be a move.
    static const std::array phrases{
        std::pair(Meaning::Resigns, phrase(R"((gives up|gibt auf)\b)")),
        std::pair(Meaning::Player, phrase(R"((i|we|you) move\b)")),
        std::pair(Meaning::FirstSide,
                  phrase(R"((first|white|x|erster) (player|spieler)\b|)"
                         R"((player|spieler) ?(x\b|1(?=:| [a-e]\d| win| gewinnt)))")),
        std::pair(Meaning::SecondSide,
                  phrase(R"((second|black|o|zweiter) (player|spieler)\b|)"
                         R"((player|spieler) ?(o\b|2(?=:| [a-e]\d| win| gewinnt)))"))};
    const QStringView from = text;
    const Meaning word = takeWord(text);
    if (isSide(word) || from.startsWith(u"gi", Qt::CaseInsensitive)) {
        const QString start = from.left(20).toString();
        for (const auto& [meaning, pattern] : phrases) {
            if (const auto match = pattern.match(start); match.hasMatch()) {
                text = from.mid(match.capturedLength());
                return meaning;
            }
        }
    }
    return word;
}

Meaning nextWordIn(QStringView text) {
    takeWhile(text, isGap);
    const bool isWord =
        !text.isEmpty() && text[0].isLetter() && (text.size() == 1 || !isDigit(text[1]));
    return isWord ? takeWord(text) : Meaning::Unknown;
}

} // namespace hexapawn
