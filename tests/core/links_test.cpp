#include "core/formats/link.h"
#include "core/formats/machine_code.h"
#include "tests/support/games.h"

#include <QCryptographicHash>
#include <QTest>

#include <bit>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

Group groupOf(const QString& name, Brain brain) {
    return {name, std::make_shared<const Brain>(std::move(brain))};
}

QString codeOf(const QString& name, const Brain& brain) {
    return MachineCode::write(groupOf(name, brain)).value();
}

Group machineIn(const QString& text) {
    return MachineCode::findAll(text).result().at(0).group();
}

QString whyNoMachine(const QString& text) {
    return refusalOf([&] { machineIn(text); });
}

/// With the right length and check, as only a program could alter a code.
QString sealed(QByteArray digits) {
    const QByteArray hash = QCryptographicHash::hash(digits, QCryptographicHash::Sha256);
    const uint bits = hash.left(4).toHex().toUInt(nullptr, 16);
    for (uint shift = 27; shift < 32; shift -= 5) {
        digits += "0123456789abcdefghjkmnpqrstvwxyz"[(bits >> shift) & 31U];
    }
    return "hexabot1-" + QString::number(digits.size()) + '-' + digits;
}

/// The game that takes the most bits.
Game wordiestGame(const GameGraph& graph) {
    std::vector<int> bits(graph.size());
    const auto bitsFrom = [&](PositionId position, Move move) {
        const Moves& legal = graph.moves(position);
        const auto width = static_cast<int>(std::bit_width(static_cast<uint>(legal.size())));
        const bool isShort =
            std::ranges::find(legal, move) - legal.begin() < (1 << width) - legal.size();
        return width - (isShort ? 1 : 0) + bits[indexOf(graph.after(position, move))];
    };
    for (int index = graph.size() - 1; index >= 0; --index) {
        const auto position = static_cast<PositionId>(index);
        for (const Move move : graph.moves(position)) {
            bits[index] = std::max(bits[index], bitsFrom(position, move));
        }
    }
    Game game;
    while (!game.isOver()) {
        game.play(graph, std::ranges::max(graph.moves(game.position()), {}, [&](Move move) {
                      return bitsFrom(game.position(), move);
                  }));
    }
    game.setTeaches(false);
    return game;
}

} // namespace

class LinksTest : public QObject {
    Q_OBJECT

private slots:
    void everyKindOfMachineComesBackWhole() {
        std::vector<Setup> setups = allSetups();
        std::ranges::copy(setupsOfOtherGames(), std::back_inserter(setups));
        int resignations = 0;
        for (const Setup& setup : setups) {
            Brain brain = trained(setup, {OpponentKind::Coach, 60}, 3);
            brain.setName("Zoë <b>🤖");
            const Group found = machineIn(codeOf("Füchse & %1", brain));
            QCOMPARE(found.name, "Füchse & %1");
            QVERIFY(*found.brain == brain && found.brain->name() == brain.name());
            for (int number = 1; number <= brain.games(); ++number) {
                resignations += brain.gameLog().game(number).resigned() ? 1 : 0;
            }
        }
        QVERIFY(resignations > 0);
    }

    void whoPlayedAndWhatWasHelpedOrPausedIsKept() {
        Brain brain;
        for (uint flags = 0; flags < 8; ++flags) {
            Game game = trained({}, {OpponentKind::Random, 1}, flags).gameLog().game(1);
            game.setByPerson((flags & 1U) != 0);
            game.setHelped((flags & 2U) != 0);
            game.setTeaches(flags == 7);
            brain.record(game);
        }
        QVERIFY(machineIn(codeOf({}, brain)).brain->gameLog() == brain.gameLog());
    }

    void theReleasedCodeStillReadsAndIsStillWritten() {
        const QString code = QString::fromLatin1(contentOf(dataFile("link-1.txt"))).trimmed();
        Brain brain = played(QString(shortWin) + "\nb1-b2 a3xb2 a1xb2 c3xb2 c1-c2 b2-b1");
        brain.setName("Zoë");

        QCOMPARE(Link{.code = codeOf("Foxes", brain)}.from(
                     QUrl("https://example.org/hexapawn.html#old")),
                 code);
        QVERIFY(*machineIn(code).brain == brain);
    }

    void aHundredOfTheLongestGamesFitInTwoThousandCharacters() {
        for (const Family* family : catalog::families()) {
            for (const Variant* variant : family->variants()) {
                Brain brain({variant, Side::Second, BoxSet::All});
                const Game game = wordiestGame(variant->graph());
                while (brain.games() < 100) {
                    brain.record(game);
                }
                brain.setName("Robbie");
                const QString link = Link{.code = codeOf("The foxes", brain)}.from(
                    QUrl("https://example.org/hexapawn.html"));
                QVERIFY2(link.size() <= 2000, qPrintable(variant->notation().name() + ": " +
                                                         QString::number(link.size())));
            }
        }
    }

    void aLargeMachineHasNoCode() {
        QVERIFY(MachineCode::write(groupOf({}, trained({}, {OpponentKind::Random, 2500}, 1))));
        QVERIFY(!MachineCode::write(groupOf({}, trained({}, {OpponentKind::Random, 40'000}, 1))));
        VERIFY_CONTAINS(whyNoMachine("hexabot1-9000-" + QString(9000, 'a')), "too long");
        VERIFY_CONTAINS(refusalOf([] { Link::read("robot=" + QString(1'000'000, 'a')); }),
                        "too long");
        VERIFY_CONTAINS(whyNoMachine(QString("hexabot1-").repeated(501)), "more than 500 codes");
    }

    void everyCutAndEveryAlteredLetterIsRefused() {
        const QString code = codeOf("Foxes", trained({}, {}, 1));
        const qsizetype start = code.lastIndexOf('-') + 1;
        for (qsizetype length = 9; length < code.size(); ++length) {
            VERIFY_CONTAINS(whyNoMachine(code.left(length) + " then we beat it 3 times"),
                            "cut off");
        }
        for (qsizetype index = start; index < code.size(); ++index) {
            QString altered = code;
            altered[index] = code[index] == 'x' ? u'y' : u'x';
            VERIFY_CONTAINS(whyNoMachine(altered), "altered");
        }
        VERIFY_CONTAINS(whyNoMachine(QString(code).replace("hexabot1", "hexabot2")),
                        "version 2 and needs a newer");
    }

    void aForgedCodeIsRefusedOrIsAMachineThatCouldExist() {
        const QString code = codeOf("Foxes", trained({.rule = Rule::Resign}, {}, 1));
        const QByteArray digits = code.section('-', 2).toLatin1().chopped(6);
        QCOMPARE(sealed(digits), code);
        QStringList refusals;
        for (qsizetype index = 0; index < digits.size(); ++index) {
            for (const char digit : {'0', 'n', 'z'}) {
                QByteArray forged = digits;
                forged[index] = digit;
                refusals << refusalOf([&] {
                    const Brain brain = *machineIn(sealed(forged)).brain;
                    require(*machineIn(codeOf({}, brain)).brain == brain, "a sound machine");
                });
            }
        }
        for (const char* cause : {"setup", "bead is gone", "cannot resign", "ends in the middle"}) {
            VERIFY_CONTAINS(refusals.join('\n'), cause);
        }
    }

    void codesAreFoundAsChatsAndMailsLeaveThem() {
        const Brain brain = trained({}, {}, 1);
        const QString code = codeOf("Foxes", brain);
        QString quoted;
        for (qsizetype from = 0; from < code.size(); from += 60) {
            quoted += "> " + code.mid(from, 60) + "\r\n";
        }
        const QStringList forms{
            "[10:31] Mia: ours!!" + code + "thanks",
            "<https://example.org/h.html#v=1&robot=" + code + ">.",
            "https://safe.example/?url=https%3A%2F%2Fexample.org%2F%23robot%3D" + code + "&data=1",
            code.toUpper(),
            quoted,
            QString(code).insert(40, QChar(0x200B)),
            code + code};
        const auto found =
            MachineCode::findAll("what is a hexabot?\n" + code.left(50) + '\n' + forms.join('\n'))
                .result();
        QCOMPARE(std::ssize(found), forms.size() + 2);
        QCOMPARE(found.front().line, 2);
        VERIFY_CONTAINS(refusalOf([&] { std::ignore = found.front().group(); }), "cut off");
        for (std::size_t index = 1; index < found.size(); ++index) {
            QVERIFY(*found[index].group().brain == brain);
        }
    }

    void aGroupThatHandsInAgainKeepsItsPlace() {
        using enum Classroom::Receipt;
        const Brain whole = trained({}, {OpponentKind::Random, 20}, 1);
        const Brain other = trained({}, {OpponentKind::Random, 20}, 2);
        Classroom all;
        QCOMPARE(all.handIn(groupOf("Foxes", whole.after(5))), Added);
        QCOMPARE(all.handIn(groupOf("foxes", whole)), Updated);
        QCOMPARE(all.handIn(groupOf("Foxes", whole.after(9))), Known);
        QCOMPARE(all.handIn(groupOf("Foxes", other.after(9))), Added);
        QCOMPARE(all.handIn(groupOf("Foxes", other)), Updated);
        QCOMPARE(all.handIn(groupOf("Owls", whole)), Added);
        QCOMPARE(all.handIn(groupOf({}, whole)), Known);
        QCOMPARE(all.handIn(groupOf({}, whole.after(2))), Added);
        QCOMPARE(all.groups.at(1).name, "Foxes (2)");
        QCOMPARE(all.games(), 62);
        VERIFY_CONTAINS(
            refusalOf([&] { all.handIn(groupOf("Foxes", Brain({.rule = Rule::Resign}))); }),
            "another kind");
    }

    void aTeachersLinkComesBackWhole() {
        std::vector<Setup> setups = allSetups();
        std::ranges::copy(setupsOfOtherGames(), std::back_inserter(setups));
        for (const Setup& setup : setups) {
            const Link link{.setup = setup,
                            .language = "de",
                            .destination = Link::Destination::Exhibit,
                            .seed = UINT64_MAX,
                            .idleSeconds = 45,
                            .hasSound = true};
            QVERIFY2(Link::read(link.fragment()) == link, qPrintable(link.fragment()));
        }
        const Link nimOnly = Link::read("page=exhibit&offer=nim");
        QVERIFY(nimOnly.offered == Families{catalog::families().at(1)});
        QVERIFY(Link::read(nimOnly.fragment()) == nimOnly);
        QVERIFY(Link::read({}) == Link());
        QVERIFY(Link::read("Game=Noughts&").setup == Setup::usualFor(*catalog::families().back()));
        QVERIFY(Link::read("lang=de&page=class") ==
                (Link{.language = "de", .destination = Link::Destination::Class}));
        QVERIFY(Link::read("experiment=running-out") == Link{.experiment = RaceTopic::RunningOut});
        QVERIFY(Link::read("page=class&experiment=rule").leadsTo() ==
                Link::Destination::Experiments);
    }

    void aWrongLinkNamesItsFault() {
        for (const auto& [fragment, cause] :
             std::initializer_list<std::pair<const char*, const char*>>{
                 {"v=2&new=thing", "version 2 and needs a newer"},
                 {"game=ni", "game: \"ni\" is not one of"},
                 {"game=nim&sticks=31", "from 2 to 30"},
                 {"sticks=9", "\"sticks\" means nothing"},
                 {"win=2", "\"win\" means nothing"},
                 {"game=nim&game=nim", "given twice"},
                 {"v=1&rob", "\"rob\" means nothing"},
                 {"robot=hexa", "cut off"},
                 {"page=exhibit&idle=0", "from 1 to 86400"},
                 {"page=exhibit&offer=nim,chess", "\"chess\" is not one of"},
                 {"board=4x4&boxes=classic", "only for Black"},
                 {"experiment=chess", "experiment: \"chess\" is not one of"},
                 {"seed=-1", "seed"}}) {
            VERIFY_CONTAINS(refusalOf([text = fragment] { Link::read(text); }), cause);
        }
    }
};

TEST_SUITE(LinksTest)
#include "links_test.moc"
