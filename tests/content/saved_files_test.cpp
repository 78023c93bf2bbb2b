#include "core/utf8.hpp"
#include "sim/components/gravity.hpp"
#include "support/loading.hpp"

#include <locale>

using namespace flakfall;

namespace {

namespace fs = std::filesystem;

const std::string clean = "[prefab.missile]\ngravity.speed = 77.5\nhealth.max = 60\n";

void check_as_clean(const fs::path& mod) {
    const Loaded loaded = load({mod});
    REQUIRE(loaded.report == "");
    CHECK(part_of<Gravity>(*loaded.content, "missile").speed == 77.5F);
    CHECK(part_of<Health>(*loaded.content, "missile").max == 60);
}

std::string utf16(std::u16string_view text, bool big_endian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
        bytes += static_cast<char>(big_endian ? unit : unit >> 8);
    }
    return bytes;
}

struct DecimalComma : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
};

} // namespace

TEST_CASE("a file means the same however it was saved") {
    const std::u16string wide = u"# \U0001f680 é\r\n" + std::u16string{clean.begin(), clean.end()};
    for (const std::string& bytes : std::vector<std::string>{
             "\xef\xbb\xbf" + clean, utf16(u"\ufeff" + wide, false), utf16(u"\ufeff" + wide, true),
             utf16(wide, false), "# caf\xe9 \x96 \x93quoted\x94\n" + clean,
             "[prefab.missile]\r\ngravity.speed = 77.5\r\nhealth.max = 60\r\n",
             "\n\n\t[prefab.missile]\n\n\tgravity.speed\t=\t77.5\nhealth.max = 60.0",
             "format = 1\n" + clean}) {
        const TempFolder folder;
        check_as_clean(folder.write("mod.toml", bytes));
    }
}

TEST_CASE("the system's locale changes nothing") {
    const std::locale before = std::locale::global({std::locale::classic(), new DecimalComma});
    const TempFolder folder;
    check_as_clean(folder.write("mod.toml", clean));
    std::locale::global(before);
}

TEST_CASE("an odd path, a folder too deep, an empty file and litter change nothing") {
    const TempFolder folder;
    const fs::path mod = to_path("mön mod 火");
    folder.write(mod / "inner/Mod.TOML", clean);
    folder.write(mod / "inner/empty.toml", "");
    const fs::path image = folder.write(mod / "inner/Sprites/Missile.PNG", "");
    for (const char* litter :
         {".DS_Store", "._x.toml", "Thumbs.db", "x.toml~", ".x.toml.swp", "#x.toml#", "README.txt",
          "sprites/Thumbs.db", "__MACOSX/x.toml", ".git/x.toml"}) {
        folder.write(mod / "inner" / litter, "not = [toml");
    }
    check_as_clean(folder.path() / mod);
    CHECK(load({folder.path() / mod}).content->media.images.at(Name{"missile"}).path == image);
}

TEST_CASE("a file that nothing uses is named, with the fix") {
    const TempFolder mod;
    mod.write("sprites/misile.png", "");
    mod.write("sprites/city.bmp", "");
    mod.write("blast.png", "");
    const Loaded loaded = load({mod.path()});
    CHECK(loaded.content);
    check_says(loaded,
               {"misile.png: warning: nothing uses", R"(name it "missile"?)", "city.bmp: warning",
                "Save it as one of .png", "blast.png: warning", "folder named sprites/"});
    const fs::path misnamed = mod.write("mod.toml.txt", clean);
    check_says(load({mod.path()}), {"mod.toml.txt: error", "Rename it to mod.toml"});
    check_says(load({misnamed}), {"Rename it to mod.toml"});
    check_says(load({mod.path() / "absent"}), {"no such file or folder"});
}

TEST_CASE("a mod reads nothing outside its own folder" * doctest::skip(!is_posix)) {
    const TempFolder folder;
    folder.write("outside/secret.toml", "hidden words");
    folder.write("outside/secret.png", "");
    folder.write("mod/a.toml", "prefab.city.sprite.image = '../../outside/secret'\nlook.fonts.bold "
                               "= ['../outside/x.ttf']");
    fs::create_symlink(folder.path() / "outside/secret.toml", folder.path() / "mod/link.toml");
    fs::create_directory_symlink("../outside", folder.path() / "mod/sprites");
    const Loaded loaded = load({folder.path() / "mod"});
    CHECK_MESSAGE(loaded.errors == 4, loaded.report);
    check_says(loaded, {"link.toml: error: this link leads out",
                        "sprites: error: this link leads out", "no image", "no font"});
    CHECK_FALSE(contains(loaded.report, "hidden words"));
}

TEST_CASE("a later mod wins, and --set wins over both") {
    const TempFolder folder;
    const Loaded loaded =
        load({folder.write("b.toml", clean),
              folder.write("a.toml", "prefab.missile = {gravity.speed = 5, health.max = 5}")},
             {"prefab.missile.health.max=9"});
    CHECK(part_of<Gravity>(*loaded.content, "missile").speed == 5);
    CHECK(part_of<Health>(*loaded.content, "missile").max == 9);
}

TEST_CASE("only a change to the rules changes their fingerprints") {
    const Loaded stock = load();
    const Loaded painted = load({}, {"prefab.missile.sprite.image=city",
                                     "prefab.missile.trail=false", "effect.kill.shake=9"});
    const Loaded faster = load({}, {"prefab.missile.gravity.speed=999"});
    CHECK(painted.content->rules_fingerprint == stock.content->rules_fingerprint);
    CHECK(fingerprint_of(*painted.content) == 0);
    CHECK(faster.content->rules_fingerprint != stock.content->rules_fingerprint);
    CHECK(fingerprint_of(*faster.content) != 0);
}
