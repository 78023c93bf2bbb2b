#pragma once

#include "ecs/sparse_index.hpp"

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <vector>

namespace flakfall {

// The parts of a query that do not depend on its component classes. Their scratch space is
// thread-local, so that a query neither allocates nor writes to the manager. Queries nest, so that
// space is used as a stack.

/// The maps of a query's classes. The map of a class that no entity has ever had is null.
using MapList = std::initializer_list<const SparseIndex*>;

/// How many entities are in all of `required`, and in none of `excluded`.
int count_matches(MapList required, MapList excluded);

/// Finds the runs of positions at which all of a query's maps hold the same entities.
class Sweep {
public:
    struct Run {
        std::uint32_t first = 0;
        std::uint32_t length = 0;
    };

    /// None of `required` is null. A reversed query has no runs.
    Sweep(MapList required, MapList excluded, bool reversed);
    Sweep(const Sweep&) = delete;
    Sweep& operator=(const Sweep&) = delete;
    ~Sweep() {
        if (gaps_ > 0) {
            drop_gaps();
        }
    }

    /// The shortest of the required maps.
    const SparseIndex& owners() const { return *owners_; }

    /// The next run from `position` on, within one page and without an excluded entity. The run is
    /// empty once the lined-up positions are used up.
    Run next_run(std::uint32_t position, std::uint32_t page_size) {
        const std::uint32_t end = gaps_ > 0 ? skip_gaps(position) : lined_up_;
        return {position,
                position < end ? std::min(end - position, page_size - position % page_size) : 0};
    }

private:
    void list_gaps(MapList excluded);
    /// Advances `position` past any excluded positions there, and returns where the run from it
    /// ends.
    std::uint32_t skip_gaps(std::uint32_t& position);
    void drop_gaps() const;

    const SparseIndex* owners_;
    std::uint32_t lined_up_ = 0;
    std::size_t gaps_ = 0; ///< How many excluded positions this sweep has on the thread's stack.
};

/// The entities that match a query as it begins, oldest first.
class OldestFirst {
public:
    /// None of `required` is null. `serials` is by slot.
    OldestFirst(MapList required, MapList excluded, const std::vector<Serial>& serials);
    OldestFirst(const OldestFirst&) = delete;
    OldestFirst& operator=(const OldestFirst&) = delete;
    ~OldestFirst() { stack_.resize(first_); }

    std::size_t size() const { return size_; }
    Entity operator[](std::size_t index) const { return stack_[first_ + index].entity; }

    struct Ranked {
        Serial serial;
        Entity entity;
    };

private:
    std::vector<Ranked>& stack_;
    std::size_t first_;
    std::size_t size_ = 0;
};

} // namespace flakfall
