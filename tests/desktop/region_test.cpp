#include "tests/support/suite.h"
#include "ui/pages/kit/paper.h"
#include "ui/window/shared/appearance.h"

#include <QTest>

using namespace hexapawn;

class RegionTest : public QObject {
    Q_OBJECT

private slots:
    void prefersARegionsOwnTranslation() {
        const QStringList available{"en", "de", "pt", "pt_BR", "zh_TW"};
        QCOMPARE(appearance::bestLanguage({"pt-BR", "pt"}, available), "pt_BR");
        QCOMPARE(appearance::bestLanguage({"pt-PT", "pt"}, available), "pt");
        QCOMPARE(appearance::bestLanguage({"zh-Hant-TW"}, available), "zh_TW");
        QCOMPARE(appearance::bestLanguage({"fr-CH", "de-CH", "en"}, available), "de");
        QCOMPARE(appearance::bestLanguage({"en-GB", "de"}, available), "en");
        QCOMPARE(appearance::bestLanguage({"C"}, available), "en");
    }

#ifdef Q_OS_LINUX
    void takesThePaperFromTheRegion() {
        const auto paperFor = [](const char* all, const char* paper, const char* language) {
            qputenv("LC_ALL", all);
            qputenv("LC_PAPER", paper);
            qputenv("LANG", language);
            return localPaper();
        };
        QCOMPARE(paperFor("", "de_DE.UTF-8", "en_US.UTF-8"), QPageSize::A4);
        QCOMPARE(paperFor("", "en_US.UTF-8", "de_DE.UTF-8"), QPageSize::Letter);
        QCOMPARE(paperFor("", "", "es_MX"), QPageSize::Letter);
        QCOMPARE(paperFor("en_GB.UTF-8", "en_US.UTF-8", "en_US.UTF-8"), QPageSize::A4);
        QCOMPARE(paperFor("", "", "C.UTF-8"), QPageSize::A4);
    }
#endif
};

TEST_SUITE(RegionTest)
#include "region_test.moc"
