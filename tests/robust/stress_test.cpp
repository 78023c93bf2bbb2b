#include "bot/bot.hpp"
#include "core/circle_grid.hpp"
#include "sim/components/gravity.hpp"
#include "sim/components/statuses.hpp"
#include "support/heap.hpp"
#include "support/loading.hpp"

#include <set>
using namespace flakfall;

TEST_CASE("the stress mode keeps its missiles falling, with a blast for each hundred") {
    World world = new_game(content_of("mode.stress.missiles = 3000")->rules, {Name{"stress"}});
    for (int second = 0; second < 5; ++second) {
        run(world, ticks_per_second);
        CHECK(world.entities.count<Gravity>(Without<Inert>{}) == 3000);
        CHECK(world.entities.count<Blast>() == 30);
    }
    CHECK(world.statistics.kills > 20);
    CHECK(world.outcome == Outcome::playing);
}

TEST_CASE("the grid finds every circle that a path touches") {
    Random random{1};
    const auto point = [&](float spread) {
        return Vec2{random.between(-spread, spread), random.between(-spread, spread)};
    };
    int touches = 0;
    CircleGrid<int> grid;
    for (int round = 0; round < 100; ++round) {
        const float spread = random.chance(0.5F) ? 300 : 90'000;
        std::vector<Circle> circles(random.below(40));
        grid.clear();
        for (Circle& circle : circles) {
            circle = {point(spread), random.between(0, spread / 20)};
            grid.add(circle, static_cast<int>(&circle - circles.data()));
        }
        grid.sort_into_cells();
        repeat(50, [&] {
            const Vec2 from = point(spread * 1.2F);
            const Vec2 to = from + point(random.chance(0.5F) ? spread : 5);
            const float radius = random.between(0, spread / 20);
            std::set<int> found;
            grid.for_each_near(from, to, radius,
                               [&](const auto& entry) { found.insert(entry.item); });
            for (const Circle& circle : circles) {
                if (first_touch(from, to, {circle.centre, circle.radius + radius})) {
                    ++touches;
                    REQUIRE(found.contains(static_cast<int>(&circle - circles.data())));
                }
            }
        });
    }
    CHECK(touches > 500);
}

namespace {

std::uint64_t sum_of_statuses(const World& world) {
    std::uint64_t sum = 0;
    world.entities.each<Altered>([&](Entity entity, const Altered& altered) {
        sum += world.entities.serial(entity) * altered.names.size();
    });
    return sum;
}

} // namespace

// Opening a wave, a card, a power-up and a status's start or end work prefabs out anew, which
// allocates.
TEST_CASE("a tick in steady play allocates nothing") {
    const auto content = content_of(R"(prefab.city.health.max = 1000000
        prefab.turret_square.health.max = 1000000
        mode.siege.waves.supplies = 0
        
        mode.siege.victory = false
        mode.siege.upgrades = false
        mode.classic.rounds.bonus_city = 1)");
    for (const Setup& setup : {Setup{.mode = Name{"siege"}, .wave = 15}, Setup{Name{"classic"}},
                               Setup{Name{"stress"}}}) {
        const std::size_t before_start = allocations_so_far();
        World world = new_game(content->rules, setup);
        REQUIRE(allocations_so_far() > before_start);
        Bot bot{*find_named(content->bots, Name{"expert"}), world};
        // Until the lists are as long as the ticks that are counted need them.
        const int warm_up = setup.mode == Name{"stress"} ? 6000 : 16'000;
        std::size_t allocations = 0;
        int kills_before = 0;
        for (int tick = 0; tick < warm_up + 3000; ++tick) {
            const Input input{{setup.mode == Name{"stress"} ? PlayerInput{} : bot.play(world)}};
            const std::uint64_t statuses = sum_of_statuses(world);
            const std::size_t before = allocations_so_far();
            step(world, input);
            allocations += tick >= warm_up && count_events(world, EventKind::wave_began) == 0 &&
                                   count_events(world, EventKind::wave_cleared) == 0 &&
                                   sum_of_statuses(world) == statuses
                               ? allocations_so_far() - before
                               : 0;
            kills_before = tick < warm_up ? world.statistics.kills : kills_before;
        }
        CAPTURE(std::string{content->rules->names.spell(setup.mode)});
        CHECK(world.statistics.kills > kills_before + 10);
        CHECK(allocations == 0);
    }
}

TEST_CASE("nor does a tick with reactions, or with a status that is only renewed") {
    World world = plain_world(R"([prefab.rocket]
gravity.speed = 0
health.max = 1000000
orbit.radius = 20
on.a = { every = 0.1, near = { radius = 90, most = 3 }, damage = 1, status = "slowed", ray = "#ffffff" }
on.b = { when = "damaged", chance = 50, heal = 1 })");
    for (int rocket = 0; rocket < 50; ++rocket) {
        place(world, "rocket", {static_cast<float>(rocket) * 20, 100});
    }
    run(world, 600);
    const std::size_t before = allocations_so_far();
    run(world, 600);
    CHECK(allocations_so_far() == before);
    CHECK(health_of(world, all_of(world, "rocket").at(9)) < 999'900);
}
