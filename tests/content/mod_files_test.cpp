#include "content/files/zip_file.hpp"
#include "content/mod_identity.hpp"
#include "content/name_key.hpp"
#include "core/utf8.hpp"
#include "sim/components/gravity.hpp"
#include "sim/components/sprite.hpp"
#include "support/loading.hpp"

using namespace flakfall;

TEST_CASE("a mod without a name is known by its file, less what browsers and GitHub add") {
    for (const char* file : {"keep", "keep.ZIP", "keep (1).zip", "keep(12).toml", "keep-main.zip",
                             "keep-master (1) (2).zip"}) {
        CHECK(mod_name_from_file(file) == "keep");
    }
    for (const char* name : {"keep (hard)", "keep ()", "keep-1.2", "domain", "(1)", "-main"}) {
        CHECK(mod_name_from_file(name) == name);
    }
}

TEST_CASE("versions are compared by their numbers") {
    const std::array rising{"0.9",  "1",         "v1.0.1",    "1.9",
                            "1,10", "2.0-beta3", "Version 2", "2026-12-01"};
    for (std::size_t later = 1; later < rising.size(); ++later) {
        CHECK(std::is_lt(compare_versions(rising[later - 1], rising[later])));
        CHECK(std::is_gt(compare_versions(rising[later], rising[later - 1])));
    }
    CHECK(std::is_eq(compare_versions("1.0.0", "v1.")));
    CHECK((compare_versions("final", "1") == std::partial_ordering::unordered));
}

TEST_CASE("a picture is found however the accents in its name are stored") {
    CHECK(name_key("Vie\u0323\u0302t \u0438\u0306 \u304b\u3099 \u1112\u1161\u11ab\u1100\u1173") ==
          "vi\u1ec7t \u0439 \u304c \ud55c\uadf8");
    const std::string joined = "fus\u00e9e";
    const std::string apart = "fuse\u0301e";
    for (const auto& [file, written] :
         {std::pair{apart, joined}, {joined, apart}, {apart, apart}}) {
        const TempFolder mod;
        mod.write(to_path("sprites/" + file + ".png"), "");
        mod.write("mod.toml",
                  "prefab.missile.sprite.image = '" + written + "'\n[picture.'" + written + "']");
        const Loaded loaded = load({mod.path()});
        REQUIRE(loaded.report == "");
        CHECK(loaded.content->media.images.contains(
            part_of<Sprite>(*loaded.content, "missile").image));
    }
}

TEST_CASE("a zip whose names are in an old code page is told so") {
    const TempFolder folder;
    const std::string zip =
        write_zip({{"mod.toml", "prefab.missile.sprite.image = '\u043b\u0443\u043d\u0430'"},
                   {"sprites/\xab\xe3\xad\xa0.png", ""}});
    check_says(load({folder.write("moon.zip", zip)}),
               {"the zip's names are in an unknown encoding"});
}

TEST_CASE(
    "what a repository holds for other tools is passed over, and data of the same name is not") {
    const TempFolder mod;
    mod.write("taplo.toml", "[formatting]\nalign_comments = true");
    mod.write("tools/Cargo.toml", "[package]\nname = 'tool'");
    mod.write("docs/shot.png", "");
    mod.write("book.toml", "prefab.missile.gravity.speed = 7");
    const Loaded loaded = load({mod.path()});
    REQUIRE(loaded.report == "");
    CHECK(part_of<Gravity>(*loaded.content, "missile").speed == 7);
}

TEST_CASE("an unused definition whose name resembles another is only a warning, except in --set") {
    for (const char* toml : {"prefab.misile.sprite.image = 'city'",
                             "prefab.misile.gravity.speed = 1", "prefab.misile = false"}) {
        const Loaded loaded = load_text(toml);
        CHECK(loaded.content);
        check_says(loaded, {"warning", R"(Did you mean "missile"?)"});
    }
    CHECK(load({}, {"prefab.misile.gravity.speed=1"}).errors == 1);
}

TEST_CASE("a link that only the system's own calls can see is refused if it leads out") {
    const TempFolder mod;
    mod.write("a.toml", "prefab.missile.gravity.speed = 7");
    mod.write("junction/secret.toml", "hidden words");
    mod.write("inner/again.toml", "prefab.missile.gravity.speed = 7");
    FileQueries queries = standard_file_queries;
    queries.is_link = [](const std::filesystem::path& path) {
        return path.filename() == "junction" || path.filename() == "inner";
    };
    queries.real_path = [](const std::filesystem::path& path) {
        return path.filename() == "junction" ? path.parent_path() += "-outside" : path;
    };
    const Problems problems = read_mod(mod.path(), queries).problems;
    CHECK(problems.errors() == 1);
    CHECK(contains(problems.describe(), "junction: error: this link leads out"));
}
