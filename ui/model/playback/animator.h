#pragma once

#include <QBasicTimer>
#include <QElapsedTimer>
#include <QObject>

namespace hexapawn {

/// The clock behind the frames. It wakes nobody while it does not run.
class Animator : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    void setRunning(bool running);

signals:
    void elapsed(double milliseconds);

protected:
    void timerEvent(QTimerEvent* event) override;

private:
    QBasicTimer m_timer;
    QElapsedTimer m_sinceFrame;
};

} // namespace hexapawn
