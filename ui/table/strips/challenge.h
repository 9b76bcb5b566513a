#pragma once

#include "ui/model/playback/remark.h"

#include <QCoreApplication>

namespace hexapawn {

/// What someone who has made a machine unbeatable could do next.
struct Challenge {
    Q_DECLARE_TR_FUNCTIONS(Challenge)

public:
    enum class Kind : std::uint8_t {
        Faster,
        OtherSide,
        Larger,
        OtherGame,
        Invent,
        Dials,
        RealBoxes
    };

    Kind kind{};
    /// Of the machine that it is about.
    Setup setup{};

    static std::vector<Challenge> after(const Setup& taught);

    [[nodiscard]] QString name() const;
    [[nodiscard]] Caption goalAfter(const Brain& taught) const;
};

} // namespace hexapawn
