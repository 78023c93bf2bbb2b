#pragma once

#include "core/field.hpp"
#include "storage/settings/bindings.hpp"

#include <set>

namespace flakfall::storage {

/// What the player can set. The numbers are percentages, except `frame_cap`.
struct Settings {
    int master_volume = 100;
    int effects_volume = 100;
    int music_volume = 100;
    bool fullscreen = false;
    bool vsync = true;
    int frame_cap = 0;
    int game_speed = 100;
    int shake = 100;
    bool reduced_flashing = false;
    int background_dimming = 0;
    int crosshair_size = 100;
    int text_size = 100;
    int dead_zone = 15;
    int response_curve = 180;
    int sensitivity = 100;
    int rumble = 100;
    bool slow_near_threats = false;
    bool aim_above_finger = false;
    bool one_button = false;
    bool unlock_everything = false;

    std::string palette{};  ///< The chosen palette's name; empty for the usual colours.
    std::string language{}; ///< The chosen language's code; empty for English.
    std::string name = "Player";
    std::string battery{};    ///< The battery last chosen.
    std::string difficulty{}; ///< The difficulty last chosen; empty for the default.
    std::set<std::string> mods_off{};
    /// The mods' load order. Mods that are not listed come last.
    std::vector<std::string> mod_order{};
    Bindings bindings{};

    /// Whether an assist is on. Assisted games have score tables of their own.
    bool is_assisted() const { return game_speed < 100 || slow_near_threats; }

    /// Takes each of `other`'s settings that is still at its default here, except those that suit
    /// only one display. The lists of mods are joined.
    void fill_in_from(const Settings& other);

    friend bool operator==(const Settings&, const Settings&) = default;
};

/// The sentence under a setting on the Settings screen. `setting_name` is its key in settings.json.
text::Phrase explanation_of(std::string_view setting_name);

} // namespace flakfall::storage

/// The settings that are numbers and switches.
template <>
const flakfall::Fields& flakfall::fields_of<flakfall::storage::Settings>();
