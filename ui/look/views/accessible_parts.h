#pragma once

#include "ui/look/views/parts_widget.h"

#include <QAccessibleWidget>

#include <map>

namespace hexapawn {

/// Presents a `PartsWidget` to assistive tools: first its parts, then its child widgets.
class AccessibleParts : public QAccessibleWidget {
public:
    explicit AccessibleParts(PartsWidget* widget);
    ~AccessibleParts() override;
    Q_DISABLE_COPY_MOVE(AccessibleParts)

    static QAccessibleInterface* create(const QString& className, QObject* object);
    /// Null while no assistive tool is running.
    static AccessibleParts* ifListenedTo(PartsWidget* widget);

    [[nodiscard]] PartsWidget& parts() const;
    [[nodiscard]] QAccessibleInterface* interfaceFor(PartId id) const;
    void announceChanges();

    [[nodiscard]] bool isValid() const override;
    [[nodiscard]] int childCount() const override;
    [[nodiscard]] QAccessibleInterface* child(int index) const override;
    int indexOfChild(const QAccessibleInterface* child) const override;
    [[nodiscard]] QAccessibleInterface* focusChild() const override;

private:
    [[nodiscard]] int partCount() const;

    /// Made on demand, and owned by Qt's registry.
    mutable std::map<PartId, QAccessible::Id> m_interfaces;
};

} // namespace hexapawn
