#include "ui/window/tab/mirror.h"

#include "ui/window/tab/aria.h"

#include <QApplication>
#include <QInputMethodEvent>
#include <QJsonArray>
#include <QMenu>
#include <QPointer>

namespace hexapawn {
namespace {

/// Looking costs time that frames need, so it waits for a pause in the painting, but not for ever.
constexpr std::chrono::milliseconds quietTime(120);
constexpr int longestWaitMilliseconds = 2000;
/// Of one object, around the child that has the focus. MENACE's wall is whole.
constexpr int mostChildren = 320;
/// Among more boxes than this, only the one with the focus has its beads.
constexpr int mostOpenedChildren = 40;

QPointer<Mirror>& theMirror() {
    static QPointer<Mirror> mirror;
    return mirror;
}

QJsonArray arrayOf(const QList<QAccessible::Id>& ids) {
    QJsonArray array;
    for (const QAccessible::Id id : ids) {
        array << qint64{id};
    }
    return array;
}

QAccessible::Id idOfWidget(QWidget* widget) {
    return widget == nullptr ? 0
                             : QAccessible::uniqueId(QAccessible::queryAccessibleInterface(widget));
}

QAccessibleInterface* validObject(QAccessible::Id id) {
    QAccessibleInterface* object = QAccessible::accessibleInterface(id);
    return object != nullptr && object->isValid() ? object : nullptr;
}

/// What lies behind a modal dialog cannot be used, and is left out.
QList<QAccessible::Id> usableWindows() {
    const QWidget* modal = QApplication::activeModalWidget();
    QList<QAccessible::Id> ids;
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (window->isVisible() && window->windowType() != Qt::ToolTip &&
            (modal == nullptr || window == modal || window->windowType() == Qt::Popup)) {
            ids << idOfWidget(window);
        }
    }
    std::ranges::sort(ids);
    return ids;
}

struct ChildRange {
    int first = 0;
    int end = 0;
};

ChildRange childrenToMirror(QAccessibleInterface& parent) {
    const int count = isWholeInAria(parent) ? 0 : parent.childCount();
    const QAccessibleInterface* focused = count > mostChildren ? parent.focusChild() : nullptr;
    const int middle = focused != nullptr ? parent.indexOfChild(focused) : 0;
    const int first = std::clamp(middle - (mostChildren / 2), 0, std::max(0, count - mostChildren));
    return {first, std::min(count, first + mostChildren)};
}

} // namespace

Mirror::Mirror() {
    theMirror() = this;
    QAccessible::installUpdateHandler(hear);
    m_quiet.setSingleShot(true);
    connect(&m_quiet, &QTimer::timeout, this, &Mirror::startLooking);
    qApp->installEventFilter(this);
}

Mirror::~Mirror() {
    QAccessible::installUpdateHandler(nullptr);
}

void Mirror::hear(QAccessibleEvent* event) {
    Mirror& mirror = *theMirror();
    if (event->type() == QAccessible::Focus || event->type() == QAccessible::PopupMenuStart ||
        event->type() == QAccessible::PopupMenuEnd) {
        mirror.m_staleSince.invalidate();
        mirror.m_quiet.start(0);
    }
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    if (event->type() == QAccessible::Announcement) {
        emit mirror.announced(static_cast<QAccessibleAnnouncementEvent*>(event)->message());
    }
#endif
}

bool Mirror::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::UpdateRequest || event->type() == QEvent::Show ||
        event->type() == QEvent::Hide || event->type() == QEvent::Move ||
        event->type() == QEvent::Resize) {
        lookSoon();
    }
    return QObject::eventFilter(watched, event);
}

void Mirror::lookSoon() {
    if (!m_quiet.isActive()) {
        m_staleSince.start();
    }
    if (m_staleSince.isValid() && !m_staleSince.hasExpired(longestWaitMilliseconds)) {
        m_quiet.start(quietTime);
    }
}

Steps<Mirror::Snapshot> Mirror::look() {
    struct Visit {
        QAccessible::Id id = 0;
        QAccessible::Id parent = 0;
        bool isInACrowd = false;
    };
    auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
    Snapshot snapshot;
    snapshot.roots = usableWindows();
    snapshot.focus = idOfWidget(menu != nullptr ? menu : QApplication::focusWidget());
    std::deque<Visit> waiting;
    for (const QAccessible::Id root : std::as_const(snapshot.roots)) {
        waiting.push_back({root});
    }
    QHash<QAccessible::Id, QList<QAccessible::Id>> children;
    // By id, since anything may be deleted between two steps.
    for (; !waiting.empty(); waiting.pop_front()) {
        co_yield Progress();
        const Visit visit = waiting.front();
        QAccessibleInterface* object = validObject(visit.id);
        if (object == nullptr || object->role() == QAccessible::ScrollBar ||
            object->state().invisible) {
            continue;
        }
        snapshot.nodes[visit.id] = ariaOf(*object);
        children[visit.parent] << visit.id;
        if (visit.parent == snapshot.focus && object->state().focused) {
            snapshot.focus = visit.id;
        }

        const auto [first, end] = visit.isInACrowd && snapshot.focus != visit.id
                                      ? ChildRange()
                                      : childrenToMirror(*object);
        for (int index = first; index < end; ++index) {
            if (QAccessibleInterface* child = object->child(index)) {
                waiting.push_back({QAccessible::uniqueId(child), visit.id,
                                   end - first > mostOpenedChildren && child->object() == nullptr});
            }
        }
    }
    for (auto node = snapshot.nodes.begin(); node != snapshot.nodes.end(); ++node) {
        node.value()["children"] = arrayOf(children.value(node.key()));
    }
    snapshot.roots = children.value(0);
    co_return snapshot;
}

void Mirror::startLooking() {
    m_job.cancel();
    m_job.add(look(), [this](Snapshot now) { tell(std::move(now)); });
}

void Mirror::finish() {
    m_quiet.stop();
    startLooking();
    m_job.finish();
}

void Mirror::tell(Snapshot now) {
    QJsonObject nodes;
    for (auto node = now.nodes.cbegin(); node != now.nodes.cend(); ++node) {
        if (m_told.nodes.take(node.key()) != node.value()) {
            nodes[QString::number(node.key())] = node.value();
        }
    }
    const QJsonArray gone = arrayOf(m_told.nodes.keys());
    m_told = std::move(now);
    emit changed({{"nodes", nodes},
                  {"gone", gone},
                  {"roots", arrayOf(m_told.roots)},
                  {"focus", qint64{m_told.focus}}});
}

void Mirror::tellOfFocusedField() {
    const QAccessible::Id id = idOfWidget(QApplication::focusWidget());
    QAccessibleInterface* object = validObject(id);
    if (object == nullptr || object->textInterface() == nullptr) {
        return;
    }
    if (id != m_told.focus || m_job.isRunning()) {
        finish();
        return;
    }
    QJsonObject node = ariaOf(*object);
    node["children"] = QJsonArray();
    m_told.nodes[id] = node;
    emit changed({{"nodes", QJsonObject{{QString::number(id), node}}}});
}

void Mirror::press(QAccessible::Id id) {
    QAccessibleInterface* object = validObject(id);
    QAccessibleActionInterface* actions = object != nullptr ? object->actionInterface() : nullptr;
    if (actions == nullptr || object->state().disabled) {
        return;
    }
    for (const QString& name : actions->actionNames()) {
        if (name != QAccessibleActionInterface::setFocusAction()) {
            actions->doAction(name);
            return;
        }
    }
}

void Mirror::focus(QAccessible::Id id) const {
    if (QAccessibleInterface* object = validObject(id);
        object != nullptr && object->actionInterface() != nullptr && id != m_told.focus) {
        object->actionInterface()->doAction(QAccessibleActionInterface::setFocusAction());
    }
}

void Mirror::replaceText(QAccessible::Id id, int from, int to, const QString& text) {
    QAccessibleInterface* object = validObject(id);
    if (object == nullptr || object->textInterface() == nullptr) {
        return;
    }
    object->textInterface()->setCursorPosition(from);
    QInputMethodEvent typing;
    typing.setCommitString(text, 0, to - from);
    QCoreApplication::sendEvent(object->object(), &typing);
    tellOfFocusedField();
}

} // namespace hexapawn
