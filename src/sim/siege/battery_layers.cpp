#include "sim/siege/battery_layers.hpp"

#include "sim/components/children.hpp"
#include "sim/components/reactions.hpp"
#include "sim/components/special.hpp"
#include "sim/rules/rules.hpp"

#include <algorithm>
#include <string>

namespace flakfall {
namespace {

/// A turret that the mode places as a child is replaced, as one in its row is.
void apply_battery(const Battery& battery, Blueprints& blueprints) {
    const Mode before = *blueprints.mode.find<Mode>();
    apply(battery.overrides, 1, blueprints);
    const Mode after = *blueprints.mode.find<Mode>();
    if (after.arms_placed_turrets && blueprints.mode.find<Children>() != nullptr) {
        for (Child& child : blueprints.mode.ensure<Children>().entries) {
            child.prefab = child.prefab == before.outer_turret    ? after.outer_turret
                           : child.prefab == before.middle_turret ? after.middle_turret
                                                                  : child.prefab;
        }
    }
}

bool are_alike(const Blueprint& one, const Blueprint& other) {
    return std::ranges::equal(one.parts, other.parts, [](const Part& a, const Part& b) {
        return a.type == b.type && a.has_bytes_of(b);
    });
}

/// Leaves each reaction to a special with the player whose battery has it.
void join_specials(const Rules& rules, Blueprint& mode, const Blueprint& second) {
    const When special = when_named("special");
    auto& joined = mode.ensure<Reactions>().entries;
    for (Reaction& reaction : joined) {
        reaction.player = reaction.when == special ? 1 : reaction.player;
    }
    const auto* reactions = second.find<Reactions>();
    for (Reaction reaction : reactions != nullptr ? reactions->entries : Reactions{}.entries) {
        if (reaction.when == special) {
            reaction.player = 2;
            reaction.name = Name{std::string{rules.names.spell(reaction.name)} + " of player 2"};
        }
        if (find_named(joined, reaction.name) == nullptr && !joined.full()) {
            joined.push_back(reaction);
        }
    }
    if (const auto* own = second.find<Special>();
        own != nullptr && mode.find<Special>() != nullptr) {
        mode.ensure<Special>().second_title = own->title;
    }
}

} // namespace

void apply_batteries(const World& world, Blueprints& blueprints) {
    const Battery* first = battery_of(*world.rules, world.setup);
    const Battery* second = second_battery_of(*world.rules, world.setup);
    if (second == nullptr) {
        if (first != nullptr) {
            apply_battery(*first, blueprints);
        }
        return;
    }
    const Blueprints before = blueprints;
    Blueprints seconds = blueprints;
    apply_battery(*first, blueprints);
    apply_battery(*second, seconds);

    auto& mode = blueprints.mode.ensure<Mode>();
    mode.second_outer_turret = seconds.mode.find<Mode>()->outer_turret;
    mode.second_middle_turret = seconds.mode.find<Mode>()->middle_turret;
    for (std::size_t place = 0; place < blueprints.prefabs.size(); ++place) {
        Blueprint& prefab = blueprints.prefabs[place];
        const bool is_firsts =
            prefab.name == mode.outer_turret || prefab.name == mode.middle_turret;
        const bool is_seconds =
            prefab.name == mode.second_outer_turret || prefab.name == mode.second_middle_turret;
        if (!is_firsts && (is_seconds || are_alike(prefab, before.prefabs[place]))) {
            prefab = seconds.prefabs[place];
        }
    }
    join_specials(*world.rules, blueprints.mode, seconds.mode);
}

} // namespace flakfall
