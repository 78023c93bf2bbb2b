#include "sim/siege/waves.hpp"

#include "core/accepts.hpp"
#include "sim/actions/damage.hpp"
#include "sim/actions/fire.hpp"
#include "sim/actions/places.hpp"
#include "sim/actions/refresh.hpp"
#include "sim/actions/spawn.hpp"
#include "sim/components/city.hpp"
#include "sim/siege/attack_choice.hpp"
#include "sim/siege/offers.hpp"
#include "sim/siege/power_ups.hpp"
#include "sim/siege/route.hpp"
#include "sim/siege/shop.hpp"
#include "sim/siege/tally.hpp"
#include "sim/siege/upgrades.hpp"
#include "sim/siege/victory.hpp"
#include "sim/siege/wave_outline.hpp"
#include "sim/siege/wave_plan.hpp"

namespace flakfall {
namespace {

void enter(Waves& waves, WavePhase phase) {
    waves.phase = phase;
    waves.ticks = 0;
    waves.quiet_ticks = 0;
}

bool sky_is_empty(const World& world) {
    bool empty = true;
    world.entities.each<Threat, Transform>(
        Without<Inert>{}, [&](const Threat&, const Transform& transform) {
            empty = empty && transform.position.y >= world.mode().ground;
        });
    return empty;
}

void open_wave(World& world, Waves& waves, int number) {
    world.wave = number;

    refresh(world);
    settle_place(world);
    bring_back_props(world);
    bring_back_children(world);
    const std::optional<WaveOutline> outline = outline_of(world, number);
    world.entities.ensure<LaunchQueue>(world.director) = {plan_wave(world, waves),
                                                          outline ? outline->boss : Name{}};
    open_tally(world);
    world.report(EventKind::wave_began);
    enter(waves, WavePhase::opening);
}

void clear_wave(World& world, Waves& waves) {
    if (const std::optional<WaveOutline> outline = outline_of(world, world.wave)) {
        world.statistics.earn(scrap_for(waves, *outline));
    }
    world.report(EventKind::wave_cleared).amount = pay_tally(world);

    for (ActivePowerUp& active : world.entities.ensure<ActivePowerUps>(world.director).list) {
        active.ticks_left = 0;
    }
    enter(waves, WavePhase::tally);
}

void end_tally(World& world, Waves& waves) {
    if (auto* card_offers = world.entities.try_get<CardOffers>(world.director)) {
        draw_offers(world, *card_offers);
    }
    enter(waves, WavePhase::choice);
    if (auto* victory = world.entities.try_get<Victory>(world.director);
        victory != nullptr && victory->wave == world.wave) {
        victory->cities = world.entities.count<City>(Without<Inert>{});
        world.score += victory->bonus();
        world.outcome = Outcome::won;
        world.report(EventKind::game_won);
    }
}

/// Whether the choice is over: there was none, or a player has picked or declined.
bool take_pick(World& world) {
    for (const PlayerInput& player : world.input.players) {
        if (const ChoiceStep step = carry_out(world, player.pick); step != ChoiceStep::nothing) {
            return step == ChoiceStep::ends;
        }
    }
    return cards_on_offer(world).empty();
}

/// Whether the next wave's attack is settled: there is no choice, or a player has made it.
bool take_attack(World& world) {
    if (!has_choice_of_attack(world, world.wave + 1)) {
        return true;
    }
    for (const PlayerInput& player : world.input.players) {
        if (player.pick == Pick::attack(2)) {
            world.entities.ensure<Risks>(world.director).waves.push_back(world.wave + 1);
        }
        if (player.pick == Pick::attack(1) || player.pick == Pick::attack(2)) {
            return true;
        }
    }
    return false;
}

/// Whether the way to the next wave is settled: there is no choice, or a player has made it.
bool take_route(World& world) {
    const Destinations places = destinations_for(world, world.wave + 1);
    for (const PlayerInput& player : world.input.players) {
        const bool has_picked =
            player.pick.kind == Pick::Kind::travel && player.pick.index() < places.size();
        if (has_picked || places.size() == 1) {
            travel(world, places[has_picked ? player.pick.index() : 0]);
            return true;
        }
    }
    return places.empty();
}

/// From the boss's death on, destroys what is left of its wave.
void rout(World& world, LaunchQueue& queue) {
    queue.boss_has_fallen =
        queue.boss_has_fallen || std::ranges::any_of(world.events, [&](const Event& event) {
            return event.kind == EventKind::died && event.prefab == queue.boss;
        });
    if (!queue.boss_has_fallen) {
        return;
    }
    queue.launches.clear();
    world.entities.each_in_order<Threat, Health>(
        Without<Inert>{}, [&](Entity entity, const Threat&, const Health& health) {
            deal_damage(world, entity, health.current, {});
        });
}

void attack(World& world, Waves& waves) {
    auto& queue = world.entities.ensure<LaunchQueue>(world.director);
    for (const Event& event : world.events) {
        if (event.kind == EventKind::phase_began && event.prefab == queue.boss &&
            event.amount > 0) {
            plan_call(world, waves, static_cast<float>(event.amount), queue.calls++,
                      queue.launches);
        }
    }
    if (waves.ends_with_boss && queue.boss) {
        rout(world, queue);
    }
    std::vector<Launch>& launches = queue.launches;
    waves.quiet_ticks = sky_is_empty(world) ? waves.quiet_ticks + 1 : 0;
    if (launches.empty()) {
        if (waves.quiet_ticks > to_ticks(waves.calm)) {
            clear_wave(world, waves);
        }
        return;
    }
    if (waves.quiet_ticks > to_ticks(waves.lull)) {
        waves.ticks = std::max(waves.ticks, launches.back().tick);
    }
    while (!launches.empty() && launches.back().tick <= waves.ticks) {
        launch(world, waves, launches.back());
        launches.pop_back();
    }
}

} // namespace

ComponentType waves_component() {
    return describe<Waves>({
        .name = "waves",
        .help = "Attacks come in waves, with a refill after each.",
        .fields{
            setting<&Waves::opening>("opening", accepts::seconds(),
                                     "The time from a wave's banner to its first launch."),
            setting<&Waves::introduction>("introduction", accepts::seconds(),
                                          "How long a new kind of threat has the sky to itself."),
            setting<&Waves::lull>("lull", accepts::seconds(),
                                  "The longest that an empty sky waits for the next launch."),
            setting<&Waves::calm>("calm", accepts::seconds(),
                                  "The time from the end of the last threat to the tally."),
            setting<&Waves::break_seconds>(
                "break", accepts::seconds(),
                "The time from the tally to the cards or, with none, to the refill."),
            setting<&Waves::budget>("budget", {"percent", 0, 100'000},
                                    "Scales every wave's budget."),
            setting<&Waves::supplies>(
                "supplies", {"a wave", 0, 100},
                "How many carriers from the mode's `supply` come; 1.5 is 1 or 2."),
            setting<&Waves::spread>("spread", accepts::length(),
                                    "How far to the side of its target a threat may enter."),
            setting<&Waves::entry_height>("entry_height", accepts::length(),
                                          "How far above the field threats start."),
            setting<&Waves::elites>(
                "elites", {"percent", 0, 100},
                "The share of threats that start with a status from the mode's `elite`."),
            setting<&Waves::ends_with_boss>("ends_with_boss", {},
                                            "Whether the boss's death destroys every other threat, "
                                            "and stops further launches."),
            setting<&Waves::call_seconds>(
                "call_seconds", accepts::seconds(),
                "The time over which the threats come that a boss's phase `calls`."),
            setting<&Waves::safe_scrap>("safe_scrap", accepts::scrap(),
                                        "The scrap for clearing the safer of two attacks."),
            setting<&Waves::risk_scrap>(
                "risk_scrap", accepts::scrap(),
                "The scrap for clearing the riskier of two attacks, on top of its twist's."),
            setting<&Waves::risk_points>(
                "risk_points", {"percent", 0, 10'000},
                "Scales the points for kills in the riskier of two attacks."),
            state<&Waves::phase>(
                "phase",
                one_of({"waiting", "opening", "attack", "tally", "choice", "route", "risk"}),
                "The part of the wave that is running."),
        },
        .scope = Scope::mode,
    });
}

void waves_system(World& world) {
    if (world.outcome != Outcome::playing) {
        return;
    }
    world.entities.each<Waves>([&](Waves& waves) {
        ++waves.ticks;
        switch (waves.phase) {
        case WavePhase::waiting: open_wave(world, waves, std::max(world.wave, 1)); break;
        case WavePhase::opening:
            if (waves.ticks >= to_ticks(waves.opening)) {
                enter(waves, WavePhase::attack);
            }
            break;
        case WavePhase::attack: attack(world, waves); break;
        case WavePhase::tally:
            if (waves.ticks >= to_ticks(waves.break_seconds)) {
                end_tally(world, waves);
            }
            break;
        case WavePhase::choice:
            if (!take_pick(world)) {
                break;
            }
            enter(waves, WavePhase::route);
            [[fallthrough]];
        case WavePhase::route:
            if (!take_route(world)) {
                break;
            }
            enter(waves, WavePhase::risk);
            [[fallthrough]];
        case WavePhase::risk:
            if (take_attack(world)) {
                open_wave(world, waves, world.wave + 1);
                refill_turrets(world);
            }
            break;
        }
    });
}

int scrap_for(const Waves& waves, const WaveOutline& outline) {
    int scrap = !outline.wave->choice      ? 0
                : outline.twist != nullptr ? waves.risk_scrap
                                           : waves.safe_scrap;
    for (const Theme* theme : {outline.theme, outline.twist}) {
        scrap += theme != nullptr ? theme->scrap : 0;
    }
    return scrap;
}

std::span<const Name> cards_on_offer(const World& world) {
    const auto* waves = world.mode_part<Waves>();
    const auto* choice = world.mode_part<CardOffers>();
    const bool open = waves != nullptr && choice != nullptr && waves->phase == WavePhase::choice &&
                      world.outcome == Outcome::playing;
    return open ? std::span{choice->offered.begin(), choice->offered.size()}
                : std::span<const Name>{};
}

} // namespace flakfall
