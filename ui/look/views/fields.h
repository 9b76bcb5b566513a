#pragma once

#include "core/analysis/opponent.h"

#include <QComboBox>
#include <QObject>
class QDialog;
class QHBoxLayout;
class QLabel;
class QPushButton;
class QSpinBox;
class QWidget;

namespace hexapawn {

QSpinBox* numberField(const QString& name, int least, int most, int value, QWidget* parent);
/// One that Enter does not press.
QPushButton* plainButton(const QString& text, QWidget* parent);
/// Not from a `QDialogButtonBox`: with Qt 6.4, Tab cannot leave one that has had a button added.
QPushButton* cancelButton(QDialog& dialog);
/// A null pointer stands for the spare room.
QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets);
/// Lets a layout make the field narrower than its words. Its list and tool tip show them whole.
QComboBox* squeezable(QComboBox* field);
/// Its index is an `OpponentKind`.
QComboBox* opponentField(QWidget* parent);
/// A line of explanation below a field.
QLabel* explanation(QWidget* parent);

/// Gives a dialog that width, if the screen allows, and the height that its text then needs.
void fitToText(QWidget& dialog, int widthInEms);

QComboBox* choiceField(const QString& name, const auto& values, auto nameOf, QWidget* parent) {
    auto* field = new QComboBox(parent);
    field->setAccessibleName(name);
    for (const auto& value : values) {
        field->addItem(nameOf(value));
    }
    return field;
}

} // namespace hexapawn
