#include "play/match.hpp"
#include "replay/describe_runaway.hpp"
#include "sim/actions/limits.hpp"
#include "support/loading.hpp"

#include <fmt/format.h>

using namespace flakfall;

namespace {

constexpr int few_checks = 50'000;
constexpr int few_entities = 300;

/// A prefab of random parts, each of which makes, hits or looks at others.
std::string random_prefab(int number, Random& random) {
    const auto other = [&] { return fmt::format("'p{}'", random.below(4)); };
    const std::string timer = fmt::format(
        "timer = {{ seconds = 0.05, count = 3, then = 'repeat', spawn = {} }}", other());
    const std::string explosion = "explosion.prefab = " + other();
    const std::string gunner =
        "controllers.gunner = {}\nabilities.fire.rest = 0\ngunner.range = 2000\ngunner.fires = " +
        other();
    const std::string flight = "flight.speed = 3000\nflight.bursts_into = " + other();
    const std::string stepping = "stepping.steps = [50]\nstepping.bursts_into = " + other();
    const std::string payload =
        "controllers.drop = {}\nabilities.drop.rest = 0\npayload.prefab = " + other();
    std::string text = fmt::format(
        "[prefab.p{}]\ngravity.speed = 30\nthreat = {{}}\nhealth.max = {}\nhitbox.radius = 9\n",
        number, 1 + 999 * random.below(2));
    for (const std::string& part : std::vector<std::string>{
             timer, explosion, gunner, flight, stepping, payload,
             "blast = { radius = 500, linger = 9 }", "pulse = { radii = [300, 300], every = 60 }",
             "warhead.damage = 1", "target = {}",
             "controllers.dodge = {}\ndodge = { range = 900, speed = 9 }",
             "controllers.scout = {}\nscout.range = 900", "children.gun.prefab = 'gun'"}) {
        text += random.chance(0.35F) ? part + '\n' : "";
    }
    for (const std::string& part : std::vector<std::string>{
             "on.a = { when = 'spawned', count = 2, spawn = " + other() + " }",
             "on.b = { when = 'damaged', near.radius = 900, damage = 1, status = 'burning' }",
             "on.c = { every = 0.02, near.radius = 900, heal = 1, status = 'slowed', cure = "
             "'slowed' }",
             "on.d = { when = 'killed', whom = 'other', pattern = 'shot', spawn = " + other() +
                 " }",
             "arc = { jumps = 32, range = 900 }", "pierce.margin = 900",
             "pull = { speed = 9, range = 900 }",
             "fuse = { range = 900, bursts_into = " + other() + " }",
             "beam = { range = 900, margin = 900, most = 999 }"}) {
        text += random.chance(0.1F) ? part + '\n' : "";
    }
    return text;
}

} // namespace

TEST_CASE("any mix of spawning and hitting parts stays within the limits, or stops at them" *
          doctest::test_suite("slow")) {
    int overworked = 0;
    int overcrowded = 0;
    for (std::uint64_t seed = 1; seed <= 100; ++seed) {
        Random random{seed};
        std::string toml = fmt::format("[mode.plain]\nmost_checks = {}\nmost_entities = {}\n",
                                       few_checks, few_entities);
        toml += "downpour = { missile = 'p0', blast = 'p1', missiles_a_blast = 2 }\nmissiles = "
                "4\nset.prefab.p2.gravity.speed = 9\nset.prefab.p3.gravity.speed = 9\n";
        for (int number = 0; number < 4; ++number) {
            toml += random_prefab(number, random);
        }
        CAPTURE(toml);
        World world = plain_world(toml, seed);
        while (world.tick < 200 && !world.runaway) {
            click(world, {500, 100});
            // A scan that overruns is counted and left undone, and a blast finishes its last
            // victim.
            REQUIRE(world.checks <= few_checks + few_entities * (checks_a_hit + 9));
            REQUIRE(world.blast_hits.size() <= few_checks / checks_a_hit + few_entities);
            REQUIRE(world.entities.size() <= few_entities);
            REQUIRE((world.checks <= few_checks || world.runaway));
        }
        if (world.runaway) {
            CHECK(contains(describe_runaway(world), "the prefab \"p"));
            ++(world.checks > few_checks ? overworked : overcrowded);
        }
    }
    CHECK(overworked >= 5);
    CHECK(overcrowded >= 5);
}

TEST_CASE(
    "a chain that feeds itself stops at either limit, and blames the missile and what makes it") {
    for (const char* limit : {"most_checks = 200000", "most_entities = 200"}) {
        const auto content = content_of(
            fmt::format("mode.siege.{}\n", limit) +
            R"(prefab.blast_kill.timer = { seconds = 0.1, spawn = "missile", count = 3 })");
        play::Match match{content, {Name{"siege"}}, find_named(content->bots, Name{"regular"})};
        repeat(1000, [&] { match.tick(); });
        const std::string message = describe_runaway(match.world());
        CHECK(contains(message, "the prefab \"missile\""));
        CHECK(contains(message, "prefab.blast_kill.timer"));
        CHECK(contains(message, std::string_view{limit}.substr(0, 11)));
    }
}
