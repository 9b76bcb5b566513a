#include "ui/look/views/parts_widget.h"

#include "ui/look/paint/drawing.h"
#include "ui/look/views/accessible_parts.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QPointer>

namespace hexapawn {
namespace {

/// Linux's bridge to screen readers.
bool usesAtSpi() {
    const QString platform = QGuiApplication::platformName();
    return platform == u"xcb" || platform.startsWith(u"wayland");
}

void announceWords(QWidget* source, const QString& words) {
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    QAccessibleAnnouncementEvent event(source, words);
    QAccessible::updateAccessibility(&event);
#else
    // Orca reads out a notification whenever it appears. Qt's bridge to Windows drops that event,
    // but makes a notification of a new value that is a string.
    QAccessibleEvent shown(source, QAccessible::ObjectShow);
    QAccessibleValueChangeEvent changed(source, words);
    QAccessible::updateAccessibility(usesAtSpi() ? &shown : &changed);
#endif
}

/// On Windows each notification cuts off the last, so names that change together are sent as one.
void announceTogether(QWidget* source) {
    static QList<QPointer<QWidget>> waiting;
    if (!waiting.contains(source)) {
        waiting << source;
    }
    const auto send = [] {
        auto sources = std::exchange(waiting, {});
        sources.removeIf([](const QWidget* widget) {
            return widget == nullptr || !widget->isVisible() || widget->accessibleName().isEmpty();
        });
        QStringList names;
        for (const QWidget* widget : sources) {
            names << widget->accessibleName();
        }
        if (!sources.isEmpty()) {
            announceWords(sources.first(), names.join(u'\n'));
        }
    };
    QMetaObject::invokeMethod(qGuiApp, send, Qt::QueuedConnection);
}

} // namespace

PartsWidget::PartsWidget(QAccessible::Role role, QWidget* parent) : QWidget(parent), m_role(role) {
    QAccessible::installFactory(AccessibleParts::create);
}

int PartsWidget::partCount(PartId /*parent*/) const {
    return 0;
}

Part PartsWidget::part(PartId /*id*/) const {
    return {};
}

void PartsWidget::activate(PartId /*id*/) {}

int PartsWidget::currentItem() const {
    return std::min(m_currentItem, partCount({}) - 1);
}

void PartsWidget::setCurrentItem(int item) {
    if (m_currentItem != item) {
        m_currentItem = item;
        announceFocus();
    }
    update();
}

double PartsWidget::em() const {
    return emOf(font());
}

void PartsWidget::partsChanged() {
    if (auto* accessible = AccessibleParts::ifListenedTo(this)) {
        accessible->announceChanges();
    }
}

void PartsWidget::speak(const QString& words) {
    if (words == accessibleName()) {
        return;
    }
    setAccessibleName(words);
    if (QAccessible::isActive() && !usesAtSpi()) {
        announceTogether(this);
    } else if (QAccessible::isActive() && isVisible()) {
        announceWords(this, words); // A hidden notification is read out when it appears.
    }
}

void PartsWidget::announceFocus() {
    if (auto* accessible = AccessibleParts::ifListenedTo(this);
        accessible != nullptr && hasFocus() && currentItem() >= 0) {
        QAccessibleEvent focus(accessible->interfaceFor({currentItem()}), QAccessible::Focus);
        QAccessible::updateAccessibility(&focus);
    }
}

bool PartsWidget::event(QEvent* event) {
    const bool keyboardWasInUse = m_keyboardInUse;
    if (event->type() == QEvent::FocusIn) {
        const auto reason = static_cast<QFocusEvent*>(event)->reason();
        m_keyboardInUse =
            m_keyboardInUse || reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason;
        // Qt announces the widget itself after this event, and the part must come last.
        QMetaObject::invokeMethod(this, &PartsWidget::announceFocus, Qt::QueuedConnection);
    } else if (event->type() == QEvent::KeyPress) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        m_keyboardInUse = m_keyboardInUse || key < Qt::Key_Shift || key > Qt::Key_Alt;
    } else if (event->type() == QEvent::MouseButtonPress) {
        m_keyboardInUse = false;
    } else if (event->type() == QEvent::Show && !event->spontaneous() &&
               m_role == QAccessible::Notification && QAccessible::isActive() && !usesAtSpi()) {
        announceTogether(this); // As Orca does by itself.
    }
    if (m_keyboardInUse != keyboardWasInUse) {
        update();
    }
    return QWidget::event(event);
}

std::optional<int> PartsWidget::itemAt(QPointF point) const {
    for (int item = 0; item < partCount({}); ++item) {
        if (itemRect(item).contains(point)) {
            return item;
        }
    }
    return std::nullopt;
}

std::optional<int> PartsWidget::itemNearest(QPointF point) const {
    const auto distanceTo = [&](int item) {
        return QLineF(itemRect(item).center(), point).length();
    };
    std::optional<int> nearest;
    for (int item = 0; item < partCount({}); ++item) {
        nearest = !nearest || distanceTo(item) < distanceTo(*nearest) ? item : nearest;
    }
    return nearest;
}

int PartsWidget::neighbour(QPointF direction) const {
    const QPointF origin = itemRect(currentItem()).center();
    int nearest = currentItem();
    double leastCost = std::numeric_limits<double>::max();
    for (int item = 0; item < partCount({}); ++item) {
        const QPointF offset = itemRect(item).center() - origin;
        const double ahead = QPointF::dotProduct(offset, direction);
        const double cost = ahead + (3 * (offset - (direction * ahead)).manhattanLength());
        if (ahead > 2 && cost < leastCost) {
            nearest = item;
            leastCost = cost;
        }
    }
    return nearest;
}

bool PartsWidget::handlePartKey(const QKeyEvent& event) {
    if (currentItem() < 0) {
        return false;
    }
    switch (event.key()) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        setCurrentItem(neighbour({event.key() == Qt::Key_Left ? -1.0 : 1.0, 0}));
        return true;
    case Qt::Key_Up:
    case Qt::Key_Down:
        setCurrentItem(neighbour({0, event.key() == Qt::Key_Up ? -1.0 : 1.0}));
        return true;
    case Qt::Key_Home:
    case Qt::Key_End:
        setCurrentItem(event.key() == Qt::Key_Home ? 0 : partCount({}) - 1);
        return true;
    case Qt::Key_Return:
    case Qt::Key_Enter:
    case Qt::Key_Space:
        press({currentItem()});
        return true;
    default:
        return false;
    }
}

} // namespace hexapawn
