#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace hexapawn::test {

/// A CUPS server on loopback, which becomes this process's only one. Its queues print on both sides
/// of A4 unless told otherwise, and keep their jobs: `duplex` is the default, `closed` accepts
/// nothing, and `locked` wants a password.
class PrintServer {
public:
    PrintServer();
    ~PrintServer();
    Q_DISABLE_COPY_MOVE(PrintServer)

    [[nodiscard]] static bool answers();
    /// While it is silent, it takes connections and says nothing.
    void setSilent(bool isSilent) const;
    static void removeQueues();

    /// Jobs count from 1.
    [[nodiscard]] static QString attribute(int job, const char* name);
    [[nodiscard]] QByteArray document(int job) const;

private:
    QTemporaryDir m_folder;
    QProcess m_process;
};

} // namespace hexapawn::test
