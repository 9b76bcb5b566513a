#pragma once

#include "core/machine/brain.h"

class QPainter;
class QRectF;

namespace hexapawn {

/// What a question's run comes to.
class Conclusion {
public:
    virtual ~Conclusion() = default;

    [[nodiscard]] virtual bool isRight(int guess) const = 0;
    [[nodiscard]] virtual QString sentence() const = 0;
    /// What was measured.
    [[nodiscard]] virtual QString key() const = 0;
};

/// One that has a picture of its own, in place of a bar for each guess.
class Discovery : public Conclusion {
public:
    /// As the run stands at `progress`, from 0 to 1.
    virtual void paint(QPainter& painter, const QRectF& room, double progress) const = 0;
    /// A machine in which to find a weak spot, if the run leaves one.
    [[nodiscard]] virtual SharedBrain challenger() const { return nullptr; }
};

} // namespace hexapawn
