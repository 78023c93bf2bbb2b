#pragma once

#include "draw/cue.hpp"
#include "view/draw_context.hpp"

#include <vector>

namespace flakfall::view {

/// Floating score counters. Each sums the points of nearby kills for as long as they continue.
class ChainCounters {
public:
    /// Updates the counters from the last tick's events. Call after every step.
    void observe(const World& world, const Look& look, Cues& cues);

    void draw(const DrawContext& context) const;

private:
    struct Counter {
        Vec2 last_kill;
        Vec2 position; ///< Eases toward a spot beside `last_kill`.
        std::int64_t points = 0;
        int chain = 1;
        std::int64_t grew_at = 0;
    };

    void count(const World& world, const Event& event);
    void join_those_that_meet();

    std::vector<Counter> counters_;
};

} // namespace flakfall::view
