#include "sim/siege/usefulness.hpp"

#include "sim/actions/refresh.hpp"
#include "sim/components/turret.hpp"
#include "sim/rules/rules.hpp"
#include "sim/siege/prize.hpp"
#include "sim/siege/upgrades.hpp"

#include <utility>

namespace flakfall {
namespace {

bool plays_the_same(const Part& a, const Part& b) {
    if (a.has_bytes_of(b)) {
        return true;
    }
    const ComponentType& type = *a.type;
    const std::vector<Name> entries = type.record_names(a.data());
    return entries == type.record_names(b.data()) && std::ranges::all_of(entries, [&](Name entry) {
               return std::ranges::all_of(type.fields, [&](const Field& field) {
                   return field.role == Role::look || field.get(type.record(a.data(), entry)) ==
                                                          field.get(type.record(b.data(), entry));
               });
           });
}

bool plays_the_same(const Blueprint& a, const Blueprint& b) {
    const auto is_within = [](const Blueprint& some, const Blueprint& other) {
        return std::ranges::all_of(some.parts, [&](const Part& part) {
            const Part* twin = other.find(*part.type);
            return part.type->only_look || (twin != nullptr && plays_the_same(part, *twin));
        });
    };
    return is_within(a, b) && is_within(b, a);
}

void add_prefabs_named(const Overrides& overrides, std::vector<Name>& names) {
    for (const Change& change : overrides) {
        for (const Value& level : change.levels) {
            if (const auto* one = std::get_if<Scalar>(&level);
                one != nullptr && change.field->accepts.domain == "prefab") {
                names.push_back(std::get<Name>(*one));
            }
        }
    }
}

/// The prefabs on the field, and those that the mode, its waves or any status can bring.
std::vector<Name> prefabs_at_hand(const World& world, const Blueprint& director) {
    std::vector<Name> names;
    if (const ModeRules* mode = mode_rules(world)) {
        names = sent_by(mode->attack, world.rules->formations);
        for (const Act& act : mode->attack.acts) {
            add_prefabs_named(act.overrides, names);
        }
        for (const Wave& wave : mode->attack.waves) {
            add_prefabs_named(wave.overrides, names);
        }
        for (const Theme& theme : mode->attack.pool) {
            add_prefabs_named(theme.overrides, names);
        }
    }
    for (const Status& status : world.rules->statuses) {
        add_prefabs_named(status.overrides, names);
    }
    world.entities.each<Origin>([&](const Origin& origin) { names.push_back(origin.prefab); });
    for (const Part& part : director.parts) {
        // The turrets and cities that the mode itself names were all made at the start.
        if (part.type->id != type_id<Mode>) {
            std::ranges::copy(prefabs_named_by(part), std::back_inserter(names));
        }
    }
    return names;
}

void add_offspring(const Rules& rules, const Blueprint& prefab, std::vector<Name>& names) {
    for (const Part& part : prefab.parts) {
        std::ranges::copy(prefabs_named_by(part), std::back_inserter(names));
    }
    const auto* prize = prefab.find<Prize>();
    if (const PowerUp* power_up =
            find_named(rules.power_ups, prize != nullptr ? prize->power_up : Name{})) {
        names.push_back(power_up->gift.spawn);
        add_prefabs_named(power_up->overrides, names);
    }
}

/// Appends all that the prefabs in `names` can bring, each once and the nearest first.
void add_descendants(const Rules& rules, const Blueprints& blueprints, std::vector<Name>& names) {
    std::vector<Name> unread = std::exchange(names, {});
    for (std::size_t next = 0; next < unread.size(); ++next) {
        const Blueprint* prefab = find_named(blueprints.prefabs, unread[next]);
        if (prefab != nullptr && std::ranges::count(names, prefab->name) == 0) {
            names.push_back(prefab->name);
            add_offspring(rules, *prefab, unread);
        }
    }
}

Blueprints blueprints_after(World& world, Name card) {
    auto& taken = world.entities.ensure<TakenCards>(world.director);
    TakenCards before = taken;
    taken.add(card);
    Blueprints after = blueprints_in_force(world);
    taken = std::move(before);
    return after;
}

} // namespace

bool is_useful(World& world, const Card& card) {
    const Gift& gift = card.gift;
    if (gift.mends() || gift.refills || gift.spawn) {
        return true;
    }
    const Blueprints before = blueprints_in_force(world);
    const Blueprints after = blueprints_after(world, card.name);
    if (!plays_the_same(before.mode, after.mode)) {
        return true;
    }
    std::vector<Name> in_play = prefabs_at_hand(world, after.mode);
    add_descendants(*world.rules, before, in_play);
    return std::ranges::any_of(in_play, [&](Name name) {
        return !plays_the_same(*find_named(before.prefabs, name), *find_named(after.prefabs, name));
    });
}

Name prefab_in_play(const World& world, const Change& change) {
    std::vector<Name> of_guns;
    world.entities.each_in_order<Turret, Origin>(
        [&](const Turret&, const Origin& origin) { of_guns.push_back(origin.prefab); });
    add_descendants(*world.rules, *world.blueprints, of_guns);
    if (const auto own = std::ranges::find_first_of(of_guns, change.reach); own != of_guns.end()) {
        return *own;
    }
    std::vector<Name> others = prefabs_at_hand(world, world.blueprints->mode);
    add_descendants(*world.rules, *world.blueprints, others);
    const auto other = std::ranges::find_first_of(change.reach, others);
    return other != change.reach.end() ? *other : Name{};
}

} // namespace flakfall
