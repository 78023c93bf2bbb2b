#pragma once

#include "ecs/sparse_index.hpp"

#include <array>
#include <bit>

namespace flakfall {

/// The values of one component class, packed into pages so that adding one never moves another.
template <typename Component>
class ComponentMap final : public SparseIndex {
public:
    /// A power of two, so that the pages of any two classes begin together.
    static constexpr auto page_size = static_cast<std::uint32_t>(
        std::bit_floor(std::clamp<std::size_t>(16'384 / sizeof(Component), 1, 2048)));

    ComponentMap() = default;
    ComponentMap(const ComponentMap& other) : SparseIndex(other) {
        for (std::size_t page = 0; page * page_size < packed_size(); ++page) {
            pages_.push_back(std::make_unique<Page>(*other.pages_[page]));
        }
    }

    std::unique_ptr<SparseIndex> clone() const override {
        return std::make_unique<ComponentMap>(*this);
    }

    Component& add(Entity entity, const Component& component) {
        const std::uint32_t position = append(entity);
        if (position / page_size == pages_.size()) [[unlikely]] {
            pages_.push_back(std::make_unique<Page>());
        }
        return at(position) = component;
    }

    Component& at(std::uint32_t position) {
        return (*pages_[position / page_size])[position % page_size];
    }

    void erase(std::uint32_t slot) override {
        std::uint32_t gap = forget(slot);
        if (gap < lined_up) {
            gap = fill(gap, --lined_up);
        }
        fill(gap, packed_size() - 1);
        drop_last();
    }

    void take_into_line(std::span<const std::uint32_t> slots) override {
        std::uint32_t end = lined_up;
        for (const std::uint32_t slot : slots) {
            if (const Entity displaced = owner(end); displaced.index != slot) {
                const std::uint32_t from = position(slot);
                std::swap(at(from), at(end));
                set_owner(end, owner(from));
                set_owner(from, displaced);
            }
            ++end;
        }
        lined_up = end;
    }

private:
    using Page = std::array<Component, page_size>;

    /// Gives the gap that this leaves.
    std::uint32_t fill(std::uint32_t gap, std::uint32_t from) {
        if (gap != from) {
            at(gap) = at(from);
            set_owner(gap, owner(from));
        }
        return from;
    }

    void swap_values(std::uint32_t a, std::uint32_t b) override { std::swap(at(a), at(b)); }

    std::vector<std::unique_ptr<Page>> pages_;
};

} // namespace flakfall
