#pragma once

#include "core/circle_grid.hpp"
#include "core/clock.hpp"
#include "sim/components/body.hpp"
#include "sim/components/mode.hpp"
#include "sim/components/rounds.hpp"
#include "sim/events.hpp"
#include "sim/input.hpp"
#include "sim/rules/rules.hpp"

#include <memory>
#include <optional>
#include <span>

namespace flakfall {

constexpr int last_starting_wave = 1000;

/// What was chosen before the game began.
struct Setup {
    Name mode{};
    std::uint64_t seed = 1;
    Name difficulty{};
    int wave = 1;
    int players = 1;
    Name mission{};
};

enum class Outcome { playing, won, lost };

struct Statistics {
    int shots = 0;
    int kills = 0;
    int longest_chain = 0;
    int power_ups = 0;
    int damage = 0; ///< Taken by turrets and cities.
};

struct TakenUpgrade {
    Name name{};
    int level = 0;
};

struct ActivePowerUp {
    Name name{};
    int ticks_left = 0;
    int ticks = 0; ///< In all.
};

/// A threat that the wave has yet to send. Its draws are made when the wave begins.
struct Launch {
    int tick = 0;
    Name prefab{};
    TargetKind aims_at = TargetKind::any;
    float target_roll = 0;
    Anchor from = Anchor::target;
    float offset = 0;
    Random random{};
    bool introduces = false;
    std::optional<Vec2> start{}; ///< For a mission's sortie, whose course is fixed.
    float lands_at = 0;
};

/// A whole game. It can be copied, and only `step` changes it.
struct World {
    EntityManager entities;
    Entity director = entities.create(Mode{});

    std::shared_ptr<const Rules> rules = std::make_shared<Rules>();
    /// The rules' prefabs and mode, with every override that is now in force.
    std::shared_ptr<const Blueprints> blueprints = std::make_shared<Blueprints>();
    Setup setup;

    std::int64_t tick = 0;
    int wave = 0;
    std::int64_t score = 0;
    Outcome outcome = Outcome::playing;
    Statistics statistics;
    int medal = 0;                      ///< Of a mission that is over.
    std::vector<TakenUpgrade> upgrades; ///< In the order first taken.
    std::vector<ActivePowerUp> power_ups;
    Name runaway; ///< The prefab that overran `mode.most_entities`. The game cannot go on.

    std::vector<Launch> launches; ///< The next one is last.
    /// Blast and victim, for as long as both exist, so that no blast hits twice. Sorted.
    std::vector<std::pair<Entity, Entity>> blast_hits;
    CircleGrid<Entity> grid; ///< Working room for one system at a time.

    Input input;
    std::vector<Event> events; ///< Of the last tick.

    const Mode& mode() const { return *entities.stored<Mode>(director); }

    /// One of the director's components, or null if the mode does without.
    template <typename Component>
    const Component* rule() const {
        return entities.try_get<Component>(director);
    }

    /// How many play at the same time.
    int sides() const { return rule<Rounds>() != nullptr ? 1 : setup.players; }

    /// Between waves, and after the end, nobody may fire.
    bool ceases_fire() const {
        const auto* waves = rule<Waves>();
        const auto* rounds = rule<Rounds>();
        return outcome != Outcome::playing ||
               (rounds != nullptr && rounds->phase != RoundPhase::attack) ||
               (waves != nullptr && waves->phase >= WavePhase::tally);
    }

    /// The upgrades that wait for a pick.
    std::span<const Name> offers() const {
        const auto* waves = rule<Waves>();
        const auto* choice = rule<Upgrades>();
        const bool open = waves != nullptr && choice != nullptr &&
                          waves->phase == WavePhase::choice && outcome == Outcome::playing;
        return open ? std::span{choice->offered.begin(), choice->offered.size()}
                    : std::span<const Name>{};
    }

    /// Null unless this game is a mission.
    const Mission* mission() const {
        return setup.mission ? find_named(rules->missions, setup.mission) : nullptr;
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
    Event& report(EventKind kind, Entity entity = {}) {
        return events.emplace_back(Event{kind, entity, prefab_of(entity), position_of(entity)});
    }
};

} // namespace flakfall
