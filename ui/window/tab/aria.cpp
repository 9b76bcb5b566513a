#include "ui/window/tab/aria.h"

#include <QJsonArray>
#include <QWidget>

namespace hexapawn {
namespace {

bool isTextField(QAccessibleInterface& object) {
    return object.textInterface() != nullptr &&
           (object.role() == QAccessible::EditableText || object.role() == QAccessible::SpinBox);
}

/// Empty for plain text, and for what only holds other things.
QString ariaRoleOf(QAccessibleInterface& object) {
    static const QMap<QAccessible::Role, QString> roles{{QAccessible::Window, "main"},
                                                        {QAccessible::Dialog, "dialog"},
                                                        {QAccessible::AlertMessage, "alertdialog"},
                                                        {QAccessible::MenuBar, "menubar"},
                                                        {QAccessible::PopupMenu, "menu"},
                                                        {QAccessible::MenuItem, "menuitem"},
                                                        {QAccessible::Separator, "separator"},
                                                        {QAccessible::ToolBar, "toolbar"},
                                                        {QAccessible::Button, "button"},
                                                        {QAccessible::ButtonMenu, "button"},
                                                        {QAccessible::CheckBox, "checkbox"},
                                                        {QAccessible::RadioButton, "radio"},
                                                        {QAccessible::ComboBox, "combobox"},
                                                        {QAccessible::EditableText, "textbox"},
                                                        {QAccessible::SpinBox, "spinbutton"},
                                                        {QAccessible::Slider, "slider"},
                                                        {QAccessible::ProgressBar, "progressbar"},
                                                        {QAccessible::List, "listbox"},
                                                        {QAccessible::ListItem, "option"},
                                                        {QAccessible::Table, "grid"},
                                                        {QAccessible::Cell, "gridcell"},
                                                        {QAccessible::ColumnHeader, "columnheader"},
                                                        {QAccessible::RowHeader, "rowheader"},
                                                        {QAccessible::PageTabList, "tablist"},
                                                        {QAccessible::PageTab, "tab"},
                                                        {QAccessible::Graphic, "img"},
                                                        {QAccessible::Chart, "img"},
                                                        {QAccessible::Notification, "note"},
                                                        {QAccessible::StaticText, ""}};
    const QString role =
        roles.value(object.role(), object.text(QAccessible::Name).isEmpty() ? "" : "group");
    if (role == u"menuitem" && object.state().checkable) {
        return "menuitemcheckbox";
    }
    return role == u"img" && object.childCount() > 0 ? "group" : role;
}

/// On Unix, Qt names a combo box by its choice.
QString nameOf(QAccessibleInterface& object) {
    if (const auto* widget = qobject_cast<QWidget*>(object.object());
        widget != nullptr && object.role() == QAccessible::ComboBox) {
        const auto labels = object.relations(QAccessible::Label);
        return labels.isEmpty() ? widget->accessibleName()
                                : labels.first().first->text(QAccessible::Name);
    }
    return object.text(QAccessible::Name);
}

QJsonObject attributesOf(QAccessibleInterface& object, const QString& role) {
    const QAccessible::State state = object.state();
    QJsonObject attributes;
    const auto set = [&](const char* name, const QString& value) {
        if (!value.isEmpty()) {
            attributes[name] = value;
        }
    };
    const auto flag = [](bool isSet) { return QString(isSet ? "true" : "false"); };
    if (role.isEmpty()) {
        return attributes;
    }
    set("role", role);
    set("aria-label", nameOf(object));
    set("aria-description", object.text(QAccessible::Description));
    if (state.disabled) {
        set("aria-disabled", flag(true));
    }
    if (state.checkable || role == u"radio" || role == u"checkbox") {
        set(role == u"button" ? "aria-pressed" : "aria-checked", flag(state.checked));
    }
    if (state.selected) {
        set(role == u"button" ? "aria-pressed" : "aria-selected", flag(true));
    }
    if (state.modal) {
        set("aria-modal", flag(true));
    }
    if (role == u"combobox" || (role == u"menuitem" && object.childCount() > 0)) {
        const QAccessibleInterface* popup = object.child(0);
        set("aria-haspopup", role == u"combobox" ? "listbox" : "menu");
        set("aria-expanded", flag(popup != nullptr && !popup->state().invisible));
    }
    if (const QAccessibleValueInterface* value = object.valueInterface()) {
        set("aria-valuenow", value->currentValue().toString());
        set("aria-valuemin", value->minimumValue().toString());
        set("aria-valuemax", value->maximumValue().toString());
    }
    return attributes;
}

/// Of a long text, only the part around the selection.
QJsonObject fieldOf(QAccessibleInterface& object) {
    constexpr int margin = 10'000;
    const QAccessibleTextInterface& text = *object.textInterface();
    int from = text.cursorPosition();
    int to = from;
    if (text.selectionCount() > 0) {
        text.selection(0, &from, &to);
    }
    const int offset = std::max(0, ((from / margin) - 1) * margin);
    const int end = std::min(text.characterCount(), to + margin);
    return {
        {"value", text.text(offset, end)},
        {"offset", offset},
        {"from", from - offset},
        {"to", to - offset},
        {"hasLines", object.state().multiLine || object.object()->inherits("QAbstractScrollArea")},
        {"isReadOnly", static_cast<bool>(object.state().readOnly)}};
}

} // namespace

bool isWholeInAria(QAccessibleInterface& object) {
    return isTextField(object) || object.role() == QAccessible::ComboBox ||
           object.role() == QAccessible::MenuItem;
}

QJsonObject ariaOf(QAccessibleInterface& object) {
    const QString role = ariaRoleOf(object);
    const QRect rect = object.rect();
    QJsonObject node{{"attributes", attributesOf(object, role)},
                     {"rect", QJsonArray{rect.x(), rect.y(), rect.width(), rect.height()}}};
    if (isTextField(object)) {
        node["field"] = fieldOf(object);
    } else if (role == u"combobox") {
        node["text"] = object.text(QAccessible::Value);
    } else if (object.role() == QAccessible::StaticText || role == u"note") {
        node["text"] = object.text(QAccessible::Name);
    }
    return node;
}

} // namespace hexapawn
