#include "tests/support/window_fixture.h"
#include "ui/look/views/notice.h"

#include <qpa/qplatformaccessibility.h>
#include <qpa/qplatformintegration.h>

#include <private/qguiapplication_p.h>

using namespace hexapawn;
using namespace hexapawn::test;

/// What Qt's bridge to Windows would turn into notifications. end_to_end.py listens as Orca does.
class SpeechTest : public QObject {
    Q_OBJECT

    static inline QStringList said;

    static void listen(QAccessibleEvent* event) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        if (event->type() == QAccessible::Announcement) {
            said << static_cast<QAccessibleAnnouncementEvent*>(event)->message();
        }
#else
        if (event->type() == QAccessible::ValueChanged) {
            const QVariant value = static_cast<QAccessibleValueChangeEvent*>(event)->value();
            if (value.typeId() == QMetaType::QString) {
                said << value.toString();
            }
        }
#endif
    }

    static QStringList heard() {
        QCoreApplication::processEvents();
        return std::exchange(said, {});
    }

private slots:
    void initTestCase() {
        prepareApplication();
        QGuiApplicationPrivate::platformIntegration()->accessibility()->setActive(true);
        QAccessible::installUpdateHandler(listen);
    }

    void saysEachCaptionOnce() {
        WindowFixture ui;
        heard();
        ui.play("a1-a2");
        QCOMPARE(heard(), {ui.caption()});
        QCOMPARE(heard(), {});
    }

    void saysAWarningAgainWhenItReturns() {
        WindowFixture ui;
        heard();
        for (int time = 0; time < 2; ++time) {
            ui.window.notice().add("The disk is full.");
            QCOMPARE(heard(), {"The disk is full."});
            clickButton(ui.window.notice(), "Close");
        }
    }

    void letsNoCaptionCutOffAWarning() {
        WindowFixture ui;
        heard();
        ui.window.notice().add("The disk is full.");
        ui.workspace.playback.say(Caption{.title = "Over.", .text = {}});
        QCOMPARE(heard(), {"The disk is full.\nOver."});
    }

    void saysNothingThatIsHidden() {
        QWidget hidden;
        Notice notice(&hidden);
        heard();
        notice.add("The disk is full.");
        QCOMPARE(heard(), {});
    }
};

TEST_SUITE(SpeechTest)
#include "speech_test.moc"
