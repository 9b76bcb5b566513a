#include "core/formats/class_file.h"

#include "core/formats/dials_json.h"
#include "core/formats/games_json.h"
#include "core/formats/setup_json.h"
#include "core/formats/strict_json.h"

#include <QCryptographicHash>
#include <QRegularExpression>

namespace hexapawn {

namespace {

QByteArray textMember(const char* key, const QString& text) {
    return text.isEmpty() ? QByteArray() : "  " + compact({{key, text}}).mid(1).chopped(1) + ",\n";
}

/// For a class of release 1.2, which had none. The same file always gets the same.
QString idFromGames(const Classroom& classroom) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const Group& group : classroom.groups) {
        QByteArray bytes = group.name.toUtf8();
        for (int number = 1; number <= group.brain->games(); ++number) {
            std::ranges::transform(group.brain->gameLog().game(number).moves(),
                                   std::back_inserter(bytes),
                                   [](Move move) { return static_cast<char>(move); });
        }
        hash.addData(bytes);
    }
    return hash.result().toHex().left(16);
}

} // namespace

QString ClassFile::readName(const QJsonValue& value) {
    const QString name = value.isUndefined() ? QString() : StrictJson::string(value).simplified();
    if (name.size() > Group::longestName) {
        throw Refusal(tr("a class's name has at most %1 letters").arg(Group::longestName));
    }
    return name;
}

QDate ClassFile::readDate(const QJsonValue& value) {
    const QString text = value.isUndefined() ? QString() : StrictJson::string(value).trimmed();
    const QDate date = QDate::fromString(text, Qt::ISODate);
    if (!text.isEmpty() && !date.isValid()) {
        throw Refusal(tr("%1 is not a date such as 2026-03-31").arg(inQuotes(text)));
    }
    return date;
}

QString ClassFile::readId(const QJsonValue& value) {
    // It becomes a file's name.
    static const QRegularExpression digits(QStringLiteral("\\A[0-9a-f]{0,16}\\z"));
    const QString id = value.isUndefined() ? QString() : StrictJson::string(value).toLower();
    if (!id.contains(digits)) {
        throw Refusal(tr("%1 is not a number of up to 16 hexadecimal digits").arg(inQuotes(id)));
    }
    return id;
}

Steps<QByteArray> ClassFile::write(Classroom classroom, QByteArray bookmark) {
    QByteArray json = headOf(format, SetupJson::needsNewestFormat(classroom.setup) ? 2 : 1);
    json += textMember("name", classroom.title) +
            textMember("date", classroom.date.toString(Qt::ISODate)) +
            textMember("id", classroom.id);
    json += "  \"setup\": " + compact(SetupJson::write(classroom.setup)) + ',' + bookmark +
            "\n  \"groups\": [";
    for (const Group& group : classroom.groups) {
        auto games = GamesJson::writeGames(*group.brain, "   ");
        co_yield games;
        json += &group == &classroom.groups.front() ? "\n  " : ",\n  ";
        json += compact({{"name", group.name}}).chopped(1) + ',' +
                GamesJson::writeNotes(*group.brain, "   ") +
                GamesJson::writeHandTurns(*group.brain, "   ") + games.result() + '}';
    }
    co_return json + "\n  ]\n}\n";
}

Steps<Classroom> ClassFile::read(QJsonObject root) {
    Classroom classroom{member(root, "setup", SetupJson::read)};
    classroom.title = member(root, "name", readName);
    classroom.date = member(root, "date", readDate);
    classroom.id = member(root, "id", readId);
    const QJsonArray groups = member(root, "groups", StrictJson::array);
    for (int index = 0; index < groups.size(); ++index) {
        try {
            const QJsonObject group = StrictJson::object(groups[index]);
            const QString name = member(group, "name", StrictJson::string);
            auto games = GamesJson::read(DialsJson::newBrain(classroom.setup, group), group);
            co_yield games;
            classroom.add({name, std::make_shared<const Brain>(games.result())});
            DialsJson::checkHandTurns(*classroom.groups.back().brain);
        } catch (const Refusal& refusal) {
            throw refusal.at(tr("group %1").arg(index + 1));
        }
    }
    if (classroom.id.isEmpty() && !classroom.groups.empty()) {
        classroom.id = idFromGames(classroom);
    }
    co_return classroom;
}

} // namespace hexapawn
