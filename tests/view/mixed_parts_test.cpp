#include "sim/classic/pulse.hpp"
#include "support/drawing.hpp"
#include "support/loading.hpp"
#include "view/scene.hpp"

using namespace flakfall;

// One ruleset's parts in a game of the other's.

namespace {

constexpr std::string_view stepping_gunner = R"(
    [prefab.floater]
    extends = "rocket"
    gravity.speed = 3
    [prefab.sentry]
    extends = "flak_barrel"
    gunner = { fires = "classic_abm", range = 1000 }
)";

} // namespace

TEST_CASE("a gunner fires a stepping shot, and hits with it") {
    World world = sandbox(stepping_gunner);
    place(world, "floater", {300, 10});
    run(world, 1);
    place(world, "sentry", {400, 200});
    run(world, 5 * ticks_per_second);
    CHECK(world.statistics.kills == 1);
}

TEST_CASE("a dodger swerves round a pulse") {
    World world = plain_world(R"(
        [prefab.swerver]
        extends = "rocket"
        controllers.dodge = {}
        dodge = { range = 60, speed = 200 })");
    const Entity swerver = place(world, "swerver", {300, 50});
    place(world, "classic_blast", {295, 120});
    run(world, 30);
    CHECK(world.position_of(swerver).x > 310);
}

TEST_CASE("a pixel screen shows the upgrades on offer, and a pointer to pick with") {
    const auto content = content_of(R"(
        [mode.pixel_siege]
        extends = "siege"
        [mode.pixel_siege.pixel_screen]
        sky = ["#000000"]
        ground = ["#ffff00"]
        enemy = ["#ff0000"]
        player = ["#0000ff"]
        cycle = ["#ffffff"]
        letters = "icbm"
        crosshair = "icbm"
        ammo = "icbm"
    )");
    World world = new_game(content->rules, {Name{"pixel_siege"}});
    view::Scene scene;
    while (world.offers().empty()) {
        REQUIRE(world.tick < 10'000);
        run(world, 1);
        scene.observe(world, content->look);
    }
    EvenLetters letters;
    Frame frame;
    scene.draw(world, content->look,
               {.players = view::recorded_aims(world, overlay_size),
                .under_crosshairs = [&] { frame.overlay.add(Label{"The cards"}); }},
               letters, frame);

    CHECK(frame.field.pixelated);
    CHECK(contains(text_of(frame.overlay), "The cards"));
    CHECK(items_of<Picture>(frame.overlay).back().image == content->look.images.crosshair);
}

TEST_CASE("the hit shapes cover every pixel that a pulse reaches") {
    const Look look;
    World world;
    world.entities.create(Transform{{100, 100}}, Pulse{.reach = 10});
    DrawList list;
    view::draw_all_hit_shapes({world, look, 1, list});

    const auto covers = [&](Vec2 point) {
        return std::ranges::any_of(items_of<Panel>(list),
                                   [&](const Panel& row) { return row.rect.contains(point); });
    };
    CHECK(covers({110, 100}));
    CHECK_FALSE(covers({111, 100}));
    CHECK_FALSE(covers({109, 109}));
}
