#include "sim/components/beam.hpp"

#include "core/accepts.hpp"
#include "sim/world.hpp"

namespace flakfall {
namespace {

void aim_beam(World& world, Entity entity, Vec2 target) {
    auto& beam = world.entities.get<Beam>(entity);
    beam.target = target;
    beam.has_target = true;
}

Ballistics beam_ballistics(const void* component, int /*turret*/) {
    return {static_cast<float>(accepts::speed().most),
            static_cast<const Beam*>(component)->bursts_into};
}

} // namespace

ComponentType beam_component() {
    return describe<Beam>({
        .name = "beam",
        .help = "A shot that strikes at once along the line to its aim, and is gone. Give its "
                "turret `heat`.",
        .fields{
            setting<&Beam::damage>("damage", accepts::health(), "The damage dealt to each victim."),
            setting<&Beam::range>("range", accepts::length(),
                                  "The beam's length; with 0 it ends at the aim."),
            setting<&Beam::margin>("margin", accepts::length(),
                                   "How near to a hitbox the beam must pass to hit it."),
            setting<&Beam::most>("most", {"hits", 1, 1000},
                                 "The most victims. The beam ends at the last one."),
            setting<&Beam::bursts_into>("bursts_into", name_of("prefab"),
                                        "The prefab spawned where the beam ends."),
            setting<&Beam::side>(
                "side", sides(),
                "The side that the beam is on. It strikes the hitboxes of the other side."),
            look<&Beam::streak, &StreakLook::color>(
                "color", {}, "The colour of the beam's glow; the core is white."),
            look<&Beam::streak, &StreakLook::width>("width", {"units", 0, 100},
                                                    "The width of the beam's white core."),
            look<&Beam::streak, &StreakLook::seconds>("shown", accepts::seconds(),
                                                      "How long the beam takes to fade."),
        },
        .traits{.aim = aim_beam, .ballistics = beam_ballistics},
    });
}

} // namespace flakfall
