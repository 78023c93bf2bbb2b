#include "bench/stock.hpp"
#include "bot/bot.hpp"
#include "sim/actions/spawn.hpp"
#include "sim/components/gravity.hpp"
#include "sim/new_game.hpp"
#include "sim/step.hpp"
#include "sim/systems/systems.hpp"

#include <benchmark/benchmark.h>
#include <fmt/format.h>
#include <malloc.h>
using namespace flakfall;

namespace {

World stress_world(std::int64_t missiles) {
    World world = new_game(stock_content({fmt::format("mode.stress.missiles={}", missiles)})->rules,
                           {Name{"stress"}});
    while (world.tick < 200) {
        step(world, {});
    }
    return world;
}

/// Missiles that stand still, so that every round does the same work.
World hanging_missiles(std::int64_t missiles) {
    World world = stress_world(missiles);
    world.entities.line_up();
    world.entities.each<Gravity>([](Gravity& gravity) { gravity.speed = 0; });
    return world;
}

void gravity_by_query(benchmark::State& state) {
    World world = hanging_missiles(state.range(0));
    for ([[maybe_unused]] const auto round : state) {
        gravity_system(world);
    }
}
BENCHMARK(gravity_by_query)->Arg(1000)->Arg(100'000);

void gravity_by_arrays(benchmark::State& state) {
    const World world = hanging_missiles(state.range(0));
    std::vector<Transform> transforms;
    std::vector<Gravity> gravities;
    world.entities.each<Transform, Gravity>(
        [&](const Transform& transform, const Gravity& gravity) {
            transforms.push_back(transform);
            gravities.push_back(gravity);
        });
    const float ground = world.mode().ground;
    for ([[maybe_unused]] const auto round : state) {
        for (std::size_t index = 0; index < transforms.size(); ++index) {
            Vec2& position = transforms[index].position;
            Gravity& gravity = gravities[index];
            if (position.y < ground) {
                gravity.gained_speed += gravity.acceleration * tick_seconds;
                const float y = std::min(position.y + gravity.fall_speed() * tick_seconds, ground);
                position = {position.x + gravity.slope * (y - position.y), y};
                transforms[index].rotation = gravity.heading();
            }
        }
        benchmark::ClobberMemory();
    }
}
BENCHMARK(gravity_by_arrays)->Arg(1000)->Arg(100'000);

double heap_bytes() {
    return static_cast<double>(mallinfo2().uordblks + mallinfo2().hblkhd);
}

void stress_tick(benchmark::State& state) {
    const double before = heap_bytes();
    World world = stress_world(state.range(0));
    for ([[maybe_unused]] const auto round : state) {
        step(world, {});
    }
    state.counters["bytes"] = heap_bytes() - before;
}
BENCHMARK(stress_tick)->Arg(10'000)->Arg(100'000)->Iterations(300);

/// At one density, each heals its three nearest neighbours twice a second, and not all in one tick.
void near_reactions(benchmark::State& state) {
    World world = new_game(
        stock_content({"mode.sandbox.most_entities=20000", "prefab.missile.gravity=false",
                       "prefab.missile.warhead=false",
                       "prefab.missile.on.mend={every=0.5,near={radius=150,most=3},heal=1}"})
            ->rules,
        {Name{"sandbox"}});
    const float side = 60 * std::sqrt(static_cast<float>(state.range(0)));
    Random random{1};
    for (std::int64_t made = 0; made < state.range(0); ++made) {
        const float x = random.between(0, side);
        spawn(world, Name{"missile"}, {x, -random.between(0, side)});
        if (made % (state.range(0) / 30) == 0) {
            step(world, {});
        }
    }
    for ([[maybe_unused]] const auto round : state) {
        step(world, {});
    }
}
BENCHMARK(near_reactions)->Arg(1000)->Arg(10'000)->Iterations(1200);

void expert_siege(benchmark::State& state) {
    const auto content = stock_content();
    for ([[maybe_unused]] const auto round : state) {
        World world = new_game(content->rules, {Name{"siege"}, 4, Name{"normal"}});
        Bot bot{*find_named(content->bots, Name{"expert"}), world};
        while (world.outcome == Outcome::playing) {
            step(world, {{bot.play(world)}});
        }
        state.counters["ticks"] = static_cast<double>(world.tick);
    }
}
BENCHMARK(expert_siege);

} // namespace
