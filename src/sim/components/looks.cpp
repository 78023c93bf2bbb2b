#include "sim/components/looks.hpp"

#include "core/accepts.hpp"
#include "sim/rules/catalogue.hpp"

namespace flakfall {

ComponentTypes looks_components() {
    const Accepts effect = name_of("effect");
    return {
        describe<Sprite>({
            .name = "sprite",
            .help = "An image, drawn pointing up.",
            .fields{
                look<&Sprite::image>("image", required(name_of("image")),
                                     "A file in sprites/, without its extension."),
                setting<&Sprite::size>("size", accepts::length(),
                                       "Width and height, whatever the image's resolution."),
                setting<&Sprite::pivot>(
                    "pivot", {"share of the image", -10, 10},
                    "The point that it stands on and turns about; it may lie outside the image."),
                look<&Sprite::layer>("layer", {"", -100, 100},
                                     "Higher is in front. Trails and particles are at 0."),
                look<&Sprite::tint>("tint", {}, "Multiplies the image's colours."),
                look<&Sprite::damaged>("damaged", name_of("image"),
                                       "Shown in turn as health falls."),
                look<&Sprite::ruin>("ruin", name_of("image"), "Shown while it is a ruin."),
                look<&Sprite::hide_ruin>("hide_ruin", {}, "Its ruin is not drawn at all."),
                look<&Sprite::faces_travel>("faces_travel", {},
                                            "Mirrors it when it cruises or flies to the left."),
                look<&Sprite::mirror_some>("mirror_some", {},
                                           "Mirrors every other one, for variety."),
            },
        }),
        describe<HealthBar>({
            .name = "health_bar",
            .help = "A bar as wide as the sprite, from green to red.",
            .fields{
                look<&HealthBar::offset>("offset", accepts::position(),
                                         "From the entity; [0, 0] puts it above the sprite."),
                look<&HealthBar::hide_when_full>("hide_when_full", {},
                                                 "Appears with the first damage."),
            },
            .needs{"health", "sprite"},
            .only_look = true,
        }),
        describe<Glow>({
            .name = "glow",
            .help = "Light around the entity. Around a blast it also colours the lethal edge.",
            .fields{
                look<&Glow::color>("color", {}, "Its opacity is its strength."),
                look<&Glow::radius>("radius", accepts::length(),
                                    "How far it reaches; for a blast, beyond the edge."),
                look<&Glow::offset>("offset", accepts::position(), "From the entity."),
            },
            .only_look = true,
        }),
        describe<Trail>({
            .name = "trail",
            .help = "A line along the way it came.",
            .fields{
                look<&Trail::color>("color", {}, "At the head; it fades toward the tail."),
                look<&Trail::width>("width", {"units", 0, 100}, "At the head."),
                look<&Trail::length>("length", accepts::length(), "The most that shows."),
                look<&Trail::dash>("dash", accepts::length(), "A dash's length; 0 is unbroken."),
                look<&Trail::solid>("solid", {},
                                    "An even line without glow, which goes with its entity."),
            },
            .only_look = true,
        }),
        describe<Effects>({
            .name = "effects",
            .help = "The sounds, particles and shake for what happens to the entity.",
            .fields{
                look<&Effects::spawn>("spawn", effect, "When it appears."),
                look<&Effects::fire>("fire", effect,
                                     "When it fires, drops, splits, dives or heals."),
                look<&Effects::damage>("damage", effect, "When it is damaged and lives."),
                look<&Effects::death>("death", effect, "When it dies."),
                look<&Effects::revival>("revival", effect, "When its ruin is rebuilt."),
                look<&Effects::heal>("heal", effect, "When it is healed."),
                look<&Effects::deflect>("deflect", effect, "When its guard turns something away."),
                look<&Effects::charge>("charge", effect, "When it begins to wind up an attack."),
                look<&Effects::phase>("phase", effect, "When one of its phases begins."),
                look<&Effects::landing>("landing", effect, "When its warhead goes off."),
                look<&Effects::always>("always", effect, "Repeats while it lives."),
                look<&Effects::hurt>("hurt", effect, "Repeats, more often the more it is hurt."),
                look<&Effects::ruin>("ruin", effect, "Repeats while it is a ruin."),
            },
            .only_look = true,
        }),
    };
}

} // namespace flakfall
