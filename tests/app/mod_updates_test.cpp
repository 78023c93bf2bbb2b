#include "content/files/zip_file.hpp"
#include "core/utf8.hpp"
#include "mods/packing.hpp"
#include "mods/starter_mod.hpp"
#include "support/game_in_window.hpp"
#include "support/managing_mods.hpp"

#include <fmt/format.h>

using namespace flakfall;

namespace {

namespace fs = std::filesystem;
using Files = std::vector<std::string>;

/// A zip of the mod Keep, whose missiles fall at `speed`.
std::string keep(std::string_view version, int speed, std::string_view more = "") {
    return write_zip({{"keep/mod.toml", fmt::format("mod.title = 'Keep'\nmod.version = '{}'\n"
                                                    "prefab.missile.gravity.speed = {}\n{}",
                                                    version, speed, more)}});
}

void make_older(const fs::path& file) {
    fs::last_write_time(file, fs::last_write_time(file) - std::chrono::hours{1});
}

constexpr std::string_view wyvern = "prefab.wyvern.extends = 'missile'\n";
constexpr std::string_view typo = "prefab.city.helth.max = 1\n";

} // namespace

TEST_CASE_FIXTURE(ManagingMods, "of two copies the higher version loads, or else the newer file") {
    const fs::path first = home.write("mods/keep.zip", keep("1.9", 1));
    make_older(home.write("mods/keep (1).zip", keep("1.10", 2)));
    CHECK(missile_speed() == 2);
    CHECK(state_of("keep.zip") == "not loaded");
    CHECK(shows("Not used: keep (1).zip has a higher version"));

    make_older(home.write("mods/Keep-main.zip", keep("1.10.0", 3)));
    home.write("mods/other.toml", "mod.name = 'KEEP'\nprefab.missile.gravity.speed = 4");
    make_older(first);
    CHECK(missile_speed() == 4);
    CHECK(shows("Not used: other.toml is a newer copy"));
}

TEST_CASE_FIXTURE(ManagingMods, "a zip with a higher version outranks its unpacked folder") {
    home.write("mods/keep/mod.toml", "mod.version = '1'\nprefab.missile.gravity.speed = 1");
    CHECK(contains(drop({downloads.write("keep.zip", keep("1", 2))}), "the folder keep"));
    CHECK(missile_speed() == 1);
    drop({downloads.write("keep.zip", keep("2", 3))});
    CHECK(missile_speed() == 3);
    CHECK(app.profile.mods.names() == Files{"keep", "keep.zip"});
}

TEST_CASE_FIXTURE(ManagingMods, "a broken copy in the folder leaves the good one in use") {
    home.write("mods/keep.zip", keep("1", 1));
    home.write("mods/needy.toml", "mod.requires = ['keep']");
    CHECK(missile_speed() == 1);
    home.write("mods/keep (1).zip", keep("2", 2, typo));
    home.write("mods/keep (2).zip", keep("3", 3, "mod.requires = ['absent']"));
    home.write("mods/keep (3).zip", "cut off");
    CHECK(missile_speed() == 1);
    CHECK(state_of("needy.toml") == "loaded");
    CHECK(shows("Skipped, so keep.zip is used"));
}

TEST_CASE_FIXTURE(ManagingMods, "a dropped update that does not load replaces nothing") {
    const std::string good = keep("1", 1);
    drop({downloads.write("keep.zip", good)});
    for (const char* name : {"keep.zip", "keep (1).zip"}) {
        for (const std::string& broken :
             {keep("2", 2, typo), keep("2", 2, "="), keep("2", 2, "mod.requires = ['absent']"),
              keep("2", 2, "prefab.interceptor = false"), keep("0.9", 2)}) {
            CHECK(contains(drop({downloads.write(name, broken)}), "is not added"));
            CHECK(app.profile.mods.names() == Files{"keep.zip"});
            CHECK(read_whole(home.path() / "mods/keep.zip") == good);
        }
    }
    CHECK(missile_speed() == 1);
    CHECK(contains(drop({downloads.write("keep (2).zip", good)}), "among your mods already"));
    CHECK(contains(drop({downloads.write("keep (1).zip", keep("2", 2))}), "brought up to date"));
    CHECK(missile_speed() == 2);
    CHECK(app.profile.mods.names() == Files{"keep (1).zip"});
    CHECK(read_whole(home.path() / "mods/keep.zip-01.bak") == good);
}

TEST_CASE_FIXTURE(ManagingMods, "an update is checked even while it and its base are off") {
    home.write("mods/base.toml", wyvern);
    home.write("mods/keep.zip", keep("1", 1, "mod.requires = ['base']"));
    switch_mod("base.toml", false);
    switch_mod("keep.zip", false);
    const std::string broken = fmt::format("mod.requires = ['base']\n{}", typo);
    CHECK(contains(drop({downloads.write("keep.zip", keep("2", 2, broken))}), "helth"));
    CHECK(contains(drop({downloads.write("keep.zip", keep("2", 2, "mod.requires = ['base']"))}),
                   "still switched off"));
    CHECK(app.profile.settings().mods_off == std::set<std::string>{"base.toml", "keep.zip"});
}

TEST_CASE_FIXTURE(ManagingMods, "an update that would stop another mod waits for that mod's") {
    home.write("mods/keep.zip", keep("1", 1, wyvern));
    home.write("mods/addon.toml", "prefab.drake.extends = 'wyvern'");
    const fs::path update = downloads.write("keep (1).zip", keep("2", 2));
    CHECK(contains(drop({update}), "it would stop addon.toml"));
    CHECK(missile_speed() == 1);
    drop({update, downloads.write("addon.toml", "prefab.drake.extends = 'missile'")});
    CHECK(missile_speed() == 2);
    CHECK(state_of("addon.toml") == "loaded");
}

TEST_CASE("files that are dropped together are all taken, in any order") {
    const TempFolder downloads;
    std::vector<fs::path> files{
        downloads.write("a.toml", "mod.requires = ['keep']\nprefab.drake.extends = 'imp'"),
        downloads.write("imps-main.zip",
                        write_zip({{"imps-main/mod.toml", "prefab.imp.extends = 'missile'"}})),
        downloads.write("keep (1).zip", keep("2", 2, "mod.requires = ['imps']")),
        downloads.write("keep.zip", keep("1.5", 1))};
    for (int turn = 0; turn < 4; ++turn) {
        std::rotate(files.begin(), files.begin() + 1, files.end());
        ManagingMods game;
        if (turn % 2 == 0) {
            game.home.write("mods/keep.zip", keep("1", 9));
        }
        game.drop(files);
        CHECK(game.missile_speed() == 2);
        CHECK(game.app.profile.mods.names() == Files{"a.toml", "keep (1).zip", "imps-main.zip"});
        CHECK(game.state_of("a.toml") == "loaded");
    }
}

TEST_CASE_FIXTURE(GameInWindow, "the window takes an update with the mod that it now requires") {
    home.write("mods/keep.zip", keep("1", 1));
    const TempFolder downloads;
    for (const fs::path& file :
         {downloads.write("keep.zip", keep("2", 2, "mod.requires = ['base']")),
          downloads.write("base.toml", wyvern)}) {
        SDL_Event event{};
        event.drop.type = SDL_DROPFILE;
        event.drop.file = SDL_strdup(to_utf8(file).c_str());
        push(event);
    }
    wait(1);
    CHECK(part_of<Gravity>(*app.ui.content, "missile").speed == 2);
}

TEST_CASE_FIXTURE(ManagingMods, "during a run a new mod stays off, unless an update requires it") {
    home.write("mods/keep.zip", keep("1", 1));
    app.screens.start_game();
    drop({downloads.write("keep.zip", keep("2", 2, "mod.requires = ['base']")),
          downloads.write("base.toml", wyvern), downloads.write("other.toml", "")});
    CHECK(missile_speed() == 2);
    CHECK(app.profile.settings().mods_off == std::set<std::string>{"other.toml"});
}

TEST_CASE_FIXTURE(ManagingMods, "a new mod that cannot be loaded yet is added, and says why") {
    CHECK(contains(drop({downloads.write("needy.toml", "mod.requires = ['keep']")}),
                   "is added, but cannot be loaded"));
    drop({downloads.write("keep-master (2).zip", keep("1", 1))});
    missile_speed();
    CHECK(state_of("needy.toml") == "loaded");
}

TEST_CASE_FIXTURE(ManagingMods, "the order and the switches of file names hold for an update") {
    app.profile.preferences.change([](storage::Settings& settings) {
        settings.mod_order = {"keep.zip", "a.toml"};
        settings.mods_off = {"keep.zip"};
    });
    home.write("mods/a.toml", "prefab.missile.gravity.speed = 7");
    const fs::path old = home.write("mods/keep.zip", keep("1", 1));
    SUBCASE("that is dropped") {
        drop({downloads.write("new.zip", keep("2", 2, "mod.name = 'keep'"))});
    }
    SUBCASE("that is put beside the old file") {
        home.write("mods/keep (1).zip", keep("2", 2));
    }
    SUBCASE("that is put in its place") {
        fs::remove(old);
        home.write("mods/new.zip", keep("2", 2, "mod.name = 'keep'"));
    }
    SUBCASE("that is the first to have a name") {
        drop({downloads.write("keep.zip", keep("2", 2, "mod.name = 'fort'"))});
    }
    CHECK(missile_speed() == 7);
    CHECK(std::ranges::count(app.profile.listed_mods, mods::ModState::loaded,
                             &mods::ListedMod::state) == 1);
    click_on("Off");
    CHECK(missile_speed() == 7);
    click_on("LATER");
    CHECK(missile_speed() == 2);
}

TEST_CASE_FIXTURE(ManagingMods, "a named mod stays off when its file is swapped for another") {
    const fs::path old = home.write("mods/keep-1.zip", keep("1", 1, "mod.name = 'Keep'"));
    const float loaded = missile_speed();
    press("Return");
    fs::remove(old);
    home.write("mods/keep-2.zip", keep("2", 2, "mod.name = 'Keep'"));
    CHECK(missile_speed() > loaded + 1);
    CHECK(state_of("keep-2.zip") == "not loaded");
}

TEST_CASE_FIXTURE(ManagingMods,
                  "an update keeps its place among mods that were never put in order") {
    home.write("mods/keep.zip", keep("1", 1));
    home.write("mods/m.toml", "prefab.missile.gravity.speed = 7");
    drop({downloads.write("z.zip", keep("2", 2, "mod.name = 'keep'"))});
    CHECK(missile_speed() == 7);
}

TEST_CASE_FIXTURE(ManagingMods, "requires may name a file or a zip's folder, also an old copy's") {
    home.write("mods/fort-1.zip", keep("1", 1, "mod.name = 'fort'"));
    home.write("mods/needy.toml", "mod.requires = ['Fort-1.zip', 'fort-1', 'keep', 'fort']");
    drop({downloads.write(
        "fort-2.toml",
        "mod = { name = 'fort', version = '2' }\nprefab.missile.gravity.speed = 2")});
    CHECK(missile_speed() == 2);
    CHECK(state_of("needy.toml") == "loaded");
}

TEST_CASE_FIXTURE(ManagingMods, "two mods with one file name and different names are both kept") {
    drop({downloads.write("mod.toml", "mod.name = 'one'")});
    drop({downloads.write("mod.toml", "mod.name = 'two'")});
    missile_speed();
    CHECK(state_of("mod.toml") == "loaded");
    CHECK(state_of("mod (1).toml") == "loaded");
}

TEST_CASE_FIXTURE(ManagingMods, "a copy from the command line is loaded in place of the player's") {
    home.write("mods/keep.zip", keep("2", 2, wyvern));
    const mods::LoadedMods loaded =
        mods::load_with_mods({project_root / "assets", {downloads.write("keep.zip", keep("1", 1))}},
                             app.profile.mods, app.profile.preferences, {});
    CHECK(find_named(loaded.content->rules->prefabs, Name{"wyvern"}) == nullptr);
    CHECK(loaded.listed.at(0).precedence == mods::Precedence::command_line);
}

TEST_CASE_FIXTURE(ManagingMods, "a new mod and a packed one keep their name under any file name") {
    const auto name_in = [&](const std::string& file, const std::string& bytes) {
        const Mod mod = read_mod(downloads.write(file, bytes), standard_file_queries);
        CHECK(mod.problems.describe() == "");
        return mod.name();
    };
    CHECK(name_in("x.toml", read_whole(mods::start_mod(app.profile.mods, "it's mine"))) ==
          "it's mine");
    for (const char* text :
         {"", "prefab.city.health.max = 1", "# A\r\n [mod] # B\r\ntitle = 'T'", "[mod]",
          "format = 1\nmod.title = 'T'", "mod = { title = 'T' }", "mod.name = 'keep'"}) {
        CAPTURE(std::string{text});
        const fs::path source = home.write("keep-main/a.toml", text).parent_path();
        CHECK(name_in("x.zip", mods::pack_mod(read_mod(source, standard_file_queries))) == "keep");
    }
    home.write("skin/sprites/city.png", "");
    CHECK(name_in("x.zip", mods::pack_mod(read_mod(home.path() / "skin", standard_file_queries))) ==
          "skin");
}
