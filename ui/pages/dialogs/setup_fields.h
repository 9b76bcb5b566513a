#pragma once

#include "core/machine/setup.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace hexapawn {

/// The fields that describe a machine. They cannot be set to a combination that does not exist.
/// Their owner lays them out.
class SetupFields : public QObject {
    Q_OBJECT

public:
    /// The options, and the numbers of rewards, follow each other in that direction.
    SetupFields(QWidget* parent, Qt::Orientation orientation);

    [[nodiscard]] Setup setup() const;
    void setSetup(const Setup& setup);

    /// It lists each family's usual game, and then the invented ones that it has been set to.
    QComboBox* const game;
    /// A field for each of the game's options.
    QWidget* const options;
    QComboBox* const side;
    QComboBox* const learner;
    /// This and the rest mean nothing to dials.
    QComboBox* const boxes;
    QComboBox* const rule;
    /// The numbers of the reward rule; disabled for the others.
    QWidget* const rewards;

    /// Whether `options` has anything to choose.
    [[nodiscard]] bool hasOptions() const { return !m_options.isEmpty(); }

signals:
    void changed();

private:
    void makeOptionFields();
    void reconcile();

    /// By the entries of `game`.
    QList<const Variant*> m_games;
    /// The entry that the option fields are for.
    const Variant* m_game = nullptr;
    QList<QComboBox*> m_options;
    QLineEdit* m_start;
    QSpinBox* m_win;
    QSpinBox* m_draw;
    QSpinBox* m_loss;
    bool m_isBeingSet = false;
};

} // namespace hexapawn
