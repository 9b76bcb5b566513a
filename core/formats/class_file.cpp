#include "core/formats/class_file.h"

#include "core/formats/brain_file.h"
#include "core/formats/games_json.h"
#include "core/formats/setup_json.h"
#include "core/formats/strict_json.h"

namespace hexapawn {

namespace {

const QLatin1String classFormat("hexapawn-class");

bool isJson(QStringView text) {
    text = text.trimmed();
    return text.startsWith(u'{') && text.mid(1).trimmed().startsWith(u'"');
}

} // namespace

QByteArray ClassFile::write(const Classroom& classroom) {
    QByteArray json = "{\n  \"format\": \"" + QByteArray(classFormat.data()) +
                      "\",\n  \"version\": " + QByteArray::number(version) +
                      ",\n  \"setup\": " + compact(SetupJson::write(classroom.setup)) +
                      ",\n  \"groups\": [";
    for (const Group& group : classroom.groups) {
        json += &group == &classroom.groups.front() ? "\n  " : ",\n  ";
        json += compact({{"name", group.name}}).chopped(1) + ',' +
                GamesJson::writePeople(*group.brain, "   ") +
                GamesJson::writeGames(*group.brain, "   ") + '}';
    }
    return json + "\n  ]\n}\n";
}

Classroom ClassFile::read(const QJsonObject& root) {
    if (root["format"] != classFormat) {
        throw Refusal(
            tr("this is not a Hexapawn class: its \"format\" is not \"%1\"").arg(classFormat));
    }
    if (const int found = member(root, "version", numberFrom(1, std::numeric_limits<int>::max()));
        found > version) {
        throw Refusal(tr("this class has format version %1 and needs a newer Hexapawn").arg(found));
    }
    Classroom classroom{member(root, "setup", SetupJson::read)};
    for (const auto value : member(root, "groups", StrictJson::array)) {
        const auto number = classroom.groups.size() + 1;
        try {
            const QJsonObject group = StrictJson::object(value);
            classroom.add({member(group, "name", StrictJson::string),
                           std::make_shared<const Brain>(GamesJson::read(classroom.setup, group))});
        } catch (const Refusal& refusal) {
            throw refusal.at(tr("group %1").arg(number));
        }
    }
    return classroom;
}

Classroom ClassFile::read(const QString& text) {
    if (!isJson(text)) {
        throw Refusal(tr("this is not a Hexapawn class: it starts with %1").arg(inQuotes(text)));
    }
    return read(StrictJson::parse(text, BrainFile::mostEntries));
}

std::optional<std::vector<Group>> ClassFile::groupsIn(const QString& name, const QString& text) {
    if (!isJson(text)) {
        return std::nullopt;
    }
    const QJsonObject root = StrictJson::parse(text, BrainFile::mostEntries);
    if (root["format"] == classFormat) {
        return read(root).groups;
    }
    return std::vector<Group>{
        {name, std::make_shared<const Brain>(BrainFile::fromJson(root).brain)}};
}

} // namespace hexapawn
