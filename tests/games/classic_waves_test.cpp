#include "bot/bot.hpp"
#include "sim/classic/flier.hpp"
#include "sim/classic/sky_count.hpp"
#include "sim/classic/stepping.hpp"
#include "support/classic.hpp"
#include "view/classic/pixel_art.hpp"

using namespace flakfall;

namespace {

struct WaveSeen {
    int icbms = 0;
    int bombs = 0;

    friend bool operator==(const WaveSeen&, const WaveSeen&) = default;
};

void note_launches(const World& world, WaveSeen& seen) {
    for (const Event& event : world.events) {
        seen.icbms += event.kind == EventKind::spawned && event.prefab == Name{"icbm"} ? 1 : 0;
        seen.bombs +=
            event.kind == EventKind::spawned && event.prefab == Name{"smart_bomb"} ? 1 : 0;
    }
}

/// Shoots everything as it appears, up to the tally.
WaveSeen play_flawlessly(World& world) {
    WaveSeen seen;
    while (phase_of(world) < RoundPhase::shots) {
        shoot_everything(world);
        run(world, 1);
        note_launches(world, seen);
    }
    return seen;
}

void ruin_cities(World& world, std::size_t count) {
    for (std::size_t city = 0; city < count; ++city) {
        deal_damage(world, all_of(world, "classic_city").at(city), 1, {});
    }
}

Entity the_flier(const World& world) {
    Entity found;
    world.entities.each<Flier>([&](Entity entity, const Flier&) { found = entity; });
    return found;
}

void clear_attackers(World& world) {
    world.entities.each<Stepping>([&](Entity entity, Stepping&) { remove_entity(world, entity); });
    world.entities.get<Barrage>(world.director).missiles_left = 99;
    world.entities.get<Barrage>(world.director).bombs_left = 0;
}

} // namespace

TEST_CASE("each column of the wave table: ICBMs, smart bombs, pace and multiplier") {
    const std::array icbms{12, 15, 18, 12, 16, 14, 17, 10, 13, 16,
                           19, 12, 14, 16, 18, 14, 17, 19, 22};
    const std::array bombs{0, 0, 0, 0, 0, 1, 1, 2, 3, 4, 4, 5, 5, 6, 6, 7, 7, 7, 7};
    const std::array delays{1232, 736, 448, 264, 160, 96, 64, 32, 16, 10,
                            6,    4,   2,   1,   0,   0,  0,  0,  0};
    for (int wave = 1; wave <= 21; ++wave) {
        CAPTURE(wave);
        const auto column = static_cast<std::size_t>(std::min(wave, 19) - 1);
        World world = classic({.wave = wave});
        CHECK((play_flawlessly(world) == WaveSeen{icbms[column], bombs[column]}));
        const std::int64_t before_tally = world.score;
        run_to(world, RoundPhase::rebuilding);
        CHECK(world.score - before_tally == (30 * 5 + 6 * 100) * std::min(6, (wave + 1) / 2));

        // 1,024 steps take four times 256 + delay frames.
        World quiet = quiet_classic(wave);
        const Entity icbm = attacker(quiet, "icbm", {100, -2000}, {100, -1900});
        quiet.entities.get<Stepping>(icbm).target.y = 200;
        run(quiet, 4 * (256 + delays[column]));
        CHECK(quiet.position_of(icbm).y == -2000 + 1024);
    }
}

TEST_CASE("each column of the fliers' table: height, distance between shots and cooldown") {
    const std::array lowest{148, 148, 132, 132, 100, 100, 100, 100};
    const std::array cooldown{240, 160, 128, 128, 96, 64, 32, 32};
    const std::array reload{128, 96, 64, 48, 32, 32, 16, 16};
    for (std::size_t column = 0; column < lowest.size(); ++column) {
        CAPTURE(column);
        World world = classic({.seed = column, .wave = static_cast<int>(column) + 2});
        run(world, 1);
        const Entity flier = the_flier(world);
        const float height = 230 - world.position_of(flier).y;
        CHECK((height >= lowest[column] && height <= lowest[column] + 32));
        const float entry = world.entities.get<Flier>(flier).leftward ? 255 : 0;
        std::vector<float> shots;
        while (world.entities.alive(flier)) {
            clear_attackers(world);
            const Vec2 position = world.position_of(flier);
            run(world, 1);
            const auto fired = std::ranges::count(world.events, position, &Event::where);
            if (fired > 0) {
                CHECK(fired == 3);
                shots.push_back(std::abs(position.x - entry));
            }
        }
        CHECK(shots.at(0) == std::max(reload[column], 48));
        CHECK(shots.size() ==
              static_cast<std::size_t>(1 + (207 - std::max(reload[column], 48)) / reload[column]));
        int waited = 0;
        for (; !world.entities.alive(the_flier(world)); ++waited) {
            clear_attackers(world);
            run(world, 1);
        }
        CHECK(waited == cooldown[column]);
    }
}

TEST_CASE("wave 1 opens with 4 ICBMs at 3 different cities and a silo, and 4 more once they pass y "
          "= 200") {
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        World world = classic({.seed = seed});
        run(world, 1);
        std::set<float> cities;
        std::set<float> silos;
        for (const Entity icbm : all_of(world, "icbm")) {
            const float x = world.entities.get<Stepping>(icbm).target.x;
            (x == 20 || x == 123 || x == 240 ? silos : cities).insert(x);
        }
        CHECK((cities.size() == 3 && silos.size() == 1));
        const std::vector<Entity> first = all_of(world, "icbm");
        run_until(world, EventKind::spawned);
        float highest = 0;
        for (const Entity icbm : first) {
            highest = std::max(highest, 230 - pixel_of(world.position_of(icbm)).point().y);
        }
        CHECK((highest == 200 || highest == 199));
        CHECK(all_of(world, "icbm").size() == 8);
    }
}

TEST_CASE("an ICBM at y 128..159 splits into three and flies on, but not among 12 blasts") {
    for (const auto& [y, blasts, from_parent] : {std::tuple{159.0F, 11, 3},
                                                 {128.0F, 0, 3},
                                                 {160.0F, 0, 0},
                                                 {127.0F, 0, 0},
                                                 {140.0F, 12, 0}}) {
        World world = classic();
        const Entity parent = attacker(world, "icbm", up(100, y), up(95, 16));
        repeat(blasts, [&] { spawn(world, Name{"classic_blast"}, up(200, 60)); });
        run(world, 1);
        CHECK(std::ranges::count(world.events, up(100, y), &Event::where) == from_parent);
        CHECK(world.entities.alive(parent));
    }
}

TEST_CASE(
    "a flawless wave 1 with 12 shots scores 300 + 90 + 600, counted at 6 and 11 frames each") {
    World world = classic();
    int shot = 0;
    repeat(12, [&] {
        fire(world, 1 + shot++ % 3, up(128, 45));
        run(world, 12);
    });
    play_flawlessly(world);
    const std::int64_t began = world.tick;
    run_to(world, RoundPhase::rebuilding);
    CHECK(world.score == 990);
    CHECK(world.tick - began == 18 * 6 + 6 * 11);
}

TEST_CASE(
    "going from 9,900 to 20,100 earns 2 cities after the tally, which a tournament does not") {
    for (const auto& [mode, ruins, after, banked] : {std::tuple{"classic", 3U, 5, 0},
                                                     {"classic", 1U, 6, 1},
                                                     {"classic", 6U, 2, 0},
                                                     {"classic_tournament", 3U, 3, 0}}) {
        World world = classic({Name{mode}});
        world.score = 9'900;
        ruin_cities(world, ruins);
        play_flawlessly(world);
        const int standing = 6 - static_cast<int>(ruins);
        world.score = 20'100 - 150 - 100 * standing;
        run_to(world, RoundPhase::cities);
        CHECK(cities_standing(world) == standing);
        run_to(world, RoundPhase::attack);
        CHECK(world.score == 20'100);
        CHECK(cities_standing(world) == after);
        CHECK(world.mode_part<Rounds>()->record().bonus_banked == banked);
    }
}

TEST_CASE("with no shots left attackers rush, and vanish once three cities are lost") {
    World world = classic();
    world.entities.each<Turret>([](Turret& turret) { turret.ammo_left = 0; });
    run(world, 10);
    const auto& icbm = world.entities.get<Transform>(all_of(world, "icbm").at(0));
    CHECK(icbm.position.y ==
          8 + 10 * world.entities.get<Stepping>(all_of(world, "icbm").at(0)).stride.y);
    ruin_cities(world, 3);
    run(world, 1);
    CHECK(all_of(world, "icbm").empty());
    run_to(world, RoundPhase::attack);
    CHECK(ammo_left(world) == 30);
}

TEST_CASE("two players take turns, each with a score, a wave and cities, until both are out") {
    World world = classic({.players = 2});
    ruin_cities(world, 2);
    const auto play_turn = [&] {
        play_flawlessly(world);
        run_to(world, RoundPhase::attack);
        return std::tuple{world.mode_part<Rounds>()->turn, world.wave, world.score,
                          cities_standing(world)};
    };
    CHECK((play_turn() == std::tuple{1, 1, 0, 6}));
    ruin_cities(world, 6);
    CHECK((play_turn() == std::tuple{0, 2, 850, 4}));
    CHECK(std::get<0>(play_turn()) == 0);
    ruin_cities(world, 6);
    play_flawlessly(world);
    run_to(world, RoundPhase::ending);
    CHECK(world.outcome == Outcome::playing);
    run_until(world, EventKind::game_lost);
}

TEST_CASE("the palettes change every two waves, and wave 21 has wave 1's") {
    const auto colors = [](int wave) {
        const World world = classic({.wave = wave});
        return std::array{view::sky_color(world, {}), view::ink_color(world, {}, InkRole::ground),
                          view::ink_color(world, {}, InkRole::enemy),
                          view::ink_color(world, {}, InkRole::player)};
    };
    const std::array first{Color{0, 0, 0}, Color{255, 255, 0}, Color{255, 0, 0}, Color{0, 0, 255}};
    CHECK((colors(2) == first && colors(21) == first && colors(3) != first));
    CHECK((colors(20) ==
           std::array{Color{255, 0, 0}, Color{255, 255, 0}, Color{0, 0, 0}, Color{0, 0, 255}}));
}

TEST_CASE("a game passes wave 256 and a million points with nothing wrapping") {
    World world = classic();
    while (world.wave <= 257) {
        const std::int64_t before = world.score;
        play_flawlessly(world);
        run_to(world, RoundPhase::attack);
        REQUIRE((world.score > before && world.score - before < 15'000));
    }
    CHECK(world.score > 1'000'000);
    CHECK(world.mode_part<Rounds>()->record().bonus_banked == world.score / 10'000);
}

TEST_CASE("the invariants hold over hundreds of waves, whatever the order of queries" *
          doctest::test_suite("slow")) {
    const auto content = load().content;
    int waves = 0;
    for (std::uint64_t seed = 1; seed <= 60; ++seed) {
        std::array<std::int64_t, 2> scores{};
        for (const bool reversed : {false, true}) {
            World world = classic(
                {.seed = seed, .wave = seed % 3 == 0 ? 1 + static_cast<int>(seed % 20) : 1});
            world.entities.reverse_queries(reversed);
            Bot bot{content->bots.at(seed % content->bots.size()), world};
            bool held = true;
            for (int at_start = 6; world.outcome == Outcome::playing && world.wave < 30;) {
                step(world, Input{{bot.play(world)}});
                at_start = phase_of(world) == RoundPhase::siren ? cities_standing(world) : at_start;
                waves += reversed ? count_events(world, EventKind::wave_began) : 0;
                const SkyCount sky = count_sky(world);
                held = held && at_start - cities_standing(world) <= 3 && sky.attackers() <= 8 &&
                       sky.shots <= 8 && sky.blasts() <= 20 &&
                       sky.fliers <= (world.wave > 1 ? 1 : 0) &&
                       sky.bombs <= (world.wave >= 6 ? 3 : 0);
            }
            CHECK_MESSAGE(held, "seed ", seed);
            scores.at(reversed ? 1 : 0) = world.score;
        }
        CHECK(scores[0] == scores[1]);
    }
    CHECK(waves > 300);
}

TEST_CASE("the second player's own input fires only in that player's turn") {
    World world = classic({.players = 2});
    Input input;
    input.players[1].fire_turret(1);
    for (const int left : {30, 29}) {
        step(world, input);
        CHECK(ammo_left(world) == left);
        play_flawlessly(world);
        run_to(world, RoundPhase::attack);
    }
}
