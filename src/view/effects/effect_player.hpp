#pragma once

#include "draw/cue.hpp"
#include "view/effects/fireballs.hpp"
#include "view/effects/particles.hpp"
#include "view/effects/shake.hpp"
#include "view/effects/wrecks.hpp"

#include <utility>

namespace flakfall::view {

/// Plays the effects that entities name: their sounds, particles, fire, wrecks, shake and changes
/// of pace.
class EffectPlayer {
public:
    void observe(const World& world, const Look& look, Cues& cues);

    const Particles& particles() const { return particles_; }

    const Fireballs& fireballs() const { return fireballs_; }

    const Wrecks& wrecks() const { return wrecks_; }

    /// How far the field is jolted now.
    Vec2 shake() const { return shake_.offset(); }

    /// How fast the game should run now, as a share of its usual speed.
    float pace() const;

    /// The seconds for which the game should hold still. Asking clears it.
    float take_hit_stop() { return std::exchange(hit_stop_, 0.0F); }

    /// The hardest shake since the last call, whatever the settings make of it.
    float take_jolt() { return std::exchange(jolt_, 0.0F); }

private:
    struct Occasion {
        Vec2 where{};
        float facing = 0;
        float scale = 1;
        int chain = 0;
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

/// Where between the speakers a place on the field is heard.
float pan_of(const World& world, Vec2 where);

} // namespace flakfall::view
