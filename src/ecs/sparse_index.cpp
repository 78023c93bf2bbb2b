#include "ecs/sparse_index.hpp"

#include <bit>

namespace flakfall {

void SparseIndex::make_room_for(std::uint32_t slot) {
    positions_.resize(std::max(std::bit_ceil(std::size_t{slot} + 1), usual_room), absent);
    owners_.reserve(usual_room);
    holes_.reserve(usual_room);
}

void SparseIndex::swap_positions(std::uint32_t a, std::uint32_t b) {
    std::swap(owners_[a], owners_[b]);
    swap_values(a, b);
    for (const std::uint32_t position : {a, b}) {
        if (owners_[position] != Entity{}) {
            set_owner(position, owners_[position]);
        }
    }
}

void SparseIndex::take_out_of_line(std::uint32_t position) {
    swap_positions(position, --lined_up);
    if (owners_[lined_up] == Entity{}) {
        holes_.push_back(lined_up);
    }
}

void SparseIndex::close_holes() {
    for (const std::uint32_t hole : holes_) {
        while (!owners_.empty() && owners_.back() == Entity{}) {
            drop_last();
        }
        // A hole that was lined up has moved since it was listed, and is listed again.
        if (hole < owners_.size() && owners_[hole] == Entity{}) {
            swap_positions(hole, packed_size() - 1);
            drop_last();
        }
    }
    holes_.clear();
}

} // namespace flakfall
