#include "view/effects/particles.hpp"

#include "sim/components/wind.hpp"
#include "view/effects/color_ramp.hpp"
#include "view/field/wind_view.hpp"

namespace flakfall::view {

namespace {

constexpr float small_size = 16;

} // namespace

void Particles::emit(const Emitter& emitter, Vec2 where, float facing, float scale, float vigour,
                     std::size_t most) {
    const auto either_way = [&] { return random_.between(-0.5F, 0.5F); };
    for (int made = 0; made < emitter.count && particles_.size() < most; ++made) {
        if (vigour < 1 && !random_.chance(vigour)) {
            continue;
        }
        // Braces evaluate in order, so these draws are the same on every build.
        const Vec2 start{either_way() * emitter.area.x, either_way() * emitter.area.y};
        const float heading = facing + emitter.direction + either_way() * emitter.spread;
        particles_.push_back({
            .image = emitter.image,
            .position = where + rotated(emitter.offset + start, facing) * scale,
            .velocity =
                direction_of(heading) * random_.between(emitter.speed.x, emitter.speed.y) * scale,
            .sizes = emitter.size * scale,
            .stretch = emitter.stretch,
            .rotation = emitter.spin > 0 ? random_.between(0, 360) : 0,
            .spin = 2 * either_way() * emitter.spin,
            .fall = emitter.fall,
            .drag = emitter.drag,
            .fade_in = emitter.fade_in,
            .age = 0,
            .life = random_.between(emitter.life.x, emitter.life.y),
            .colors = emitter.colors,
            .blend = emitter.blend,
            // Small sparks add the most for the fewest pixels, so a slow renderer drops them last.
            .decoration = random_.between(0.01F, 1) *
                          (std::max(emitter.size.x, emitter.size.y) < small_size ? 0.5F : 1),
            .strength = emitter.blend == Blend::add ? mix(0.3F, 1, vigour) : 1,
        });
    }
}

void Particles::advance(const World& world) {
    const bool is_windy = world.mode_part<Wind>() != nullptr;
    for (Particle& particle : particles_) {
        particle.age += tick_seconds;
        particle.velocity.y += particle.fall * tick_seconds;
        particle.velocity -= particle.velocity * (particle.drag * tick_seconds);
        particle.position += particle.velocity * tick_seconds;
        if (is_windy) {
            particle.position += wind_at(world, particle.position) * tick_seconds;
        }
    }
    std::erase_if(particles_,
                  [](const Particle& particle) { return particle.age >= particle.life; });
}

Color Particles::Particle::color_at(float share) const {
    const float opacity =
        share < fade_in ? share / fade_in : (1 - share) / std::max(1 - fade_in, 0.01F);
    return along_ramp(colors, share).faded(opacity);
}

void Particles::draw(const DrawContext& context) const {
    constexpr float detail = 48;
    const float early = (1 - context.blend) * tick_seconds;
    // Additive particles are drawn over smoke, and each blend mode is one batch.
    for (const Blend blend : {Blend::normal, Blend::add}) {
        for (const Particle& particle : particles_) {
            if (particle.blend != blend) {
                continue;
            }
            const float age = std::max(particle.age - early, 0.0F);
            const float share = clamp01(age / particle.life);
            const float width = mix(particle.sizes.x, particle.sizes.y, share * (2 - share));
            const bool small = std::max(particle.sizes.x, particle.sizes.y) < small_size;
            context.list.add(Picture{
                .image = particle.image,
                .position = particle.position - particle.velocity * (particle.age - age),
                .size = {width, width * particle.stretch},
                .rotation = particle.stretch > 1 ? heading_of(particle.velocity)
                                                 : particle.rotation + particle.spin * age,
                .tint = particle.color_at(share).faded(particle.strength),
                .blend = blend,
                .detail = Vec2{detail, detail} * (small ? 0.25F : 2),
                .decoration = particle.decoration,
                .any_way_up = particle.stretch == 1 && !small,
            });
        }
    }
}

} // namespace flakfall::view
