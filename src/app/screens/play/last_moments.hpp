#pragma once

#include "draw/draw_list.hpp"
#include "sim/world.hpp"

#include <deque>

namespace flakfall::app {

/// The draw lists of the last second of a nearly lost game, for replaying its end.
class LastMoments {
public:
    /// Stores this frame's field. Keeps nothing while more than two cities stand.
    void record(const World& world, const DrawList& field);

    /// Whether enough frames are stored, ending just before `tick`, to replay it.
    bool leads_up_to(std::int64_t tick) const;
    /// The stored frame at `share`, from 0 (oldest) to 1 (newest). There must be at least one.
    const DrawList& at(float share) const;

private:
    struct Moment {
        std::int64_t tick = 0;
        DrawList field;
    };

    std::deque<Moment> moments_;
};

} // namespace flakfall::app
