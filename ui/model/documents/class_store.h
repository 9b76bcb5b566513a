#pragma once

#include "ui/model/documents/document.h"

namespace hexapawn {

/// The classes that are not on show. Each is put here whenever another takes its place.
class ClassStore : public QObject {
    Q_OBJECT

public:
    /// `files` is the document's.
    ClassStore(Document& document, const QString& dataFolder, Job& files);

    /// Gives all but the one on show, the latest date first. One that cannot be read stays as it
    /// is, and is not listed.
    void list(QObject* receiver, const std::function<void(const std::vector<Classroom>&)>& use);
    /// Its games stay recoverable.
    void remove(const Classroom& classroom, const Job::Refused& refused);

private:
    [[nodiscard]] QString pathOf(const Classroom& classroom) const;
    void followDocument();

    Document& m_document;
    QString m_folder;
    Job& m_files;
    Classroom m_onShow;
    UndoHistory::File m_file;
};

} // namespace hexapawn
