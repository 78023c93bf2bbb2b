#include "bot/weapon.hpp"

#include "sim/actions/traits.hpp"
#include "sim/components/arc.hpp"
#include "sim/components/beam.hpp"
#include "sim/components/flight.hpp"
#include "sim/components/fuse.hpp"
#include "sim/components/homing.hpp"
#include "sim/components/pierce.hpp"
#include "sim/components/pull.hpp"
#include "sim/components/reactions.hpp"
#include "sim/components/turret.hpp"

#include <tuple>

namespace flakfall {
namespace {

constexpr float seconds_to_spare = 0.3F;
constexpr int longest_line_of_bursts = 4;

/// Follows a prefab through its mines and flights to the harm that it does.
void add_burst(const World& world, Name prefab, Weapon& weapon, int bursts_left) {
    const Blueprint* burst = world.prefab(prefab);
    if (burst == nullptr) {
        return;
    }
    const Blast blast = blast_of(*burst);
    weapon.blast = blast.radius > 0 ? blast : weapon.blast;
    if (const auto* pull = burst->find<Pull>(); pull != nullptr && pull->speed > 0) {
        weapon.blast.radius = std::max(
            blast.radius, std::min(pull->range, blast.radius + pull->speed * blast.linger));
    }
    if (const auto* arc = burst->find<Arc>(); arc != nullptr && arc->range > weapon.blast.radius) {
        weapon.blast = {.radius = arc->range, .damage = arc->damage};
    }
    if (const auto* fuse = burst->find<Fuse>(); fuse != nullptr && bursts_left > 0) {
        weapon.lies_for = fuse->arms_after + seconds_to_spare;
        add_burst(world, fuse->bursts_into, weapon, bursts_left - 1);
    }
}

} // namespace

Weapon weapon_of(const World& world, Entity turret) {
    const auto* gun = world.entities.try_get<Turret>(turret);
    const Blueprint* shot = gun != nullptr ? world.prefab(gun->fires) : nullptr;
    if (shot == nullptr) {
        return {};
    }
    Weapon weapon{.repeat = gun->repeat};

    const auto* fuse = shot->find<Fuse>();
    const Name burst = ballistics_of(world, gun->fires, gun->number).bursts_into;
    add_burst(world, burst || fuse == nullptr ? burst : fuse->bursts_into, weapon,
              longest_line_of_bursts);
    if (const auto* homing = shot->find<Homing>()) {
        weapon.homes = true;
        weapon.forgives = homing->range / 2;
    } else if (fuse != nullptr) {
        weapon.forgives = fuse->range / 2;
    }
    if (const auto* pierce = shot->find<Pierce>()) {
        std::tie(weapon.line_damage, weapon.line_margin, weapon.line_hits) =
            std::tie(pierce->damage, pierce->margin, pierce->most);
    } else if (const auto* beam = shot->find<Beam>()) {
        std::tie(weapon.line_damage, weapon.line_margin, weapon.line_hits) =
            std::tie(beam->damage, beam->margin, beam->most);
    }
    const auto* flight = shot->find<Flight>();
    weapon.until_release = flight != nullptr && flight->until_release;
    weapon.blast.radius *= gun->calibre / 100;
    if (weapon.blast.radius == 0) {
        weapon.blast.damage = std::max(weapon.line_damage, 1);
    }
    return weapon;
}

std::optional<float> reach_of_special(const World& world) {
    std::optional<float> reach;
    const When special = when_named("special");
    world.entities.each<Reactions>(Without<Inert>{}, [&](Entity entity,
                                                         const Reactions& reactions) {
        for (const Reaction& reaction : reactions.entries) {
            const Group& group = reaction.group;
            if (reaction.when != special ||
                (entity != world.director && group.pattern != Pattern::shot)) {
                continue;
            }
            Weapon weapon;
            add_burst(world, group.prefab, weapon, longest_line_of_bursts);
            add_burst(world, ballistics_of(world, group.prefab, 1).bursts_into, weapon,
                      longest_line_of_bursts);
            const bool in_a_row = group.pattern == Pattern::row || group.pattern == Pattern::shot;
            const float spread =
                group.spread * (in_a_row ? static_cast<float>(group.count - 1) / 2 : 1);
            if (const float own = reaction.nearest.radius + spread + weapon.blast.radius; own > 0) {
                reach = std::max(reach.value_or(0), own);
            }
        }
    });
    return reach;
}

} // namespace flakfall
