// The screens of a lesson, as a projector shows them. With HEXAPAWN_SCREENS set to a folder, it
// also keeps their pictures.

#include "core/games/catalog.h"
#include "tests/support/window_fixture.h"
#include "ui/window/shared/appearance.h"

#include <QAbstractScrollArea>
#include <QAbstractSpinBox>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QTest>
#include <QToolButton>

using namespace hexapawn;
using namespace hexapawn::test;

namespace {

/// The size that the widget's own words need, if it does not shrink them to fit.
QSize roomForWords(const QWidget& widget) {
    if (const auto* label = qobject_cast<const QLabel*>(&widget);
        label != nullptr && label->wordWrap()) {
        return {0, label->heightForWidth(label->width())};
    }
    const bool showsFixedWords =
        QStringList{"QLabel",       "QComboBox", "QPushButton", "QCheckBox",
                    "QRadioButton", "QSpinBox",  "QToolButton"}
            .contains(widget.metaObject()->className());
    return showsFixedWords ? QSize(widget.sizeHint().width() - 2, widget.fontMetrics().height())
                           : QSize();
}

/// Widgets that are too small for their words, or reach beyond what holds them.
QStringList cutOffIn(const QWidget& window) {
    QStringList found;
    for (const QWidget* widget : window.findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != &window || widget->size().isEmpty()) {
            continue;
        }
        QRect room = widget->parentWidget()->rect();
        if (qobject_cast<QAbstractScrollArea*>(widget->parentWidget()->parentWidget()) != nullptr) {
            room.adjust(0, -QWIDGETSIZE_MAX, 0,
                        QWIDGETSIZE_MAX); // It scrolls down, but not sideways.
        }
        if (widget->size().expandedTo(roomForWords(*widget)) != widget->size() ||
            !room.contains(widget->geometry()) ||
            widget->objectName() == u"qt_toolbar_ext_button") {
            found << QString(widget->metaObject()->className()) + ' ' + widget->accessibleName() +
                         widget->property("text").toString();
        }
    }
    return found;
}

} // namespace

class RoomTest : public QObject {
    Q_OBJECT

    QSize m_size;
    QStringList m_cutOff;

    void look(QWidget& window, const QString& name) {
        if (qobject_cast<QDialog*>(&window) == nullptr) {
            window.resize(m_size);
        } else {
            window.resize(window.size().boundedTo(m_size));
        }
        settle();
        QTest::qWait(30);
        for (const QString& widget : cutOffIn(window)) {
            m_cutOff << name + ": " + widget;
        }
        if (const QString folder = qEnvironmentVariable("HEXAPAWN_SCREENS"); !folder.isEmpty()) {
            window.grab().save(folder + '/' + name + '-' + QTest::currentDataTag() + ".png");
        }
    }

    void lookAtMenace(WindowFixture& ui) {
        const Setup setup = Setup::usualFor(*catalog::families().at(2));
        ui.use(Brain(setup), 1);
        look(ui.window, "menace-new");
        ui.trigger(&Actions::train);
        ui.dialog<QDialog>().findChild<QComboBox*>()->setCurrentIndex(2);
        look(ui.dialog<QDialog>(), "menace-warning");
        ui.dialog<QDialog>().reject();
        ui.workspace.playback.setSpeed(Speed::Normal);
        ui.workspace.trainer.start(TrainingPlan::usualFor(setup), Showing::EveryGame);
        QTRY_VERIFY(ui.workspace.trainer.timeLeft());
        ui.runTo(Phase::Ending);
        look(ui.window, "menace-watched");
        ui.workspace.playback.setSpeed(Speed::Instant);
        ui.workspace.trainer.hurry();
        QTRY_VERIFY(!ui.workspace.trainer.isRunning());
        look(ui.window, "menace-trained");
        ui.workspace.input.move(ui.scene().node().moves[0]);
        look(ui.window, "menace-wall");
    }

private slots:
    void initTestCase() { prepareApplication(); }
    void cleanupTestCase() { prepareApplication(); }

    void nothingIsCutOff_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<QString>("language");
        for (const QString& language : appearance::languages()) {
            for (const QSize size : {QSize(1366, 768), QSize(1024, 600)}) {
                QTest::addRow("%s-%d", qPrintable(language), size.width()) << size << language;
            }
        }
    }

    void nothingIsCutOff() {
        QFETCH(const QSize, size);
        QFETCH(const QString, language);
        m_size = size;
        m_cutOff.clear();
        appearance::applyLanguage(language);
        appearance::applyTheme(language == u"en" ? ThemeChoice::Light : ThemeChoice::Dark);
        WindowFixture ui;
        lookAtMenace(ui);
        QVERIFY2(m_cutOff.isEmpty(), qPrintable(m_cutOff.join('\n')));
    }
};

TEST_SUITE(RoomTest)
#include "room_test.moc"
