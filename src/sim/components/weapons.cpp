#include "sim/components/weapons.hpp"

#include "core/accepts.hpp"
#include "sim/rules/catalogue.hpp"

namespace flakfall {
namespace {

void begin_turret(Turret& turret) {
    turret.ammo_left = turret.ammo;
}

/// A new stock keeps the shots spent.
void settle_turret(const Turret& before, Turret& turret) {
    turret.ammo_left = std::clamp(turret.ammo_left + turret.ammo - before.ammo, 0, turret.ammo);
}

} // namespace

ComponentTypes weapons_components() {
    const Accepts shots{"shots", 0, 100'000};
    return {
        describe<Turret>(
            {
                .name = "turret",
                .help = "Fires at the player's aim, from each of its barrels in turn.",
                .fields{
                    setting<&Turret::fires>("fires", required(name_of("prefab")), "The shot."),
                    setting<&Turret::ammo>("ammo", required(shots), "What a refill gives."),
                    setting<&Turret::reload>("reload", accepts::seconds(),
                                             "The least time between two shots."),
                    setting<&Turret::most_in_flight>("most_in_flight", {"shots", 1, 1000},
                                                     "It waits while this many of its own fly."),
                    setting<&Turret::cost>("cost", shots, "The ammunition that firing once takes."),
                    setting<&Turret::burst>("burst", {"shots", 1, 16}, "How many leave together."),
                    setting<&Turret::spread>(
                        "spread", accepts::length(),
                        "How far from the aim all but the first of them burst."),
                    look<&Turret::low_ammo>("low_ammo", shots, "It warns with this many left."),
                    state<&Turret::ammo_left>("ammo_left", shots, "What is left."),
                    state<&Turret::reload_ticks>("reload_ticks", accepts::ticks(),
                                                 "Until it can fire again."),
                    state<&Turret::number>("number", {"", 0, 32},
                                           "Its place from the left, and its key."),
                },
            },
            begin_turret, settle_turret),
        describe<Barrel>({
            .name = "barrel",
            .help = "On a turret's child: shots leave from the top edge of this sprite.",
            .fields{look<&Barrel::recoil>("recoil", accepts::length(),
                                          "How far a shot kicks it back.")},
            .needs{"sprite"},
        }),
        describe<Blast>({
            .name = "blast",
            .help = "A circle that grows, lingers and shrinks, and damages each entity once. "
                    "Its sprite is drawn as large as the circle.",
            .fields{
                setting<&Blast::radius>("radius", required(accepts::length()),
                                        "At its largest; multiplied by transform.scale."),
                setting<&Blast::grow>("grow", accepts::seconds(), "How long it grows."),
                setting<&Blast::linger>("linger", accepts::seconds(),
                                        "How long it stays at its largest; one tick at least."),
                setting<&Blast::shrink>("shrink", accepts::seconds(), "How long it shrinks."),
                setting<&Blast::damage>("damage", accepts::health(), "Taken from each victim."),
                setting<&Blast::side>("side", one_of({"enemy", "player"}),
                                      "It harms the hitboxes of the other side."),
                state<&Blast::chain>("chain", {"", 1, 1'000'000}, "Its place in a chain."),
                state<&Blast::reach>("reach", accepts::length(), "The lethal radius now."),
                state<&Blast::ticks>("ticks", accepts::ticks(), "Its age."),
            },
        }),
        describe<Guard>({
            .name = "guard",
            .help = "Turns away blasts, warheads and beams that come from ahead.",
            .fields{
                setting<&Guard::arc>("arc", {"degrees", 0, 360},
                                     "How wide it is; 360 is all round."),
                look<&Guard::image>("image", name_of("image"), "Drawn while it is up."),
                look<&Guard::size>("size", accepts::length(), "Of that image."),
                look<&Guard::offset>("offset", accepts::position(),
                                     "From the entity to that image."),
                look<&Guard::tint>("tint", {}, "Multiplies the image's colours."),
                state<&Guard::raised>("raised", {}, "Whether it is up."),
            },
        }),
        describe<Explosion>({
            .name = "explosion",
            .help = "Leaves something where it dies. A blast left so continues the chain.",
            .fields{
                setting<&Explosion::prefab>("prefab", required(name_of("prefab")),
                                            "What it leaves."),
                setting<&Explosion::highest>(
                    "highest", accepts::position(),
                    "Dying nearer to the top than this, it leaves nothing."),
            },
            .needs{"health"},
        }),
        describe<Warhead>({
            .name = "warhead",
            .help = "Goes off on the first of the player's hitboxes that it touches, or on the "
                    "ground.",
            .fields{
                setting<&Warhead::damage>("damage", accepts::health(), "Taken from what it hits.")},
        }),
    };
}

} // namespace flakfall
