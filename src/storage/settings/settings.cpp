#include "storage/settings/settings.hpp"

#include "core/expect.hpp"

#include <algorithm>

namespace flakfall {

using storage::Settings;

// Each help text is the key of a phrase, which `explanation_of` gives to the Settings screen.
template <>
const Fields& fields_of<Settings>() {
    const auto percent = [](double least, double most) { return Accepts{"percent", least, most}; };
    static const Fields fields{
        setting<&Settings::master_volume>("master_volume", percent(0, 100),
                                          "How loud the whole game is."_t.key),
        setting<&Settings::effects_volume>("effects_volume", percent(0, 100),
                                           "Shots, blasts, warnings and menus."_t.key),
        setting<&Settings::music_volume>("music_volume", percent(0, 100),
                                         "The soundtrack, in menus and in play."_t.key),
        setting<&Settings::fullscreen>("fullscreen", {}, "Fills the whole display."_t.key),
        setting<&Settings::vsync>(
            "vsync", {}, "Waits for the display, so that the picture does not tear."_t.key),
        setting<&Settings::frame_cap>(
            "frame_cap", {"frames a second", 0, 1000},
            "The most frames a second. The game's speed does not depend on it."_t.key),
        setting<&Settings::game_speed>(
            "game_speed", percent(50, 100),
            "Slows everything down. Slower games have their own top ten."_t.key),
        setting<&Settings::shake>("shake", percent(0, 100),
                                  "How hard explosions shake the screen."_t.key),
        setting<&Settings::reduced_flashing>(
            "reduced_flashing", {},
            "Nothing blinks or changes colour, and flashes are weak."_t.key),
        setting<&Settings::background_dimming>("background_dimming", percent(0, 100),
                                               "Darkens the sky, so that threats stand out."_t.key),
        setting<&Settings::crosshair_size>(
            "crosshair_size", percent(50, 200),
            "Easier to find in a busy sky. Your shots stay the same."_t.key),
        setting<&Settings::text_size>("text_size", percent(100, 130),
                                      "Makes small text larger, in menus and in play."_t.key),
        setting<&Settings::dead_zone>(
            "dead_zone", percent(0, 50),
            "How far a stick may drift before the crosshair moves."_t.key),
        setting<&Settings::response_curve>(
            "response_curve", percent(100, 300),
            "Higher makes small pushes of a stick move the crosshair less."_t.key),
        setting<&Settings::sensitivity>("sensitivity", percent(30, 250),
                                        "The crosshair's top speed, by stick or keys."_t.key),
        setting<&Settings::rumble>(
            "rumble", percent(0, 100),
            "How hard a pad shakes with big blasts, and when you are hit."_t.key),
        setting<&Settings::slow_near_threats>(
            "slow_near_threats", {},
            "A stick or keys aim more slowly near a threat. Such games have their own top ten."_t
                .key),
        setting<&Settings::aim_above_finger>(
            "aim_above_finger", {},
            "On a touch screen, so that your finger does not hide the target."_t.key),
        setting<&Settings::one_button>(
            "one_button", {},
            "In Classic, any mouse button fires the silo that gets there first."_t.key),
        setting<&Settings::unlock_everything>(
            "unlock_everything", {},
            "Opens every battery, card and alert level. Goals still count."_t.key),
    };
    return fields;
}

text::Phrase storage::explanation_of(std::string_view setting_name) {
    if (setting_name == "palette") {
        return "Colours that stay apart if you see green, red or blue weakly."_t;
    }
    if (setting_name == "language") {
        return "All but English are model-translated. A mod can correct one: see Languages in the manual."_t;
    }
    const Field* field = find_field(fields_of<Settings>(), setting_name);
    expect(field != nullptr, "there is no such setting");
    return {field->help};
}

void Settings::fill_in_from(const Settings& other) {
    const Settings before = *this;
    const Settings defaults;
    for (const Field& field : fields_of<Settings>()) {
        if (field.get(this) == field.get(&defaults)) {
            field.set(this, field.get(&other));
        }
    }
    fullscreen = before.fullscreen;
    vsync = before.vsync;
    frame_cap = before.frame_cap;
    for (const auto text : {&Settings::palette, &Settings::language, &Settings::name,
                            &Settings::battery, &Settings::difficulty}) {
        this->*text = this->*text == defaults.*text ? other.*text : this->*text;
    }
    bindings = bindings == defaults.bindings ? other.bindings : bindings;
    mods_off.insert(other.mods_off.begin(), other.mods_off.end());
    for (const std::string& mod : other.mod_order) {
        if (std::ranges::count(mod_order, mod) == 0) {
            mod_order.push_back(mod);
        }
    }
}

} // namespace flakfall
