#include "missions/files/new_missions.hpp"
#include "missions/files/own_sets.hpp"
#include "missions/sharing/attempt_coding.hpp"
#include "missions/sharing/shared_mission.hpp"
#include "replay/bytes.hpp"
#include "replay/playback.hpp"
#include "replay/replay_file.hpp"
#include "sim/components/gravity.hpp"
#include "support/own_missions.hpp"

using namespace flakfall;
using namespace flakfall::missions;

namespace {

const std::string& crossroads_code() {
    static const std::string code =
        make_code(stock_game(), Name{"crossroads"}, gold_solution("crossroads"));
    return code;
}

std::string refusal_of(const std::string& text) {
    try {
        open_code(stock_game(), text);
    } catch (const ShareError& error) {
        return error.what();
    }
    return "";
}

constexpr std::string_view easy_mission = R"(
[mission.easy]
title = "{count} \"quoted\" # <b>\nflakfall1:x"
mode = "mission"
sorties.one = { prefab = "missile", from = [40, -20], to = 40 }
bronze = {}
silver = {}
gold = {}
)";

std::string code_of(std::string_view toml) {
    return write_code({std::string{toml}, pack_attempt({})});
}

} // namespace

TEST_CASE("each stock mission's code, with its gold solution, fits one chat message and wins gold" *
          doctest::test_suite("slow")) {
    for (const Mission& mission : stock_game().rules->missions) {
        const std::string name{stock_game().rules->names.spell(mission.name)};
        CAPTURE(name);
        const std::string code = make_code(stock_game(), mission.name, gold_solution(name));
        CHECK(code.size() < 2000);
        CHECK(open_code(stock_game(), code).result.medal == 3);
    }
}

TEST_CASE("a code is found in a link or a message, whatever a chat program did to its lines") {
    const std::string& code = crossroads_code();
    REQUIRE(code.starts_with("flakfall1:"));
    std::string broken = code;
    for (const char* gap : {"\r\n", " ", "\u00a0", "\u200b"}) {
        broken.insert(broken.size() / 2, gap);
    }
    for (const std::string& text :
         {"https://flakfall2:8000/flakfall/#" + code, "Try this: <" + broken + "> and tell me",
          code + " good luck", "flakfall1%3A" + code.substr(10)}) {
        CHECK(open_code(stock_game(), text).code == code);
    }
}

TEST_CASE("the win in a code is a replay that verifies") {
    const SharedMission shared = open_code(stock_game(), crossroads_code());
    Playback playback{unpack_replay(pack_replay(record(shared.playable, shared.win)))};
    playback.run_to_end();
    CHECK_FALSE(playback.differs_at());
    CHECK(result_of(playback.world()).figures.shots == 3);
}

TEST_CASE("a person's restless aim is left out of a code") {
    Attempt restless = gold_solution("crossroads");
    Random random{1};
    for (PlayerInput& input : restless) {
        input.aim_x += input.best_turret ? 0 : static_cast<int>(random.between(-400, 400));
    }
    CHECK(make_code(stock_game(), Name{"crossroads"}, restless).size() <
          crossroads_code().size() + 20);
}

TEST_CASE("a try that does not win cannot be shared, and a win that has been spoilt still opens") {
    CHECK_THROWS_AS(make_code(stock_game(), Name{"crossroads"}, {}), ShareError);
    CodeParts parts = read_code(crossroads_code());
    parts.toml +=
        "[prefab.missile]\ngravity.speed = 300\n[prefab.missile_fast]\ngravity.speed = 500\n";
    CHECK(open_code(stock_game(), write_code(parts)).result.medal == 0);
}

TEST_CASE("a code that is damaged, too large or not only a mission is refused with the cause") {
    const std::string& code = crossroads_code();
    for (std::size_t place = 10; place + 1 < code.size(); place += 7) {
        std::string changed = code;
        changed[place] = changed[place] == 'A' ? 'B' : 'A';
        CHECK(contains(refusal_of(changed), "damaged"));
        CHECK(contains(refusal_of(code.substr(0, place)), "cut off"));
    }
    CHECK(contains(refusal_of("hello"), "not a mission's code"));
    CHECK(contains(refusal_of("flakfall2:abc"), "newer"));
    CHECK(contains(refusal_of("flakfall1:" + std::string(most_code_letters + 1, 'm')),
                   "at most 64,000 letters"));
    std::string huge;
    put_varying(huge, 1 << 30);
    CHECK(contains(refusal_of("flakfall1:m" + to_letters(huge)), "256 KiB"));
    std::string endless{'\0'};
    put_varying(endless, std::uint64_t{1} << 40);
    CHECK(contains(refusal_of(write_code({std::string{easy_mission}, endless})),
                   "more than 10 minutes"));
    CHECK(
        contains(refusal_of(code_of(std::string{easy_mission} + "[look]\n")), "just one mission"));
    CHECK(contains(refusal_of(code_of("prefab.missile.gravity.speed = 1")), "just one mission"));
    CHECK(contains(refusal_of(code_of(std::string{easy_mission} + "wings = 2")), "wings"));
}

TEST_CASE("a code's text stays text, and a copy of it changes no other game") {
    const SharedMission shared = open_code(stock_game(), code_of(std::string{easy_mission} + R"(
        sorties.two = { prefab = "rocket", from = [90, -20], to = 90 }
        [prefab.missile]
        gravity.speed = 333
        [prefab.rocket]
        extends = "missile_fast"
        gravity.speed = 444)"));
    const std::string title{shared.playable.rules->names.spell(shared.playable.mission().title)};
    CHECK(title == "{count} \"quoted\" # <b>\nflakfall1:x");

    const TempFolder mods;
    const OwnSet set = start_set(mods.path(), "Mine");
    add_mission(stock_game(), set, copy_of(stock_game(), shared, "copy", title));
    const auto with_copy = load({set.file}).content;
    REQUIRE(with_copy);
    CHECK(fingerprint_of(*with_copy) == 0);
    CHECK(find_named(with_copy->rules->prefabs, Name{"rocket"}) == nullptr);
    const PlayableMission copy = playable_in(*with_copy, "copy");
    CHECK(with_copy->rules->names.spell(copy.mission().title) == title);
    const World world = new_game(copy.rules, copy.setup());
    CHECK(world.prefab_part<Gravity>(Name{"missile"})->speed == 333);
    CHECK(world.prefab_part<Gravity>(copy.mission().sorties[1].prefab)->speed == 444);
}

TEST_CASE(
    "a code holds what mods add to a mission, but not their pictures, and opens without them") {
    const TempFolder folder;
    folder.write("mod/sprites/wasp.svg", read_whole(project_root / "assets/sprites/missile.svg"));
    folder.write("mod/mod.toml", std::string{easy_mission} + R"(in_set = "first_steps"
        place = "hill"
        sorties.two = { prefab = "wasp", from = [90, -20], to = 90 }
        set."prefab.unsent.gravity.speed" = 5
        [place.hill]
        extends = "canyon"
        wind = 7
        [prefab.insect]
        extends = "missile"
        gravity.speed = 222
        [prefab.wasp]
        extends = "insect"
        sprite.image = "wasp"
        [prefab.unsent]
        extends = "missile"
        [prefab.unrelated]
        extends = "missile")");
    const auto modded = load({folder.path() / "mod"}).content;
    REQUIRE(modded);
    const SharedMission shared = open_code(*content_of("prefab.missile.gravity.speed = 1"),
                                           make_code(*modded, Name{"easy"}, {}));
    CHECK(shared.result.medal == 3);
    CHECK(part_of<Gravity>(*shared.content, "wasp").speed == 222);
    CHECK(part_of<Gravity>(*shared.content, "missile").speed ==
          part_of<Gravity>(stock_game(), "missile").speed);
    CHECK(find_named(shared.content->rules->places, Name{"hill"})->wind.speed == 7);
    CHECK(find_named(shared.content->rules->prefabs, Name{"unrelated"}) == nullptr);
}
