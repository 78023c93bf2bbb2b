#pragma once

#include "core/expect.hpp"

#include <algorithm>
#include <array>
#include <initializer_list>

namespace flakfall {

/// A list of fixed capacity with inline storage, so that a component holding one stays plain data.
template <typename Item, std::size_t Capacity>
class SmallList {
public:
    using value_type = Item;
    static constexpr std::size_t capacity = Capacity;

    SmallList() = default;
    SmallList(std::initializer_list<Item> items) {
        for (const Item& item : items) {
            push_back(item);
        }
    }

    Item& push_back(const Item& item) {
        expect(!full(), "the list is full");
        return items_[size_++] = item;
    }

    void erase(Item* item) {
        std::move(item + 1, end(), item);
        --size_;
    }

    std::size_t size() const { return size_; }
    bool empty() const { return size_ == 0; }
    bool full() const { return size_ == Capacity; }

    Item& operator[](std::size_t index) { return items_[index]; }
    const Item& operator[](std::size_t index) const { return items_[index]; }
    Item* begin() { return items_.data(); }
    Item* end() { return begin() + size_; }
    const Item* begin() const { return items_.data(); }
    const Item* end() const { return begin() + size_; }

private:
    std::size_t size_ = 0; ///< Declared first, to share a cache line with the first items.
    std::array<Item, Capacity> items_{};
};

} // namespace flakfall
