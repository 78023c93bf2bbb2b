#include "content/read/siege/stuck_threats.hpp"

#include "sim/components/children.hpp"
#include "sim/components/gravity.hpp"
#include "sim/components/timer.hpp"

#include <fmt/format.h>

namespace flakfall {

namespace {

bool is_stuck(const Blueprint& prefab) {
    const auto* gravity = prefab.find<Gravity>();
    const auto* timer = prefab.find<Timer>();
    const bool moves_otherwise = std::ranges::any_of(prefab.parts, [](const Part& part) {
        constexpr std::array<std::string_view, 8> movers{"path",   "cruise", "dive",   "flier",
                                                         "flight", "hover",  "patrol", "stepping"};
        return std::ranges::count(movers, part.type->name) > 0;
    });
    return prefab.find<Threat>() != nullptr && !moves_otherwise &&
           (gravity == nullptr || (gravity->speed == 0 && gravity->acceleration == 0)) &&
           (timer == nullptr || timer->then != TimerEnd::remove);
}

/// The named prefabs and all that they spawn in turn, except children, which move with their
/// parents.
std::vector<Blueprint> with_offspring(std::vector<Name> unread, const Rules& rules) {
    std::set<Name> seen;
    std::vector<Blueprint> prefabs;
    while (!unread.empty()) {
        const Name name = unread.back();
        unread.pop_back();
        if (const Blueprint* prefab =
                seen.insert(name).second ? find_named(rules.prefabs, name) : nullptr) {
            prefabs.push_back(*prefab);
            for (const Part& part : prefab->parts) {
                if (part.type->id != type_id<Children>) {
                    std::ranges::copy(prefabs_named_by(part), std::back_inserter(unread));
                }
            }
        }
    }
    return prefabs;
}

/// The layers of overrides that can apply on top of a mode's own and that change gravity.
std::vector<const Overrides*> layers_of_gravity(const Attack& attack, const Rules& rules) {
    std::vector<const Overrides*> layers;
    const auto add = [&](const auto& records) {
        for (const auto& record : records) {
            if (std::ranges::count(record.overrides, &component_type<Gravity>(), &Change::type) >
                0) {
                layers.push_back(&record.overrides);
            }
        }
    };
    add(rules.difficulties);
    add(attack.acts);
    add(attack.waves);
    add(attack.pool);
    add(attack.twists);
    add(rules.alerts);
    add(rules.places);
    return layers;
}

void warn_of_stuck(Reader& reader, const Blueprints& blueprints) {
    for (const Blueprint& prefab : blueprints.prefabs) {
        if (!is_stuck(prefab)) {
            continue;
        }
        const Node& definition =
            *reader.root.find(Words{"prefab", reader.names.spell(prefab.name)});
        const Node* speed = definition.find(Words{"gravity", "speed"});
        const bool own_fault = speed != nullptr && speed->number == 0;
        reader.problems.warning(
            own_fault ? speed->place : definition.key_place,
            fmt::format("{} is a threat with no speed: it never arrives, and its wave waits for it",
                        definition.path),
            own_fault || speed == nullptr
                ? "Give it a gravity.speed above 0, or a timer with then = \"remove\"."
                : "An override of a mode, difficulty, act or wave takes its gravity.speed away: "
                  "leave it some.");
    }
}

} // namespace

void warn_of_stuck_threats(Reader& reader, const Rules& rules) {
    for (const ModeRules& mode : rules.modes) {
        std::vector<Name> sent = sent_by(mode.attack, rules.formations);
        for (const Place& place : rules.places) {
            if (mode.attack.wave(1) != nullptr) {
                std::ranges::transform(place.threats, std::back_inserter(sent), &Weight::name);
            }
        }
        Blueprints usual{mode.director, with_offspring(std::move(sent), rules)};
        apply(mode.overrides, 1, usual);
        warn_of_stuck(reader, usual);
        for (const Overrides* layer : layers_of_gravity(mode.attack, rules)) {
            Blueprints changed = usual;
            apply(*layer, 1, changed);
            warn_of_stuck(reader, changed);
        }
    }
}

} // namespace flakfall
