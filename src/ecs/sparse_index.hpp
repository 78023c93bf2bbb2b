#pragma once

#include "ecs/entity.hpp"

#include <algorithm>
#include <memory>
#include <span>
#include <utility>
#include <vector>

namespace flakfall {

/// The capacity that lists start with, so that play seldom makes one grow.
constexpr std::size_t usual_room = 256;

/// The half of a component map that is the same for every class: who owns the value at each packed
/// position, and at which position each entity's value is.
class SparseIndex {
public:
    /// A position with this bit is switched off or absent, so a query needs just one test.
    static constexpr std::uint32_t skip_bit = 1U << 31;
    static constexpr std::uint32_t absent = ~0U;
    static constexpr int unordered = -1;

    SparseIndex() = default;
    SparseIndex(const SparseIndex&) = default;
    SparseIndex& operator=(const SparseIndex&) = delete;
    virtual ~SparseIndex() = default;
    virtual std::unique_ptr<SparseIndex> clone() const = 0;

    std::uint32_t entry(std::uint32_t slot) const {
        return slot < positions_.size() ? positions_[slot] : absent;
    }
    bool is_on(std::uint32_t slot) const { return entry(slot) < skip_bit; }
    bool is_stored(std::uint32_t slot) const { return entry(slot) != absent; }
    /// The packed position of a slot's value, on or off. The slot must have a value.
    std::uint32_t position(std::uint32_t slot) const { return positions_[slot] & ~skip_bit; }

    void switch_to(std::uint32_t slot, bool on) {
        switched_off_ += (on ? 0 : 1) - (is_on(slot) ? 0 : 1);
        positions_[slot] = on ? position(slot) : position(slot) | skip_bit;
    }

    /// The number of packed positions, holes included. A hole's owner is the default entity.
    std::uint32_t packed_size() const { return static_cast<std::uint32_t>(owners_.size()); }
    Entity owner(std::uint32_t position) const { return owners_[position]; }
    /// Whether every position has a value that is switched on.
    bool is_solid() const { return holes_.empty() && switched_off_ == 0; }

    /// Removes a slot's value, leaving no hole. If the value was lined up, the caller must erase
    /// the slot from every other map of the ordering too.
    virtual void erase(std::uint32_t slot) = 0;

    /// Removes a slot's value and leaves a hole, so that no other value moves.
    void vacate(std::uint32_t slot) {
        const std::uint32_t hole = forget(slot);
        owners_[hole] = {};
        holes_.push_back(hole);
    }

    const std::vector<std::uint32_t>& holes() const { return holes_; }

    /// Fills each hole with the last value. No hole may still be among the lined-up positions.
    void close_holes();
    /// Appends these slots' values, in this order, to the lined-up positions.
    virtual void take_into_line(std::span<const std::uint32_t> slots) = 0;
    /// Swaps a position with the last lined-up one, and shortens the lined-up range by one.
    void take_out_of_line(std::uint32_t position);

    int ordering = unordered; ///< The index of the manager's ordering that this map belongs to.
    /// How many leading positions have the same owners in every map of the ordering.
    std::uint32_t lined_up = 0;

protected:
    /// Gives the entity the next packed position.
    std::uint32_t append(Entity entity) {
        if (entity.index >= positions_.size()) {
            make_room_for(entity.index);
        }
        const std::uint32_t position = positions_[entity.index] = packed_size();
        owners_.push_back(entity);
        return position;
    }

    /// Marks a slot as absent, and returns the position that it had.
    std::uint32_t forget(std::uint32_t slot) {
        switched_off_ -= positions_[slot] >= skip_bit ? 1 : 0;
        return std::exchange(positions_[slot], absent) & ~skip_bit;
    }

    void set_owner(std::uint32_t position, Entity entity) {
        owners_[position] = entity;
        positions_[entity.index] =
            position | (switched_off_ > 0 ? positions_[entity.index] & skip_bit : 0);
    }

    void drop_last() { owners_.pop_back(); }

private:
    virtual void swap_values(std::uint32_t a, std::uint32_t b) = 0;
    /// Either position may be a hole.
    void swap_positions(std::uint32_t a, std::uint32_t b);
    void make_room_for(std::uint32_t slot);

    std::vector<std::uint32_t> positions_; ///< By the entity's index.
    std::vector<Entity> owners_;
    std::vector<std::uint32_t> holes_;
    int switched_off_ = 0;
};

} // namespace flakfall
