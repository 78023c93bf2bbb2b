#include "sim/siege/siege.hpp"

#include "sim/actions/refresh.hpp"
#include "sim/components/turret.hpp"
#include "sim/siege/attack_choice.hpp"
#include "sim/siege/battery_layers.hpp"
#include "sim/siege/build.hpp"
#include "sim/siege/daily.hpp"
#include "sim/siege/gifts.hpp"
#include "sim/siege/jobs.hpp"
#include "sim/siege/launch.hpp"
#include "sim/siege/objective.hpp"
#include "sim/siege/power_ups.hpp"
#include "sim/siege/route.hpp"
#include "sim/siege/shop.hpp"
#include "sim/siege/upgrades.hpp"
#include "sim/siege/wave_outline.hpp"

#include <algorithm>

namespace flakfall {
namespace {

void rule_waves(const World& world, PlayState& play_state) {
    if (const auto* queue = world.mode_part<LaunchQueue>()) {
        play_state.threats_to_come = static_cast<int>(queue->launches.size());
    }
    const auto* waves = world.mode_part<Waves>();
    if (waves == nullptr) {
        return;
    }
    play_state.counts_waves = true;
    play_state.cease_fire = play_state.cease_fire || waves->phase >= WavePhase::tally;
    for (const Name name : cards_on_offer(world)) {
        const Card* card = find_named(world.rules->cards, name);
        play_state.offer_needs[play_state.offers.size()] =
            card != nullptr && card->gift.mends() ? need_for(world, card->gift) : 1;
        play_state.offers.push_back(name);
    }
    if (waves->phase == WavePhase::route && world.outcome == Outcome::playing) {
        play_state.offer_ticks = waves->ticks;
        for (const RouteLeg& leg : destinations_for(world, world.wave + 1)) {
            play_state.destinations.push_back(leg.place);
        }
    }
    if (!play_state.offers.empty()) {
        play_state.offer_ticks = waves->ticks;
        stock_shop(world, play_state);
    }
    if (waves->phase == WavePhase::risk && world.outcome == Outcome::playing) {
        play_state.offer_ticks = waves->ticks;
        play_state.offers_attacks = has_choice_of_attack(world, world.wave + 1);
    }
    play_state.score_percent = is_risked(world, world.wave) ? waves->risk_points : 100;
}

void apply_attack(const World& world, Blueprints& blueprints) {
    const Attack& attack = mode_rules(world)->attack;
    if (const Act* act = attack.act(world.wave)) {
        apply(act->overrides, 1, blueprints);
    }
    const int listed = static_cast<int>(attack.waves.size());
    if (const Wave* wave = attack.wave(std::min(world.wave, listed))) {
        apply(wave->overrides, 1, blueprints);
    }
    for (int level = 1; attack.endless && level <= world.wave - listed; ++level) {
        apply(attack.endless->overrides, level, blueprints);
    }
    if (const std::optional<WaveOutline> outline = outline_of(world, world.wave)) {
        for (const Theme* theme : {outline->theme, outline->twist}) {
            if (theme != nullptr) {
                apply(theme->overrides, 1, blueprints);
            }
        }
    }
    if (world.setup.players > 1) {
        apply(attack.for_two, 1, blueprints);
    }
}

/// Evolutions and bonuses come after the cards, so that a further level of a card undoes neither.
void apply_build(const World& world, Blueprints& blueprints) {
    for (const bool evolutions : {false, true}) {
        for (const TakenCard& taken : taken_cards(world)) {
            if (const Card* card = find_named(world.rules->cards, taken.name);
                card != nullptr && card->evolution == evolutions) {
                apply(card->overrides, taken.level, blueprints);
            }
        }
    }
    for (const Family& family : world.rules->families) {
        for (const FamilyBonus& bonus : std::span{family.bonuses}.first(
                 static_cast<std::size_t>(bonus_level(world, family)))) {
            apply(bonus.overrides, 1, blueprints);
        }
    }
}

void apply_mission(const Mission& mission, Blueprints& blueprints) {
    apply(mission.overrides, 1, blueprints);
    const Mode& mode = *blueprints.mode.find<Mode>();
    for (const Name name : {mode.outer_turret, mode.middle_turret}) {
        if (Blueprint* prefab = find_named(blueprints.prefabs, name);
            mission.ammo > 0 && prefab != nullptr && prefab->find<Turret>() != nullptr) {
            auto& turret = prefab->ensure<Turret>();
            turret.low_ammo = turret.low_ammo * mission.ammo / std::max(turret.ammo, mission.ammo);
            turret.ammo = mission.ammo;
        }
    }
}

void apply_siege_overrides(const World& world, Blueprints& blueprints) {
    const Battery* battery = battery_of(*world.rules, world.setup);
    apply_batteries(world, blueprints);
    if (const Mission* mission = mission_of(world)) {
        apply_mission(*mission, blueprints);
    }
    for (const Twist* twist : twists_of(*world.rules, world.setup.mode, world.setup.seed)) {
        apply(twist->overrides, 1, blueprints);
    }
    apply_attack(world, blueprints);
    for (const Alert& alert : world.rules->alerts) {
        if (battery != nullptr && alert.level <= world.setup.alert) {
            apply(alert.overrides, 1, blueprints);
        }
    }
    apply_jobs(world, blueprints);
    apply_build(world, blueprints);
    for (const ActivePowerUp& active : active_power_ups(world)) {
        apply_named(world.rules->power_ups, active.name, 1, blueprints);
    }
}

void prepare_siege(World& world) {
    prepare_mission(world);
    jobs_system(world);
}

} // namespace

RulesetHooks siege_hooks() {
    return {rule_waves, apply_siege_overrides, prepare_siege,
            [](const World& world) { return place_in_wave(world, world.wave); }};
}

} // namespace flakfall
