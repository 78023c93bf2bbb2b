#pragma once

#include "sim/events.hpp"

#include <utility>
#include <vector>

namespace flakfall {

/// A reaction that something has set off in this tick.
struct DueReaction {
    Serial id = 0;
    Entity entity{};
    Name name{};
    std::size_t order = 0; ///< The order in which the reactions were set off.
    Entity other{};
    Event event{}; ///< Empty for `every`.
};

/// An entity with a `touched` reaction, and an entity whose hitbox it is touching.
struct Contact {
    std::pair<Serial, Serial> ids{};
    Entity entity{};
    Entity other{};
};

/// What `reactions_system` keeps between ticks, and its scratch space.
struct ReactionQueue {
    std::vector<Event> unheard; ///< Events reported after the reactions last ran.
    std::size_t heard = 0;      ///< How many of `World::events` the reactions have seen.
    std::vector<DueReaction> due;
    std::vector<Contact> contacts; ///< The contacts of the last tick, sorted by `ids`.
    Name looping;                  ///< The reaction that overran `mode.most_in_a_row`.

    /// Saves the events that the reactions have not seen. Call before the events are cleared.
    void carry_over(const std::vector<Event>& events) {
        unheard.insert(unheard.end(),
                       events.begin() + static_cast<std::ptrdiff_t>(std::min(heard, events.size())),
                       events.end());
        heard = 0;
    }
};

} // namespace flakfall
