#pragma once

#include "ecs/sparse_index.hpp"

namespace flakfall {

/// The values of one component class, packed into pages so that adding one never moves another.
template <typename Component>
class ComponentMap final : public SparseIndex {
public:
    std::unique_ptr<SparseIndex> clone() const override {
        return std::make_unique<ComponentMap>(*this);
    }

    Component& add(Entity entity, const Component& component) {
        const std::uint32_t position = append(entity);
        if (position / page_size == pages_.size()) {
            pages_.emplace_back(page_size);
        }
        return at(position) = component;
    }

    Component& at(std::uint32_t position) {
        return pages_[position / page_size][position % page_size];
    }

    /// The value of a slot that has one, on or off.
    Component& of(std::uint32_t slot) { return at(entry(slot) & ~skip_bit); }

private:
    static constexpr std::uint32_t page_size = 256;

    void move_value(std::uint32_t from, std::uint32_t to) override { at(to) = at(from); }

    std::vector<std::vector<Component>> pages_;
};

} // namespace flakfall
