#include "sim/siege/attack.hpp"

#include "core/accepts.hpp"

#include <algorithm>
#include <iterator>

namespace flakfall {

template <>
const Fields& fields_of<RosterEntry>() {
    static const Fields fields{
        setting<&RosterEntry::from>(
            "from", {"wave", 1, 100'000},
            "The first wave with this threat, unless a wave from the pool names it sooner. The "
            "threat's first wave opens with one on its own."),
        setting<&RosterEntry::weight>("weight", accepts::weight(),
                                      "How often the threat is chosen, compared with the others."),
    };
    return fields;
}

template <>
const Fields& fields_of<Wave>() {
    static const Fields fields = with_entry_fields<&Wave::entries>({
        look<&Wave::title>("title", any_text(), "The text shown under the wave's number."),
        setting<&Wave::seconds>("seconds", required(accepts::seconds()),
                                "The time over which the wave's launches are spread."),
        setting<&Wave::budget>(
            "budget", {"", 0, 1000},
            "What the wave spends on threats from the roster, each at its threat.cost."),
        setting<&Wave::salvo>("salvo", {"", 1, 100},
                              "The most threats from the budget that are launched at once."),
        setting<&Wave::boss>("boss", name_of("prefab"),
                             "The prefab sent first, in the middle of the field."),
        setting<&Wave::bosses>(
            "bosses", name_of("prefab"),
            "If `boss` is among these, the seed chooses one of them in its place."),
        setting<&Wave::drawn>("drawn", {},
                              "Whether the seed gives the wave an entry of the `pool`. The wave's "
                              "own title, threats and formations take precedence."),
        setting<&Wave::twist>("twist", {"percent", 0, 100},
                              "How likely the wave is to get one of the `twists`."),
        setting<&Wave::choice>("choice", {},
                               "Whether the player chooses between two attacks, each with an entry "
                               "of the `pool` if the wave is `drawn`. The riskier also has one of "
                               "the `twists`, in place of `twist`'s chance."),
        setting<&Wave::threats>("threats", {"weight", 0, 1000, "prefab"},
                                "Weights that replace the roster's for this wave."),
        setting<&Wave::formations>(
            "formations", {"times", 0, 100, "formation"},
            "How many times each formation comes, on top of the budget; 1.5 is 1 or 2."),
    });
    return fields;
}

template <>
const Fields& fields_of<Theme>() {
    static const Fields fields{
        look<&Theme::title>("title", any_text(), "The text shown under the wave's number."),
        look<&Theme::text>("text", any_text(), "What to expect, shown before the wave."),
        setting<&Theme::from>("from", {"wave", 1, 100'000},
                              "The first wave that may get this entry. No entry comes twice while "
                              "another is unused."),
        setting<&Theme::to>("to", {"wave", 1, 100'000}, "The last wave that may get this entry."),
        setting<&Theme::not_in>("not_in", any_text(),
                                "The places in which no wave gets this entry."),
        setting<&Theme::scrap>("scrap", accepts::scrap(),
                               "The scrap for clearing a wave that has this entry."),
        setting<&Theme::rarity>("rarity", one_of({"common", "uncommon", "rare", "legendary"}),
                                "For a twist: the cards after its wave are at least this rare, "
                                "while any such are left."),
        setting<&Theme::threats>(
            "threats", {"weight", 0, 1000, "prefab"},
            "Weights that replace the roster's in a wave that gets this entry."),
        setting<&Theme::formations>(
            "formations", {"times", 0, 100, "formation"},
            "How many times each formation comes in a wave that gets this entry; 1.5 is 1 or 2."),
    };
    return fields;
}

template <>
const Fields& fields_of<Squad>() {
    static const Fields fields{
        setting<&Squad::prefab>("prefab", required(name_of("prefab")),
                                "The prefab of the squad's threats."),
        setting<&Squad::count>("count", {"", 1, 100}, "How many threats the squad has."),
        setting<&Squad::from>("from", one_of({"target", "left", "right"}),
                              "Where the squad enters: above the target, or at an edge. Half of "
                              "all formations are mirrored."),
        setting<&Squad::offset>("offset", accepts::position(),
                                "How far to the right of `from` the first threat enters."),
        setting<&Squad::spacing>("spacing", accepts::position(),
                                 "How far to the right of each threat the next one enters."),
        setting<&Squad::delay>(
            "delay", accepts::seconds(),
            "The time from the start of the formation to the squad's first threat."),
        setting<&Squad::interval>("interval", accepts::seconds(),
                                  "The time from each threat to the next."),
    };
    return fields;
}

template <>
const Fields& fields_of<Formation>() {
    static const Fields fields{
        setting<&Formation::aims_at>("aims_at", one_of({"any", "cities", "turrets"}),
                                     "The kind of target that the formation attacks. With any, "
                                     "each threat keeps its own preference."),
        setting<&Formation::one_target>(
            "one_target", {}, "Whether all of the formation's threats go for the same target."),
    };
    return fields;
}

template <>
const Fields& fields_of<Act>() {
    static const Fields fields{
        setting<&Act::from>("from", required({"wave", 1, 100'000}),
                            "The act's first wave. Its overrides last until the next act."),
        look<&Act::title>("title", any_text(), "The text shown with the act's first wave."),
        setting<&Act::place>(
            "place", name_of("place"),
            "Where the act is fought. Without `place` or `places`, the game stays where it is."),
        setting<&Act::places>("places", name_of("place"),
                              "Before the act, the player chooses between two of these that the "
                              "run has not visited."),
    };
    return fields;
}

template <>
const Fields& fields_of<Attack>() {
    static const Fields fields{
        setting<&Attack::skip>(
            "skip", {"wave", 1, 100'000},
            "Numbered waves to leave out, for a shorter mode. The others close up, and each `from` "
            "and `to` of the acts, the roster, the pool and the twists moves with them."),
        setting<&Attack::supply>("supply", {"weight", 0, 1000, "prefab"},
                                 "The carriers of power-ups, and how often each is chosen."),
        setting<&Attack::elite>(
            "elite", {"weight", 0, 1000, "status"},
            "The statuses that make a threat an elite, and how often each is chosen."),
    };
    return fields;
}

std::vector<Name> named_by(const Weights& threats, const Weights& times,
                           const std::vector<Formation>& formations) {
    std::vector<Name> names;
    std::ranges::transform(threats, std::back_inserter(names), &Weight::name);
    for (const Weight& wanted : times) {
        if (const Formation* formation = find_named(formations, wanted.name)) {
            std::ranges::transform(formation->squads, std::back_inserter(names), &Squad::prefab);
        }
    }
    return names;
}

std::vector<Name> sent_by(const Attack& attack, const std::vector<Formation>& formations) {
    std::vector<Name> sent;
    const auto add = [&](const auto& wave) {
        std::ranges::copy(named_by(wave.threats, wave.formations, formations),
                          std::back_inserter(sent));
    };
    std::ranges::transform(attack.roster, std::back_inserter(sent), &RosterEntry::name);
    std::ranges::transform(attack.supply, std::back_inserter(sent), &Weight::name);
    for (int number = 1; number <= std::ssize(attack.waves) + 1 && attack.wave(number) != nullptr;
         ++number) {
        const Wave& wave = *attack.wave(number);
        sent.push_back(wave.boss);
        sent.insert(sent.end(), wave.bosses.begin(), wave.bosses.end());
        add(wave);
    }
    std::ranges::for_each(attack.pool, add);
    std::ranges::for_each(attack.twists, add);
    return sent;
}

} // namespace flakfall
