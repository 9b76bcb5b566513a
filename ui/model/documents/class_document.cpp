#include "ui/model/documents/class_document.h"

#include "core/base/refusal.h"
#include "core/disk/disk.h"
#include "core/formats/class_file.h"
#include "ui/model/documents/recovery_store.h"

#include <QDate>
#include <QFileInfo>

#include <utility>

namespace hexapawn {

void ClassDocument::restore() {
    if (std::exchange(m_isRestored, true) || !QFileInfo::exists(workingFile())) {
        return;
    }
    try {
        const QByteArray bytes = Disk::read(workingFile());
        m_steps = {{ClassFile::read(Text::decode(bytes))}};
        m_onDisk = bytes;
    } catch (const Refusal& refusal) {
        // The next change finds a file that is not ours, and keeps a copy of it.
        m_trouble =
            tr("The class from last time could not be opened: %1\nIt stays, unchanged, in %2")
                .arg(refusal.message(), QDir::toNativeSeparators(m_folder));
    }
}

void ClassDocument::keepEarlier(const QByteArray& bytes) const {
    RecoveryStore::keepIn(earlierFolder(), QDate::currentDate().toString(Qt::ISODate), ".hexaclass",
                          bytes);
}

void ClassDocument::keepWorkingCopy() {
    try {
        // Another window may have put its own class there.
        if (const QByteArray found =
                QFileInfo::exists(workingFile()) ? Disk::read(workingFile()) : m_onDisk;
            found != m_onDisk) {
            keepEarlier(found);
        }
        const QByteArray bytes = ClassFile::write(classroom());
        Disk::makeFolder(m_folder);
        Disk::write(workingFile(), bytes);
        m_onDisk = bytes;
        m_trouble.clear();
    } catch (const Refusal& refusal) {
        m_trouble =
            tr("The class is not being kept in %1, because %2. Save it to keep it elsewhere.")
                .arg(QDir::toNativeSeparators(m_folder), refusal.message());
    }
    m_isKept = m_trouble.isEmpty();
    emit changed();
}

void ClassDocument::change(const Classroom& classroom) {
    classroom.checkLimits();
    if (classroom.groups.size() < this->classroom().groups.size()) {
        replace({classroom, file()});
        return;
    }
    m_steps.push_back({classroom, file()});
    keepWorkingCopy();
}

void ClassDocument::replace(const Step& step) {
    if (classroom().games() > 0) {
        keepEarlier(ClassFile::write(classroom()));
    }
    m_steps.push_back(step);
    keepWorkingCopy();
}

void ClassDocument::open(const QString& path) {
    const bool isEarlier = QFileInfo(path).absoluteDir() == QDir(earlierFolder());
    replace({ClassFile::read(Text::decode(Disk::read(path))),
             isEarlier ? QString() : QFileInfo(path).absoluteFilePath(), true});
}

void ClassDocument::save(const QString& path) {
    const QByteArray bytes = ClassFile::write(classroom());
    if (const QByteArray found = QFileInfo(path).isFile() ? Disk::read(path) : bytes;
        found != bytes) {
        keepEarlier(found);
    }
    Disk::write(path, bytes);
    m_steps.back() = {classroom(), QFileInfo(path).absoluteFilePath(), true};
    emit changed();
}

void ClassDocument::undo() {
    if (canUndo()) {
        keepEarlier(ClassFile::write(classroom()));
        m_steps.pop_back();
        keepWorkingCopy();
    }
}

} // namespace hexapawn
