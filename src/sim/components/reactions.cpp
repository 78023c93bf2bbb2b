#include "sim/components/reactions.hpp"

#include "core/accepts.hpp"

#include <algorithm>
#include <array>

namespace flakfall {
namespace {

constexpr std::array all_triggers{
    Trigger{"spawned", EventKind::spawned},
    Trigger{"damaged", EventKind::damaged},
    Trigger{"died", EventKind::died},
    Trigger{"hit", EventKind::damaged, true},
    Trigger{"killed", EventKind::died, true},
    Trigger{"fired", EventKind::fired},
    Trigger{"landed", EventKind::landed},
    Trigger{"healed", EventKind::healed},
    Trigger{"revived", EventKind::revived},
    Trigger{"deflected", EventKind::deflected},
    Trigger{"charging", EventKind::charging},
    Trigger{"phase_began", EventKind::phase_began},
    Trigger{"overheated", EventKind::overheated},
    Trigger{"wave_began", EventKind::wave_began},
    Trigger{"wave_cleared", EventKind::wave_cleared},
    Trigger{"upgraded", EventKind::upgraded},
    Trigger{"power_up_began", EventKind::power_up_began},
    Trigger{"refilled", EventKind::refilled},
    Trigger{"special", EventKind::special},
    Trigger{"arrived", EventKind::arrived},
};

Fields trigger_and_conditions() {
    std::vector<std::string_view> names{"never"};
    std::ranges::transform(all_triggers, std::back_inserter(names), &Trigger::name);
    const Accepts percent{"percent", 0, 100};
    return {
        setting<&Reaction::when>("when", one_of(names), "The event that sets it off."),
        setting<&Reaction::every>("every", accepts::seconds(),
                                  "Or a period; the first time is after one."),
        setting<&Reaction::chance>("chance", percent,
                                   "How often it happens, when all else allows."),
        setting<&Reaction::once>("once", {}, "It happens once in the entity's life."),
        setting<&Reaction::below>("below", percent,
                                  "Only with less than this of its health; 0 is with any."),
        setting<&Reaction::nth>("nth", {"", 1, 1'000'000},
                                "Only every time that the other conditions have held this often."),
        setting<&Reaction::chain>("chain", {"", 0, 1'000'000},
                                  "Only for damage from a chain at least this long."),
        setting<&Reaction::direct>("direct", {},
                                   "Only if no reaction's own damage caused the event."),
        setting<&Reaction::with_status>("with_status", name_of("status"),
                                        "Only while it has this status."),
        setting<&Reaction::other_status>("other_status", name_of("status"),
                                         "Only if the other party has this one."),
        setting<&Reaction::other_prefab>("other_prefab", name_of("prefab"),
                                         "Only if the other party is of exactly this prefab."),
    };
}

Fields whom_and_state() {
    using Near = Reaction::Near;
    return {
        setting<&Reaction::whom>(
            "whom", one_of({"self", "other", "parent"}),
            "The entity itself, the other party to the event, or what it is a child of."),
        setting<&Reaction::nearest, &Near::radius>(
            "near.radius", accepts::length(),
            "Instead of that one, the others whose centres are this near to it."),
        setting<&Reaction::nearest, &Near::side>("near.side", sides(), "Of their hitboxes."),
        setting<&Reaction::nearest, &Near::most>("near.most", {"", 1, 1000},
                                                 "How many of them, the nearest first."),
        state<&Reaction::ticks>("ticks", accepts::ticks(), "Toward `every`."),
        state<&Reaction::times>("times", {"", 0, 1e9}, "How often it has happened."),
    };
}

} // namespace

std::span<const Trigger> triggers() {
    return all_triggers;
}

When when_named(std::string_view name) {
    return static_cast<When>(std::ranges::find(all_triggers, name, &Trigger::name) -
                             all_triggers.begin() + 1);
}

const Fields& reaction_actions() {
    static const Fields actions{
        setting<&Reaction::damage>("damage", accepts::health(),
                                   "Taken from each, whatever its guard, unless that is sealed."),
        setting<&Reaction::heal>("heal", accepts::health(), "Given to each."),
        setting<&Reaction::move>(
            "move", accepts::position(),
            "Each jumps this far; the other way if it would leave the field by the side."),
        setting<&Reaction::group, &Group::prefab>("spawn", name_of("prefab"), "Made at each."),
        setting<&Reaction::status>("status", name_of("status"),
                                   "Given to each. Giving it again starts its time again."),
        setting<&Reaction::cure>("cure", name_of("status"), "Taken from each."),
        setting<&Reaction::ammo>("ammo", {"shots", 0, 1000},
                                 "Given to each that is a turret, or else to the emptiest."),
        setting<&Reaction::scrap>("scrap", {"", 0, 1'000'000}, "Added to the game's count of it."),
        setting<&Reaction::charge>("charge", {"percent", 0, 100},
                                   "Added to the special of the player whose doing it is."),
        setting<&Reaction::remove>("remove", {}, "Each leaves the game, without dying."),
        look<&Reaction::ray>("ray", {}, "A line of this colour flashes to each."),
        look<&Reaction::effect>("effect", name_of("effect"), "Shown at each."),
    };
    return actions;
}

ComponentType reactions_component() {
    const Fields of_spawn{
        setting<&Reaction::group, &Group::count>("count", {"", 1, 100}, "How many `spawn` makes."),
        setting<&Reaction::group, &Group::pattern>(
            "pattern", one_of({"ring", "row", "scatter", "shot"}),
            "How they lie. shot fires them from the entity, at a row."),
        setting<&Reaction::group, &Group::spread>(
            "spread", accepts::length(),
            "The radius of the ring or scatter, or the step of the row."),
        setting<&Reaction::group, &Group::flies>(
            "flies", accepts::length(),
            "How far outward those that have a flight go; from a row, upward."),
    };
    Fields fields = trigger_and_conditions();
    for (const Fields& more : {whom_and_state(), reaction_actions(), of_spawn}) {
        fields.insert(fields.end(), more.begin(), more.end());
    }
    return describe<Reactions>({
        .name = "on",
        .help =
            "Reactions, each under a name you choose: a trigger, conditions, whom, and actions.",
        .fields = fields,
        .scope = Scope::both,
    });
}

} // namespace flakfall
