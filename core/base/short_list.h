#pragma once

#include <algorithm>
#include <array>
#include <cassert>

namespace hexapawn {

/// A vector with a fixed capacity, so that moves and lessons allocate nothing.
template <typename T, int Capacity>
class ShortList {
public:
    void append(const T& item) {
        assert(m_size < Capacity);
        m_items[m_size++] = item;
    }
    void removeLast() { --m_size; }
    void clear() { m_size = 0; }
    [[nodiscard]] int size() const { return m_size; }
    [[nodiscard]] bool empty() const { return m_size == 0; }
    [[nodiscard]] const T& operator[](int index) const { return m_items[index]; }
    [[nodiscard]] const T& back() const { return m_items[m_size - 1]; }
    [[nodiscard]] const T* begin() const { return m_items.data(); }
    [[nodiscard]] const T* end() const { return m_items.data() + m_size; }
    [[nodiscard]] bool contains(const T& item) const {
        return std::find(begin(), end(), item) != end();
    }
    bool operator==(const ShortList& that) const { return std::ranges::equal(*this, that); }

private:
    std::array<T, Capacity> m_items{};
    int m_size = 0;
};

} // namespace hexapawn
