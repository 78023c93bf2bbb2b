#include "sim/classic/pixel_screen.hpp"

namespace flakfall {

ComponentType pixel_screen_component() {
    const Accepts colors = required({});
    const Accepts image = required(name_of("image"));
    const Accepts sound = name_of("sound");
    return describe<PixelScreen>({
        .name = "pixel_screen",
        .help = "Draws the field at one pixel a unit, with its own lettering, sounds and palettes. "
                "Each list of colours starts again after its last.",
        .fields{
            look<&PixelScreen::shape>("shape", {"", 1, 100},
                                      "The width and height that the field is stretched to."),
            look<&PixelScreen::waves_each>("waves_each", {"", 1, 1000},
                                           "How many waves each palette lasts."),
            look<&PixelScreen::sky>("sky", colors, "The sky's colour in each palette."),
            look<&PixelScreen::ground>("ground", colors, "The ground's colour in each palette."),
            look<&PixelScreen::enemy>("enemy", colors, "The enemy's colour in each palette."),
            look<&PixelScreen::player>("player", colors, "The player's colour in each palette."),
            look<&PixelScreen::cycle>("cycle", colors,
                                      "The colours that blasts and missile heads cycle through. "
                                      "The sky's colour is skipped."),
            look<&PixelScreen::cycle_rate>("cycle_rate", {"a second", 0, 3},
                                           "How often the `cycle` colour changes. Above the limit "
                                           "it would be a hazard to photosensitive players."),
            look<&PixelScreen::letters>("letters", image,
                                        "The font: a row of 64 square cells, for ASCII 32 to 95."),
            look<&PixelScreen::crosshair>("crosshair", image, "The image of the pointer."),
            look<&PixelScreen::ammo>("ammo", image,
                                     "The image of one shot in the stock under a turret."),
            look<&PixelScreen::siren>("siren", sound, "The sound when a wave begins."),
            look<&PixelScreen::refused>("refused", sound, "The sound when a shot is refused."),
            look<&PixelScreen::ammo_low>("ammo_low", sound,
                                         "The sound when a turret is down to turret.low_ammo."),
            look<&PixelScreen::count_shot>("count_shot", sound,
                                           "The sound when the tally counts a shot."),
            look<&PixelScreen::count_city>("count_city", sound,
                                           "The sound when the tally counts a city."),
            look<&PixelScreen::bonus_city>("bonus_city", sound,
                                           "The sound when a bonus city is earned."),
            look<&PixelScreen::ending>("ending", sound,
                                       "The sound of the octagon that ends the game."),
        },
        .scope = Scope::mode,
        .only_look = true,
    });
}

} // namespace flakfall
