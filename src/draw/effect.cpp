#include "draw/effect.hpp"

#include "core/accepts.hpp"
#include "draw/cue.hpp"

namespace flakfall {

template <>
const Fields& fields_of<Emitter>() {
    static const Fields fields{
        look<&Emitter::image>("image", required(name_of("image")), "Tinted by colors."),
        look<&Emitter::count>("count", {"", 0, 500}, "How many."),
        look<&Emitter::life>("life", {"seconds", 0.01, 60}, "The shortest and the longest."),
        look<&Emitter::speed>("speed", accepts::speed(), "The slowest and the fastest."),
        look<&Emitter::direction>("direction", accepts::degrees(),
                                  "The middle of the fan, from the way the entity faces."),
        look<&Emitter::spread>("spread", {"degrees", 0, 360}, "How wide the fan is."),
        look<&Emitter::area>("area", accepts::length(), "The box in which they start."),
        look<&Emitter::offset>("offset", accepts::position(), "From the entity to that box."),
        look<&Emitter::size>("size", accepts::length(), "The width at birth and at the end."),
        look<&Emitter::stretch>("stretch", {"times", 0.01, 100},
                                "Length over width. Above 1 it points the way it moves."),
        look<&Emitter::spin>("spin", {"degrees a second", 0, 10'000}, "The most, either way."),
        look<&Emitter::fall>("fall", {"units a second, each second", -10'000, 10'000},
                             "Gravity; below 0 it rises."),
        look<&Emitter::drag>("drag", {"a second", 0, 60}, "How quickly it loses speed."),
        look<&Emitter::fade_in>("fade_in", accepts::share(),
                                "Of its life; it fades out over the rest."),
        look<&Emitter::colors>("colors", {}, "From birth to the end."),
        look<&Emitter::blend>("blend", one_of({"normal", "add"}), "add is for light."),
    };
    return fields;
}

template <>
const Fields& fields_of<Effect>() {
    static const Fields fields{
        look<&Effect::sound>("sound", name_of("sound"),
                             "A file in sounds/, without its extension."),
        look<&Effect::volume>("volume", accepts::share(), "How loud."),
        look<&Effect::priority>("priority", {"", 0, highest_priority},
                                "A sound never cuts off a higher one."),
        look<&Effect::pitch_spread>("pitch_spread", {"semitones", 0, 12},
                                    "The most that its pitch varies, either way."),
        look<&Effect::chain_pitch>("chain_pitch", {"semitones", -24, 24},
                                   "Its pitch at each step of a chain."),
        look<&Effect::shake>("shake", {"units", 0, 100}, "How far the field jolts."),
        look<&Effect::hit_stop>("freeze", {"seconds", 0, 1},
                                "How long the game holds still, unless a player fires."),
        look<&Effect::slow>("slow", {"seconds", 0, 10},
                            "How much of the game then runs in slowed time."),
        look<&Effect::pieces>(
            "pieces", {"", 0, 8},
            "For a death: the sprite breaks into so many columns of pieces, which fall."),
        look<&Effect::piece_effect>("piece_effect", name_of("effect"), "Repeats on each of those."),
        look<&Effect::fireballs, &FireCluster::fire>("fireballs.fire", name_of("fire"),
                                                     "How its fireballs look. They harm nothing."),
        look<&Effect::fireballs, &FireCluster::count>("fireballs.count", {"", 0, 50}, "How many."),
        look<&Effect::fireballs, &FireCluster::radius>("fireballs.radius", accepts::length(),
                                                       "The least and the most."),
        look<&Effect::fireballs, &FireCluster::area>("fireballs.area", accepts::length(),
                                                     "The box in which they go off."),
        look<&Effect::fireballs, &FireCluster::over>("fireballs.over", {"seconds", 0, 60},
                                                     "From the first to the last."),
        look<&Effect::every>("every", {"seconds", 0.01, 3600},
                             "The average gap, for an effect that repeats."),
        look<&Effect::steady>("steady", {}, "It repeats at exactly that gap."),
    };
    return fields;
}

} // namespace flakfall
