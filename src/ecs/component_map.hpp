#pragma once

#include "ecs/pages.hpp"
#include "ecs/sparse_index.hpp"

#include <bit>

namespace flakfall {

/// The values of one component class, packed into pages so that adding one never moves another.
template <typename Component>
class ComponentMap final : public SparseIndex {
public:
    /// Values in a page. A power of two, so that the page boundaries of any two classes align.
    static constexpr auto page_size = static_cast<std::uint32_t>(
        std::bit_floor(std::clamp<std::size_t>(16'384 / sizeof(Component), 1, 2048)));

    ComponentMap() = default;
    ComponentMap(const ComponentMap& other) : SparseIndex(other) {
        for (std::uint32_t position = 0; position < packed_size(); ++position) {
            make_page_for(position);
            at(position) = other.at(position);
        }
    }

    static std::unique_ptr<SparseIndex> make() {
        return std::unique_ptr<SparseIndex>{new ComponentMap};
    }

    std::unique_ptr<SparseIndex> clone() const override {
        return std::unique_ptr<SparseIndex>{new ComponentMap{*this}};
    }

    Component& add(Entity entity, const Component& component) {
        const std::uint32_t position = append(entity);
        make_page_for(position);
        return at(position) = component;
    }

    Component& at(std::uint32_t position) { return page_of(position)[position % page_size]; }

    const Component& at(std::uint32_t position) const {
        return page_of(position)[position % page_size];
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
    Component* page_of(std::uint32_t position) const {
        return static_cast<Component*>(pages_[position / page_size]);
    }

    void make_page_for(std::uint32_t position) {
        if (position / page_size == pages_.size()) [[unlikely]] {
            pages_.add(new Component[page_size](),
                       [](void* page) { delete[] static_cast<Component*>(page); });
        }
    }

    /// Moves the value at `from` into `gap`, and returns `from`, the new gap.
    std::uint32_t fill(std::uint32_t gap, std::uint32_t from) {
        if (gap != from) {
            at(gap) = at(from);
            set_owner(gap, owner(from));
        }
        return from;
    }

    void swap_values(std::uint32_t a, std::uint32_t b) override { std::swap(at(a), at(b)); }

    Pages pages_;
};

} // namespace flakfall
