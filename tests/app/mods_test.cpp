#include "content/files/zip_file.hpp"
#include "mods/schema.hpp"
#include "platform/files/files.hpp"
#include "support/managing_mods.hpp"

#include <cstdlib>

using namespace flakfall;

namespace {

std::string zipped_speed(const std::string& name, int speed) {
    return write_zip({{name, "prefab.missile.gravity.speed = " + std::to_string(speed)}});
}

constexpr const char* dragons_mod =
    "mod.title = 'Dragons'\n[prefab.lair]\nextends = 'turret_square'";

} // namespace

TEST_CASE_FIXTURE(ManagingMods, "each broken mod is skipped by itself, and the screen says why") {
    home.write("mods/a.zip", "PK, and no more");
    home.write("mods/b.toml", "prefab.missile.gravity.sped = 1");
    home.write("mods/c.toml", "prefab.missile.gravity.speed = 7");
    home.write("mods/d.toml", "prefab.interceptor = false");
    home.write("mods/e.rar", "");
    CHECK(missile_speed() == 7);
    CHECK(shows("Skipped: the zip is damaged"));
    CHECK(shows("Skipped: unknown key \"sped\""));
    CHECK(state_of("c.toml") == "loaded");
    CHECK(contains(state_of("d.toml"), "not loaded: prefab.interceptor is removed"));
    CHECK(contains(state_of("e.rar"), "not loaded"));
    CHECK(contains(live.problems().describe(), "b.toml:1:24: warning: the mod is skipped"));

    home.write("mods/c.toml", "prefab.missile.gravity.speed = ");
    CHECK(missile_speed() == 0);
    home.write("mods/f.toml", "prefab.missile.gravity.speed = 8");
    CHECK(missile_speed() == 8);
}

TEST_CASE_FIXTURE(ManagingMods, "the player's order decides, is kept, and is shown key by key") {
    home.write("mods/a.toml",
               "mod.title = 'Slow'\nprefab.missile = { gravity.speed = 1, score.points = 5 }");
    home.write(
        "mods/b.zip",
        write_zip(
            {{"b.toml",
              "mod.title = 'Fast'\nprefab.missile = { gravity.speed = 2, score.points = 5 }"}}));
    CHECK(missile_speed() == 2);
    click_on("Fast");
    CHECK(shows("Overrules Slow"));
    press("Up");
    CHECK(shows("Overruled by Fast"));
    CHECK_FALSE(shows("score.points"));
    click_on("LATER");
    CHECK(missile_speed() == 1);
    CHECK(storage::Preferences{home.path()}.settings().mod_order ==
          std::vector<std::string>{"b.zip", "a.toml"});
    press("I");
    CHECK(shows("prefab.missile.gravity.speed\nOverrules Fast"));
    press("Escape");
    press("Return");
    CHECK(missile_speed() == 2);
    click_on("Off");
    CHECK(missile_speed() == 1);
}

TEST_CASE_FIXTURE(ManagingMods,
                  "a mod that only names a prefab or an image of one that is off is told so") {
    home.write("mods/dragons/dragons.toml", "prefab.wyrm.extends = 'missile'");
    home.write("mods/dragons/sprites/scales.svg",
               "<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'><rect width='8' "
               "height='8'/></svg>");
    home.write("mods/heir.toml", "prefab.wyrmling.extends = 'wyrm'");
    home.write("mods/skin.toml", "prefab.missile.sprite.image = 'scales'");
    switch_mod("dragons", false);
    missile_speed();
    CHECK(contains(state_of("heir.toml"), "it builds on prefab.wyrm of the mod"));
    CHECK(contains(state_of("skin.toml"), "it builds on sprites/scales of the mod"));
}

TEST_CASE_FIXTURE(ManagingMods, "a mod that builds on one that is off is told so") {
    home.write("mods/dragons.toml", dragons_mod);
    home.write("mods/patch.toml", "prefab.lair.turret.ammo = 3");
    home.write("mods/castle.toml", "mod.requires = ['dragons']");
    home.write("mods/keep.toml", "mod.requires = ['castle']");
    home.write("mods/moat.toml", "mod.requires = ['fish']");
    home.write("mods/typo.toml", "prefab.lair.turret.amo = 3");
    switch_mod("dragons.toml", false);
    missile_speed();
    CHECK(state_of("patch.toml") ==
          "not loaded: it builds on prefab.lair of the mod \"Dragons\", which is switched off");
    CHECK(contains(state_of("castle.toml"), "requires the mod \"Dragons\", which is switched off"));
    CHECK(contains(state_of("keep.toml"), "\"castle\", which is skipped"));
    CHECK(contains(state_of("moat.toml"), "which you do not have"));
    CHECK(contains(state_of("typo.toml"), "amo"));
    switch_mod("dragons.toml", true);
    missile_speed();
    CHECK(state_of("patch.toml") == "loaded");
    CHECK(state_of("keep.toml") == "loaded");
}

TEST_CASE_FIXTURE(ManagingMods, "a zip beside its own unpacked folder loads once") {
    home.write("mods/castle/mod.toml", "prefab.missile.gravity.speed = 3");
    home.write("mods/castle.zip", zipped_speed("mod.toml", 4));
    home.write("mods/castle-1.2.zip", zipped_speed("castle/mod.toml", 5));
    CHECK(missile_speed() == 3);
    CHECK(shows("its unpacked folder serves"));
}

TEST_CASE_FIXTURE(ManagingMods, "a dropped mod is copied in, and loses no older copy") {
    drop({downloads.write("castle.zip", zipped_speed("mod.toml", 4))});
    CHECK(missile_speed() == 4);
    drop({downloads.write("castle.zip", zipped_speed("mod.toml", 5))});
    CHECK(missile_speed() == 5);
    CHECK(std::filesystem::exists(home.path() / "mods/castle.zip-01.bak"));
    drop({downloads.write("castle.zip", "cut off")});
    CHECK(missile_speed() == 5);
    drop({downloads.write("keep/a.toml", "prefab.missile.gravity.speed = 6").parent_path()});
    CHECK(missile_speed() == 6);

    app.screens.start_game();
    drop({downloads.write("late.zip", zipped_speed("mod.toml", 7))});
    CHECK(missile_speed() == 6);
    CHECK(state_of("late.zip") == "not loaded");
    CHECK(shows("PAUSED"));
}

TEST_CASE_FIXTURE(ManagingMods, "the screen makes a mod and opens its folder; a page removes one") {
    click_on("FOLDER");
    CHECK(std::filesystem::is_directory(opened));
    repeat(2, [&] { click_on("NEW MOD"); });
    CHECK(opened == home.path() / "mods" / "my-mod-02");
    missile_speed();
    CHECK(state_of("my-mod-01") == "loaded");

    app.ui.host.shows_files = false;
    drop({home.write("z.zip", zipped_speed("mod.toml", 4))});
    repeat(2, [&] { click_on("REMOVE"); });
    CHECK(app.profile.mods.names().size() == 2);
}

TEST_CASE_FIXTURE(ManagingMods, "a mod's manifest and picture show while it is off") {
    home.write(
        "mods/a.zip",
        write_zip(
            {{"a/mod.toml", "mod = { author = 'Me', version = '1.2', description = 'A keep.' }"},
             {"a/Preview.png", read_whole(project_root / "tests/fixtures/media/grey.png")}}));
    switch_mod("a.zip", false);
    const auto content = live.reload(app.profile.preferences).content;
    missile_speed();
    CHECK(shows("Version 1.2, by Me\nA keep."));
    CHECK(pictures_of(frame().overlay, "preview/a.zip").size() == 1);
    CHECK(content->media.images.at(Name{"preview/a.zip"}).unzipped);
}

TEST_CASE("the schema in assets/ is current") {
    const std::filesystem::path file = project_root / "assets" / schema_file;
    if (std::getenv("FLAKFALL_UPDATE_DOCS") != nullptr) {
        platform::replace_file(file, mods::data_schema());
    }
    const bool current = read_whole(file) == mods::data_schema();
    CHECK_MESSAGE(current, "run FLAKFALL_UPDATE_DOCS=1 scripts/test -R desktop");
}
