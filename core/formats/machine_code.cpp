#include "core/formats/machine_code.h"

#include "core/formats/dials_json.h"
#include "core/formats/games_json.h"
#include "core/formats/setup_json.h"
#include "core/formats/strict_json.h"
#include "core/formats/text.h"
#include "core/written/written_game.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <bit>

namespace hexapawn {
namespace {

/// Without i, l, o and u, so no code holds the name that begins the next.
constexpr std::string_view codeDigits = "0123456789abcdefghjkmnpqrstvwxyz";
constexpr int bitsPerDigit = 5;
constexpr int checkDigits = 6;
constexpr int bitsOfHeadSize = 12;
constexpr int bitsOfGameCount = 15;
constexpr int bitsOfTurnCount = 5;
constexpr int mostCodes = 500;

const QRegularExpression& codeStart() {
    static const QRegularExpression start(QStringLiteral("hexabot(?=[0-9]{1,4}-)"),
                                          QRegularExpression::CaseInsensitiveOption);
    return start;
}

class BitWriter {
public:
    void put(std::size_t value, int width) {
        while (width-- > 0) {
            m_digit = (m_digit << 1U) | ((value >> width) & 1U);
            if (++m_bits % bitsPerDigit == 0) {
                m_digits += codeDigits[std::exchange(m_digit, 0)];
            }
        }
    }
    [[nodiscard]] qsizetype size() const { return m_digits.size(); }
    QByteArray finish() {
        put(0, (bitsPerDigit - (m_bits % bitsPerDigit)) % bitsPerDigit);
        return m_digits;
    }

private:
    QByteArray m_digits;
    std::size_t m_digit = 0;
    int m_bits = 0;
};

class BitReader {
public:
    explicit BitReader(QByteArray digits) : m_digits(std::move(digits)) {}

    int take(int width) {
        if (m_bits + width > m_digits.size() * bitsPerDigit) {
            throw Refusal(MachineCode::tr("the code ends in the middle"));
        }
        unsigned value = 0;
        for (; width > 0; --width, ++m_bits) {
            const std::size_t digit = codeDigits.find(m_digits.at(m_bits / bitsPerDigit));
            value = (value << 1U) | ((digit >> (bitsPerDigit - 1 - (m_bits % bitsPerDigit))) & 1U);
        }
        return static_cast<int>(value);
    }

private:
    QByteArray m_digits;
    int m_bits = 0;
};

QByteArray checkOf(const QByteArray& digits) {
    BitWriter bits;
    for (const char byte : QCryptographicHash::hash(digits, QCryptographicHash::Sha256).left(4)) {
        bits.put(static_cast<std::uint8_t>(byte), 8);
    }
    return bits.finish().left(checkDigits);
}

/// Truncated binary, in which any bits are a legal move.
struct MoveCoding {
    explicit MoveCoding(const Moves& legal)
        : width(static_cast<int>(std::bit_width(static_cast<unsigned>(legal.size()))) - 1),
          shortOnes((2 << width) - legal.size()) {}

    void put(BitWriter& bits, int place) const {
        if (place < shortOnes) {
            bits.put(place, width);
        } else {
            bits.put(place + shortOnes, width + 1);
        }
    }
    int take(BitReader& bits) const {
        const int first = bits.take(width);
        return first < shortOnes ? first : (2 * first) + bits.take(1) - shortOnes;
    }

    int width;
    int shortOnes;
};

void putGame(BitWriter& bits, const GameGraph& graph, const Game& game) {
    for (const bool flag : {game.teaches(), game.isByPerson(), game.isHelped(), game.resigned()}) {
        bits.put(flag ? 1 : 0, 1);
    }
    if (game.resigned()) {
        bits.put(game.turns(), bitsOfTurnCount);
    }
    PositionId position = PositionId::Start;
    for (const Move move : game.moves()) {
        const Moves& legal = graph.moves(position);
        MoveCoding(legal).put(bits,
                              static_cast<int>(std::ranges::find(legal, move) - legal.begin()));
        position = graph.after(position, move);
    }
}

Game takeGame(BitReader& bits, const Learner& machine) {
    const GameGraph& graph = machine.boxMap().graph();
    Game game;
    game.setTeaches(bits.take(1) == 1);
    game.setByPerson(bits.take(1) == 1);
    const bool isHelped = bits.take(1) == 1;
    const int resignsAfter = bits.take(1) == 1 ? bits.take(bitsOfTurnCount) : -1;
    while (!game.isOver()) {
        const Moves& legal = graph.moves(game.position());
        if (game.turns() == resignsAfter) {
            game.resign();
        } else {
            game.play(graph, legal[MoveCoding(legal).take(bits)]);
        }
    }
    WrittenGame::Fit fit = WrittenGame::fit(machine, game);
    if (!fit.objection.isEmpty()) {
        throw Refusal(fit.objection);
    }
    fit.game.setHelped(isHelped);
    return fit.game;
}

} // namespace

const Group& MachineCode::Found::group() const {
    if (const auto* refusal = std::get_if<Refusal>(&machine)) {
        throw *refusal;
    }
    return std::get<Group>(machine);
}

std::optional<QString> MachineCode::write(const Group& group) {
    const Brain& brain = *group.brain;
    QJsonObject head{{"setup", SetupJson::write(brain.setup())}};
    for (const auto& [key, name] :
         {std::pair("group", group.name), std::pair("robot", brain.name())}) {
        if (!name.isEmpty()) {
            head[key] = name;
        }
    }
    if (!brain.handTurns().isEmpty()) {
        head[DialsJson::handKey] = DialsJson::writeHandTurns(brain);
    }
    const QByteArray json = compact(head);
    if (json.size() >= 1 << bitsOfHeadSize) {
        return std::nullopt;
    }
    BitWriter bits;
    bits.put(json.size(), bitsOfHeadSize);
    for (const char byte : json) {
        bits.put(static_cast<std::uint8_t>(byte), 8);
    }
    bits.put(brain.games(), bitsOfGameCount);
    for (int number = 1; number <= brain.games() && bits.size() <= longest; ++number) {
        putGame(bits, brain.boxMap().graph(), brain.gameLog().game(number));
    }
    QByteArray digits = bits.finish();
    digits += checkOf(digits);
    const QString code = QStringLiteral("hexabot%1-%2-").arg(version).arg(digits.size()) +
                         QString::fromLatin1(digits);
    return code.size() <= longest ? std::optional(code) : std::nullopt;
}

QByteArray MachineCode::digitsAt(QStringView text) {
    static const QRegularExpression numbers(QStringLiteral("^([0-9]+)-(?:([0-9]{1,9})-)?"));
    const QRegularExpressionMatch head = numbers.match(text.left(20).toString());
    if (const int found = head.captured(1).toInt(); found > version) {
        throw Refusal(
            tr("the code has format version %1 and needs a newer Hexapawn; this one reads "
               "up to version %2")
                .arg(found)
                .arg(version));
    }
    const int size = head.captured(2).toInt();
    if (size > longest) {
        throw Refusal(tr("the code is too long: the limit is %L1 characters").arg(longest));
    }

    // A mail program may have broken it into lines, and quoted those.
    QByteArray digits;
    std::optional<qsizetype> unbroken;
    for (const QChar character : text.mid(head.capturedEnd())) {
        if (const char digit = character.toLower().toLatin1();
            digits.size() < size && codeDigits.find(digit) != std::string_view::npos) {
            digits += digit;
        } else if (digits.size() < size && (character.isSpace() || character == u'>' ||
                                            character.category() == QChar::Other_Format)) {
            unbroken = unbroken.value_or(digits.size());
        } else {
            break;
        }
    }
    if (size > checkDigits && digits.size() == size &&
        digits.endsWith(checkOf(digits.chopped(checkDigits)))) {
        return digits.chopped(checkDigits);
    }
    const qsizetype whole = unbroken.value_or(digits.size());
    throw Refusal(whole < size || size == 0
                      ? tr("the code is cut off or broken after %Ln character(s). Copy the whole "
                           "of it again",
                           nullptr, static_cast<int>(whole))
                      : tr("the code has been altered. Copy it again"));
}

Steps<Group> MachineCode::read(QString text) {
    BitReader bits(digitsAt(text));
    QByteArray json(bits.take(bitsOfHeadSize), '\0');
    for (char& byte : json) {
        byte = static_cast<char>(bits.take(8));
    }
    const QJsonObject head = QJsonDocument::fromJson(json).object();
    Brain brain = DialsJson::newBrain(member(head, "setup", SetupJson::read), head);
    brain.setName(member(head, "robot", GamesJson::readName));
    const int games = bits.take(bitsOfGameCount);
    for (int number = 1; number <= games; ++number) {
        if (number % 200 == 0) {
            co_yield Progress{1.0 * number / games};
        }
        try {
            brain.record(takeGame(bits, brain.learner()));
        } catch (const Refusal& refusal) {
            throw refusal.at(GamesJson::tr("game %1").arg(number));
        }
    }
    DialsJson::checkHandTurns(brain);
    co_return Group{head["group"].toString().simplified().left(Group::longestName),
                    std::make_shared<const Brain>(std::move(brain))};
}

bool MachineCode::occursIn(const QString& text) {
    return text.contains(codeStart());
}

Steps<std::vector<MachineCode::Found>> MachineCode::findAll(QString text) {
    if (text.size() > Text::maxBytes) {
        throw Refusal(Text::tooLarge());
    }
    std::vector<QRegularExpressionMatch> starts;
    for (auto matches = codeStart().globalMatch(text); matches.hasNext();) {
        starts.push_back(matches.next());
        if (std::ssize(starts) > mostCodes) {
            throw Refusal(tr("the text holds more than %1 codes").arg(mostCodes));
        }
    }
    std::vector<Found> found;
    int line = 1;
    qsizetype counted = 0;
    for (std::size_t index = 0; index < starts.size(); ++index) {
        const qsizetype from = starts[index].capturedEnd();
        const qsizetype to =
            index + 1 < starts.size() ? starts[index + 1].capturedStart() : text.size();
        line += static_cast<int>(QStringView(text).sliced(counted, from - counted).count(u'\n'));
        counted = from;
        auto reading = read(text.sliced(from, to - from));
        co_yield reading;
        try {
            found.push_back({line, reading.result()});
        } catch (const Refusal& refusal) {
            found.push_back({line, refusal});
        }
        co_yield Progress{static_cast<double>(index) / static_cast<double>(starts.size())};
    }
    co_return found;
}

} // namespace hexapawn
