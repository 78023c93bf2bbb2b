#pragma once

#include "draw/cue.hpp"
#include "view/draw_context.hpp"

#include <vector>

namespace flakfall::view {

/// One figure for all the points scored in one place, which grows for as long as kills go on there.
class ChainCounters {
public:
    /// Call it after every step.
    void observe(const World& world, const Look& look, Cues& cues);

    void draw(const DrawContext& context) const;

private:
    struct Counter {
        Vec2 last_kill;
        Vec2 position; ///< It glides after the kills.
        std::int64_t points = 0;
        int chain = 1;
        std::int64_t grew_at = 0;
    };

    void count(const World& world, const Event& event);
    void join_those_that_meet();

    std::vector<Counter> counters_;
};

} // namespace flakfall::view
