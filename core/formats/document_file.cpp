#include "core/formats/document_file.h"

#include "core/formats/class_file.h"
#include "core/formats/duel_file.h"
#include "core/formats/strict_json.h"
#include "core/formats/text.h"
#include "core/written/written_game.h"

#include <QRegularExpression>

namespace hexapawn {
namespace {

struct Format {
    DocumentKind kind;
    const char* name;
    int version;
    const char* suffix;
};

constexpr std::array formats{
    Format{DocumentKind::Brain, BrainFile::format, BrainFile::version, "hexapawn"},
    Format{DocumentKind::Duel, DuelFile::format, DuelFile::version, "hexaduel"},
    Format{DocumentKind::Class, ClassFile::format, ClassFile::version, "hexaclass"}};

bool namesAFormat(QStringView text) {
    return std::ranges::any_of(formats, [&](const Format& format) {
        return text.contains(u'"' + QString(format.name) + u'"');
    });
}

QByteArray memberFor(const StoredDocument& stored) {
    if (!stored.bookmark) {
        return {};
    }
    QJsonObject window{{"file", stored.bookmark->file}, {"saved", stored.bookmark->isSaved}};
    if (kindOf(stored.contents) == DocumentKind::Brain) {
        const auto& session = std::get<Session>(stored.contents);
        window["game"] = WrittenGame::write(session.brain()->setup(),
                                            session.game.isOver() ? Game() : session.game);
    }
    return "\n  \"window\": " + compact(window) + ',';
}

Session sessionOf(StoredBrain stored, const QString& unfinishedGame) {
    Session session(std::make_shared<const Brain>(std::move(stored.brain)), stored.generator);
    try {
        session.game = WrittenGame::readSoFar(session.brain()->learner(), unfinishedGame);
    } catch (const Refusal&) {
        session.game = {}; // A few moves are no reason to refuse the whole brain.
    }
    return session;
}

} // namespace

QString DocumentFile::suffixOf(DocumentKind kind) {
    return formats.at(static_cast<int>(kind)).suffix;
}

std::optional<DocumentKind> DocumentFile::kindByName(const QString& fileName) {
    for (const Format& format : formats) {
        if (fileName.endsWith(u'.' + QString(format.suffix), Qt::CaseInsensitive)) {
            return format.kind;
        }
    }
    return std::nullopt;
}

bool DocumentFile::isDocument(QStringView text) {
    text = text.trimmed();
    return (text.startsWith(u'{') && text.mid(1).trimmed().startsWith(u'"')) || namesAFormat(text);
}

Steps<QJsonObject> DocumentFile::parse(const QString& text) {
    const QStringView content = QStringView(text).trimmed();
    if (content.isEmpty()) {
        throw Refusal(tr("the file is empty"));
    }
    if (!content.startsWith(u'{')) {
        throw Refusal(
            namesAFormat(content)
                ? tr("the file must start with {, but %1 stands before that; delete that text")
                      .arg(inQuotes(content.left(content.indexOf(u'{'))))
                : tr("this is not a Hexapawn brain, duel or class: it starts with %1")
                      .arg(inQuotes(content)));
    }
    return StrictJson::parse(text, 3 * Brain::maxGames);
}

DocumentKind DocumentFile::kindIn(const QJsonObject& root) {
    const auto* const format = std::ranges::find_if(
        formats, [&](const Format& each) { return root["format"] == each.name; });
    if (format == formats.end()) {
        throw Refusal(tr("this is not a Hexapawn brain, duel or class: its \"format\" is not "
                         "\"%1\", \"%2\" or \"%3\"")
                          .arg(BrainFile::format, DuelFile::format, ClassFile::format));
    }
    if (const int found = member(root, "version", numberFrom(1, std::numeric_limits<int>::max()));
        found > format->version) {
        throw Refusal(tr("this file has format version %1 and needs a newer Hexapawn; this one "
                         "reads up to version %2")
                          .arg(found)
                          .arg(format->version));
    }
    return format->kind;
}

Steps<StoredDocument> DocumentFile::read(QString text) {
    auto parsing = parse(text);
    text.clear();
    co_yield parsing;
    const QJsonObject root = parsing.result();
    co_yield Progress();
    const DocumentKind kind = kindIn(root);
    const QJsonValue window = root["window"];
    StoredDocument stored{Classroom()};
    if (window.isObject()) {
        stored.bookmark = {window["file"].toString(), window["saved"].toBool()};
    }
    if (kind == DocumentKind::Brain) {
        auto reading = BrainFile::read(root);
        co_yield reading;
        stored.contents = sessionOf(reading.result(), window["game"].toString());
    } else if (kind == DocumentKind::Duel) {
        auto reading = DuelFile::read(root);
        co_yield reading;
        stored.contents = reading.result();
    } else {
        auto reading = ClassFile::read(root);
        co_yield reading;
        stored.contents = reading.result();
    }
    co_return stored;
}

Steps<QByteArray> DocumentFile::write(StoredDocument stored) {
    auto writing = [&] {
        const auto* session = std::get_if<Session>(&stored.contents);
        if (session == nullptr) {
            return ClassFile::write(std::get<Classroom>(stored.contents), memberFor(stored));
        }
        return session->isDuel()
                   ? DuelFile::write(*session, memberFor(stored))
                   : BrainFile::write({*session->brain(), session->generator}, memberFor(stored));
    }();
    co_yield writing;
    QByteArray bytes = writing.result();
    if (bytes.size() > Text::maxBytes) {
        throw Refusal(Text::tooLarge()); // It could not be opened again.
    }
    co_return bytes;
}

void DocumentFile::expect(DocumentKind wanted, const Contents& contents) {
    const QStringList names{tr("a brain"), tr("a duel"), tr("a class")};
    if (kindOf(contents) != wanted) {
        throw Refusal(tr("the file holds %1, and %2 is needed here")
                          .arg(names.at(static_cast<int>(kindOf(contents))),
                               names.at(static_cast<int>(wanted))));
    }
}

StoredBrain DocumentFile::readBrain(const QString& text) {
    const Contents contents = read(text).result().contents;
    expect(DocumentKind::Brain, contents);
    return {*std::get<Session>(contents).brain(), std::get<Session>(contents).generator};
}

} // namespace hexapawn
