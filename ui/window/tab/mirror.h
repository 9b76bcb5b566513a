#pragma once

#include "ui/model/work/job.h"

#include <QAccessible>
#include <QElapsedTimer>
#include <QJsonObject>

namespace hexapawn {

/// Keeps a web page told of the accessible tree, so that real elements can stand for it, and does
/// what is done to those. Only one may exist.
class Mirror : public QObject {
    Q_OBJECT

public:
    Mirror();
    ~Mirror() override;
    Q_DISABLE_COPY_MOVE(Mirror)

    /// Tells all that has changed, at once.
    void finish();
    void press(QAccessible::Id id);
    void focus(QAccessible::Id id) const;
    /// In a text field, as typing would.
    void replaceText(QAccessible::Id id, int from, int to, const QString& text);
    /// Tells the state of the field that has the focus at once, since typing goes on from there.
    void tellOfFocusedField();

signals:
    /// `nodes` holds each node that is new or different, by its id. After a whole look there are
    /// also the ids of `roots`, of the `focus`, and of the nodes that are `gone`.
    void changed(const QJsonObject& news);
    /// For a live region.
    void announced(const QString& words);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Snapshot {
        QHash<QAccessible::Id, QJsonObject> nodes;
        QList<QAccessible::Id> roots;
        QAccessible::Id focus = 0;
    };

    static void hear(QAccessibleEvent* event);
    static Steps<Snapshot> look();
    void lookSoon();
    void startLooking();
    void tell(Snapshot now);

    Snapshot m_told;

    QElapsedTimer m_staleSince;
    QTimer m_quiet{this};
    Job m_job{this, Job::Place::MainThread};
};

} // namespace hexapawn
