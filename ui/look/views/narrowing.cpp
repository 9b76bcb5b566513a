#include "ui/look/views/narrowing.h"

#include "ui/look/views/fields.h"

#include <QBoxLayout>
#include <QFormLayout>

namespace hexapawn {
namespace {

constexpr const char* wasARow = "wasARow";

} // namespace

void narrowTo(QLayout& layout, int width) {
    const QMargins margins = layout.contentsMargins();
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem* item = layout.itemAt(index);
        const int room = width - margins.left() - margins.right();
        if (auto* choice = qobject_cast<QComboBox*>(item->widget());
            choice != nullptr && item->minimumSize().width() > room) {
            squeezable(choice);
        } else if (QLayout* inner =
                       item->widget() != nullptr ? item->widget()->layout() : item->layout()) {
            narrowTo(*inner, room);
        }
    }
    layout.invalidate();
    if (layout.minimumSize().width() <= width) {
        return;
    }
    if (auto* form = qobject_cast<QFormLayout*>(&layout)) {
        form->setRowWrapPolicy(QFormLayout::WrapAllRows);
    } else if (auto* row = qobject_cast<QBoxLayout*>(&layout);
               row != nullptr && row->direction() == QBoxLayout::LeftToRight) {
        row->setDirection(QBoxLayout::TopToBottom);
        row->setProperty(wasARow, true);
    }
}

void widen(QLayout& layout) {
    for (QBoxLayout* row : layout.parentWidget()->findChildren<QBoxLayout*>()) {
        if (row->property(wasARow).toBool()) {
            row->setDirection(QBoxLayout::LeftToRight);
        }
    }
}

} // namespace hexapawn
