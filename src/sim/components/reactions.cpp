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
    Trigger{"touched", EventKind::touched},
    Trigger{"crossed", EventKind::crossed},
};

Fields trigger_and_conditions() {
    std::vector<std::string_view> names{"never"};
    std::ranges::transform(all_triggers, std::back_inserter(names), &Trigger::name);
    const Accepts percent{"percent", 0, 100};
    return {
        setting<&Reaction::when>("when", one_of(names), "The event that sets the reaction off."),
        setting<&Reaction::every>(
            "every", accepts::seconds(),
            "Sets the reaction off at this interval, first after one whole interval."),
        setting<&Reaction::chance>(
            "chance", percent,
            "How likely the reaction is to run, once every other condition holds."),
        setting<&Reaction::once>("once", {},
                                 "Whether the reaction runs only once in the entity's life."),
        setting<&Reaction::below>("below", percent,
                                  "Runs only while the entity has less than this much of its "
                                  "health; 0 is at any health."),
        setting<&Reaction::nth>(
            "nth", {"", 1, 1'000'000},
            "Runs only every nth time that the other conditions hold: 3 is every third time."),
        setting<&Reaction::chain>("chain", {"", 0, 1'000'000},
                                  "Runs only for damage from a chain at least this long."),
        setting<&Reaction::direct>("direct", {},
                                   "Runs only if the event was not caused directly by another "
                                   "reaction, as by its `damage`."),
        setting<&Reaction::sky>("sky", one_of({"any", "high", "low"}),
                                "Runs only for an event above, or below, the mode's `skyline`. "
                                "With `every`, the entity's own height counts."),
        setting<&Reaction::player>("player", {"", 0, 2},
                                   "If not 0, runs only for this player's `special`."),
        setting<&Reaction::with_status>("with_status", name_of("status"),
                                        "Runs only while the entity has this status."),
        setting<&Reaction::other_status>(
            "other_status", name_of("status"),
            "Runs only if the other party to the event has this status."),
        setting<&Reaction::other_prefab>(
            "other_prefab", name_of("prefab"),
            "Runs only if the other party to the event is of exactly this prefab."),
    };
}

Fields whom_and_state() {
    using Near = Reaction::Near;
    return {
        setting<&Reaction::whom>("whom", one_of({"self", "other", "parent"}),
                                 "Whom the actions affect: the entity itself, the other party to "
                                 "the event, or the entity's parent."),
        setting<&Reaction::nearest, &Near::radius>("near.radius", accepts::length(),
                                                   "If above 0, the actions affect not `whom` but "
                                                   "the others whose centres are this near to it."),
        setting<&Reaction::nearest, &Near::side>("near.side", sides(),
                                                 "The side whose hitboxes `near.radius` finds."),
        setting<&Reaction::nearest, &Near::prefab>(
            "near.prefab", name_of("prefab"),
            "If given, `near.radius` finds only entities of exactly this prefab, whatever their "
            "side, and with or without a hitbox."),
        setting<&Reaction::nearest, &Near::most>(
            "near.most", {"", 1, 1000},
            "The most entities that `near.radius` finds, the nearest first."),
        state<&Reaction::ticks>("ticks", accepts::ticks(), "The time counted toward `every`."),
        state<&Reaction::times>("times", {"", 0, 1e9}, "How many times the reaction has run."),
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
        setting<&Reaction::damage>(
            "damage", accepts::health(),
            "The damage dealt to each affected entity. Only a sealed guard stops it."),
        setting<&Reaction::heal>("heal", accepts::health(),
                                 "The health given to each affected entity."),
        setting<&Reaction::move>("move", accepts::position(),
                                 "Each affected entity jumps this far; the other way if it would "
                                 "leave the field by the side."),
        setting<&Reaction::group, &Group::prefab>("spawn", name_of("prefab"),
                                                  "The prefab spawned at each affected entity."),
        setting<&Reaction::status>(
            "status", name_of("status"),
            "The status given to each affected entity. Giving it again restarts its time."),
        setting<&Reaction::cure>("cure", name_of("status"),
                                 "The status removed from each affected entity."),
        setting<&Reaction::ammo>("ammo", {"shots", 0, 1000},
                                 "The shots given to each affected turret. For any other entity "
                                 "they go to the emptiest turrets."),
        setting<&Reaction::scrap>("scrap", {"", -1'000'000, 1'000'000},
                                  "The scrap gained, or below 0 lost, for each affected entity."),
        setting<&Reaction::charge>(
            "charge", {"percent", 0, 100},
            "The charge added to the special of the player who caused the reaction."),
        setting<&Reaction::remove>("remove", {},
                                   "Whether each affected entity leaves the game, without dying."),
        look<&Reaction::ray>("ray", {}, "A line of this colour flashes to each affected entity."),
        look<&Reaction::effect>("effect", name_of("effect"),
                                "The effect shown at each affected entity."),
    };
    return actions;
}

ComponentType reactions_component() {
    const Fields of_spawn{
        setting<&Reaction::group, &Group::count>("count", {"", 1, 100}, "How many `spawn` makes."),
        setting<&Reaction::group, &Group::pattern>(
            "pattern", one_of({"ring", "row", "scatter", "shot"}),
            "How the spawned entities are arranged. shot fires them from the reacting entity, at "
            "points in a row."),
        setting<&Reaction::group, &Group::spread>(
            "spread", accepts::length(),
            "The radius of the ring or scatter, or the spacing of the row."),
        setting<&Reaction::group, &Group::flies>(
            "flies", accepts::length(),
            "How far outward spawned entities with a `flight` go; from a row, upward."),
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
