#pragma once

#include "core/random.hpp"
#include "view/draw_context.hpp"

namespace flakfall::view {

/// Sparks, smoke and flashes. They never touch the game.
class Particles {
public:
    /// `facing` turns the emitter's fan, and `scale` sizes everything about it. Below a `vigour` of
    /// 1 there are fewer, and their light is weaker.
    void emit(const Emitter& emitter, Vec2 where, float facing, float scale, float vigour,
              std::size_t most);

    /// Moves them on by one tick.
    void advance();
    void draw(const DrawContext& context) const;

    std::size_t size() const { return particles_.size(); }

private:
    struct Particle {
        Name image;
        Vec2 position;
        Vec2 velocity;
        Vec2 sizes;
        float stretch;
        float rotation;
        float spin;
        float fall;
        float drag;
        float fade_in;
        float age;
        float life;
        SmallList<Color, 4> colors;
        Blend blend;
        float decoration;
        float strength;

        Color color_at(float share) const;
    };

    std::vector<Particle> particles_;
    Random random_;
};

} // namespace flakfall::view
