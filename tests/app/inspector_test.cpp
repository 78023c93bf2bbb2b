#include "app/inspector/edit_log.hpp"
#include "app/inspector/entity_query.hpp"
#include "sim/components/gravity.hpp"
#include "support/game_without_window.hpp"

using namespace flakfall;

namespace {

/// A paused game of the plain mode, with a rocket spawned and selected.
struct Inspecting : GameWithoutWindow {
    static constexpr Vec2 on_field{400, 100};

    Inspecting() {
        app.next.choice.mode = Name{"plain"};
        app.screens.start_game();
        press("F3");
        click_on("Pause");
        while (!shows("rocket_heir")) {
            app.ui.pointer = {400, 600};
            app.handle(platform::WheelTurned{-1});
        }
        click_on("rocket_heir");
        click_at(on_field);
    }

    void scroll_to(const std::string& field) {
        app.ui.pointer = {1000, 300};
        app.handle(platform::WheelTurned{99});
        for (int turns = 0; turns < 20 && !shows("\n" + field + "\n"); ++turns) {
            app.handle(platform::WheelTurned{-1});
        }
    }

    void edit(const std::string& field, const std::string& text) {
        scroll_to(field);
        click_on(field, {140, 0});
        app.handle(platform::TextTyped{text});
        press("Return");
    }

    Picture rocket() { return pictures_of(frame().field, "missile").at(0); }
};

std::string names_in(const World& world, const app::EntityQuery& query) {
    std::string names;
    for (const Entity entity : app::list_entities(world, query).entities) {
        names += app::name_of(world, entity) + " ";
    }
    return names;
}

} // namespace

TEST_CASE("the list sorts, and filters by name and by components had or lacked") {
    const World world = plain_world();
    CHECK(names_in(world, {}) == "mode.plain base gun base gun town ");
    CHECK(names_in(world, {"+transform", app::SortBy::name, true}) == "town gun gun base base ");
    CHECK(names_in(world, {"GU"}) == "gun gun ");
    CHECK(names_in(world, {"+health -turret"}) == "town ");
    CHECK(app::list_entities(world, {"+helth"}).complaint == "Did you mean \"health\"?");
    CHECK(app::entity_at(world, {250, 575}) == all_of(world, "gun").at(0));
}

TEST_CASE_FIXTURE(Inspecting,
                  "a spawn shows while paused, steps a tick at a time, and unscores the run") {
    const float top = rocket().position.y;
    wait(1);
    CHECK(rocket().position.y == top);
    click_on("Step");
    CHECK(rocket().position.y == doctest::Approx(top + 1));
    click_on("0.25×");
    wait(2);
    CHECK(rocket().position.y == doctest::Approx(top + 31).epsilon(0.01));
    CHECK(shows("not scored"));
    CHECK(shows("remember_places"));
}

TEST_CASE_FIXTURE(Inspecting, "a value shows what an input method is composing") {
    scroll_to("speed");
    click_on("speed", {140, 0});
    app.handle(platform::TextComposed{"ろく"});
    CHECK(shows("\nろく\n"));
}

TEST_CASE_FIXTURE(Inspecting, "an edit works at once, and a bad one is explained") {
    const float top = rocket().position.y;
    edit("speed", "600");
    click_on("Step");
    CHECK(rocket().position.y == doctest::Approx(top + 10));
    edit("speed", "-1");
    CHECK(shows("speed is -1"));
    press("Escape");
    edit("size", "[40, 50]");
    CHECK(rocket().size == Vec2{40, 50});
}

TEST_CASE_FIXTURE(Inspecting, "a component can be switched off and on") {
    const float top = rocket().position.y;
    for (const float fallen : {0.0F, 1.0F}) {
        click_on("GRAVITY", {315, 0});
        click_on("Step");
        CHECK(rocket().position.y == doctest::Approx(top + fallen));
    }
}

TEST_CASE_FIXTURE(Inspecting, "hit shapes are drawn on request") {
    const std::size_t rings = items_of<Ring>(frame().field).size();
    click_on("Hit shapes");
    CHECK(items_of<Ring>(frame().field).size() ==
          rings + 8); // Two each for the rocket, the town and two bases.
}

TEST_CASE_FIXTURE(Inspecting, "save as mod writes the edited settings and nothing else") {
    edit("speed", "123.5");
    edit("x", "10");
    edit("points", "99");
    edit("points", "10");
    edit("damaged", "['city', 'logo']");
    click_on("Save as mod");
    const std::string saved = read_whole(app.profile.mods.paths().at(0));
    CHECK(saved == "# Saved from the inspector.\n\n[mod]\nname = "
                   "\"inspector-01\"\n\n[prefab.rocket_heir]\ngravity.speed = 123.5\n"
                   "sprite.damaged = [\"city\", \"logo\"]\n");
    CHECK(part_of<Gravity>(*content_of(saved), "rocket_heir").speed == 123.5F);
}

TEST_CASE("an edit is saved as the value that the overrides in force turn into what was seen") {
    const auto content = content_of(R"([mode.plain]
percent."prefab.base.turret.ammo" = 200
percent."prefab.base.hitbox.radius" = 150
set."prefab.base.turret.most_in_flight" = 2)");
    const World world = new_game(content->rules, {Name{"plain"}});
    app::EditLog log;
    const auto edit = [&](std::string_view component, std::string_view key, double number) {
        const ComponentType* type = find_component_type(component);
        log.note(world, all_of(world, "base").front(),
                 EditCommand{0, type, {}, find_field(type->fields, key), Scalar{number}});
    };
    const auto caveats = [&] { return log.caveats(Node{}, ""); };
    edit("turret", "ammo", 10);
    CHECK(log.empty());
    edit("turret", "ammo", 26);
    edit("hitbox", "radius", 60);
    CHECK(contains(log.as_mod("edits"), "turret.ammo = 13 "));
    CHECK(contains(log.as_mod("edits"), "hitbox.radius = 40 "));
    CHECK(caveats().empty());
    CHECK(contains(log.caveats(*content->tree, "elsewhere").at(0), "on the command line wins"));
    edit("turret", "ammo", 27);
    edit("turret", "most_in_flight", 9);
    CHECK(contains(caveats().at(0), "not 27"));
    CHECK(contains(caveats().at(1), "comes to 2, not 9"));
    log.note(world, all_of(world, "base").front(),
             SwitchCommand{0, find_component_type("hitbox"), false});
    CHECK(contains(log.as_mod("edits"), "hitbox = false"));
    CHECK_FALSE(contains(log.as_mod("edits"), "hitbox.radius"));
}

TEST_CASE_FIXTURE(Inspecting, "what the inspector saves comes after every other mod") {
    home.write("mods/zebra.toml", "");
    edit("speed", "123");
    click_on("Save as mod");
    CHECK(app.profile.mods.choices({}, app.profile.settings()).files().back() ==
          "inspector-01.toml");
    const auto saved =
        home.write("renamed.toml", read_whole(home.path() / "mods/inspector-01.toml"));
    CHECK(read_mod(saved, standard_file_queries).name() == "inspector-01");
}

TEST_CASE("typing moves by whole letters") {
    ui::TextEdit edit{"aéb"};
    for (const platform::Key key : {platform::Key::left, platform::Key::backspace,
                                    platform::Key::home, platform::Key::right}) {
        edit.press(key);
    }
    edit.type("€");
    edit.press(platform::Key::erase);
    CHECK(edit.text() == "a€");
}
