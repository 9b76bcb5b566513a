#include <QCoreApplication>
#include <QEvent>
#include <QGenericPlugin>

#include <cstdio>

/// Qt loads this into the real program if the benchmark asks it to, so that the program needs no
/// code for being measured. It prints a line when the first frame has gone to the display.
class FirstPaint : public QGenericPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "first_paint.json")

public:
    QObject* create(const QString& /*name*/, const QString& /*specification*/) override {
        qApp->installEventFilter(this);
        return new QObject;
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Paint) {
            qApp->removeEventFilter(this);
            QMetaObject::invokeMethod(
                this,
                [] {
                    std::puts("painted");
                    std::fflush(stdout);
                },
                Qt::QueuedConnection);
        }
        return false;
    }
};

#include "first_paint.moc"
