#pragma once

#include "draw/draw_list.hpp"
#include "sim/world.hpp"

#include <deque>

namespace flakfall::app {

/// The pictures of the last second of a game that is nearly lost, so that its end can be seen
/// again.
class LastMoments {
public:
    /// Call it with each frame's field. It keeps none while the game is safe.
    void record(const World& world, const DrawList& field);

    /// Whether it has enough of the ticks that led up to that one.
    bool leads_up_to(std::int64_t tick) const;
    /// `share` runs from 0, the oldest, to 1. It must have some.
    const DrawList& at(float share) const;

private:
    struct Moment {
        std::int64_t tick = 0;
        DrawList field;
    };

    std::deque<Moment> moments_;
};

} // namespace flakfall::app
