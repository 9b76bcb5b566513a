#pragma once

#include "core/analysis/opponent.h"

#include <QObject>

class QComboBox;
class QHBoxLayout;
class QLabel;
class QPushButton;
class QSpinBox;
class QWidget;

namespace hexapawn {

QSpinBox* numberField(const QString& name, int least, int most, int value, QWidget* parent);
/// One that Enter does not press.
QPushButton* plainButton(const QString& text, QWidget* parent);
/// A null pointer stands for the spare room.
QHBoxLayout* rowOf(std::initializer_list<QWidget*> widgets);
/// Its index is an `OpponentKind`.
QComboBox* opponentField(QWidget* parent);
/// A line of explanation below a field.
QLabel* explanation(QWidget* parent);

/// Gives a dialog that width, if the screen allows, and the height that its text then needs.
void fitToText(QWidget& dialog, int widthInEms);

/// The fields that describe a machine. They cannot be set to a combination that does not exist.
/// Their owner lays them out.
class SetupFields : public QObject {
    Q_OBJECT

public:
    explicit SetupFields(QWidget* parent);

    [[nodiscard]] Setup setup() const;
    void setSetup(const Setup& setup);

    QComboBox* const rule;
    /// The three numbers of the reward rule; disabled for the others.
    QWidget* const rewards;
    QComboBox* const boxes;
    QComboBox* const side;
    QComboBox* const board;

signals:
    void changed();

private:
    void reconcile();

    QSpinBox* m_start;
    QSpinBox* m_win;
    QSpinBox* m_loss;
};

} // namespace hexapawn
