#pragma once

#include "ui/state/animator.h"
#include "ui/text/narrator.h"

namespace hexapawn {

/// An answer to the player that stands in for the narrator's caption until something happens.
struct Remark {
    Caption caption;
    std::optional<Move> hint{};
    /// A wrongly picked box, and the squares of the board on which its label differs.
    BoxId box = BoxId::None;
    std::vector<Square> differences{};
};

/// What the window shows: the animator's scene and the words for it.
class Stage : public Animator {
    Q_OBJECT

public:
    Stage();

    [[nodiscard]] Caption caption() const;
    [[nodiscard]] const std::optional<Remark>& remark() const { return m_remark; }
    /// Lasts until the next event.
    void say(std::optional<Remark> remark);
    /// Lasts through the events that are playing, as the news of a training run must.
    void announce(const Caption& caption);

signals:
    /// The scene or the remark is new.
    void changed();

private:
    std::optional<Remark> m_remark;
    std::optional<int> m_announcedIn;
};

} // namespace hexapawn
