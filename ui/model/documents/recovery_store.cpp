#include "ui/model/documents/recovery_store.h"

#include "core/disk/disk.h"
#include "core/formats/document_file.h"
#include "core/formats/keywords.h"

#include <QCryptographicHash>
#include <QRegularExpression>

#include <atomic>

namespace hexapawn {
namespace {

std::optional<Setup> setupIn(const QStringList& nameParts) {
    try {
        const Variant* variant = catalog::variantNamed(nameParts.value(1));
        if (variant == nullptr) {
            return std::nullopt;
        }
        const Side side = Keywords::readSide(*variant, nameParts.value(2));
        if (nameParts.value(3) == Keywords::of(LearnerKind::Dials)) {
            return Setup{variant, side}.with(LearnerKind::Dials);
        }
        return Setup{variant, side, Keywords::read<BoxSet>(nameParts.value(3)),
                     Keywords::read<Rule>(nameParts.value(4))};
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

constexpr QLatin1String inventedMark("invented ");

/// The rules of an invented game are too long for a file's name, so it goes by its own.
QStringList namePartsOf(const Setup& setup) {
    static const QRegularExpression signs(QStringLiteral(R"([^\p{L}\p{N}]+)"));
    QStringList parts = Keywords::partsOf(setup);
    if (setup.variant->isInvented()) {
        parts.first() = inventedMark + setup.variant->givenName().replace(signs, " ").trimmed();
    }
    return parts;
}

/// A file system's clock is too coarse to order files that are kept one after another.
void stampAsNewest(const QString& path) {
    static std::atomic<qint64> last = 0;
    const qint64 now = std::max(QDateTime::currentMSecsSinceEpoch(), last + 1);
    last = now;
    if (QFile file(path); file.open(QIODevice::ReadWrite)) {
        file.setFileTime(QDateTime::fromMSecsSinceEpoch(now), QFileDevice::FileModificationTime);
    }
}

QString keepIn(const QString& folder, const QString& stem, const QString& suffix,
               const QByteArray& bytes) {
    const QString digest =
        QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(16);
    QString path = folder + u'/' + stem + u'_' + digest + u'.' + suffix;
    Disk::makeFolder(folder);
    Disk::write(path, bytes);
    stampAsNewest(path);
    return path;
}

} // namespace

QString RecoveryStore::folderFor(DocumentKind kind) const {
    return m_dataFolder + (kind == DocumentKind::Class ? "/class/earlier" : "/recover");
}

bool RecoveryStore::holds(const QString& path) const {
    return QFileInfo(path).absoluteDir() ==
           QDir(folderFor(DocumentFile::kindByName(path).value_or(DocumentKind::Brain)));
}

Steps<Done> RecoveryStore::keep(Contents contents) const {
    const DocumentKind kind = kindOf(contents);
    const SharedBrain first = machinesIn(contents).front().brain;
    // The name tells a menu what is inside.
    const int games =
        kind == DocumentKind::Class ? std::get<Classroom>(contents).games() : first->games();
    const QString stem = QString::number(games) + u'_' + namePartsOf(first->setup()).join(u'_');
    auto writing = DocumentFile::write({std::move(contents)});
    co_yield writing;
    keepIn(folderFor(kind), stem, DocumentFile::suffixOf(kind), writing.result());
    co_return Done();
}

QString RecoveryStore::keepUnreadable(const QString& path) const {
    constexpr int longestName = 50;
    return keepIn(
        m_dataFolder + "/damaged", QFileInfo(path).completeBaseName().left(longestName),
        DocumentFile::suffixOf(DocumentFile::kindByName(path).value_or(DocumentKind::Brain)),
        Disk::read(path));
}

QFileInfoList RecoveryStore::unreadableFiles() const {
    return QDir(m_dataFolder + "/damaged").entryInfoList(QDir::Files, QDir::Time);
}

QList<RecoveryStore::Entry> RecoveryStore::entries() const {
    QList<Entry> entries;
    for (const DocumentKind kind : {DocumentKind::Brain, DocumentKind::Duel, DocumentKind::Class}) {
        for (const QFileInfo& file :
             QDir(folderFor(kind))
                 .entryInfoList({"*." + DocumentFile::suffixOf(kind)}, QDir::Files)) {
            const QStringList name = file.fileName().split(u'_');
            entries << Entry{.path = file.filePath(),
                             .time = file.lastModified(),
                             .kind = kind,
                             .games = name.first().toInt(),
                             .setup = setupIn(name),
                             .invention = name.value(1).startsWith(inventedMark)
                                              ? std::optional(name[1].mid(inventedMark.size()))
                                              : std::nullopt,
                             .isFromADuel = name.contains(u"duel")};
        }
    }
    std::ranges::stable_sort(entries, std::ranges::greater(), &Entry::time);
    return entries;
}

} // namespace hexapawn
