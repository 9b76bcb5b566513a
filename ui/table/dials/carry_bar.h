#pragma once

#include "core/game/variant.h"

#include <QWidget>

class QLabel;

namespace hexapawn {

class PillButton;

/// A button for each game to which the dials can be carried.
class CarryBar : public QWidget {
    Q_OBJECT

public:
    explicit CarryBar(QWidget* parent);

    /// Offers the other boards of that game, and `invented` too unless it is null or has other
    /// clues.
    void offerFrom(const Variant* game, const Variant* invented);
    [[nodiscard]] bool hasGames() const { return !m_games.empty(); }
    [[nodiscard]] static int heightFor(double em);

signals:
    void changed();
    void chosen(const hexapawn::Variant* game);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    std::vector<const Variant*> m_games;
    QLabel* m_label;
    QList<PillButton*> m_buttons;
};

} // namespace hexapawn
