#include "core/disk/disk.h"
#include "tests/support/games.h"

#include <QDir>
#include <QTemporaryDir>

#include <future>

using namespace hexapawn;
using namespace hexapawn::test;

/// On Windows an open QFile stops others from replacing or deleting its file, as Excel's does.
class HeldFileTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    QFile m_held{m_folder.filePath("Ergebnisse.csv")};

    [[nodiscard]] QStringList names(const QString& pattern = "*") const {
        return QDir(m_folder.path()).entryList({pattern}, QDir::Files | QDir::Hidden);
    }

    std::future<QString> startSaving() {
        return std::async(std::launch::async, [path = m_held.fileName()] {
            return refusalOf([&] { Disk::write(path, "new"); });
        });
    }

    QString awaitDraft() {
        QStringList drafts;
        require(QTest::qWaitFor([&] { return !(drafts = names("*.tmp")).isEmpty(); }), "a draft");
        return m_folder.filePath(drafts.first());
    }

private slots:
    void init() {
        writeFile(m_held.fileName(), "old");
        require(m_held.open(QIODevice::ReadOnly), "the held file");
    }

    void cleanup() {
        m_held.close();
        QCOMPARE(names(), {"Ergebnisse.csv"});
    }

    void saysThatAnotherProgramHasTheFile() {
        VERIFY_CONTAINS(startSaving().get(), "another program has the file open");
        QCOMPARE(contentOf(m_held.fileName()), "old");
    }

    void waitsForAProgramThatLetsGo() {
        auto refusal = startSaving();
        awaitDraft();
        QTest::qSleep(200);
        m_held.close();
        QCOMPARE(refusal.get(), "");
        QCOMPARE(contentOf(m_held.fileName()), "new");
    }

    void removesADraftThatAScannerHolds() {
        auto refusal = startSaving();
        QFile scanner(awaitDraft());
        QVERIFY(scanner.open(QIODevice::ReadOnly));
        QTest::qSleep(1500); // Past the last try to save.
        scanner.close();
        VERIFY_CONTAINS(refusal.get(), "another program has the file open");
    }
};

TEST_SUITE(HeldFileTest)
#include "held_file_test.moc"
