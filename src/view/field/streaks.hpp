#pragma once

#include "view/draw_context.hpp"
#include "view/effects/glare.hpp"

#include <vector>

namespace flakfall::view {

/// Beams, arcs and the rays of reactions, for as long as they take to fade.
class Streaks {
public:
    void observe(const World& world, const Glare& glare);
    void draw(const DrawContext& context) const;

private:
    struct Fading {
        Streak streak;
        std::int64_t tick;
        float vigour;
    };

    std::vector<Fading> fading_;
};

} // namespace flakfall::view
