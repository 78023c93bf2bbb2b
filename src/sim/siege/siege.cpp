#include "sim/siege/siege.hpp"

#include "sim/actions/refresh.hpp"
#include "sim/siege/build.hpp"
#include "sim/siege/daily.hpp"
#include "sim/siege/gifts.hpp"
#include "sim/siege/launch.hpp"
#include "sim/siege/objective.hpp"
#include "sim/siege/power_ups.hpp"
#include "sim/siege/shop.hpp"
#include "sim/siege/upgrades.hpp"
#include "sim/siege/wave_outline.hpp"

#include <algorithm>

namespace flakfall {
namespace {

void rule_waves(const World& world, Rulings& rulings) {
    if (const auto* queue = world.rule<LaunchQueue>()) {
        rulings.threats_to_come = static_cast<int>(queue->launches.size());
    }
    const auto* waves = world.rule<Waves>();
    if (waves == nullptr) {
        return;
    }
    rulings.counts_waves = true;
    rulings.cease_fire = rulings.cease_fire || waves->phase >= WavePhase::tally;
    for (const Name name : upgrades_on_offer(world)) {
        const Upgrade* upgrade = find_named(world.rules->upgrades, name);
        rulings.offer_needs[rulings.offers.size()] =
            upgrade != nullptr && upgrade->gift.mends() ? need_for(world, upgrade->gift) : 1;
        rulings.offers.push_back(name);
    }
    if (!rulings.offers.empty()) {
        rulings.offer_ticks = waves->ticks;
        rulings.offer_fits = world.rule<Upgrades>()->fits;
        rulings.wares = wares_of(world);
        rulings.reroll_price = reroll_price(world);
    }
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
        for (const TakenUpgrade& taken : taken_upgrades(world)) {
            if (const Upgrade* card = find_named(world.rules->upgrades, taken.name);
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

void apply_siege_overrides(const World& world, Blueprints& blueprints) {
    const Battery* battery = battery_of(*world.rules, world.setup);
    if (battery != nullptr) {
        apply(battery->overrides, 1, blueprints);
    }
    apply_named(world.rules->missions, world.setup.mission, 1, blueprints);
    for (const Twist* twist : twists_of(*world.rules, world.setup.mode, world.setup.seed)) {
        apply(twist->overrides, 1, blueprints);
    }
    apply_attack(world, blueprints);
    for (const Alert& alert : world.rules->alerts) {
        if (battery != nullptr && alert.level <= world.setup.alert) {
            apply(alert.overrides, 1, blueprints);
        }
    }
    apply_build(world, blueprints);
    for (const ActivePowerUp& active : active_power_ups(world)) {
        apply_named(world.rules->power_ups, active.name, 1, blueprints);
    }
}

} // namespace

Ruleset siege_ruleset() {
    return {rule_waves, apply_siege_overrides, prepare_mission};
}

} // namespace flakfall
