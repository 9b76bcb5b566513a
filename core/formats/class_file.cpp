#include "core/formats/class_file.h"

#include "core/formats/games_json.h"
#include "core/formats/setup_json.h"
#include "core/formats/strict_json.h"

namespace hexapawn {

Steps<QByteArray> ClassFile::write(Classroom classroom, QByteArray bookmark) {
    QByteArray json = headOf(format, version) +
                      "  \"setup\": " + compact(SetupJson::write(classroom.setup)) + ',' +
                      bookmark + "\n  \"groups\": [";
    for (const Group& group : classroom.groups) {
        auto games = GamesJson::writeGames(*group.brain, "   ");
        co_yield games;
        json += &group == &classroom.groups.front() ? "\n  " : ",\n  ";
        json += compact({{"name", group.name}}).chopped(1) + ',' +
                GamesJson::writeNotes(*group.brain, "   ") + games.result() + '}';
    }
    co_return json + "\n  ]\n}\n";
}

Steps<Classroom> ClassFile::read(QJsonObject root) {
    Classroom classroom{member(root, "setup", SetupJson::read)};
    const QJsonArray groups = member(root, "groups", StrictJson::array);
    for (int index = 0; index < groups.size(); ++index) {
        try {
            const QJsonObject group = StrictJson::object(groups[index]);
            const QString name = member(group, "name", StrictJson::string);
            auto games = GamesJson::read(Brain(classroom.setup), group);
            co_yield games;
            classroom.add({name, std::make_shared<const Brain>(games.result())});
        } catch (const Refusal& refusal) {
            throw refusal.at(tr("group %1").arg(index + 1));
        }
    }
    co_return classroom;
}

} // namespace hexapawn
