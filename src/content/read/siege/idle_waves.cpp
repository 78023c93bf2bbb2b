#include "content/read/siege/checks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>

namespace flakfall {
namespace {

/// Whether any wave from `from` to `to` qualifies.
bool any_wave(const Attack& attack, int from, int to, bool (*qualifies)(const Wave&)) {
    // Every wave after the list is the same.
    const int last = std::min(to, std::max(from, static_cast<int>(attack.waves.size()) + 1));
    for (int number = from; number <= last; ++number) {
        if (const Wave* wave = attack.wave(number); wave != nullptr && qualifies(*wave)) {
            return true;
        }
    }
    return false;
}

std::optional<Finding> check_theme(const Attack& attack, const Theme& theme, bool is_twist) {
    if (theme.from > theme.to) {
        return Finding{
            fmt::format("never comes: it is for the waves from {} to {}", theme.from, theme.to),
            "Make from smaller, or to larger.", "from"};
    }
    const auto has_twist = +[](const Wave& wave) { return wave.twist > 0 || wave.choice; };
    const auto is_drawn = +[](const Wave& wave) { return wave.drawn; };
    if (any_wave(attack, theme.from, theme.to, is_twist ? has_twist : is_drawn)) {
        return std::nullopt;
    }
    const std::string_view key = is_twist ? "twist = 50" : "drawn = true";
    return Finding{fmt::format("never comes: none of the waves that it is for takes {}",
                               is_twist ? "a twist" : "an entry of the pool"),
                   fmt::format("Give one of those waves {}.", key)};
}

std::optional<Finding> check_bosses(const Wave& wave) {
    if (wave.bosses.empty() || std::ranges::count(wave.bosses, wave.boss) > 0) {
        return std::nullopt;
    }
    return Finding{"is never drawn from: the wave's boss is not in the list",
                   "Set boss to one of these."};
}

std::optional<Finding> check_act(const Audit& audit, const ModeRules& mode, const Act& act) {
    const Mode& keys = *mode.director.find<Mode>();
    for (const Name name : act.places) {
        if (const Place* place = find_named(audit.rules.places, name);
            place != nullptr && !place->suits(keys)) {
            return Finding{fmt::format("never offers place.{}: its field is [{:g}, {:g}], and the "
                                       "mode's width and ground are [{:g}, {:g}]",
                                       excerpt(audit.spell(name)), place->field.x, place->field.y,
                                       keys.field.x, keys.ground),
                           "Change the place's field, or take the place out of the list.",
                           "places"};
        }
    }
    if (mode.attack.act(act.from) == &act) {
        return std::nullopt;
    }
    return Finding{fmt::format("never begins: another act also begins at wave {}", act.from),
                   "Give each act a wave of its own, or change the other act.", "from"};
}

/// A place's `bosses` only narrow a wave's choice, and add nothing to it.
void warn_of_undrawn_bosses(Audit& audit, const Place& place) {
    for (const Name boss : place.bosses) {
        const auto lists_it = [&](const Wave& wave) {
            return wave.boss == boss || std::ranges::count(wave.bosses, boss) > 0;
        };
        const auto draws_it = [&](const ModeRules& mode) {
            return std::ranges::any_of(mode.attack.waves, lists_it) ||
                   (mode.attack.endless && lists_it(*mode.attack.endless));
        };
        if (std::ranges::none_of(audit.rules.modes, draws_it)) {
            audit.warn(audit.node_of("place", place.name, {"bosses"}),
                       {fmt::format("never brings prefab.{}: no wave has it among its bosses",
                                    excerpt(audit.spell(boss))),
                        "Add it to the bosses of a wave that is fought in this place."});
        }
    }
}

} // namespace

void warn_of_idle_waves(Audit& audit) {
    Verdicts verdicts{audit};
    for (const ModeRules& mode : audit.rules.modes) {
        const Attack& attack = mode.attack;
        const auto node = [&](const Words& within) {
            const Node* waves = audit.node_of("mode", mode.name, {"waves"});
            return waves != nullptr ? waves->find(within) : nullptr;
        };
        for (const Theme& theme : attack.pool) {
            verdicts.record(node({"pool", audit.spell(theme.name)}),
                            check_theme(attack, theme, false));
        }
        for (const Theme& theme : attack.twists) {
            verdicts.record(node({"twists", audit.spell(theme.name)}),
                            check_theme(attack, theme, true));
        }
        for (std::size_t index = 0; index < attack.waves.size(); ++index) {
            verdicts.record(node({std::to_string(index + 1), "bosses"}),
                            check_bosses(attack.waves[index]));
        }
        if (attack.endless) {
            verdicts.record(node({"endless", "bosses"}), check_bosses(*attack.endless));
        }
        const Words acts = attack.acts.empty() ? Words{} : node({"acts"})->keys();
        for (std::size_t index = 0; index < acts.size(); ++index) {
            verdicts.record(node({"acts", acts[index]}),
                            check_act(audit, mode, attack.acts[index]));
        }
    }
    verdicts.warn();
    for (const Place& place : audit.rules.places) {
        warn_of_undrawn_bosses(audit, place);
    }
}

} // namespace flakfall
