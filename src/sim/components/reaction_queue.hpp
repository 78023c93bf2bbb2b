#pragma once

#include "sim/events.hpp"

#include <vector>

namespace flakfall {

/// A reaction that something has set off in this tick.
struct DueReaction {
    Serial id = 0;
    Entity entity{};
    Name name{};
    std::size_t order = 0; ///< In which it was noticed.
    Entity other{};
    Event event{}; ///< Empty for `every`.
};

/// What the reactions keep between ticks, and their working room.
struct ReactionQueue {
    std::vector<Event> unheard; ///< Those that came after the reactions had run.
    std::size_t heard = 0;      ///< Of the world's events, how many came before.
    std::vector<DueReaction> due;
    Name looping; ///< The reaction that overran `mode.most_in_a_row`.

    /// Call it before the events are cleared.
    void carry_over(const std::vector<Event>& events) {
        unheard.insert(unheard.end(),
                       events.begin() + static_cast<std::ptrdiff_t>(std::min(heard, events.size())),
                       events.end());
        heard = 0;
    }
};

} // namespace flakfall
