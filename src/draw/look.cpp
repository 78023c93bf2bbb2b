#include "draw/look.hpp"

#include "core/accepts.hpp"

namespace flakfall {

template <>
const Fields& fields_of<Palette>() {
    const Accepts color = required({});
    static const Fields fields{
        look<&Palette::text>("text", color, "The colour of the main text."),
        look<&Palette::muted>("muted", color, "The colour of captions."),
        look<&Palette::accent>("accent", color,
                               "The player's colour, for ammunition, marks and the selection."),
        look<&Palette::partner>("partner", color, "The second player's colour."),
        look<&Palette::reward>("reward", color, "The colour of points."),
        look<&Palette::warning>("warning", color,
                                "The colour of warnings, such as low ammunition."),
        look<&Palette::rare>("rare", {}, "The colour of a rare card."),
        look<&Palette::danger>("danger", color, "The colour of refusals, losses and errors."),
        look<&Palette::panel>("panel", color, "The colour behind menus, messages and bars."),
        look<&Palette::spent>("spent", color, "The colour of spent ammunition and idle controls."),
        look<&Palette::border>("border", color, "The colour of the window around the field."),
        look<&Palette::health_full>("health_full", color, "The colour of a full health bar."),
        look<&Palette::health_empty>("health_empty", color,
                                     "The colour of a health bar that is nearly empty."),
    };
    return fields;
}

template <>
const Fields& fields_of<InterfaceImages>() {
    using Images = InterfaceImages;
    const Accepts image = required(name_of("image"));
    static const Fields fields{
        look<&Images::logo>("logo", image, "The logo on the title screen."),
        look<&Images::icon>("icon", image, "The window's icon."),
        look<&Images::crosshair>("crosshair", image, "The pointer in play."),
        look<&Images::crosshair_denied>("crosshair_denied", image,
                                        "The pointer in play when no turret can fire."),
        look<&Images::ammo>("ammo", image, "The icon for one shot, under a turret."),
        look<&Images::chevron>("chevron", image, "An arrow, pointing up."),
        look<&Images::glow>("glow", image, "The shape of every glow."),
        look<&Images::light_pool>("light_pool", image, "The shape of a round light in the dark."),
        look<&Images::mouse>("mouse", image, "The mouse shown in the hint about the controls."),
        look<&Images::warning>("warning", image, "The sign under a city that is about to be hit."),
        look<&Images::lock_on>("lock_on", image,
                               "The mark on the target of an attack that is being wound up."),
        look<&Images::scrap>("scrap", name_of("image"), "The icon beside an amount of scrap."),
        look<&Images::reroll>("reroll", name_of("image"),
                              "The icon on the button that draws new cards."),
        look<&Images::padlock>("padlock", name_of("image"),
                               "The icon on anything that is still locked."),
        look<&Images::goal>("goal", name_of("image"),
                            "The icon on a goal, and on anything that has been won."),
        look<&Images::medals>("medals", image,
                              "The bronze, silver and gold medals, in that order."),
        look<&Images::mode>("mode", name_of("image"),
                            "The picture for a mode that has none of its own."),
        look<&Images::missions>("missions", name_of("image"),
                                "The picture for the missions, in the list of modes."),
        look<&Images::career>(
            "career", name_of("image"),
            "The icon on the title screen's career button. Draw it white, to be tinted."),
        look<&Images::scores>(
            "scores", name_of("image"),
            "The icon on the title screen's scores button. Draw it white, to be tinted."),
        look<&Images::settings>(
            "settings", name_of("image"),
            "The icon on the title screen's settings button. Draw it white, to be tinted."),
        look<&Images::editor>(
            "editor", name_of("image"),
            "The icon on the title screen's editor button. Draw it white, to be tinted."),
        look<&Images::manual>(
            "manual", name_of("image"),
            "The icon on the title screen's link to the manual. Draw it white, to be tinted."),
        look<&Images::mods>(
            "mods", name_of("image"),
            "The icon on the title screen's mods button. Draw it white, to be tinted."),
        look<&Images::quit>(
            "quit", name_of("image"),
            "The icon on the title screen's quit button. Draw it white, to be tinted."),
        look<&Images::sound_tab>(
            "sound_tab", name_of("image"),
            "The icon on the sound tab of the settings. Draw it white, to be tinted."),
        look<&Images::display_tab>(
            "display_tab", name_of("image"),
            "The icon on the display tab of the settings. Draw it white, to be tinted."),
        look<&Images::comfort_tab>(
            "comfort_tab", name_of("image"),
            "The icon on the comfort tab of the settings. Draw it white, to be tinted."),
        look<&Images::controls_tab>(
            "controls_tab", name_of("image"),
            "The icon on the controls tab of the settings. Draw it white, to be tinted."),
        look<&Images::game_tab>(
            "game_tab", name_of("image"),
            "The icon on the game tab of the settings. Draw it white, to be tinted."),
    };
    return fields;
}

template <>
const Fields& fields_of<InterfaceSounds>() {
    using Sounds = InterfaceSounds;
    const Accepts sound = name_of("sound");
    static const Fields fields{
        look<&Sounds::refused>("refused", sound, "Plays when a click cannot fire."),
        look<&Sounds::ammo_low>("ammo_low", sound,
                                "Plays when a turret's ammunition falls to turret.low_ammo."),
        look<&Sounds::wave_began>("wave_began", sound, "Plays with the banner that opens a wave."),
        look<&Sounds::wave_cleared>("wave_cleared", sound,
                                    "Plays when a wave is cleared and the tally opens."),
        look<&Sounds::tally_shot>("tally_shot", sound, "Plays as the tally counts shots."),
        look<&Sounds::tally_city>("tally_city", sound, "Plays as the tally counts a city."),
        look<&Sounds::refill>("refill", sound, "Plays when the turrets are refilled."),
        look<&Sounds::city_warning>("city_warning", sound, "Plays when a city is about to be hit."),
        look<&Sounds::upgraded>("upgraded", sound, "Plays when a card is taken."),
        look<&Sounds::purchase>("purchase", name_of("sound"),
                                "Plays when something is bought for scrap."),
        look<&Sounds::reroll>("reroll", name_of("sound"), "Plays when new cards are drawn."),
        look<&Sounds::evolution>("evolution", name_of("sound"),
                                 "Plays when an evolution is taken."),
        look<&Sounds::family_bonus>("family_bonus", name_of("sound"),
                                    "Plays when a family's bonus begins."),
        look<&Sounds::power_up_began>("power_up_began", sound, "Plays when a power-up begins."),
        look<&Sounds::power_up_ended>("power_up_ended", sound, "Plays when a power-up runs out."),
        look<&Sounds::special_ready>("special_ready", name_of("sound"),
                                     "Plays when a special is charged."),
        look<&Sounds::overheated>("overheated", name_of("sound"), "Plays when a turret overheats."),
        look<&Sounds::chain_ended>("chain_ended", name_of("sound"),
                                   "Plays when a long chain ends."),
        look<&Sounds::salute>("salute", name_of("sound"),
                              "Plays for the turrets' volley after an evolution or a victory."),
        look<&Sounds::game_won>("game_won", sound,
                                "Plays when a game other than a mission is won."),
        look<&Sounds::mission_won>("mission_won", name_of("sound"), "Plays when a mission is won."),
        look<&Sounds::game_lost>("game_lost", sound, "Plays when the game is lost."),
        look<&Sounds::best_score>("best_score", sound, "Plays for a new best score."),
        look<&Sounds::goal>("goal", sound,
                            "Plays when a goal is reached or an alert level is unlocked."),
        look<&Sounds::menu_move>("menu_move", sound, "Plays when a menu's selection moves."),
        look<&Sounds::menu_select>("menu_select", sound, "Plays when a menu item is chosen."),
        look<&Sounds::menu_back>("menu_back", sound, "Plays on going back from a menu."),
        look<&Sounds::menu_tab>("menu_tab", sound, "Plays when a menu's tab is opened."),
        look<&Sounds::menu_toggle>("menu_toggle", sound, "Plays when a menu's switch is toggled."),
        look<&Sounds::menu_slide>("menu_slide", sound, "Plays when a menu's slider moves."),
        look<&Sounds::firework>("firework", sound, "Plays when a firework bursts over a victory."),
        look<&Sounds::pause>("pause", sound, "Plays when the game is paused."),
        look<&Sounds::title_music>("title_music", name_of("music"),
                                   "The music of the title screen."),
        look<&Sounds::music_volume>("music_volume", accepts::share(), "The volume of all music."),
    };
    return fields;
}

template <>
const Fields& fields_of<FontNames>() {
    static const Fields fields{
        look<&FontNames::regular>(
            "regular", required(name_of("font")),
            "The font files for regular text, looked for in fonts/ and then on the system. Each "
            "letter comes from the first font that has it."),
        look<&FontNames::bold>("bold", required(name_of("font")),
                               "The font files for bold text, looked for in fonts/ and then on the "
                               "system. Each letter comes from the first font that has it."),
    };
    return fields;
}

template <>
const Fields& fields_of<Feel>() {
    const Accepts seconds{"seconds", 0.01, 60};
    static const Fields fields{
        look<&Feel::shake>("shake", {"times", 0, 10}, "Multiplies every effect's shake."),
        look<&Feel::popup>("popup", seconds,
                           "How long points float over the field after they are scored."),
        look<&Feel::hint>("hint", seconds, "How long a hint stays."),
        look<&Feel::trail_fade>("trail_fade", seconds, "How long a trail outlives its missile."),
        look<&Feel::warning>("warning", accepts::seconds(),
                             "How long before a city is hit its warning appears."),
        look<&Feel::hurry>("hurry", {"times", 1, 10},
                           "The game's speed while the player has nothing left to fire."),
        look<&Feel::most_particles>("most_particles", {"", 0, 100'000},
                                    "The most particles that can exist at one time."),
        look<&Feel::crosshair>("crosshair", {"units", 8, 400}, "The size of the crosshair."),
        look<&Feel::finger_offset>(
            "finger_offset", {"units", 0, 400},
            "How far above a finger the aim is, for a player who asks for that."),
        look<&Feel::aim_speed>("aim_speed", {"field widths a second", 0.01, 100},
                               "The speed of a crosshair that keys or a stick move."),
        look<&Feel::precise_aim>(
            "precise_aim", accepts::share(),
            "The share of aim_speed that is left while the precise aim button is held."),
        look<&Feel::aim_near_threats>("aim_near_threats", accepts::share(),
                                      "The share of aim_speed that is left near a threat, if the "
                                      "player has turned that assist on."),
        look<&Feel::results_wait>(
            "results_wait", {"seconds", 0, 10},
            "How long the player must stop firing before a result's menu opens."),
        look<&Feel::full_rumble>("full_rumble", {"units", 0.01, 1000},
                                 "The shake of an effect that makes a pad rumble its hardest."),
    };
    return fields;
}

template <>
const Fields& fields_of<ColorScheme>() {
    static const Fields fields{look<&ColorScheme::title>(
        "title", any_text(), "The palette's title in the settings, in place of its name.")};
    return fields;
}

template <>
const Fields& fields_of<Inks>() {
    const Accepts color = required({});
    static const Fields fields{
        look<&Inks::sky>("sky", color, "The sky's colour on a pixel screen, in every wave."),
        look<&Inks::ground>("ground", color,
                            "The ground's colour on a pixel screen, in every wave."),
        look<&Inks::enemy>("enemy", color, "The enemy's colour on a pixel screen, in every wave."),
        look<&Inks::player>("player", color,
                            "The player's colour on a pixel screen, in every wave."),
        look<&Inks::cycle>(
            "cycle", color,
            "The colours that blasts and missile heads cycle through on a pixel screen."),
    };
    return fields;
}

} // namespace flakfall
