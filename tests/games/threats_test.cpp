#include "sim/components/gravity.hpp"
#include "sim/components/threat.hpp"
#include "sim/siege/launch.hpp"
#include "sim/siege/power_ups.hpp"
#include "support/firing_range.hpp"

using namespace flakfall;

namespace {

/// A blast on top of it, which is given time to work.
void blast_at(World& world, Entity entity) {
    place(world, "blast", world.position_of(entity));
    run(world, 20);
}

TEST_CASE("a spectre cannot be hit while it is faded") {
    World world = firing_range();
    const Entity spectre = place(world, "spectre", {640, 100});
    while (!has_status(world, spectre, Name{"faded"})) {
        run(world, 1);
    }
    run(world, 1);
    blast_at(world, spectre);
    CHECK(world.statistics.kills == 0);
    run(world, 60);
    blast_at(world, spectre);
    CHECK(world.statistics.kills == 1);
}

TEST_CASE("a warden shields its neighbours until it is dead") {
    World world = firing_range();
    const Entity warden = place(world, "warden", {640, 200});
    const Entity neighbour = place(world, "tough_dummy", {540, 230});
    run(world, 20);
    blast_at(world, neighbour);
    CHECK(health_gone(world, neighbour) == 0);
    repeat(2, [&] { blast_at(world, warden); });
    CHECK(world.statistics.kills == 1);
    run(world, 90);
    blast_at(world, neighbour);
    CHECK(health_gone(world, neighbour) == 1);
}

TEST_CASE("a tanker takes a crowd along, or a whole city if it lands") {
    World world = firing_range();
    place_all(world, "dummy", ring(130));
    blast_at(world, place(world, "tanker", bullseye));
    run(world, 60);
    CHECK(world.statistics.kills == 13);
    place(world, "tanker", {640, 560});
    run(world, 300);
    CHECK(world.entities.has<Dead>(all_of(world, "city").at(2)));
}

TEST_CASE("a puffball is harmless unless it is hit") {
    World left = firing_range();
    const Entity puffball = place(left, "puffball", {640, 500});
    World shot = left;
    run(left, 600);
    CHECK(health_lost(left) == 0);
    blast_at(shot, puffball);
    CHECK(all_of(shot, "spore").size() == 3);
}

TEST_CASE("each kind of elite has its trick, and pays scrap") {
    World world = firing_range();
    const auto elite = [&](std::string_view status) {
        run(world, 90);
        const Entity missile = place(world, "missile", {640, 100});
        give_status(world, missile, Name{status}, {});
        run(world, 2);
        return missile;
    };
    CHECK(health_of(world, elite("elite_armoured")) == 3);
    const Entity slippery = elite("elite_slippery");
    blast_at(world, slippery);
    CHECK(world.position_of(slippery).x > 700);
    blast_at(world, elite("elite_brood"));
    CHECK(all_of(world, "splinter").size() == 2);
    CHECK(world.statistics.scrap == 1);
    CHECK(world.entities.get<Gravity>(elite("elite_swift")).speed >
          world.prefab_part<Gravity>(Name{"missile"})->speed);
}

TEST_CASE("nothing can hit a threat before it is well in sight") {
    for (const Battery& battery : range_rules()->batteries) {
        World world = firing_range(range_rules()->names.spell(battery.name));
        const Deed everything = [](World& range) {
            use_special(range, {640, 30});
            click(range, {640, 30});
            place(range, "blast_nova", bullseye);
            run(range, 240);
        };
        CHECK(harm_done(world, everything, {{640, 30}, {640, -10}}) == 0);
    }
}

TEST_CASE("clear the sky leaves the rest of its wave to come") {
    World world = new_game(plain_content()->rules, {.mode = Name{"siege"}, .wave = 8});
    run(world, 900);
    const int in_the_sky = world.entities.count<Threat>(Without<Inert>{});
    const std::size_t to_come = world.mode_part<LaunchQueue>()->launches.size();
    begin_power_up(world, Name{"clear_the_sky"}, bullseye);
    while (!all_of(world, "blast_nova").empty()) {
        run(world, 1);
    }
    CHECK(world.statistics.kills > 0);
    CHECK(world.statistics.kills <= in_the_sky + 6);
    CHECK(world.mode_part<LaunchQueue>()->launches.size() > to_come * 3 / 4);
}

} // namespace

TEST_CASE("a hunter that is moved upward while it locks on still dives") {
    World world = new_game(plain_content()->rules, {Name{"sandbox"}});
    const Entity hunter = place(world, "hunter", {640, 100});
    run_until(world, EventKind::charging);
    world.entities.get<Transform>(hunter).position.y -= 80;
    run(world, 600);
    CHECK(health_lost(world) > 0);
}
