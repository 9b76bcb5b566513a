#include "app/cli/written_commands.h"

#include "app/cli/brains.h"
#include "app/setup_options.h"
#include "core/disk/disk.h"
#include "core/formats/csv.h"
#include "core/formats/document_file.h"
#include "core/written/import.h"

#include <QFileInfo>

namespace hexapawn {

namespace {

QString readText(const QString& path) {
    return Text::decode(Disk::read(path));
}

/// Mistakes come first, since a script may read only the first line.
void printEntries(const Import& import, const QStringList& paths, bool namesFiles) {
    QStringList mistakes;
    QStringList others;
    for (std::size_t file = 0; file < import.entries.size(); ++file) {
        const QString place = namesFiles ? paths[static_cast<qsizetype>(file)] + ": " : QString();
        for (const Entry& entry : import.entries[file]) {
            if (entry.isMistake() || entry.verdict == Entry::Verdict::PassedOver) {
                (entry.isMistake() ? mistakes : others) << place + Import::describe(entry);
            }
        }
        for (const Finding& finding : import.findings[file]) {
            others << place + finding.describe();
        }
    }
    if (mistakes.size() + others.size() > 0) {
        printError((mistakes + others).join('\n'));
    }
}

bool holdsGames(const std::vector<Entry>& entries) {
    return std::ranges::any_of(
        entries, [](const Entry& entry) { return entry.verdict != Entry::Verdict::Skipped; });
}

void refuseFilesWithoutGames(const Import& import, const QStringList& paths) {
    if (const auto empty = std::ranges::find_if_not(import.entries, holdsGames);
        empty != import.entries.end()) {
        throw Refusal(Import::noGames(*import.result.setup.variant))
            .at(paths[empty - import.entries.begin()]);
    }
}

} // namespace

ExitCode replay(const Arguments& arguments) {
    const QStringList paths = arguments.files();
    if (paths.isEmpty()) {
        throw UsageError("name the file with the written games");
    }
    const QString out = arguments.text("out");
    if (QFileInfo::exists(out) && std::ranges::any_of(paths, [&](const QString& path) {
            return QFileInfo(out) == QFileInfo(path);
        })) {
        throw UsageError("--out would overwrite the written games; name another file");
    }
    const StoredBrain before = startingBrain(arguments);
    std::vector<Source> sources;
    sources.reserve(paths.size());
    for (const QString& path : paths) {
        sources.push_back({QFileInfo(path).fileName(), withFile(path, readText)});
    }

    const bool pools = arguments.has("pool");
    const Import import(before.brain, sources,
                        pools ? Import::GoneBeads::PassOver : Import::GoneBeads::Refuse);
    printEntries(import, paths, paths.size() > 1);
    if (import.count(Entry::Verdict::BeadGone) > 0 && (paths.size() > 1 || import.hasGroups())) {
        printError("If each group had boxes of its own, add --pool.");
    }
    if (import.mistakes() > 0) {
        throw Refusal("refused; nothing was written").at(paths.join(", "));
    }
    refuseFilesWithoutGames(import, paths);

    saveBrain(out, {import.brain(), before.generator});
    printLine(summaryOfGames(before.brain, import.brain()));
    if (pools) {
        printLine(QStringLiteral("Games passed over, because their bead had gone: %1.")
                      .arg(import.count(Entry::Verdict::PassedOver)));
    }
    return Success;
}

ExitCode compare(const Arguments& arguments) {
    const bool asCsv = wantsCsv(arguments);
    if (arguments.files().isEmpty()) {
        throw UsageError("name the files: written games, brains or classes");
    }
    const Setup setup = readSetup(arguments);
    std::vector<Group> groups;
    int mistakes = 0;
    for (const QString& path : arguments.files()) {
        const Source source = {QFileInfo(path).completeBaseName(), withFile(path, readText)};
        std::vector<Group> found;
        if (DocumentFile::isDocument(source.text)) {
            found = withFile(path, [&](const QString& /*path*/) {
                return machinesIn(DocumentFile::read(source.text).result().contents, source.name);
            });
        } else {
            const Import import = withFile(
                path, [&](const QString& /*path*/) { return Import(Classroom{setup}, {source}); });
            printEntries(import, {path}, arguments.files().size() > 1);
            refuseFilesWithoutGames(import, {path});
            mistakes += import.mistakes();
            found = import.result.groups;
        }
        groups.insert(groups.end(), found.begin(), found.end());
        if (std::ssize(groups) > Classroom::maxGroups) {
            throw Refusal("a class holds at most 40 groups").at(path);
        }
    }
    if (mistakes > 0) {
        throw Refusal("refused, because of the mistakes above");
    }
    if (asCsv) {
        print(groupsAsCsv(groups));
    } else {
        printReport(arguments, groups);
    }
    return Success;
}

} // namespace hexapawn
