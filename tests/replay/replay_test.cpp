#include "content/typed_value.hpp"
#include "play/match.hpp"
#include "replay/input_coding.hpp"
#include "replay/read_rules.hpp"
#include "replay/replay_file.hpp"
#include "replay/rules_change.hpp"
#include "replay/write_rules.hpp"
#include "sim/components/gravity.hpp"
#include "sim/components/scenery.hpp"
#include "sim/components/sprite.hpp"
#include "sim/state_hash.hpp"
#include "support/loading.hpp"
using namespace flakfall;

namespace {

play::Match bots_game(const std::shared_ptr<const Content>& content, const Setup& setup,
                      int ticks) {
    play::Match match{content, setup, find_named(content->bots, Name{"expert"})};
    repeat(ticks, [&] { match.tick(); });
    return match;
}

Replay short_replay() {
    return bots_game(content_of(), {Name{"siege"}}, 400).replay();
}

World world_after(const Replay& replay, const Rules* local = nullptr) {
    Playback playback{unpack_replay(pack_replay(replay)), local};
    playback.run_to_end();
    REQUIRE_FALSE(playback.differs_at());
    return playback.world();
}

std::string refusal_of(std::string_view bytes) {
    try {
        const Playback playback{unpack_replay(bytes)};
    } catch (const ReplayError& error) {
        return error.what();
    }
    return "accepted";
}

} // namespace

TEST_CASE("the rules of every mode and mission read back as they were written, without looks") {
    const Rules& rules = *content_of()->rules;
    std::vector<Setup> setups;
    for (const ModeRules& mode : rules.modes) {
        setups.push_back({mode.name, 20270131, Name{"hard"}});
    }
    for (const Mission& mission : rules.missions) {
        setups.push_back({.mode = mission.mode, .mission = mission.name});
    }
    for (const Setup& setup : setups) {
        const std::string text = write_rules(rules, setup);
        Problems problems;
        const auto read_back =
            read_rules(std::make_shared<Source>(Source{"rules", text}), problems);
        REQUIRE_MESSAGE(read_back, problems.describe());
        CHECK(rules_change(text, write_rules(*read_back->rules, setup)) == "");
        for (const char* look : {"image", "color", "sound", "music", "title"}) {
            CHECK_FALSE(contains(text, look));
        }
    }
}

TEST_CASE("a replay plays without its mod and after a rebalancing, under the stock sky") {
    const auto modded = content_of(R"([prefab.comet]
        extends = "missile_fast"
        sprite.image = "logo"
        gravity.speed = 77
        [mode.storm]
        extends = "siege"
        waves.roster.comet.weight = 100)");
    const play::Match match = bots_game(modded, {Name{"storm"}}, 3000);
    const auto rebalanced =
        content_of("prefab.missile.gravity.speed = 999\nprefab.blast.blast.radius = "
                   "1");
    CHECK(state_hash(world_after(match.replay())) == state_hash(match.world()));
    const World world = world_after(match.replay(), rebalanced->rules.get());
    CHECK(world.prefab_part<Gravity>(Name{"comet"})->speed >= 77);
    CHECK_FALSE(world.prefab_part<Sprite>(Name{"comet"})->image);
    CHECK(world.mode_part<Scenery>()->sky == Name{"sky_dusk"});
}

TEST_CASE("reloads, edits, switches and spawns are replayed") {
    play::Match match = bots_game(content_of(), {Name{"siege"}}, 1);
    while (all_of(match.world(), "missile").empty()) {
        match.tick();
    }
    const ComponentType& gravity = component_type<Gravity>();
    const std::vector<Entity> missiles = all_of(match.world(), "missile");
    const Serial id = match.world().entities.serial(missiles.at(0));
    match.command(EditCommand{id, &gravity, {}, find_field(gravity.fields, "speed"), Scalar{12.3}});
    match.command(SpawnCommand{Name{"bomber"}, {100.1F, 200}});
    repeat(20, [&] { match.tick(); });
    match.command(SwitchCommand{id, &gravity, false});
    for (const char* mod :
         {"prefab.missile.trail.width = 9", "prefab.bomber.cruise.speed = 9", ""}) {
        match.reload(content_of(mod));
        repeat(70, [&] { match.tick(); });
    }
    const Replay replay = match.replay();
    CHECK(replay.commands.size() == 5);
    CHECK(replay.rules.size() == 3);
    CHECK(unpack_replay(pack_replay(replay)) == replay);
    CHECK(state_hash(world_after(replay)) == state_hash(match.world()));
}

TEST_CASE("a reload stores only what changed, and gives the same rules as the whole would") {
    play::Match match = bots_game(content_of(), {Name{"siege"}}, 200);
    for (const char* mod :
         {"prefab.bomber.cruise.speed = 9", "", "prefab.bomber.cruise.speed = 9",
          "prefab.zeppelin.extends = 'bomber'\nmode.siege.waves.roster.zeppelin.weight = 9",
          "mode.siege.waves.lull = 1", "upgrade.spare.extends = 'boosters'", ""}) {
        CAPTURE(std::string{mod});
        match.reload(content_of(mod));
        repeat(50, [&] { match.tick(); });
        for (const Rules* local : {content_of()->rules.get(), static_cast<const Rules*>(nullptr)}) {
            const World world = world_after(match.replay(), local);
            CHECK(rules_change(write_rules(*match.world().rules, world.setup),
                               write_rules(*world.rules, world.setup)) == "");
        }
    }
    const Replay replay = match.replay();
    CHECK(replay.rules.at(1).starts_with("[prefab.bomber]\n"));
    CHECK(replay.rules.at(1).size() < 2000);
    CHECK(replay.commands.at(2).number == 1);
}

TEST_CASE("what is written reads back, and what would not is refused") {
    Replay replay = short_replay();
    const std::string rules = replay.rules[0];
    replay.rules[0].resize(most_text_mebibytes << 20, '\n');
    CHECK((unpack_replay(pack_replay(replay)) == replay));
    replay.rules[0] += '\n';
    CHECK_THROWS_WITH(pack_replay(replay),
                      doctest::Contains("its rules would take more than 16 MiB"));

    replay.rules = {rules, std::string(std::size_t{1} << 20, '\n')};
    replay.commands.assign(256, {1, "reload", 1});
    CHECK((unpack_replay(pack_replay(replay)) == replay));
    replay.commands.push_back({1, "reload", 1});
    CHECK_THROWS_WITH(pack_replay(replay), doctest::Contains("its reloads"));

    replay.commands = {
        {.tick = 1, .kind = "edit", .value = std::string(most_text_mebibytes << 20, 'x')}};
    CHECK_THROWS_WITH(pack_replay(replay), doctest::Contains("its edits"));

    replay.commands.clear();
    replay.inputs.resize(most_body_mebibytes << 20);
    CHECK_THROWS_WITH(pack_replay(replay), doctest::Contains("its recording"));
}

TEST_CASE("a replay whose rules run away stops there, and names the prefab") {
    Replay replay = short_replay();
    replay.rules[0] +=
        "[prefab.rabbit]\ntimer = { seconds = 0, spawn = 'rabbit', count = 100, then = 'repeat' }";
    replay.commands.push_back({1, "spawn", 0, "rabbit", "", "", "[1, 1]"});
    Playback playback{replay};
    playback.run_to_end();
    CHECK(playback.world().tick < 10);
    CHECK(contains(playback.describe_difference(), "\"rabbit\" spawns without end"));
}

TEST_CASE("each pick is stored as the byte that released replays hold") {
    for (const auto& [pick, code] : {std::pair{Pick::take(1), 1},
                                     {Pick::take(9), 9},
                                     {Pick::reroll(), 200},
                                     {Pick::buy(1), 201},
                                     {Pick::buy(4), 204},
                                     {Pick::travel(2), 241},
                                     {Pick::decline(), 255}}) {
        const Input input{{PlayerInput{.pick = pick}}};
        std::string bytes;
        put_input(bytes, {}, input);
        CHECK(bytes == std::string{'\x08', '\0', static_cast<char>(code)});
        std::string_view rest = bytes;
        CHECK(take_input(rest, {}) == input);
    }
}

TEST_CASE("any input reads back equal") {
    Random random{1};
    std::vector<Input> inputs(2000);
    std::string bytes;
    Input last;
    for (Input& input : inputs) {
        for (PlayerInput& player : input.players) {
            const auto any = [&] {
                return random.chance(0.3F) ? 0 : random.bits() >> random.below(64);
            };
            const int number = 1 + static_cast<int>(random.below(9));
            const std::array picks{Pick{},
                                   Pick::take(number),
                                   Pick::decline(),
                                   Pick::reroll(),
                                   Pick::buy(number),
                                   Pick::travel(number),
                                   Pick::purchase(number),
                                   Pick::reserve(number),
                                   Pick::banish(number),
                                   Pick::sell(number),
                                   Pick::improve(number),
                                   Pick::attack(number)};
            player = {static_cast<std::int32_t>(any()), static_cast<std::int32_t>(any()),
                      static_cast<std::uint32_t>(any()), random.chance(0.5F),
                      picks[any() % picks.size()]};
        }
        put_input(bytes, std::exchange(last, input), input);
    }
    std::string_view rest = bytes;
    last = {};
    for (const Input& input : inputs) {
        REQUIRE((last = take_input(rest, last)) == input);
    }
    CHECK(rest.empty());
}

TEST_CASE("25 minutes of a pointer that never rests take less than 300 KB") {
    Replay replay = short_replay();
    replay.inputs.clear();
    Random random{1};
    play::InputQueue queue;
    Input last;
    Vec2 aim{640, 360};
    Vec2 velocity;
    for (int tick = 0; tick < 25 * 60 * ticks_per_second; ++tick) {
        velocity = velocity * 0.9F + (Vec2{640, 360} - aim) * 0.005F +
                   Vec2{random.between(-9, 9), random.between(-9, 9)};
        queue.aim_at(aim += velocity);
        if (tick % 20 == 0) {
            queue.fire_best();
        }
        if (tick % ticks_per_second == 0) {
            replay.hashes.push_back(random.bits());
        }
        const Input input{{queue.take()}};
        put_input(replay.inputs, std::exchange(last, input), input);
    }
    CHECK(pack_replay(replay).size() < 300'000);
}

TEST_CASE("playback stops at the first second that differs") {
    Replay replay = short_replay();
    replay.hashes.at(3) ^= 1;
    replay.hashes.at(5) ^= 1;
    Playback playback{replay};
    playback.run_to_end();
    CHECK(playback.differs_at() == 4);
    replay = short_replay();
    replay.notes.hash ^= 1;
    playback = Playback{replay};
    playback.run_to_end();
    CHECK(playback.differs_at() == 7);
}

TEST_CASE("a cut-off, damaged, swollen, newer or foreign file is refused with its cause") {
    const std::string sound = pack_replay(short_replay());
    CHECK(refusal_of(sound) == "accepted");
    CHECK(contains(refusal_of(""), "is empty"));
    CHECK(contains(refusal_of("\x89PNG and so on, for some time"), "not a Flakfall replay"));
    for (std::size_t size = 1; size < sound.size(); size += 1 + size / 10) {
        CHECK(contains(refusal_of(sound.substr(0, size)), "cut off"));
    }
    const auto with_byte = [&](std::size_t place, char byte) {
        return std::string{sound}.replace(place, 1, 1, byte);
    };
    for (std::size_t place = 30; place < sound.size(); place += 97) {
        CHECK(contains(refusal_of(with_byte(place, static_cast<char>(~sound[place]))), "damaged"));
    }
    CHECK(contains(refusal_of(with_byte(16, 4)), "newer Flakfall"));
    CHECK(contains(refusal_of(with_byte(27, 0x7f)), "more than 64 MiB"));
}

TEST_CASE("a replay's rules and commands pass the checks that a mod's do") {
    const Replay sound = short_replay();
    const auto refusal_with = [&](const std::function<void(Replay&)>& change) {
        Replay replay = sound;
        change(replay);
        return refusal_of(pack_replay(replay));
    };
    for (const auto& test : {std::pair{"gravity.speed = nan", "is nan"},
                             {"timer.spawn = 'nothing'\ntimer.seconds = 1", "no prefab named"},
                             {"children.me.prefab = 'added'", "contains itself"},
                             {"sprite.image = '../../secret'", "a look, not a rule"},
                             {"warp = {}", "unknown component"}}) {
        CHECK(contains(refusal_with([&](Replay& replay) {
                           replay.rules[0] += std::string{"[prefab.added]\n"} + test.first;
                       }),
                       test.second));
    }
    CHECK(contains(refusal_with([](Replay& replay) {
                       replay.commands.push_back({1, "edit", 1, "gravity", "", "speed", "-1"});
                   }),
                   "speed is -1"));
    CHECK(contains(refusal_with([](Replay& replay) {
                       replay.commands.push_back({1, "reload", 7});
                   }),
                   "unknown command"));
    CHECK(contains(refusal_with([](Replay& replay) { replay.notes.mode = "other"; }),
                   "lack its mode"));
    CHECK(contains(refusal_with([](Replay& replay) { replay.notes.players = 3; }), "do not agree"));
    for (const int alert : {-1, highest_alert + 1}) {
        CHECK(contains(refusal_with([&](Replay& replay) { replay.notes.alert = alert; }),
                       "its alert level is " + std::to_string(alert)));
    }
    CHECK(contains(refusal_with([](Replay& replay) { replay.notes.locked.resize(1001, "a"); }),
                   "it lists 1001 locked cards, and a game has 1000 at most"));
    CHECK(contains(refusal_with([](Replay& replay) { replay.inputs.resize(9); }), "ends too soon"));
}

TEST_CASE("seeking anywhere, in any order, gives the game as it was") {
    const Replay replay = bots_game(content_of(), {Name{"siege"}}, 3000).replay();
    play::ReplayViewer viewer{content_of(), Playback{replay}};
    for (const std::size_t second : {40U, 3U, 50U, 21U, 22U, 1U}) {
        viewer.seek(static_cast<std::int64_t>(second) * ticks_per_second);
        while (viewer.is_seeking()) {
            viewer.advance(0, 0);
        }
        CHECK(state_hash(viewer.world()) == replay.hashes.at(second - 1));
    }
}
