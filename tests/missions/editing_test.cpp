#include "missions/editing/editing.hpp"
#include "missions/editing/preview.hpp"
#include "missions/editing/strokes.hpp"
#include "missions/files/new_missions.hpp"
#include "missions/files/own_sets.hpp"
#include "missions/mission_toml.hpp"
#include "sim/actions/players.hpp"
#include "sim/components/special.hpp"
#include "sim/components/turret.hpp"
#include "sim/state_hash.hpp"
#include "support/own_missions.hpp"

#include <fmt/format.h>

using namespace flakfall;
using namespace flakfall::missions;

namespace {

/// A mission of the player's, open in the editor.
struct OpenMission {
    explicit OpenMission(std::string_view original = "")
        : editing([&] {
              add_mission(stock_game(), set,
                          original.empty() ? blank_mission("own", "Own")
                                           : copy_of(stock_game(), Name{original}, "own", "Own"));
              return Editing{stock_game(), set.file, "own"};
          }()) {}

    void draw(Vec2 start, Vec2 end, float at = 0) {
        editing.change("", [&](Draft& draft) {
            Sortie sortie{.prefab = Name{"missile"},
                          .at = at,
                          .name = unused_key(draft.mission.sorties, "missile", editing.names)};
            aim_along(*editing.opened().rules, draft, sortie, start, end, grid_units);
            draft.mission.sorties.push_back(sortie);
        });
    }

    /// Checks that the saved file loads without a warning of its keys, and plays as the draft does.
    void check_file_plays_as_draft() {
        editing.save();
        const Loaded loaded = load({editing.path()});
        REQUIRE_MESSAGE(loaded.content, loaded.report);
        const Attempt shots =
            attempt_of("200 aim 500 200\n200 fire\n300 special\n400 aim 900 300\n400 fire");
        const auto hashes = [&](const PlayableMission& mission) {
            std::vector<std::uint64_t> all;
            play_through(mission, shots, [&](const World& world) {
                if (world.tick % 100 == 0) {
                    all.push_back(state_hash(world));
                }
            });
            return all;
        };
        CHECK_MESSAGE(hashes(playable_in(*loaded.content, "own")) == hashes(editing.playable()),
                      read_whole(editing.path()));
    }

    TempFolder mods;
    OwnSet set = start_set(mods.path(), "Mine");
    Editing editing;
};

void edit_at_random(OpenMission& open, Random& random) {
    Editing& editing = open.editing;
    const auto point = [&] { return Vec2{random.between(-30, 1310), random.between(-30, 720)}; };
    const auto below = [&](std::size_t count) {
        return std::min(static_cast<std::size_t>(random.share() * static_cast<float>(count)),
                        count - 1);
    };
    Selection selection = everything_in(editing.draft());
    std::erase_if(selection, [&](const Thing&) { return random.chance(0.75F); });
    const Rules& rules = *editing.opened().rules;
    const std::vector<std::function<void(Draft&)>> edits{
        [&](Draft& draft) {
            move_things(draft, selection, {40, -30});
        },
        [&](Draft& draft) { mirror_things(draft, selection); },
        [&](Draft& draft) { snap_things(draft, selection); },
        [&](Draft& draft) { delay_sorties(draft, selection, random.between(-3, 3)); },
        [&](Draft& draft) { copy_things(draft, selection, editing.names); },
        [&](Draft& draft) { delete_things(draft, selection); },
        [&](Draft& draft) { give_special(draft, random.chance(0.5F)); },
        [&](Draft& draft) {
            draft.mission.battery = rules.batteries[below(rules.batteries.size())].name;
        },
        [&](Draft& draft) {
            draft.mission.cards = random.chance(0.5F) ? Weights{{Name{"warheads"}, 2}} : Weights{};
        },
        [&](Draft& draft) { draft.turrets.front().health = 30; },
        [&](Draft& draft) { draft.place.wind.speed = random.chance(0.5F) ? 0 : 40; },
        [&](Draft& draft) {
            start_place_from(editing.opened(),
                             rules.listed_places()[below(rules.listed_places().size())], draft);
        },
        [&](Draft& draft) {
            if (std::optional<Land> land =
                    land_from_stroke(draft, {point(), point(), point()}, grid_units)) {
                land->name = unused_key(draft.place.land, "rock", editing.names);
                draft.place.land.push_back(*land);
                settle_posts(draft);
            }
        },
        [&](Draft& draft) {
            for (const std::size_t index : selected(selection, Thing::Kind::sortie)) {
                spread_entries(draft, draft.mission.sorties[index], point(), 1);
                move_entry(rules, draft, draft.mission.sorties[index], point(), 1);
            }
        }};
    editing.change("", edits[below(edits.size())]);
    open.draw(point(), point(), snapped(random.between(0, 9), grid_seconds));
}

} // namespace

TEST_CASE("whatever is done to a draft, its file plays as it does, and undoing all of it restores "
          "the file" *
          doctest::test_suite("slow")) {
    Random random{7};
    for (const char* original : {"", "umbrella", "safe_passage"}) {
        OpenMission open{original};
        for (int sitting = 0; sitting < 3; ++sitting) {
            const std::string before = read_whole(open.editing.path());
            repeat(9, [&] { edit_at_random(open, random); });
            open.check_file_plays_as_draft();
            const std::string after = read_whole(open.editing.path());
            while (open.editing.can_undo()) {
                open.editing.undo();
            }
            open.editing.save();
            CHECK(read_whole(open.editing.path()) == before);
            while (open.editing.can_redo()) {
                open.editing.redo();
            }
            open.editing.save();
            CHECK(read_whole(open.editing.path()) == after);
            open.editing = Editing{stock_game(), open.set.file, "own"};
        }
    }
}

TEST_CASE("a stroke is extended to the field's edge and to the ground, and its handles spread it") {
    OpenMission open;
    open.draw({300, 100}, {400, 300});
    open.draw({100, 300}, {636, 640});
    open.draw({900, 655}, {430, 200});
    const std::vector<Sortie> sorties = open.editing.draft().mission.sorties;
    CHECK((sorties[0].from == Vec2{240, -20} && sorties[0].to == 580));
    CHECK((sorties[1].from == Vec2{-20, 220} && sorties[1].to == 640 &&
           sorties[1].entry == Entry::side));
    CHECK((sorties[2].from == Vec2{900, 660} && sorties[2].to == 427 &&
           sorties[2].entry == Entry::sea));

    Sortie row = sorties[0];
    spread_entries(open.editing.draft(), row, {520, -20}, grid_units);
    CHECK((row.count == 8 && row.from_step == Vec2{40, 0} && row.to_step == 40));
    Sortie fan = sorties[0];
    spread_targets(open.editing.draft(), fan, 900, grid_units);
    CHECK((fan.count == 4 && fan.from_step == Vec2{} && std::abs(target_of(fan, 3) - 900) < 0.1F));
    Sortie stream = sorties[0];
    spread_in_time(stream, 2);
    CHECK((stream.count == 5 && stream.interval == 0.5F));
}

TEST_CASE("land lifts a city that it buries, and the city comes down when the land goes") {
    OpenMission open;
    Draft draft = open.editing.draft();
    draft.place.land.push_back(
        land_from_stroke(draft, {{560, 500}, {720, 500}}, grid_units).value());
    draft.place.land.push_back(
        land_from_stroke(draft, {{100, 20}, {200, 200}, {300, 20}}, grid_units).value());
    settle_posts(draft);
    CHECK(draft.cities[2].at == Vec2{640, 500});
    CHECK(draft.cities[0].at.y == 660); // Under a roof.
    delete_things(draft, {{Thing::Kind::land, 0}});
    CHECK(draft.cities[2].at == Vec2{640, 660});
}

TEST_CASE("the preview marks where the flights of Crossroads cross, and scrubs both ways") {
    Preview preview;
    const PlayableMission mission = playable_in(stock_game(), "crossroads");
    preview.restart(made_harmless(mission), {});
    while (preview.is_tracing()) {
        preview.trace();
    }
    CHECK(preview.courses().tracks.size() == 18);
    CHECK(std::ranges::count(preview.courses().tracks, Name{"first"}, &Track::sortie) == 5);
    for (const Vec2 solution : {Vec2{640, 320}, Vec2{480, 380}, Vec2{700, 300}}) {
        CHECK(std::ranges::any_of(preview.courses().crossings, [&](const Crossing& crossing) {
            return distance(crossing.at, solution) < 25 && crossing.tracks.size() >= 5;
        }));
    }
    CHECK(preview.world().statistics.damage == 0);

    preview.restart(mission, gold_solution("crossroads"));
    std::map<std::int64_t, std::uint64_t> hashes;
    play_through(mission, gold_solution("crossroads"),
                 [&](const World& world) { hashes[world.tick] = state_hash(world); });
    for (const float seconds : {9.0F, 9.5F, 2.0F, 16.0F, 0.0F}) {
        preview.show(seconds, stock_game().look);
        CHECK(state_hash(preview.world()) == hashes.at(preview.tick_at(seconds)));
    }
}

TEST_CASE("a mission's battery, shots and special are those that the draft names") {
    OpenMission open;
    open.editing.change("", [](Draft& draft) {
        draft.mission.battery = Name{"rail"};
        draft.mission.ammo = 2;
        give_special(draft, true);
    });
    const World world = new_game(open.editing.playable().rules, open.editing.playable().setup());
    const Entity turret = from_the_left<Turret>(world).front();
    CHECK(world.prefab_of(turret) == Name{"turret_rail"});
    CHECK(world.entities.get<Turret>(turret).ammo_left == 2);
    CHECK(world.mode_part<Special>()->title == Name{"Palisade"});
}

TEST_CASE("a file that was written by hand keeps every key and comment") {
    const TempFolder mods;
    const auto file = mods.write("hand.toml", "\xef\xbb\xbf# At the top\r\n"
                                              R"(
[prefab.wasp]   # beside a heading
extends = 'missile'
threat.hint = """Not a # comment,
nor ""this"" """
# Above a mission
[mission.own]
in_set = "first_steps"
title = "It's \"#1\""
mode = "mission"
percent."prefab.wasp.gravity.speed" = 150  # beside an override
bronze.kills = 1
silver = {}
gold.shots = 1
# Above a sortie that goes
[mission.own.sorties.gone]
prefab = "missile"
from = [1, -20]
to = 1
[mission.own.sorties.stays]
prefab = "wasp"
from = [ # inside a list
  100, -20]
to = 100
hint = true
# At the end
)");
    const Node before = MissionFile::read(file).tree;
    Editing editing{stock_game(), file, "own"};
    editing.change("", [](Draft& draft) { delete_things(draft, {{Thing::Kind::sortie, 0}}); });
    editing.save();
    const MissionFile saved = MissionFile::read(file);
    std::set<std::string> comments;
    std::ranges::transform(saved.comments, std::inserter(comments, comments.end()), &Comment::text);
    CHECK(contains(saved.text, "# At the top\n"));
    CHECK(contains(saved.text, "# Above a mission\n[mission.own]\n"));
    CHECK(contains(saved.text, "[prefab.wasp]  # beside a heading\n"));
    CHECK(contains(saved.text,
                   "percent.\"prefab.wasp.gravity.speed\" = 150  # beside an override\n"));
    CHECK(comments == std::set<std::string>{"# At the top", "# beside a heading",
                                            "# Above a mission", "# beside an override",
                                            "# Above a sortie that goes", "# inside a list",
                                            "# At the end"});
    Node expected = before;
    table_at(expected, {"mission", "own", "sorties"}).children.erase("gone");
    CHECK(write_missions(saved.tree) == write_missions(expected));
}

TEST_CASE("every stock file means the same after it is written again") {
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator{project_root / "assets"}) {
        if (entry.path().extension() != ".toml") {
            continue;
        }
        CAPTURE(entry.path());
        const TempFolder folder;
        MissionFile file = MissionFile::read(entry.path());
        const std::size_t comments = file.comments.size();
        const std::function<std::string(const Node&)> flat = [&](const Node& node) {
            std::string all = fmt::format("({} {} {} {} {}", static_cast<int>(node.kind), node.flag,
                                          node.number, node.text, node.replaces);
            for (const Node& item : node.items) {
                all += flat(item);
            }
            for (const auto& [key, child] : node.children) {
                all += key + flat(child);
            }
            return all + ')';
        };
        const MissionFile again =
            MissionFile::read(folder.write("again.toml", write_missions(file.tree, file.comments)));
        CHECK(flat(again.tree) == flat(file.tree));
        CHECK(again.comments.size() <= comments); // Two that stood beside one entry become one.
        for (const Comment& comment : file.comments) {
            CHECK(contains(again.text, comment.text));
        }
    }
}

TEST_CASE(
    "a file that another program has changed is left alone, and the draft is saved beside it") {
    OpenMission open;
    open.draw({300, 100}, {400, 300});
    const std::string by_hand = read_whole(open.set.file) + "half a line";
    open.mods.write(open.set.file.filename(), by_hand);
    open.check_file_plays_as_draft();
    CHECK(open.editing.path() != open.set.file);
    CHECK(read_whole(open.set.file) == by_hand);
}

TEST_CASE("missions are ordered, moved to another set with their places, and deleted") {
    OpenMission open;
    open.editing.change("", [](Draft& draft) { draft.place.wind.speed = 30; });
    open.editing.save();
    const OwnSet other = start_set(open.mods.path(), "Other");
    const auto sets = [&] { return own_sets_in({open.set.file, other.file}); };
    add_mission(stock_game(), sets()[0], blank_mission("second", "Second"));
    OwnSet mine = sets()[0];
    std::swap(mine.missions[0], mine.missions[1]);
    store_order(mine);
    CHECK(sets()[0].missions[0].key == "second");

    move_mission(stock_game(), sets()[0], "own", sets()[1]);
    CHECK_FALSE(contains(read_whole(open.set.file), "wind"));
    const auto moved = load({other.file}).content;
    REQUIRE(moved);
    CHECK(
        find_named(moved->rules->places, playable_in(*moved, "own").mission().place)->wind.speed ==
        30);
    CHECK(moved->rules->listed_places() == stock_game().rules->listed_places());

    remove_mission(other.file, "own");
    remove_set(sets()[1]);
    CHECK_FALSE(std::filesystem::exists(other.file));
}
