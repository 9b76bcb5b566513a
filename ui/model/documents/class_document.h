#pragma once

#include "core/play/classroom.h"

namespace hexapawn {

/// The class and its life on disk: it is kept in the data folder after every change, and a copy is
/// kept of any class that would be lost. Commands throw `Refusal`, and then nothing has changed.
class ClassDocument : public QObject {
    Q_OBJECT

public:
    explicit ClassDocument(const QString& dataFolder) : m_folder(dataFolder + "/class") {}

    /// Brings back the class from last time, unless that has been done.
    void restore();
    [[nodiscard]] const Classroom& classroom() const { return m_steps.back().classroom; }
    /// The user's own file for the class, if it has one.
    [[nodiscard]] QString file() const { return m_steps.back().file; }
    /// Why the class is not being kept, or could not be brought back; empty if all is well.
    [[nodiscard]] QString trouble() const { return m_trouble; }
    /// Whether quitting would lose it.
    [[nodiscard]] bool isAtRisk() const {
        return !m_isKept && !m_steps.back().isSaved && classroom().games() > 0;
    }
    /// Where replaced classes go.
    [[nodiscard]] QString earlierFolder() const { return m_folder + "/earlier"; }

    void change(const Classroom& classroom);
    void startAnew() { replace({}); }
    void open(const QString& path);
    void save(const QString& path);
    [[nodiscard]] bool canUndo() const { return m_steps.size() > 1; }
    void undo();

signals:
    void changed();

private:
    struct Step {
        Classroom classroom{};
        QString file{};
        bool isSaved = false;
    };

    [[nodiscard]] QString workingFile() const { return m_folder + "/current.hexaclass"; }
    void replace(const Step& step);
    void keepEarlier(const QByteArray& bytes) const;
    void keepWorkingCopy();

    QString m_folder;

    std::vector<Step> m_steps{Step()};
    bool m_isRestored = false;
    bool m_isKept = true;
    /// What the working file held when we last looked.
    QByteArray m_onDisk;
    QString m_trouble;
};

} // namespace hexapawn
