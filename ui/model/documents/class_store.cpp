#include "ui/model/documents/class_store.h"

#include "core/disk/disk.h"
#include "core/disk/documents_on_disk.h"

#include <QDir>
#include <QPointer>

namespace hexapawn {
namespace {

Steps<Done> makingFolder(QString folder) {
    co_yield Progress();
    Disk::makeFolder(folder);
    co_return Done();
}

Steps<std::vector<Classroom>> classesIn(QString folder) {
    co_yield Progress();
    QStringList paths;
    for (const QFileInfo& file : QDir(folder).entryInfoList(
             {"*." + DocumentFile::suffixOf(DocumentKind::Class)}, QDir::Files, QDir::Time)) {
        paths << file.filePath();
    }
    auto reading = openFiles(paths);
    co_yield reading;
    std::vector<Classroom> classes;
    for (const OpenedFile& file : reading.result()) {
        if (const auto* classroom = std::get_if<Classroom>(std::get_if<Contents>(&file.found))) {
            classes.push_back(*classroom);
        }
    }
    std::ranges::stable_sort(classes, std::ranges::greater(), &Classroom::date);
    co_return classes;
}

Steps<Done> removing(QString path, Contents contents, const RecoveryStore* recovery) {
    co_yield Progress();
    if (hasGames(contents)) {
        auto keeping = recovery->keep(contents);
        co_yield keeping;
        keeping.result();
    }
    if (QFile file(path); file.exists() && !file.remove()) {
        throw Refusal(file.errorString());
    }
    co_return Done();
}

} // namespace

ClassStore::ClassStore(Document& document, const QString& dataFolder, Job& files)
    : m_document(document), m_folder(dataFolder + "/class/kept"), m_files(files) {
    connect(&document.history, &UndoHistory::changed, this, &ClassStore::followDocument);
}

QString ClassStore::pathOf(const Classroom& classroom) const {
    return m_folder + u'/' + classroom.id + u'.' + DocumentFile::suffixOf(DocumentKind::Class);
}

void ClassStore::followDocument() {
    const Classroom former = std::exchange(m_onShow, m_document.history.classroom());
    // Undoing the first step of a class does not put that class aside.
    const bool isTakenBack = m_document.history.canRedo() && m_onShow.id.isEmpty() &&
                             m_file == m_document.history.file();
    m_file = m_document.history.file();
    if (former.id == m_onShow.id || isTakenBack ||
        (former.groups.empty() && former.title.isEmpty())) {
        return;
    }
    // The document reports a folder that cannot be written, and keeps its own copy of lost games.
    const auto ignore = [](const auto& /*outcome*/) {};
    m_files.add(makingFolder(m_folder), ignore, ignore);
    m_document.saveCopy(pathOf(former), former, ignore, ignore);
}

void ClassStore::list(QObject* receiver,
                      const std::function<void(const std::vector<Classroom>&)>& use) {
    m_files.add(classesIn(m_folder), [this, alive = QPointer(receiver),
                                      use](std::vector<Classroom> classes) {
        std::erase_if(classes, [&](const Classroom& each) { return each.id == m_onShow.id; });
        if (alive) {
            use(classes);
        }
    });
}

void ClassStore::remove(const Classroom& classroom, const Job::Refused& refused) {
    m_files.add(
        removing(pathOf(classroom), classroom, &m_document.recovery), [](Done /*done*/) {},
        refused);
}

} // namespace hexapawn
