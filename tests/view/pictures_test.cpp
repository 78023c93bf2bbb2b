#include "support/watched.hpp"

#include <set>

using namespace flakfall;

namespace {

constexpr std::string_view blank_picture =
    "<svg xmlns='http://www.w3.org/2000/svg' width='8' height='8'/>";

std::size_t skylines_in(const DrawList& field) {
    std::set<Name> images;
    for (const Picture& picture : items_of<Picture>(field)) {
        if (picture.size == Vec2{120, 80} && picture.animation.frames == 1) {
            images.insert(picture.image);
        }
    }
    return images.size();
}

} // namespace

TEST_CASE_FIXTURE(Watched, "the five cities differ, and clouds drift") {
    CHECK(skylines_in(field()) == 5);
    const float before = pictures_of(field(), "cloud_a").at(0).position.x;
    pass(60);
    CHECK(pictures_of(field(), "cloud_a").at(0).position.x > before);
}

TEST_CASE("a mod's picture or music comes without what went with the one that it replaces") {
    const TempFolder mod;
    mod.write("sprites/city.svg", blank_picture);
    mod.write("sprites/blast.svg", blank_picture);
    mod.write("music/dusk.ogg", "");
    Watched watched{load({mod.path()}).content};
    spawn(watched.world, Name{"blast"}, {300, 300});
    watched.pass(5);
    CHECK(skylines_in(watched.field()) == 1);
    CHECK(pictures_of(watched.field(), "city_lights").empty());
    CHECK(pictures_of(watched.field(), "blast").size() == 1);
    CHECK(pictures_of(watched.field(), "fire_body").empty());
    CHECK_FALSE(watched.content->media.music_layers.contains(Name{"dusk"}));
    CHECK(watched.content->media.music_layers.at(Name{"night"}).size() == 2);
}

TEST_CASE("assets that lack a picture of the interface borrow the program's own, and no rules") {
    const TempFolder copy;
    std::filesystem::copy(project_root / "assets", copy.path(),
                          std::filesystem::copy_options::recursive);
    for (const char* lacking : {"interface", "modes/stress.toml"}) {
        std::filesystem::remove_all(copy.path() / lacking);
    }
    copy.write("look/own.toml", "look.feel.hint = 17");
    const auto own_icon = copy.write("sprites/icon.svg", "");
    Problems problems;
    const auto content =
        load_content({.assets = copy.path(), .interface_assets = project_root / "assets/interface"},
                     {}, problems);
    REQUIRE_MESSAGE(content, problems.describe());
    CHECK(content->media.images.at(content->look.images.logo).path ==
          project_root / "assets/interface/sprites/logo.svg");
    CHECK(problems.empty());
    CHECK(content->look.feel.hint == 17);
    CHECK(content->media.images.at(Name{"icon"}).path == own_icon);
    CHECK(content->media.images.at(Name{"missile"}).path == copy.path() / "sprites/missile.svg");
    CHECK(find_named(content->rules->modes, Name{"stress"}) == nullptr);
}
