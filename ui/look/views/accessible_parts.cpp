#include "ui/look/views/accessible_parts.h"

namespace hexapawn {
namespace {

class AccessiblePart : public QAccessibleInterface, public QAccessibleActionInterface {
public:
    AccessiblePart(const AccessibleParts& owner, PartId id)
        : m_owner(owner), m_id(id), m_known(part()) {}

    [[nodiscard]] PartId id() const { return m_id; }

    void announceChanges() {
        const Part before = std::exchange(m_known, part());
        const auto announce = [](QAccessibleEvent&& event) {
            QAccessible::updateAccessibility(&event);
        };
        if (isValid() && m_known.name != before.name) {
            announce({this, QAccessible::NameChanged});
        }
        if (isValid() && m_known.description != before.description) {
            announce({this, QAccessible::DescriptionChanged});
        }
    }

    [[nodiscard]] bool isValid() const override {
        return m_owner.isValid() && m_id.item < widget().partCount({}) &&
               m_id.indexInParent() < widget().partCount(m_id.above());
    }
    [[nodiscard]] QObject* object() const override { return nullptr; }
    [[nodiscard]] QWindow* window() const override { return m_owner.window(); }
    [[nodiscard]] QAccessibleInterface* parent() const override {
        return m_owner.interfaceFor(m_id.above());
    }
    [[nodiscard]] int childCount() const override {
        return isValid() && m_id.child < 0 ? widget().partCount(m_id) : 0;
    }
    [[nodiscard]] QAccessibleInterface* child(int index) const override {
        return index >= 0 && index < childCount() ? m_owner.interfaceFor(m_id.below(index))
                                                  : nullptr;
    }
    int indexOfChild(const QAccessibleInterface* child) const override {
        const auto* part = dynamic_cast<const AccessiblePart*>(child);
        return part != nullptr && part->parent() == this ? part->id().child : -1;
    }
    [[nodiscard]] QAccessibleInterface* childAt(int x, int y) const override {
        for (int index = 0; index < childCount(); ++index) {
            if (child(index)->rect().contains(x, y)) {
                return child(index);
            }
        }
        return nullptr;
    }

    [[nodiscard]] QString text(QAccessible::Text kind) const override {
        if (kind == QAccessible::Name) {
            return part().name;
        }
        return kind == QAccessible::Description ? part().description : QString();
    }
    void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}
    [[nodiscard]] QRect rect() const override {
        return part().rect.toRect().translated(widget().mapToGlobal(QPoint()));
    }
    [[nodiscard]] QAccessible::Role role() const override {
        return m_id.child < 0 ? QAccessible::Button : QAccessible::Graphic;
    }
    [[nodiscard]] QAccessible::State state() const override {
        QAccessible::State state;
        state.focusable = m_id.child < 0;
        state.focused = widget().hasFocus() && m_id == PartId{widget().currentItem()};
        state.selected = part().selected;
        state.invisible = !widget().isVisible();
        state.offscreen = !part().rect.intersects(widget().visibleRegion().boundingRect());
        return state;
    }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this)
                                                    : nullptr;
    }
    [[nodiscard]] QStringList actionNames() const override {
        return {pressAction(), setFocusAction()};
    }
    [[nodiscard]] QStringList keyBindingsForAction(const QString& /*name*/) const override {
        return {};
    }
    void doAction(const QString& name) override {
        if (!isValid()) {
            return;
        }
        widget().setCurrentItem(m_id.item);
        if (name == pressAction()) {
            widget().press(m_id);
        } else {
            widget().setFocus(Qt::TabFocusReason);
        }
    }

private:
    [[nodiscard]] PartsWidget& widget() const { return m_owner.parts(); }
    [[nodiscard]] Part part() const {
        return AccessiblePart::isValid() ? widget().part(m_id) : Part();
    }

    const AccessibleParts& m_owner;
    PartId m_id;
    Part m_known;
};

} // namespace

AccessibleParts::AccessibleParts(PartsWidget* widget) : QAccessibleWidget(widget, widget->role()) {}

AccessibleParts::~AccessibleParts() {
    for (const auto& [part, id] : m_interfaces) {
        QAccessible::deleteAccessibleInterface(id);
    }
}

QAccessibleInterface* AccessibleParts::create(const QString& /*className*/, QObject* object) {
    auto* widget = qobject_cast<PartsWidget*>(object);
    return widget == nullptr ? nullptr : new AccessibleParts(widget);
}

AccessibleParts* AccessibleParts::ifListenedTo(PartsWidget* widget) {
    return QAccessible::isActive()
               ? dynamic_cast<AccessibleParts*>(QAccessible::queryAccessibleInterface(widget))
               : nullptr;
}

PartsWidget& AccessibleParts::parts() const {
    return *static_cast<PartsWidget*>(widget());
}

bool AccessibleParts::isValid() const {
    // While a widget is being destroyed, it is a QWidget for a moment and has no parts.
    return QAccessibleWidget::isValid() && qobject_cast<PartsWidget*>(object()) != nullptr;
}

QAccessibleInterface* AccessibleParts::interfaceFor(PartId id) const {
    if (id.isWidget()) {
        return QAccessible::queryAccessibleInterface(widget());
    }
    if (!m_interfaces.contains(id)) {
        m_interfaces[id] = QAccessible::registerAccessibleInterface(new AccessiblePart(*this, id));
    }
    return QAccessible::accessibleInterface(m_interfaces[id]);
}

void AccessibleParts::announceChanges() {
    for (const auto& [part, id] : m_interfaces) {
        static_cast<AccessiblePart*>(QAccessible::accessibleInterface(id))->announceChanges();
    }
}

int AccessibleParts::partCount() const {
    return isValid() ? parts().partCount({}) : 0;
}

int AccessibleParts::childCount() const {
    return partCount() + QAccessibleWidget::childCount();
}

QAccessibleInterface* AccessibleParts::child(int index) const {
    return index >= 0 && index < partCount() ? interfaceFor({index})
                                             : QAccessibleWidget::child(index - partCount());
}

int AccessibleParts::indexOfChild(const QAccessibleInterface* child) const {
    if (const auto* part = dynamic_cast<const AccessiblePart*>(child)) {
        return part->parent() == this ? part->id().item : -1;
    }
    const int index = QAccessibleWidget::indexOfChild(child);
    return index < 0 ? -1 : partCount() + index;
}

QAccessibleInterface* AccessibleParts::focusChild() const {
    return partCount() > 0 && widget()->hasFocus() ? interfaceFor({parts().currentItem()})
                                                   : QAccessibleWidget::focusChild();
}

} // namespace hexapawn
