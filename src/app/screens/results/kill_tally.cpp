#include "app/screens/results/kill_tally.hpp"

#include "app/screens/career/exhibits.hpp"
#include "sim/components/explosion.hpp"
#include "sim/components/threat.hpp"
#include "sim/siege/build.hpp"
#include "sim/siege/run_log.hpp"

#include <set>

namespace flakfall::app {
namespace {

/// The names of all the prefabs, reactions and statuses that one source can bring about. The run
/// log credits each kill to such a name.
class SpawnedPrefabs {
public:
    explicit SpawnedPrefabs(const Rules& rules) : rules_(rules) {}

    bool has(Name name) const { return names_.contains(name); }

    void add_prefab(Name name) {
        if (const Blueprint* prefab = find_named(rules_.prefabs, name);
            prefab != nullptr && names_.insert(name).second) {
            add_parts(*prefab);
        }
    }

    void add_parts(const Blueprint& blueprint) {
        for (const Part& part : blueprint.parts) {
            for (const Name entry : part.type->record_names(part.data())) {
                for (const Field& field : part.type->fields) {
                    if (field.accepts.domain == "prefab") {
                        add_value(field, field.get(part.type->record(part.data(), entry)));
                    }
                }
            }
        }
    }

    void add_changes(const Overrides& overrides) {
        for (const Change& change : overrides) {
            names_.insert(change.entry);
            for (const Value& level : change.levels) {
                add_value(*change.field, level);
            }
        }
    }

private:
    void add_value(const Field& field, const Value& value) {
        const auto* scalar = std::get_if<Scalar>(&value);
        const auto* name = scalar != nullptr ? std::get_if<Name>(scalar) : nullptr;
        if (name != nullptr && field.accepts.domain == "prefab") {
            add_prefab(*name);
        } else if (name != nullptr && field.accepts.domain == "status") {
            if (const Status* status = find_named(rules_.statuses, *name);
                status != nullptr && names_.insert(*name).second) {
                add_changes(status->overrides);
            }
        }
    }

    const Rules& rules_;
    std::set<Name> names_;
};

struct KillSource {
    Killer killer;
    SpawnedPrefabs offspring;
};

/// Every source of kills, in order of priority: a kill is credited to the first that could have
/// made it.
std::vector<KillSource> kill_sources(const World& world, const Look& look) {
    const Rules& rules = *world.rules;
    const text::Translator say = look.translator(rules.names);
    std::vector<KillSource> sources;
    const auto add = [&](std::string title, ui::Portrait portrait) -> SpawnedPrefabs& {
        sources.push_back({{std::move(title), std::move(portrait)}, SpawnedPrefabs{rules}});
        return sources.back().offspring;
    };
    const Battery* battery = battery_of(rules, world.setup);
    SpawnedPrefabs& guns =
        battery != nullptr
            ? add(say(battery->title), ui::portrait_of(battery->icon, battery_picture_shape))
            : add(say("Your turrets"_t), ui::portrait_of(look.images.crosshair));
    guns.add_prefab(world.mode().outer_turret);
    guns.add_prefab(world.mode().middle_turret);
    guns.add_changes(battery != nullptr ? battery->overrides : Overrides{});

    SpawnedPrefabs& chains = add(say("Chain explosions"_t), ui::portrait_of(look.images.icon));
    for (const Blueprint& prefab : rules.prefabs) {
        if (const auto* explosion = prefab.find<Explosion>();
            explosion != nullptr && prefab.find<Threat>() != nullptr) {
            chains.add_prefab(explosion->prefab);
        }
    }
    for (const Card* card : cards_held(world)) {
        SpawnedPrefabs& made = add(say(card->title), ui::portrait_of(card->icon));
        made.add_changes(card->overrides);
    }
    for (const Family& family : rules.families) {
        SpawnedPrefabs& made = add(say("{family} bonus"_t, {{"family", say(family.title)}}),
                                   ui::portrait_of(family.icon));
        for (const FamilyBonus& bonus : std::span{family.bonuses}.first(
                 static_cast<std::size_t>(bonus_level(world, family)))) {
            made.add_changes(bonus.overrides);
        }
    }
    add(say("Other blasts"_t), ui::portrait_of(look.images.crosshair));
    return sources;
}

} // namespace

std::vector<Killer> killers_in(const World& world, const Look& look) {
    std::vector<KillSource> sources = kill_sources(world, look);
    for (const NamedCount& dealt : run_log(world).kills) {
        std::find_if(sources.begin(), sources.end() - 1, [&](const KillSource& source) {
            return source.offspring.has(dealt.name);
        })->killer.kills += dealt.count;
    }
    std::vector<Killer> killers;
    for (KillSource& source : sources) {
        if (source.killer.kills > 0) {
            killers.push_back(std::move(source.killer));
        }
    }
    std::ranges::stable_sort(killers, std::greater{}, &Killer::kills);
    return killers;
}

} // namespace flakfall::app
