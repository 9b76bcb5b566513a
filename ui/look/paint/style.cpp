#include "ui/look/paint/style.h"

#include "ui/look/paint/drawing.h"
#include "ui/model/work/browser.h"

#include <QAbstractButton>
#include <QStyleOption>

namespace hexapawn {
namespace {

bool isMainButton(const QStyleOption* option) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    return button != nullptr && button->features.testFlag(QStyleOptionButton::DefaultButton) &&
           option->state.testFlag(QStyle::State_Enabled);
}

void paintButton(QPainter& painter, const QStyleOption* option, bool hasBorder) {
    const Theme& theme = Theme::current();
    const QRectF rect = shrunk(option->rect, 1.5);
    const bool main = isMainButton(option);
    const double radius = std::max(7.0, 0.28 * rect.height());
    if (hasBorder) {
        fillRounded(painter, rect, radius, main ? theme.accent : theme.card,
                    QPen(main ? theme.accent : theme.line));
    }
    const bool pressed = option->state.testAnyFlags(QStyle::State_Sunken | QStyle::State_On);
    if (pressed || option->state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled)) {
        fillRounded(painter, rect, radius,
                    faded(main ? theme.onAccent : theme.accent, pressed ? 0.2 : 0.1));
    }
    if (option->state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange)) {
        fillRounded(painter, shrunk(rect, 1.5), 6, Qt::NoBrush, QPen(theme.card, 2));
        fillRounded(painter, shrunk(option->rect, 1), 7, Qt::NoBrush, QPen(theme.focus, 2));
    }
}

} // namespace

Style::Style(Pointer pointer)
    : QProxyStyle(QStringLiteral("Fusion")), m_isForFingers(pointer == Pointer::Finger) {}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const {
    const Theme& theme = Theme::current();
    if (element == PE_PanelButtonCommand || element == PE_PanelButtonTool) {
        paintButton(*painter, option, !option->state.testFlag(State_AutoRaise));
    } else if (element == PE_FrameFocusRect) {
        if (option->state.testFlag(State_KeyboardFocusChange)) {
            const bool isButton = qobject_cast<const QAbstractButton*>(widget) != nullptr;
            const QRectF rect = isButton ? widget->rect() : option->rect;
            fillRounded(*painter, shrunk(rect, 1), 7, Qt::NoBrush, QPen(theme.focus, 2));
        }
    } else if (element == PE_IndicatorToolBarSeparator) {
        const QRect& rect = option->rect;
        painter->fillRect(rect.center().x(), rect.top() + 6, 1, rect.height() - 12, theme.line);
    } else if (element == PE_IndicatorCheckBox || element == PE_IndicatorRadioButton) {
        // Fusion derives the outline from the window's colour, which hides it in a dark theme.
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        const QRectF rect = shrunk(option->rect, 0.5);
        fillRounded(*painter, rect, element == PE_IndicatorCheckBox ? 1 : rect.width() / 2,
                    Qt::NoBrush, QPen(theme.mutedText));
    } else {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const {
    const Theme& theme = Theme::current();
    const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
    if (element == CE_ToolBar) {
        return; // The table paints the bar's colour, which tells the mode.
    }
    if (element == CE_MenuBarEmptyArea) {
        painter->fillRect(option->rect, theme.bar);
    } else if (element == CE_MenuBarItem) {
        QStyleOptionMenuItem item = *qstyleoption_cast<const QStyleOptionMenuItem*>(option);
        const bool open = item.state.testFlag(State_Selected);
        painter->fillRect(item.rect, open ? theme.accent : theme.bar);
        item.palette.setColor(QPalette::ButtonText, open ? theme.onAccent : theme.text);
        const int mnemonic = styleHint(SH_UnderlineShortcut, option, widget, nullptr) != 0
                                 ? Qt::TextShowMnemonic
                                 : Qt::TextHideMnemonic;
        drawItemText(painter, item.rect, Qt::AlignCenter | mnemonic, item.palette, true, item.text,
                     QPalette::ButtonText);
    } else if (const auto* tool = qstyleoption_cast<const QStyleOptionToolButton*>(option);
               element == CE_ToolButtonLabel &&
               tool->toolButtonStyle == Qt::ToolButtonTextBesideIcon) {
        // Qt leaves all the spare room on the right.
        QStyleOptionToolButton label = *tool;
        label.rect.adjust(5, 0, 0, 0);
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_ToolButtonLabel &&
               tool->toolButtonStyle == Qt::ToolButtonTextUnderIcon) {
        // And here below the words.
        QStyleOptionToolButton label = *tool;
        label.rect.adjust(0, 2, 0, 0);
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_PushButtonLabel && isMainButton(option)) {
        QStyleOptionButton label = *qstyleoption_cast<const QStyleOptionButton*>(option);
        label.palette.setColor(QPalette::ButtonText, theme.onAccent);
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_ProgressBar && bar != nullptr) {
        QRectF track(0, 0, option->rect.width(), 10);
        track.moveCenter(QRectF(option->rect).center());
        fillRounded(*painter, track, 5, theme.line);
        track.setWidth(track.width() * std::max(0, bar->progress) / std::max(1, bar->maximum));
        fillRounded(*painter, track, 5, theme.accent);
    } else {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option,
                       const QWidget* widget) const {
    return metric == PM_ToolBarExtensionExtent ? leastTargetWidth
                                               : QProxyStyle::pixelMetric(metric, option, widget);
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                              const QWidget* widget) const {
    const QSize usual = QProxyStyle::sizeFromContents(type, option, size, widget);
    const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option);
    const bool isSeparator =
        item != nullptr && item->menuItemType == QStyleOptionMenuItem::Separator;
    if (m_isForFingers && !isSeparator &&
        QList{CT_PushButton, CT_MenuItem, CT_MenuBarItem, CT_ComboBox, CT_LineEdit, CT_SpinBox,
              CT_CheckBox, CT_RadioButton, CT_ItemViewItem}
            .contains(type)) {
        constexpr int fingerHeight = 36;
        return (usual + QSize(type == CT_PushButton || type == CT_MenuBarItem ? 8 : 0, 0))
            .expandedTo({0, fingerHeight});
    }
    if (type == CT_PushButton) {
        return usual + QSize(14, 4);
    }
    if (type == CT_MenuBarItem || type == CT_ToolButton) {
        return (usual + QSize(4, 4)).expandedTo({leastTargetWidth, 0});
    }
    return usual;
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* returnData) const {
    if (hint == SH_UnderlineShortcut && Browser::current() != nullptr) {
        return 0; // Alt is the browser's.
    }
    // An animation would keep a timer running while nothing happens.
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_Widget_Animation_Duration ||
        hint == SH_EtchDisabledText) {
        return 0;
    }
    return QProxyStyle::styleHint(hint, option, widget, returnData);
}

} // namespace hexapawn
