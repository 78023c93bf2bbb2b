#pragma once

#include "draw/effect.hpp"
#include "draw/fire.hpp"
#include "draw/picture_look.hpp"
#include "text/translator.hpp"

#include <memory>
#include <optional>

namespace flakfall {

struct Palette {
    Color text{};
    Color muted{};
    Color accent{};
    Color partner{};
    Color reward{};
    Color warning{};
    Color rare{214, 140, 255};
    Color danger{};
    Color panel{};
    Color spent{};
    Color border{};
    Color health_full{};
    Color health_empty{};
};

struct InterfaceImages {
    Name logo{};
    Name icon{};
    Name crosshair{};
    Name crosshair_denied{};
    Name ammo{};
    Name chevron{};
    Name glow{};
    Name light_pool{};
    Name mouse{};
    Name warning{};
    Name lock_on{};
    Name scrap{};
    Name reroll{};
    Name padlock{};
    Name goal{};
    SmallList<Name, 3> medals{};
    Name mode{};
    Name missions{};
    Name career{};
    Name scores{};
    Name settings{};
    Name mods{};
    Name editor{};
    Name manual{};
    Name quit{};
    Name sound_tab{};
    Name display_tab{};
    Name comfort_tab{};
    Name controls_tab{};
    Name game_tab{};
};

struct InterfaceSounds {
    Name refused{};
    Name ammo_low{};
    Name wave_began{};
    Name wave_cleared{};
    Name tally_shot{};
    Name tally_city{};
    Name refill{};
    Name city_warning{};
    Name upgraded{};
    Name purchase{};
    Name reroll{};
    Name evolution{};
    Name family_bonus{};
    Name power_up_began{};
    Name power_up_ended{};
    Name special_ready{};
    Name overheated{};
    Name chain_ended{};
    Name salute{};
    Name game_won{};
    Name mission_won{};
    Name game_lost{};
    Name best_score{};
    Name goal{};
    Name menu_move{};
    Name menu_select{};
    Name menu_back{};
    Name menu_tab{};
    Name menu_toggle{};
    Name menu_slide{};
    Name firework{};
    Name pause{};
    Name title_music{};
    float music_volume = 1;
};

struct FontNames {
    SmallList<Name, 12> regular{};
    SmallList<Name, 12> bold{};
};

struct Feel {
    float shake = 1;
    float popup = 1;
    float hint = 5;
    float trail_fade = 1;
    float warning = 0;
    float hurry = 1;
    int most_particles = 1000;
    float crosshair = 44;
    float finger_offset = 120;
    float aim_speed = 1;
    float precise_aim = 1;
    float aim_near_threats = 1;
    float results_wait = 1;
    float full_rumble = 12;
};

/// One set of colours for a pixel screen, in place of those of every wave.
struct Inks {
    Color sky{};
    Color ground{};
    Color enemy{};
    Color player{};
    SmallList<Color, 16> cycle{};
};

/// An alternative palette that the player may choose, such as one for colour blindness.
struct ColorScheme {
    Name name{};
    Palette colors{};
    Inks inks{};
    Name title{};
};

/// What the player's settings ask of the picture.
struct Accessibility {
    bool calm = false; ///< Nothing blinks, and flashes are weak.
    float dimming = 0; ///< How much the sky is darkened, from 0 to 1.
    std::optional<Inks> inks{};
};

/// Everything seen and heard that belongs to no prefab.
struct Look {
    Palette colors;
    InterfaceImages images;
    InterfaceSounds sounds;
    FontNames fonts;
    Feel feel;
    std::vector<Effect> effects;
    std::vector<FireLook> fires;
    std::vector<PictureLook> pictures;
    std::vector<ColorScheme> palettes;
    Accessibility accessibility;
    std::shared_ptr<const text::Language> language = std::make_shared<text::Language>();

    text::Translator translator(const NameBook& names) const { return {*language, names}; }
};

template <>
const Fields& fields_of<Palette>();
template <>
const Fields& fields_of<InterfaceImages>();
template <>
const Fields& fields_of<InterfaceSounds>();
template <>
const Fields& fields_of<FontNames>();
template <>
const Fields& fields_of<Feel>();
template <>
const Fields& fields_of<Inks>();
template <>
const Fields& fields_of<ColorScheme>();

/// Calls `visit(key, record)` for each table under `look`.
template <typename AnyLook, typename Visit>
void for_each_section(AnyLook& sections, Visit visit) {
    visit("colors", sections.colors);
    visit("images", sections.images);
    visit("sounds", sections.sounds);
    visit("fonts", sections.fonts);
    visit("feel", sections.feel);
}

} // namespace flakfall
