#include "draw/effect.hpp"

#include "core/accepts.hpp"
#include "draw/cue.hpp"

namespace flakfall {

template <>
const Fields& fields_of<Emitter>() {
    static const Fields fields{
        look<&Emitter::image>("image", required(name_of("image")),
                              "The image of each particle, tinted by colors."),
        look<&Emitter::count>("count", {"", 0, 500},
                              "How many particles are made each time the effect plays."),
        look<&Emitter::life>("life", {"seconds", 0.01, 60},
                             "The shortest and the longest life of a particle."),
        look<&Emitter::speed>("speed", accepts::speed(),
                              "The slowest and the fastest starting speed of a particle."),
        look<&Emitter::direction>("direction", accepts::degrees(),
                                  "The middle of the fan in which particles fly, measured from the "
                                  "way the entity faces."),
        look<&Emitter::spread>("spread", {"degrees", 0, 360},
                               "The width of the fan in which particles fly."),
        look<&Emitter::area>("area", accepts::length(),
                             "The width and height of the box in which particles start."),
        look<&Emitter::offset>(
            "offset", accepts::position(),
            "The offset from the entity to the middle of the box in which particles start."),
        look<&Emitter::size>("size", accepts::length(),
                             "A particle's width at birth and at the end of its life."),
        look<&Emitter::stretch>(
            "stretch", {"times", 0.01, 100},
            "A particle's length over its width. Above 1, the particle points the way it moves."),
        look<&Emitter::spin>("spin", {"degrees a second", 0, 10'000},
                             "The fastest that a particle spins, either way."),
        look<&Emitter::fall>("fall", {"units a second, each second", -10'000, 10'000},
                             "The gravity on particles. Below 0, they rise."),
        look<&Emitter::drag>("drag", {"a second", 0, 60}, "How quickly a particle loses speed."),
        look<&Emitter::fade_in>(
            "fade_in", accepts::share(),
            "The share of its life over which a particle fades in. It fades out over the rest."),
        look<&Emitter::colors>(
            "colors", {},
            "The colours that a particle passes through, from birth to the end of its life."),
        look<&Emitter::blend>("blend", one_of({"normal", "add"}),
                              "How particles mix with what is behind them. Use add for light."),
    };
    return fields;
}

template <>
const Fields& fields_of<Effect>() {
    static const Fields fields{
        look<&Effect::sound>(
            "sound", name_of("sound"),
            "The sound that the effect plays: a file in sounds/, without its extension."),
        look<&Effect::volume>("volume", accepts::share(), "How loud the effect's sound is."),
        look<&Effect::priority>("priority", {"", 0, highest_priority},
                                "The sound's priority when too many play at once. A sound never "
                                "cuts off one of higher priority."),
        look<&Effect::pitch_spread>(
            "pitch_spread", {"semitones", 0, 12},
            "The most that the sound's pitch varies at random, either way."),
        look<&Effect::chain_pitch>(
            "chain_pitch", {"semitones", -24, 24},
            "The sound's change of pitch at each step of a chain. Longer chains keep the last."),
        look<&Effect::shake>("shake", {"units", 0, 100}, "How far the field jolts."),
        look<&Effect::hit_stop>("freeze", {"seconds", 0, 1},
                                "How long the game holds still, unless a player fires."),
        look<&Effect::slow>("slow", {"seconds", 0, 10},
                            "How many seconds of the game run in slow motion after the effect."),
        look<&Effect::pieces>("pieces", {"", 0, 8},
                              "When the effect plays for a death, the sprite breaks into this many "
                              "columns of pieces, which fall."),
        look<&Effect::piece_effect>(
            "piece_effect", name_of("effect"),
            "An effect that repeats on each falling piece of the broken sprite."),
        look<&Effect::fireballs, &FireCluster::fire>(
            "fireballs.fire", name_of("fire"),
            "How the effect's fireballs look. They do no damage."),
        look<&Effect::fireballs, &FireCluster::count>("fireballs.count", {"", 0, 50},
                                                      "How many fireballs the effect makes."),
        look<&Effect::fireballs, &FireCluster::radius>(
            "fireballs.radius", accepts::length(),
            "The least and the greatest radius of a fireball."),
        look<&Effect::fireballs, &FireCluster::area>(
            "fireballs.area", accepts::length(),
            "The width and height of the box in which the fireballs go off."),
        look<&Effect::fireballs, &FireCluster::over>(
            "fireballs.over", {"seconds", 0, 60}, "The time from the first fireball to the last."),
        look<&Effect::every>("every", {"seconds", 0.01, 3600},
                             "The average time between plays of an effect that repeats."),
        look<&Effect::steady>(
            "steady", {}, "The effect repeats at exactly the gap in `every`, and not at random."),
    };
    return fields;
}

} // namespace flakfall
