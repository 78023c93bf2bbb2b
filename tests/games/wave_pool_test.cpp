#include "sim/actions/refresh.hpp"
#include "sim/siege/wave_outline.hpp"
#include "sim/siege/wave_plan.hpp"
#include "support/loading.hpp"

using namespace flakfall;

namespace {

std::vector<WaveOutline> outlines_of_a_run(const World& world) {
    std::vector<WaveOutline> outlines;
    for (int wave = 1; wave <= 20; ++wave) {
        outlines.push_back(outline_of(world, wave).value_or(WaveOutline{}));
    }
    return outlines;
}

TEST_CASE("seeds draw different waves, no theme twice, and no twist in a safer attack") {
    World world = new_game(plain_content()->rules, {Name{"siege"}});
    std::set<std::vector<const Theme*>> runs;
    int twists = 0;
    for (world.setup.seed = 1; world.setup.seed <= 20; ++world.setup.seed) {
        std::vector<const Theme*> themes;
        for (const WaveOutline& outline : outlines_of_a_run(world)) {
            if (outline.theme != nullptr) {
                CHECK(std::ranges::count(themes, outline.theme) == 0);
                themes.push_back(outline.theme);
            }
            twists += outline.twist != nullptr ? 1 : 0;
        }
        runs.insert(themes);
    }
    CHECK(runs.size() == 20);
    CHECK(twists == 0);
}

TEST_CASE("a wave without a choice gets a twist by its chance") {
    World world = new_game(content_of("mode.siege.waves.3 = { choice = false, twist = 25 }")->rules,
                           {Name{"siege"}});
    int twists = 0;
    for (world.setup.seed = 1; world.setup.seed <= 200; ++world.setup.seed) {
        twists += outline_of(world, 3)->twist != nullptr ? 1 : 0;
    }
    CHECK(twists == doctest::Approx(50).epsilon(0.4));
}

TEST_CASE("whatever the seed draws, a threat's first appearance is alone") {
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        World world = new_game(plain_content()->rules, {Name{"siege"}, seed});
        std::set<Name> known;
        for (world.wave = 1; world.wave <= 20; ++world.wave) {
            const std::vector<Launch> plan = plan_wave(world, *world.mode_part<Waves>());
            for (auto launch = plan.rbegin(); launch != plan.rend(); ++launch) {
                const bool is_in_roster =
                    find_named(mode_rules(world)->attack.roster, launch->prefab) != nullptr;
                if (is_in_roster && known.insert(launch->prefab).second) {
                    CHECK_MESSAGE(launch->introduces,
                                  std::string{world.rules->names.spell(launch->prefab)});
                    CHECK_FALSE(launch->elite);
                }
            }
        }
    }
}

TEST_CASE("two players side by side meet a larger attack") {
    const auto launches = [](int players) {
        World world = new_game(plain_content()->rules,
                               {.mode = Name{"siege"}, .wave = 8, .players = players});
        run(world, 1);
        return world.mode_part<LaunchQueue>()->launches.size();
    };
    CHECK(launches(2) > launches(1) * 5 / 4);
}

} // namespace
