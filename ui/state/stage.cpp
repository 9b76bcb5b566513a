#include "ui/state/stage.h"

namespace hexapawn {

Stage::Stage() {
    connect(this, &Animator::sceneChanged, this, [this] {
        if (m_announcedIn != playCount()) {
            m_remark.reset();
        }
        emit changed();
    });
}

Caption Stage::caption() const {
    Caption narrated = Narrator::of(scene());
    // Nothing may hide a chore, or the way to go on.
    if (!m_remark || (m_announcedIn == playCount() && scene().waitsForChore)) {
        return narrated;
    }
    Caption said = m_remark->caption;
    if (said.offer == Offer::Nothing && narrated.offer != Offer::Hint) {
        said.offer = narrated.offer;
    }
    return said;
}

void Stage::say(std::optional<Remark> remark) {
    m_remark = std::move(remark);
    m_announcedIn.reset();
    emit changed();
}

void Stage::announce(const Caption& caption) {
    m_remark = Remark{caption};
    m_announcedIn = playCount();
    emit changed();
}

} // namespace hexapawn
