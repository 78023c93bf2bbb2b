#pragma once

#include "draw/cue.hpp"
#include "view/effects/fireballs.hpp"
#include "view/effects/particles.hpp"
#include "view/effects/shake.hpp"
#include "view/effects/wrecks.hpp"

#include <utility>

namespace flakfall::view {

/// Plays the effects that entities name: sounds, particles, fire, wrecks, screen shake, slow motion
/// and hit stop.
class EffectPlayer {
public:
    void observe(const World& world, const Look& look, const BuildFires& build, Cues& cues);

    const Particles& particles() const { return particles_; }

    const Fireballs& fireballs() const { return fireballs_; }

    const Wrecks& wrecks() const { return wrecks_; }

    /// The field's current screen-shake offset.
    Vec2 shake() const { return shake_.offset(); }

    /// How fast the game should run now, as a share of its usual speed.
    float pace() const;

    void end_slow_motion() { slow_seconds_left_ = 0; }

    /// Returns and clears the seconds for which the game should freeze.
    float take_hit_stop() { return std::exchange(hit_stop_, 0.0F); }

    /// The strongest shake since the last call, before the player's shake settings apply.
    float take_jolt() { return std::exchange(jolt_, 0.0F); }

private:
    struct Occasion {
        Vec2 where{};
        float facing = 0;
        float scale = 1;
        int chain = 0;
        float visibility = 1; ///< How well the entity that makes the effect can be seen.
    };

    void play_event(const World& world, const Look& look, const Event& event, Cues& cues);
    void play_repeating(const World& world, const Look& look, Cues& cues);
    void play(const World& world, const Look& look, const Effect& effect, const Occasion& occasion,
              Cues& cues);

    Particles particles_;
    Random random_;
    Fireballs fireballs_;
    Wrecks wrecks_;
    Shake shake_;
    float slow_seconds_ = 0;
    float slow_seconds_left_ = 0;
    float hit_stop_ = 0;
    float jolt_ = 0;
};

/// The stereo pan of a position on the field.
float pan_of(const World& world, Vec2 where);

} // namespace flakfall::view
