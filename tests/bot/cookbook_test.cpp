#include "play/match.hpp"
#include "replay/playback.hpp"
#include "sim/actions/statuses.hpp"
#include "sim/components/arc.hpp"
#include "sim/components/fuse.hpp"
#include "sim/components/heat.hpp"
#include "sim/components/homing.hpp"
#include "sim/components/orbit.hpp"
#include "sim/components/reactions.hpp"
#include "sim/components/sprite.hpp"
#include "sim/controllers/hover.hpp"
#include "sim/siege/upgrades.hpp"
#include "support/drawing.hpp"
#include "support/loading.hpp"

#include <set>

using namespace flakfall;

namespace {

/// The expert plays a recipe until `seen` holds. Its replay must then verify.
template <typename Seen>
void play_recipe(const std::string& name, Seen seen, Setup setup = {Name{"siege"}},
                 std::vector<std::string> sets = {}) {
    const std::filesystem::path mod = project_root / "assets/examples" / name;
    const std::string text = read_whole(mod.has_extension() ? mod : mod / "mod.toml");
    CHECK(std::ranges::count(text.substr(text.find('\n') + 1), '\n') <= 12); // After #:schema.
    CHECK(contains(read_whole(project_root / "docs/cookbook.md"), name));
    const Loaded loaded = load({mod}, std::move(sets));
    REQUIRE_MESSAGE(loaded.report.empty(), loaded.report);
    play::Match match{loaded.content, setup, find_named(loaded.content->bots, Name{"expert"})};
    for (match.tick(); !seen(match); match.tick()) {
        REQUIRE(match.world().outcome == Outcome::playing);
        REQUIRE(match.world().tick < 10 * 60 * ticks_per_second);
    }
    Playback playback{match.replay()};
    playback.run_to_end();
    CHECK_FALSE(playback.differs_at());
}

bool has_event(const play::Match& match, EventKind kind, Name Event::*field,
               std::string_view name) {
    return std::ranges::any_of(match.world().events, [&](const Event& event) {
        return event.kind == kind && event.*field == Name{name};
    });
}

int kills_by(const play::Match& match, std::string_view prefab, int least_chain = 1) {
    return static_cast<int>(std::ranges::count_if(match.world().events, [&](const Event& event) {
        return event.kind == EventKind::scored && event.by.prefab == Name{prefab} &&
               event.by.chain >= least_chain;
    }));
}

} // namespace

TEST_CASE("the teleporter jumps, and the healer heals") {
    play_recipe("teleporter.toml", [](const play::Match& match) {
        return has_event(match, EventKind::reacted, &Event::prefab, "wisp");
    });
    play_recipe("healer.toml",
                [](const play::Match& match) {
                    return std::ranges::any_of(match.world().events, [](const Event& event) {
                        return event.kind == EventKind::healed && event.by.prefab == Name{"shaman"};
                    });
                },
                {.mode = Name{"siege"}, .wave = 4}, {"mode.siege.waves.roster.shaman.weight = 40"});
}

TEST_CASE("a bot shoots down spirals") {
    int kills = 0;
    play_recipe("spiral.toml", [&](const play::Match& match) {
        return (kills +=
                has_event(match, EventKind::scored, &Event::prefab, "corkscrew") ? 1 : 0) == 10;
    });
}

TEST_CASE("a bot reaches wave 4 with homing shots, and with mines") {
    int locks = 0;
    play_recipe("homing_shot.toml", [&](const play::Match& match) {
        match.world().entities.each<Homing>(
            [&](const Homing& homing) { locks += homing.prey != Entity{} ? 1 : 0; });
        return match.world().wave == 4;
    });
    CHECK(locks > 100);
    int mines = 0;
    play_recipe("mine.toml", [&](const play::Match& match) {
        mines += has_event(match, EventKind::spawned, &Event::prefab, "mine") ? 1 : 0;
        return match.world().wave == 4;
    });
    CHECK(mines > 20);
}

TEST_CASE("a bot holds the laser on what takes several hits") {
    int kills = 0;
    int held = 0;
    play_recipe("laser.toml", [&](const play::Match& match) {
        held +=
            match.world().input.players[0].held ? count_events(match.world(), EventKind::fired) : 0;
        return (kills += kills_by(match, "laser_beam")) >= 30 && held >= 5;
    });
}

TEST_CASE("lightning kills three in a row") {
    play_recipe("chain_lightning.toml",
                [](const play::Match& match) { return kills_by(match, "lightning", 3) > 0; });
}

TEST_CASE("the angry boss speeds up and changes its look") {
    play_recipe("angry_boss.toml",
                [](const play::Match& match) {
                    const World& world = match.world();
                    return std::ranges::any_of(all_of(world, "boss_dreadnought"), [&](Entity boss) {
                        return world.entities.get<Hover>(boss).speed >
                                   2 * world.prefab_part<Hover>(Name{"boss_dreadnought"})->speed &&
                               world.entities.get<Sprite>(boss).image == Name{"boss_citadel"};
                    });
                },
                {.mode = Name{"siege"}, .wave = 5});
}

TEST_CASE("napalm comes after warheads, and sets things alight") {
    play_recipe("card_that_needs_another.toml",
                [](const play::Match& match) {
                    const World& world = match.world();
                    REQUIRE((level_of(world, Name{"napalm"}) == 0 ||
                             level_of(world, Name{"warheads"}) > 0));
                    return std::ranges::any_of(all_of(world, "missile_slow"), [&](Entity heavy) {
                        return has_status(world, heavy, Name{"burning"});
                    });
                },
                {Name{"siege"}},
                {"upgrade.napalm.weight=1000", "upgrade.warheads.weight=100",
                 "bot.expert.likes={napalm=1000,warheads=100}"});
}

TEST_CASE("the bat shows all four of its frames") {
    std::set<std::size_t> frames;
    play_recipe("animated_enemy", [&](const play::Match& match) {
        EvenLetters letters;
        Frame frame;
        match.draw({}, letters, frame);
        for (const Picture& bat : pictures_of(frame.field, "bat")) {
            frames.insert(bat.animation.frame_among(
                std::vector<float>(static_cast<std::size_t>(bat.animation.frames))));
        }
        return frames.size() == 4;
    });
}

TEST_CASE("the short mode is won in its third wave") {
    play_recipe("short_mode.toml",
                [](const play::Match& match) {
                    return match.world().outcome == Outcome::won && match.world().wave == 3 &&
                           match.world().statistics.kills >= 15;
                },
                {Name{"three_waves"}});
}

TEST_CASE("the mesa's high guns fire, and its first wave is cleared") {
    bool high_gun_fired = false;
    play_recipe("mesa.toml",
                [&](const play::Match& match) {
                    for (const Event& event : match.world().events) {
                        high_gun_fired = high_gun_fired ||
                                         (event.kind == EventKind::fired && event.where.y <= 440);
                    }
                    return high_gun_fired && match.world().wave == 2;
                },
                {.mode = Name{"siege"}, .place = Name{"mesa"}});
}

TEST_CASE("a bot spends its special on a crowd, and saves it otherwise") {
    const auto uses_against = [](int rockets) {
        const auto content = content_of("mode.plain = { special.recharge = 99, on.a = { when = "
                                        "'special', near.radius = 200, damage = 1 } }");
        play::Match match{content, {Name{"plain"}}, find_named(content->bots, Name{"expert"})};
        for (int rocket = 0; rocket < rockets; ++rocket) {
            match.command(
                SpawnCommand{Name{"rocket"}, {400 + 60 * static_cast<float>(rocket), 50}});
        }
        int uses = 0;
        repeat(200, [&] {
            match.tick();
            uses += count_events(match.world(), EventKind::special);
        });
        CHECK(match.world().statistics.kills == rockets);
        return uses;
    };
    CHECK(uses_against(2) == 0);
    CHECK(uses_against(4) == 1);
}
