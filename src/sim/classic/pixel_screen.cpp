#include "sim/classic/pixel_screen.hpp"

namespace flakfall {

ComponentType pixel_screen_component() {
    const Accepts colors = required({});
    const Accepts image = required(name_of("image"));
    const Accepts sound = name_of("sound");
    return describe<PixelScreen>({
        .name = "pixel_screen",
        .help = "Draws the field a pixel a unit, with its own lettering, sounds and palettes. "
                "Each list of colours goes round.",
        .fields{
            look<&PixelScreen::shape>("shape", {"", 1, 100},
                                      "The width and height that the field is stretched to."),
            look<&PixelScreen::waves_each>("waves_each", {"", 1, 1000},
                                           "For which a palette lasts."),
            look<&PixelScreen::sky>("sky", colors, "For each palette."),
            look<&PixelScreen::ground>("ground", colors, "For each palette."),
            look<&PixelScreen::enemy>("enemy", colors, "For each palette."),
            look<&PixelScreen::player>("player", colors, "For each palette."),
            look<&PixelScreen::cycle>("cycle", colors,
                                      "What blasts and heads go through, less the sky's."),
            look<&PixelScreen::cycle_rate>(
                "cycle_rate", {"a second", 0, 3},
                "Changes of colour. More would be a hazard to photosensitive players."),
            look<&PixelScreen::letters>("letters", image,
                                        "A row of 64 square cells, for ASCII 32 to 95."),
            look<&PixelScreen::crosshair>("crosshair", image, "The pointer."),
            look<&PixelScreen::ammo>("ammo", image, "One shot under a turret."),
            look<&PixelScreen::siren>("siren", sound, "A wave begins."),
            look<&PixelScreen::refused>("refused", sound, "A shot is refused."),
            look<&PixelScreen::ammo_low>("ammo_low", sound, "A turret reaches turret.low_ammo."),
            look<&PixelScreen::count_shot>("count_shot", sound, "The tally counts a shot."),
            look<&PixelScreen::count_city>("count_city", sound, "The tally counts a city."),
            look<&PixelScreen::bonus_city>("bonus_city", sound, "A city is earned."),
            look<&PixelScreen::ending>("ending", sound, "The closing octagon."),
        },
        .scope = Scope::mode,
        .only_look = true,
    });
}

} // namespace flakfall
