#include "bot/bot.hpp"
#include "bot/sighting.hpp"
#include "replay/playback.hpp"
#include "replay/recorder.hpp"
#include "sim/actions/land.hpp"
#include "sim/actions/players.hpp"
#include "sim/components/city.hpp"
#include "sim/components/health.hpp"
#include "sim/components/turret.hpp"
#include "sim/siege/run_log.hpp"
#include "sim/siege/upgrades.hpp"
#include "support/between_waves.hpp"
#include "support/loading.hpp"

using namespace flakfall;

namespace {

constexpr std::string_view hill_and_ledge = R"(
[place.hill]
turrets = [[900, 500], [100, 600], [500, 600]]
cities = [[300, 600], [700, 600]]
land.top.points = [[850, 600], [850, 500], [950, 500], [950, 600]]
props.mast = { prefab = "town", at = [20, 600] }
reward = "prize"
[place.ledge]
turrets = [[50, 600]]
cities = [[150, 600]]
[upgrade.prize]
weight = 0
percent."prefab.burst.blast.radius" = 110
[mode.plain]
turrets = 3
)";

World world_in(std::string_view place, std::string_view more = "") {
    Setup setup{Name{"plain"}};
    setup.place = Name{place};
    return new_game(content_of(std::string{hill_and_ledge} + std::string{more})->rules, setup);
}

template <typename Component>
std::vector<float> xs_of(const World& world) {
    std::vector<float> xs;
    for (const Entity entity : from_the_left<Component>(world)) {
        xs.push_back(world.position_of(entity).x);
    }
    return xs;
}

} // namespace

TEST_CASE("turrets and cities stand on a place's sites, and are numbered from the left") {
    const World world = world_in("hill");
    CHECK(xs_of<Turret>(world) == std::vector<float>{100, 500, 900});
    CHECK(xs_of<City>(world) == std::vector<float>{20, 300, 700});
    CHECK(world.entities.get<Turret>(from_the_left<Turret>(world).back()).number == 3);
}

TEST_CASE("fewer turrets than sites spread over them") {
    Setup setup{Name{"plain"}};
    setup.place = Name{"hill"};
    std::string toml{hill_and_ledge};
    toml.replace(toml.find("turrets = 3"), 11, "turrets = 2");
    CHECK(xs_of<Turret>(new_game(content_of(toml)->rules, setup)) == std::vector<float>{100, 900});
}

TEST_CASE("sites keep their health from place to place, also through one with no room for them") {
    World world = world_in("", R"(waves.calm = 1
        waves.endless.seconds = 0
        waves.acts = { a = { from = 2, place = "ledge" }, b = { from = 3, place = "hill" } })");
    int health = 10;
    for (const Entity turret : from_the_left<Turret>(world)) {
        world.entities.get<Health>(turret).current = health += 10;
    }
    const auto healths = [&] {
        std::vector<int> all;
        for (const Entity turret : from_the_left<Turret>(world)) {
            all.push_back(world.entities.get<Health>(turret).current);
        }
        return all;
    };
    repeat(2, [&] { run_until(world, EventKind::wave_began); });
    CHECK(healths() == std::vector{20});
    CHECK(world.entities.count<Land>() == 0);
    run_until(world, EventKind::wave_began);
    CHECK(healths() == std::vector{20, 30, 40});
    CHECK(world.entities.count<Land>() == 1);
    CHECK(route_of(world) == std::vector{Name{"ledge"}, Name{"hill"}});
}

TEST_CASE("a reload reshapes the place under a running game") {
    World world = world_in("hill");
    const Entity turret = from_the_left<Turret>(world).front();
    std::string toml{hill_and_ledge};
    toml.replace(toml.find("[100, 600]"), 10, "[120, 600]");
    toml.replace(toml.find("[850, 500]"), 10, "[850, 100]");
    step(world, {}, std::vector<Command>{ReloadCommand{content_of(toml)->rules}});
    CHECK(world.position_of(turret).x == 120);
    CHECK(top_of_land(world) == 100);
    CHECK(world.entities.count<Land>() == 1);
}

TEST_CASE("a threat from a side or the sea flies at its own speed, and reaches its target") {
    for (const std::string entry : {"left", "right", "sea"}) {
        CAPTURE(entry);
        World world =
            world_in("", "waves.1 = { seconds = 0, budget = 1, threats.rocket = 1, entries." +
                             entry + " = 1 }");
        run_until(world, EventKind::spawned);
        const Entity rocket = all_of(world, "rocket").at(0);
        const Vec2 start = world.position_of(rocket);
        CHECK((entry == "left" ? start.x < 0 : entry == "right" ? start.x > 1000 : start.y > 590));
        run(world, ticks_per_second);
        CHECK(distance(start, world.position_of(rocket)) == doctest::Approx(60).epsilon(0.01));
        CHECK((world.position_of(rocket).y < start.y) == (entry == "sea"));
        run_until(world, EventKind::landed);
        CHECK(world.statistics.damage == 50);
    }
}

TEST_CASE("a mission names its place, and a shallow sortie from a side keeps its speed") {
    const auto content = content_of(std::string{hill_and_ledge} + R"([mission.low]
        in_set = "first_steps"
        title = "Low"
        mode = "mission"
        place = "hill"
        sorties.a = { prefab = "rocket", from = [-20, 400], to = 700, entry = "side" }
        bronze = {}
        silver = {}
        gold = {})");
    World world = new_game(content->rules, {.mode = Name{"mission"}, .mission = Name{"low"}});
    CHECK(xs_of<Turret>(world) == std::vector<float>{100, 500, 900});
    while (all_of(world, "rocket").empty()) {
        run(world, 1);
    }
    run(world, ticks_per_second);
    CHECK(distance(world.position_of(all_of(world, "rocket").at(0)), {-20, 400}) ==
          doctest::Approx(60).epsilon(0.02));
}

TEST_CASE("the route waits for a pick, brings that place's boss and reward, and is in the replay") {
    World world = world_in("", R"(waves.endless.seconds = 0
        waves.1.seconds = 0
        waves.2 = { seconds = 0, boss = "rocket", bosses = ["rocket", "rocket_quick"] }
        waves.acts.a = { from = 2, places = ["hill", "ledge"] })");
    run(world, 100);
    const auto places = world.play_state().destinations;
    REQUIRE(places.size() == 2);
    CHECK(world.wave == 1);
    send_pick(world, Pick::take(1));
    send_pick(world, Pick::travel(3));
    CHECK(world.is_choosing());

    std::set<Name> bosses;
    for (const int number : {1, 2}) {
        World chosen = new_game(world.rules, world.setup);
        Recorder recorder{chosen};
        repeat(200, [&] {
            send_pick(chosen, chosen.is_choosing() ? Pick::travel(number) : Pick{});
            recorder.record(chosen, {});
        });
        const Name place = places[static_cast<std::size_t>(number) - 1];
        CHECK(chosen.mode().place == place);
        CHECK(level_of(chosen, Name{"prize"}) == (place == Name{"hill"} ? 1 : 0));
        bosses.insert(run_log(chosen).waves.at(1).boss);
        Playback playback{recorder.replay(), nullptr};
        playback.run_to_end();
        CHECK_FALSE(playback.differs_at());
        CHECK(playback.world().mode().place == place);
    }
    CHECK(bosses.size() == 2);
}

TEST_CASE("a route leaves out places that were drawn for another field") {
    World world = world_in(
        "",
        "waves.endless.seconds = 0\nwaves.acts.a = { from = 2, places = ['canyon', 'harbour'] }");
    run(world, 100);
    CHECK(world.wave > 2);
    CHECK(route_of(world).empty());
}

TEST_CASE("a bot does not see what is in the dark, nor fire at what land hides") {
    World dark = world_in("night", "[place.night]\ndark = true\ndarkness.lamp = 50");
    const Entity unseen = place(dark, "rocket", {100, 100});
    run(dark, 1);
    CHECK_FALSE(sight(dark, unseen));

    const std::string wall = "[place.walled]\nturrets = [[100, 600]]\nland.wall.points = [[400, "
                             "600], [400, -50], [420, -50], [420, 600]]";
    for (const float x : {200.0F, 800.0F}) {
        World world = world_in("walled", wall);
        place(world, "rocket", {x, 50});
        Bot bot{*find_named(plain_content()->bots, Name{"expert"}), world};
        repeat(4 * ticks_per_second, [&] { step(world, Input{{bot.play(world)}}); });
        CHECK((world.statistics.shots > 0) == (x < 400));
    }
}

TEST_CASE("every listed place has room for every gun and city, with open sky above each") {
    const auto content = plain_content();
    for (const Place& place : content->rules->places) {
        if (!place.listed) {
            continue; // A mission's own.
        }
        CAPTURE(std::string{content->rules->names.spell(place.name)});
        Setup setup{Name{"siege"}};
        const World usual = new_game(content->rules, setup);
        setup.place = place.name;
        const World world = new_game(content->rules, setup);
        CHECK(world.entities.count<Turret>() == usual.entities.count<Turret>());
        CHECK(world.entities.count<City>() == usual.entities.count<City>());
        for (const Entity turret : from_the_left<Turret>(world)) {
            const Vec2 site = world.position_of(turret);
            CHECK(has_clear_line(world, site - Vec2{0, 1}, {site.x, 150}));
        }
    }
}

TEST_CASE("land with too few points is refused") {
    check_refused("place.thin.land.line.points = [[0, 0], [5, 5]]",
                  {"mod.toml:1", "fewer than three points"});
}

TEST_CASE("a flier whose path leads through land goes over it, and on") {
    World world = world_in("hill", R"([prefab.worm]
        hitbox.radius = 20
        path = { on_field = true, speed = 200, points = [[900, 580], [700, 100]] })");
    const Entity worm = place(world, "worm", {900, 300});
    run(world, 600);
    CHECK(near(world.position_of(worm), {700, 100}));
}
