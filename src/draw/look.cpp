#include "draw/look.hpp"

#include "core/accepts.hpp"

namespace flakfall {

template <>
const Fields& fields_of<Palette>() {
    const Accepts color = required({});
    static const Fields fields{
        look<&Palette::text>("text", color, "Text that matters."),
        look<&Palette::muted>("muted", color, "Captions."),
        look<&Palette::accent>("accent", color, "The player's: ammunition, marks, the selection."),
        look<&Palette::partner>("partner", color, "The second player's."),
        look<&Palette::reward>("reward", color, "Points."),
        look<&Palette::warning>("warning", color, "Low ammunition."),
        look<&Palette::rare>("rare", {}, "A rare card."),
        look<&Palette::danger>("danger", color, "Refusals, losses and errors."),
        look<&Palette::panel>("panel", color, "Behind menus, messages and bars."),
        look<&Palette::spent>("spent", color, "Ammunition that is gone, and idle controls."),
        look<&Palette::border>("border", color, "Around the field."),
        look<&Palette::health_full>("health_full", color, "A full health bar."),
        look<&Palette::health_empty>("health_empty", color, "An empty one."),
    };
    return fields;
}

template <>
const Fields& fields_of<InterfaceImages>() {
    using Images = InterfaceImages;
    const Accepts image = required(name_of("image"));
    static const Fields fields{
        look<&Images::logo>("logo", image, "On the title screen."),
        look<&Images::icon>("icon", image, "The window's icon."),
        look<&Images::crosshair>("crosshair", image, "The pointer in play."),
        look<&Images::crosshair_denied>("crosshair_denied", image, "When no turret can fire."),
        look<&Images::ammo>("ammo", image, "One shot under a turret."),
        look<&Images::chevron>("chevron", image, "An arrow, pointing up."),
        look<&Images::glow>("glow", image, "The shape of every glow."),
        look<&Images::mouse>("mouse", image, "In the hint on the controls."),
        look<&Images::warning>("warning", image, "Under a city that is about to be hit."),
        look<&Images::lock_on>("lock_on", image,
                               "On the target of an attack that is being wound up."),
        look<&Images::scrap>("scrap", name_of("image"), "Beside an amount of scrap."),
        look<&Images::reroll>("reroll", name_of("image"), "On the button that draws new cards."),
        look<&Images::padlock>("padlock", name_of("image"), "On what is still locked."),
        look<&Images::goal>("goal", name_of("image"), "On a goal, and on what has been won."),
        look<&Images::medals>("medals", image, "Bronze, silver and gold."),
        look<&Images::mode>("mode", name_of("image"), "For a mode without a picture of its own."),
        look<&Images::missions>("missions", name_of("image"), "For the missions, among the modes."),
        look<&Images::career>("career", name_of("image"),
                              "On the title screen's button. White, to be tinted."),
        look<&Images::scores>("scores", name_of("image"), "Likewise."),
        look<&Images::settings>("settings", name_of("image"), "Likewise."),
        look<&Images::mods>("mods", name_of("image"), "Likewise."),
        look<&Images::quit>("quit", name_of("image"), "Likewise."),
        look<&Images::sound_tab>("sound_tab", name_of("image"),
                                 "On a tab of the settings. White, to be tinted."),
        look<&Images::display_tab>("display_tab", name_of("image"), "Likewise."),
        look<&Images::comfort_tab>("comfort_tab", name_of("image"), "Likewise."),
        look<&Images::controls_tab>("controls_tab", name_of("image"), "Likewise."),
        look<&Images::game_tab>("game_tab", name_of("image"), "Likewise."),
    };
    return fields;
}

template <>
const Fields& fields_of<InterfaceSounds>() {
    using Sounds = InterfaceSounds;
    const Accepts sound = name_of("sound");
    static const Fields fields{
        look<&Sounds::refused>("refused", sound, "A click that cannot fire."),
        look<&Sounds::ammo_low>("ammo_low", sound, "A turret reaches turret.low_ammo."),
        look<&Sounds::wave_began>("wave_began", sound, "A wave's banner."),
        look<&Sounds::wave_cleared>("wave_cleared", sound, "The tally opens."),
        look<&Sounds::tally_shot>("tally_shot", sound, "The tally counts shots."),
        look<&Sounds::tally_city>("tally_city", sound, "The tally counts a city."),
        look<&Sounds::refill>("refill", sound, "The turrets are refilled."),
        look<&Sounds::city_warning>("city_warning", sound, "A city is about to be hit."),
        look<&Sounds::upgraded>("upgraded", sound, "An upgrade is taken."),
        look<&Sounds::purchase>("purchase", name_of("sound"), "Something is bought for scrap."),
        look<&Sounds::reroll>("reroll", name_of("sound"), "New cards are drawn."),
        look<&Sounds::evolution>("evolution", name_of("sound"), "An evolution is taken."),
        look<&Sounds::family_bonus>("family_bonus", name_of("sound"), "A family's bonus begins."),
        look<&Sounds::power_up_began>("power_up_began", sound, "A power-up begins."),
        look<&Sounds::power_up_ended>("power_up_ended", sound, "Its time is up."),
        look<&Sounds::special_ready>("special_ready", name_of("sound"), "A special is charged."),
        look<&Sounds::overheated>("overheated", name_of("sound"), "A turret overheats."),
        look<&Sounds::chain_ended>("chain_ended", name_of("sound"), "A long chain is over."),
        look<&Sounds::game_won>("game_won", sound, "The game is won."),
        look<&Sounds::game_lost>("game_lost", sound, "The game is lost."),
        look<&Sounds::best_score>("best_score", sound, "A new best score."),
        look<&Sounds::goal>("goal", sound, "A goal is reached, or an alert level opened."),
        look<&Sounds::menu_move>("menu_move", sound, "The selection moves."),
        look<&Sounds::menu_select>("menu_select", sound, "Something is chosen."),
        look<&Sounds::menu_back>("menu_back", sound, "Going back."),
        look<&Sounds::menu_tab>("menu_tab", sound, "A tab is opened."),
        look<&Sounds::menu_toggle>("menu_toggle", sound, "A switch is thrown."),
        look<&Sounds::menu_slide>("menu_slide", sound, "A slider moves."),
        look<&Sounds::firework>("firework", sound, "One bursts over a victory."),
        look<&Sounds::pause>("pause", sound, "The game is paused."),
        look<&Sounds::title_music>("title_music", name_of("music"), "Played on the title screen."),
        look<&Sounds::music_volume>("music_volume", accepts::share(), "Of all music."),
    };
    return fields;
}

template <>
const Fields& fields_of<FontNames>() {
    static const Fields fields{
        look<&FontNames::regular>("regular", required(name_of("font")),
                                  "File names, looked for in fonts/ and then on the system. "
                                  "Each letter comes from the first that has it."),
        look<&FontNames::bold>("bold", required(name_of("font")), "The same, for bold text."),
    };
    return fields;
}

template <>
const Fields& fields_of<Feel>() {
    const Accepts seconds{"seconds", 0.01, 60};
    static const Fields fields{
        look<&Feel::shake>("shake", {"times", 0, 10}, "Multiplies every effect's shake."),
        look<&Feel::popup>("popup", seconds, "How long points float."),
        look<&Feel::hint>("hint", seconds, "How long a hint stays."),
        look<&Feel::trail_fade>("trail_fade", seconds, "How long a trail outlives its missile."),
        look<&Feel::warning>("warning", accepts::seconds(),
                             "How long before a hit a city is warned."),
        look<&Feel::hurry>("hurry", {"times", 1, 10},
                           "The game's speed while the player has nothing left to fire."),
        look<&Feel::most_particles>("most_particles", {"", 0, 100'000}, "At one time."),
        look<&Feel::crosshair>("crosshair", {"units", 8, 400}, "Its size."),
        look<&Feel::aim_speed>("aim_speed", {"field widths a second", 0.01, 100},
                               "Of a crosshair that keys or a stick move."),
        look<&Feel::precise_aim>("precise_aim", accepts::share(),
                                 "Of that speed, with the precision button held."),
        look<&Feel::aim_near_threats>("aim_near_threats", accepts::share(),
                                      "Of that speed near a threat, with the slow-down on."),
        look<&Feel::results_wait>(
            "results_wait", {"seconds", 0, 10},
            "How long the player must stop firing before a result's menu opens."),
        look<&Feel::full_rumble>("full_rumble", {"units", 0.01, 1000},
                                 "The shake of an effect that makes a pad rumble its hardest."),
    };
    return fields;
}

template <>
const Fields& fields_of<Inks>() {
    const Accepts color = required({});
    static const Fields fields{
        look<&Inks::sky>("sky", color, "In every wave of a pixel screen."),
        look<&Inks::ground>("ground", color, "Likewise."),
        look<&Inks::enemy>("enemy", color, "Likewise."),
        look<&Inks::player>("player", color, "Likewise."),
        look<&Inks::cycle>("cycle", color, "What blasts and heads go through."),
    };
    return fields;
}

} // namespace flakfall
