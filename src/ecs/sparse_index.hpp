#pragma once

#include "ecs/entity.hpp"

#include <memory>
#include <vector>

namespace flakfall {

/// The half of a component map that is the same for every class: who owns the value at each packed
/// position, and at which position each entity's value is.
class SparseIndex {
public:
    /// A position with this bit is switched off or absent, so a query needs just one test.
    static constexpr std::uint32_t skip_bit = 1U << 31;
    static constexpr std::uint32_t absent = ~0U;

    virtual ~SparseIndex() = default;
    virtual std::unique_ptr<SparseIndex> clone() const = 0;

    std::uint32_t entry(std::uint32_t slot) const {
        return slot < positions_.size() ? positions_[slot] : absent;
    }
    bool is_on(std::uint32_t slot) const { return entry(slot) < skip_bit; }
    bool is_stored(std::uint32_t slot) const { return entry(slot) != absent; }

    void switch_to(std::uint32_t slot, bool on) {
        positions_[slot] = on ? positions_[slot] & ~skip_bit : positions_[slot] | skip_bit;
    }

    /// Counts holes too. A hole's owner is the default entity.
    std::uint32_t packed_size() const { return static_cast<std::uint32_t>(owners_.size()); }
    Entity owner(std::uint32_t position) const { return owners_[position]; }

    /// Removes a slot's value and leaves a hole, so that no other value moves.
    void vacate(std::uint32_t slot) {
        const std::uint32_t position = positions_[slot] & ~skip_bit;
        owners_[position] = {};
        positions_[slot] = absent;
        holes_.push_back(position);
    }

    bool has_holes() const { return !holes_.empty(); }

    /// Fills each hole with the last value.
    void close_holes() {
        for (const std::uint32_t hole : holes_) {
            while (!owners_.empty() && owners_.back() == Entity{}) {
                owners_.pop_back();
            }
            if (hole < owners_.size()) {
                const Entity moved = owners_.back();
                move_value(packed_size() - 1, hole);
                owners_[hole] = moved;
                owners_.pop_back();
                positions_[moved.index] = hole | (positions_[moved.index] & skip_bit);
            }
        }
        holes_.clear();
    }

protected:
    /// Gives the entity the next packed position.
    std::uint32_t append(Entity entity) {
        if (entity.index >= positions_.size()) {
            positions_.resize(entity.index + 1, absent);
        }
        positions_[entity.index] = packed_size();
        owners_.push_back(entity);
        return positions_[entity.index];
    }

private:
    virtual void move_value(std::uint32_t from, std::uint32_t to) = 0;

    std::vector<std::uint32_t> positions_; ///< By the entity's index.
    std::vector<Entity> owners_;
    std::vector<std::uint32_t> holes_;
};

} // namespace flakfall
