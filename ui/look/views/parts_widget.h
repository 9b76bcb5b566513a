#pragma once

#include <QAccessible>
#include <QWidget>

namespace hexapawn {

/// Names a part of a widget, or a child of a part.
struct PartId {
    int item = -1;
    int child = -1;

    [[nodiscard]] bool isWidget() const { return item < 0; }
    [[nodiscard]] PartId below(int index) const {
        return isWidget() ? PartId{index} : PartId{item, index};
    }
    [[nodiscard]] PartId above() const { return child < 0 ? PartId{} : PartId{item}; }
    [[nodiscard]] int indexInParent() const { return child < 0 ? item : child; }
    auto operator<=>(const PartId&) const = default;
};

struct Part {
    QString name;
    QString description;
    QRectF rect;
    bool selected = false;
};

/// A painted widget whose parts (squares, boxes, beads) are accessible objects and can take the
/// keyboard's focus. Without parts, it is a painted widget with an accessible role.
class PartsWidget : public QWidget {
    Q_OBJECT

public:
    PartsWidget(QAccessible::Role role, QWidget* parent);

    [[nodiscard]] QAccessible::Role role() const { return m_role; }
    [[nodiscard]] virtual int partCount(PartId parent) const;
    [[nodiscard]] virtual Part part(PartId id) const;
    /// For Enter, and for assistive tools.
    virtual void press(PartId id) { activate(id); }

    /// The part that has the focus whenever the widget has it.
    [[nodiscard]] int currentItem() const;
    virtual void setCurrentItem(int item);

protected:
    /// Does what a click on the part does.
    virtual void activate(PartId id);
    /// Tells assistive tools which names have changed.
    void partsChanged();
    /// Makes that the widget's name, and has a screen reader say it if it is new.
    void speak(const QString& words);
    /// True once the keyboard is in use here, so that a mouse user sees no focus ring.
    [[nodiscard]] bool showsFocus() const { return m_keyboardInUse && hasFocus(); }
    [[nodiscard]] double em() const;
    /// Moves the focus to the nearest part in an arrow key's direction, or activates it.
    bool handlePartKey(const QKeyEvent& event);

    [[nodiscard]] std::optional<int> itemAt(QPointF point) const;
    /// For parts that are smaller than a finger.
    [[nodiscard]] std::optional<int> itemNearest(QPointF point) const;

    /// Where an arrow key leads from the current item.
    [[nodiscard]] virtual int neighbour(QPointF direction) const;

    bool event(QEvent* event) override;
    [[nodiscard]] virtual QRectF itemRect(int item) const { return part({item}).rect; }

private:
    void announceFocus();

    QAccessible::Role m_role;
    int m_currentItem = 0;
    bool m_keyboardInUse = false;
};

} // namespace hexapawn
