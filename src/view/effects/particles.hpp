#pragma once

#include "core/random.hpp"
#include "view/draw_context.hpp"

namespace flakfall::view {

/// Sparks, smoke and flashes. Particles never affect the simulation.
class Particles {
public:
    /// Emits particles, keeping at most `most` alive. `facing` rotates the emitter and `scale`
    /// sizes it. A `vigour` below 1 gives fewer and dimmer particles.
    void emit(const Emitter& emitter, Vec2 where, float facing, float scale, float vigour,
              std::size_t most);

    /// Advances the particles by one tick, in the world's wind.
    void advance(const World& world);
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
