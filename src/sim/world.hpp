#pragma once

#include "core/circle_grid.hpp"
#include "core/clock.hpp"
#include "ecs/entity_pairs.hpp"
#include "sim/components/mode.hpp"
#include "sim/components/origin.hpp"
#include "sim/components/play_state.hpp"
#include "sim/components/reaction_queue.hpp"
#include "sim/components/transform.hpp"
#include "sim/events.hpp"
#include "sim/rules/blueprint.hpp"

#include <algorithm>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace flakfall {

struct Rules;

constexpr int last_starting_wave = 1000;
constexpr int highest_alert = 10;
constexpr std::size_t most_locked_cards = 1000;

/// The choices that were made before the game began.
struct Setup {
    Name mode{};
    std::uint64_t seed = 1;
    Name difficulty{};
    int wave = 1;
    int players = 1;
    Name mission{};
    Name battery{}; ///< If empty, the mode's usual battery is played.
    int alert = 0;
    std::vector<Name> locked{}; ///< Cards that are never offered.
    Name place{};               ///< Where the game starts, in place of where its mode would.
    Name second_battery{};      ///< The second player's, if it is not the first's.
};

enum class Outcome { playing, won, lost };

struct Statistics {
    int shots = 0;
    int kills = 0;
    int longest_chain = 0;
    int power_ups = 0;
    std::int64_t scrap = 0;
    std::int64_t damage = 0; ///< The damage that turrets and cities have taken.
    std::int64_t scrap_earned = 0;

    /// Gains scrap, or with less than 0 loses as much of it as there is.
    void earn(std::int64_t amount) {
        scrap = std::max<std::int64_t>(scrap + amount, 0);
        scrap_earned += std::max<std::int64_t>(amount, 0);
    }
};

struct Nearby {
    float distance = 0;
    Serial id = 0;
    Entity entity{};
};

/// A whole game. It can be copied, and only `step` changes it. Siege's choices and scrap are in
/// `setup` and `statistics`; the rest of a ruleset's state is in components of the director.
struct World {
    World();

    EntityManager entities;
    Entity director = entities.create(Mode{}, PlayState{});

    std::shared_ptr<const Rules> rules;
    /// The rules' prefabs and mode, with every override that is now in force.
    std::shared_ptr<const Blueprints> blueprints;
    Setup setup;

    std::int64_t tick = 0;
    int wave = 0;
    std::int64_t score = 0;
    Outcome outcome = Outcome::playing;
    Statistics statistics;

    Name runaway;     ///< The prefab that overran one of the mode's limits. The game cannot go on.
    LeftOut left_out; ///< What `runaway` had no room for, if that is why the game stopped.
    std::int64_t checks = 0; ///< The work done in this tick: see `afford_checks`.

    /// Blast and victim, for as long as both exist, so that no blast hits twice.
    EntityPairs blast_hits;
    CircleGrid<Entity> grid;    ///< Working room for one system at a time.
    std::vector<Nearby> nearby; ///< Working room for what a search of the grid found.

    Input input;
    std::vector<Event> events;   ///< What happened in the last tick.
    std::vector<Streak> streaks; ///< The beams and bolts of the last tick, for the view.
    ReactionQueue reactions;

    const Mode& mode() const { return *entities.stored<Mode>(director); }

    /// One of the director's components, or null if the mode does without.
    template <typename Component>
    const Component* mode_part() const {
        return entities.try_get<Component>(director);
    }

    const PlayState& play_state() const { return *entities.stored<PlayState>(director); }

    /// How many players play at the same time.
    int sides() const { return play_state().turns ? 1 : setup.players; }

    /// Between waves, and after the end, nobody may fire.
    bool ceases_fire() const { return outcome != Outcome::playing || play_state().cease_fire; }

    /// The cards on offer; empty unless the game is waiting for a pick.
    std::span<const Name> offers() const {
        return {play_state().offers.begin(), play_state().offers.size()};
    }

    /// Whether the game is waiting for a card, a place or an attack to be picked.
    bool is_choosing() const {
        return !offers().empty() || !play_state().destinations.empty() ||
               play_state().offers_attacks;
    }

    const Blueprint* prefab(Name name) const { return find_named(blueprints->prefabs, name); }

    /// A component as a prefab would be spawned with it now, or null.
    template <typename Component>
    const Component* prefab_part(Name name) const {
        const Blueprint* blueprint = prefab(name);
        return blueprint != nullptr ? blueprint->find<Component>() : nullptr;
    }

    Name prefab_of(Entity entity) const {
        const auto* origin = entities.try_get<Origin>(entity);
        return origin != nullptr ? origin->prefab : Name{};
    }

    Vec2 position_of(Entity entity) const {
        const auto* transform = entities.stored<Transform>(entity);
        return transform != nullptr ? transform->position : Vec2{};
    }

    /// Adds an event about an entity. The caller may fill in more of it at once.
    Event& report(EventKind kind, Entity entity = {});
};

} // namespace flakfall
