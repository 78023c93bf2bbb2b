#include "storage/settings.hpp"

namespace flakfall {

template <>
const Fields& fields_of<Settings>() {
    const auto percent = [](double least, double most) { return Accepts{"percent", least, most}; };
    static const Fields fields{
        setting<&Settings::master_volume>("master_volume", percent(0, 100), "Of everything."),
        setting<&Settings::effects_volume>("effects_volume", percent(0, 100),
                                           "Of shots, blasts and warnings."),
        setting<&Settings::music_volume>("music_volume", percent(0, 100), "Of the music."),
        setting<&Settings::fullscreen>("fullscreen", {}, "Alt+Enter switches it too."),
        setting<&Settings::vsync>("vsync", {},
                                  "Waits for the display, so that the picture does not tear."),
        setting<&Settings::frame_cap>(
            "frame_cap", {"frames a second", 0, 1000},
            "The most frames a second. The game's speed does not depend on it."),
        setting<&Settings::game_speed>("game_speed", percent(50, 100),
                                       "Slower games are scored in tables of their own."),
        setting<&Settings::shake>("shake", percent(0, 100), "How far explosions jolt the field."),
        setting<&Settings::reduced_flashing>(
            "reduced_flashing", {}, "Nothing blinks or changes colour, and flashes are weak."),
        setting<&Settings::background_dimming>(
            "background_dimming", percent(0, 100),
            "Darkens the sky. Classic then keeps its black one."),
        setting<&Settings::crosshair_size>("crosshair_size", percent(50, 200),
                                           "It does not change what a shot hits."),
        setting<&Settings::text_size>("text_size", percent(100, 130), "Small text grows the most."),
        setting<&Settings::dead_zone>("dead_zone", percent(0, 50),
                                      "How far a stick may drift before the crosshair moves."),
        setting<&Settings::response_curve>(
            "response_curve", percent(100, 300),
            "At 100% speed follows the stick evenly. Higher makes small pushes finer."),
        setting<&Settings::sensitivity>("sensitivity", percent(30, 250),
                                        "The crosshair's top speed, by stick or keys."),
        setting<&Settings::slow_near_threats>(
            "slow_near_threats", {},
            "For a stick or keys. Such games are scored in tables of their own."),
        setting<&Settings::one_button>(
            "one_button", {}, "In Classic, any mouse button fires the silo that gets there first."),
        setting<&Settings::unlock_everything>(
            "unlock_everything", {},
            "Opens every battery, card and alert level. Goals still count."),
    };
    return fields;
}

} // namespace flakfall
