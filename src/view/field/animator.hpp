#pragma once

#include "sim/components/sprite.hpp"
#include "view/draw_context.hpp"

#include <vector>

namespace flakfall::view {

/// Chooses the frame that each sprite shows.
class Animator {
public:
    void observe(const World& world);

    /// Gives a sprite's picture its frame, and another image while an event's animation plays.
    void animate(const DrawContext& context, Entity entity, const Sprite& sprite,
                 Picture& picture) const;

private:
    struct Started {
        Entity entity;
        Name event;
        std::int64_t tick;
    };

    void start(const World& world, Entity entity, Name event);

    std::vector<Started> started_; ///< Each entity's latest event animation.
};

} // namespace flakfall::view
