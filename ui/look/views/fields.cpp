#include "ui/look/views/fields.h"

#include "ui/look/paint/drawing.h"
#include "ui/look/words/names.h"
#include "ui/look/words/rule_words.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QSpinBox>
#include <QStandardItemModel>

namespace hexapawn {

QSpinBox* numberField(const QString& name, int least, int most, int value, QWidget* parent) {
    auto* field = new QSpinBox(parent);
    field->setAccessibleName(name);
    field->setToolTip(name);
    field->setRange(least, most);
    field->setValue(value);
    return field;
}

QPushButton* plainButton(const QString& text, QWidget* parent) {
    auto* button = new QPushButton(text, parent);
    button->setAutoDefault(false);
    return button;
}

QPushButton* cancelButton(QDialog& dialog) {
    QPushButton* button = plainButton(Names::tr("Cancel"), &dialog);
    QObject::connect(button, &QPushButton::clicked, &dialog, &QDialog::reject);
    return button;
}

QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets) {
    auto* row = new QHBoxLayout;
    for (QWidget* widget : widgets) {
        if (widget != nullptr) {
            row->addWidget(widget);
        } else {
            row->addStretch();
        }
    }
    return row;
}

QComboBox* squeezable(QComboBox* field) {
    field->view()->setMinimumWidth(field->sizeHint().width());
    field->setToolTip(field->currentText());
    QObject::connect(field, &QComboBox::currentTextChanged, field, &QWidget::setToolTip);
    field->setMinimumWidth(qRound(5.5 * emOf(field->font())));
    return field;
}

QComboBox* opponentField(QWidget* parent) {
    return choiceField(Names::tr("Opponent"),
                       std::array{OpponentKind::Random, OpponentKind::Perfect, OpponentKind::Coach},
                       qOverload<OpponentKind>(Names::of), parent);
}

QLabel* explanation(QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignTop);
    label->setForegroundRole(QPalette::PlaceholderText);
    label->setContentsMargins(2, 0, 0, 2);
    return label;
}

void fitToText(QWidget& dialog, int widthInEms) {
    if (dialog.isMaximized()) {
        return;
    }
    const int width = std::max(dialog.minimumSizeHint().width(),
                               std::min(qRound(widthInEms * emOf(dialog.font())),
                                        dialog.screen()->availableSize().width() - 20));
    dialog.layout()->invalidate();
    dialog.resize(width, dialog.heightForWidth(width));
}

} // namespace hexapawn
