#pragma once

#include "core/machine/bead.h"

#include <QObject>

namespace hexapawn {

enum class BoxFilter : std::uint8_t { All, Used, Changed };

/// What the user has chosen to look at. It outlives the widgets, but not the program.
class ViewOptions : public QObject {
    Q_OBJECT

public:
    [[nodiscard]] BoxFilter filter() const { return m_filter; }
    void setFilter(BoxFilter filter) { set(m_filter, filter); }

    [[nodiscard]] bool marksPerfectPlay() const { return m_marksPerfectPlay; }
    void setMarksPerfectPlay(bool marks) { set(m_marksPerfectPlay, marks); }

    /// The box that is being looked into, or `None`.
    [[nodiscard]] BoxId inspected() const { return m_inspected; }
    void inspect(BoxId box) { set(m_inspected, box); }

signals:
    void changed();

private:
    template <typename Option>
    void set(Option& option, Option value) {
        if (std::exchange(option, value) != value) {
            emit changed();
        }
    }

    BoxFilter m_filter = BoxFilter::All;
    bool m_marksPerfectPlay = false;
    BoxId m_inspected = BoxId::None;
};

} // namespace hexapawn
