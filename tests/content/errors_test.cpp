#include "support/loading.hpp"

using namespace flakfall;

TEST_CASE(
    "a problem has its file, line, column, the line itself, what was found and what is expected") {
    check_refused("[prefab.rocket]\ngravity.speed = -5\n",
                  {"mod.toml:2:17: error: prefab.rocket.gravity.speed is -5\n"
                   "    2 | gravity.speed = -5\n"
                   "      |                 ^\n"
                   "  Expected a number from 0 to 1000000 (units a second).\n"});
}

TEST_CASE("whatever is unknown gets a did-you-mean") {
    check_refused("prefab.rocket.gravity.sped = 1",
                  {R"(unknown key "sped" in prefab.rocket.gravity)", R"(Did you mean "speed"?)"});
    check_refused("prefab.rocket.gravity.Speed = 1", {R"(Did you mean "speed"?)"});
    check_refused("prefab.rocket.gravty.speed = 1",
                  {"unknown component", R"(Did you mean "gravity"?)"});
    check_refused("prefab.rocket.speed = 1", {"Did you mean gravity.speed or"});
    check_refused("prefab.x.extends = 'rockte'",
                  {R"(no prefab named "rockte")", R"(Did you mean "rocket"?)"});
    check_refused("prefab.base.turret.fires = 'shel'", {R"(Did you mean "shell"?)"});
    check_refused("prefab.rocket.sprite.image = 'misile'",
                  {"no image", R"(Did you mean "missile"?)"});
    check_refused("effect.kill.sound = 'kil'", {"no sound", R"(Did you mean "kill"?)"});
    check_refused("prefab.rocket.hitbox.side = 'plaer'", {R"(Did you mean "player"?)"});
    check_refused("prefabs.rocket.gravity.speed = 1", {R"(Did you mean "prefab"?)"});
    check_refused("mode.seige.turrets = 1", {R"(Did you mean "siege"?)"});
    check_refused("mode.plain.turets = 1", {R"(Did you mean "turrets"?)"});
    check_refused("look.colors.txt = '#000000'", {R"(Did you mean "text"?)"});
    check_refused("mode.plain.set.prefab.rocket.gravity.sped = 1", {R"(Did you mean "speed"?)"});
    check_refused("prefab.rocket.controllers.doge = {}",
                  {"unknown controller", R"(Did you mean "dodge"?)"});
    check_refused("prefab.rocket.abilities.heel.rest = 1",
                  {"unknown ability", R"(Did you mean "heal"?)"});
    check_refused("upgrade.armor.weight = 0", {"does nothing", R"(Did you mean "armour"?)"});
    check_refused("gravity.speed = 1", {"outside any prefab", "[prefab.missile]"});
}

TEST_CASE("wrong types, values out of range, nan and inf are refused") {
    for (const std::string value :
         {"nan", "inf", "-inf", "1e99", "true", "[1]", "{}", "1979-05-27"}) {
        check_refused("prefab.rocket.gravity.speed = " + value,
                      {"mod.toml:1:31", "Expected a number from 0"});
    }
    check_refused("prefab.rocket.health.max = 1.5", {"is 1.5", "whole number"});
    check_refused("prefab.rocket.sprite.size = [1, 2, 3]", {"a list of 3", "two numbers"});
    check_refused("prefab.rocket.sprite.tint = 'red'", {"#rrggbb"});
    check_refused("prefab.rocket.gravity = 60", {"is 60", "Expected a table"});
    check_refused("prefab.rocket.gravity.slope = 1", {"kept by the running game"});
    check_refused("prefab.burst.sprite = {image = 'blast', size = [1, 1]}", {"set blast.radius"});
    check_refused("mode.plain.percent.prefab.rocket.sprite.image = 50", {"percent cannot scale"});
    check_refused("format = 2", {"newer Flakfall"});
}

TEST_CASE("what is incomplete or circular is refused") {
    check_refused("prefab.a.extends = 'a'", {"circle: a -> a"});
    check_says(load_text("prefab.a.extends = 'b'\nprefab.b.extends = 'a'"),
               {"circle: a -> b -> a"});
    check_refused("prefab.gun.children.more.prefab = 'gun'", {R"("gun" contains itself)"});
    check_refused("prefab.shell.score.points = 1", {"score needs health"});
    check_refused("prefab.rocket.controllers.dodge = {}", {"the dodge controller needs dodge"});
    check_refused("prefab.rocket.controllers.recharge = {}", {"needs abilities.recharge"});
    check_refused("upgrade.armour.shows.x = 'prefab.city.health.max'", {"does not change"});
    check_refused("prefab.shell.hitbox = {}", {"has no radius"});
    check_refused("mode.plain.waves = {1 = {seconds = 1}, 3 = {seconds = 1}}", {"no wave 2"});
    check_refused("mode.plain.ground = 900", {"below a field"});
}

TEST_CASE("slips of the keyboard get their cause and their fix") {
    const auto speed = [](const std::string& value) {
        return "[prefab.rocket]\ngravity.speed = " + value;
    };
    check_refused(speed("1,5"), {"mod.toml:2:", "comma", "1.5"});
    check_refused(speed(".5"), {"starts with a point", "0.5"});
    check_refused(speed("\"60\""), {"is the text \"60\"", "without quotes"});
    check_refused(speed("60px"), {"no unit"});
    check_refused(speed("\u00a060"), {"no-break", "ordinary space"});
    check_refused(speed("1\ngravity.speed = 2"), {"mod.toml:3:", "given twice"});
    check_refused("prefab.rocket.health.remains = True", {"lower case"});
    check_refused("prefab.rocket.sprite.image = “missile”", {"curly quotes", "straight"});
    check_refused("prefab.rocket.sprite.image = \x93missile\x94", {"curly quotes"});
    check_refused("prefab.rocket.sprite.image = missile", {"no quotes"});
    check_refused("prefab.rocket.sprite.tint = #ff0000", {"colour goes in quotes"});
    check_refused(R"(prefab.rocket.sprite.image = "sprites\missile.png")",
                  {"backslash", "without its folder"});
    check_refused(R"(prefab.rocket.sprite.image = "sprites\new.png")", {"backslash", "name alone"});
    check_refused(R"(prefab.rocket.sprite.image = 'sprites\missile.png')",
                  {R"(Did you mean "missile"?)"});
    check_refused("[mode.plain.set]\n'prefab.rocket.health.max' = 1\nprefab.rocket.health.max = 2",
                  {"given twice"});
}

TEST_CASE("every problem is reported in one run, and a broken file causes no false ones") {
    const TempFolder mod;
    mod.write("a.toml", "[prefab.meteor]\nextends = 'missile'\ngravity.speed = 1,5\nalso bad");
    mod.write(
        "b.toml",
        "prefab.city.health.max = -1\nprefab.city.helth.max = 1\nprefab.rock.extends = 'meteor'");
    mod.write("c.toml", "prefab.city.health.max = 5\nprefab.city.sprite.image = 'nothing'");
    const Loaded loaded = load({mod.path()});
    CHECK_MESSAGE(loaded.errors == 5, loaded.report);
    check_says(loaded, {"a.toml:3:", "b.toml:1:26", "b.toml:2:",
                        "c.toml:1:20: error: prefab.city.health.max is given twice", "c.toml:2:"});
}

TEST_CASE("a misspelt or malformed --set is never ignored") {
    check_says(load({}, {"prefab.missile.gravity.sped=1"}),
               {"--set:1:24: error", R"(Did you mean "speed"?)"});
    for (const char* bad :
         {"prefab.nothing_like_it.gravity.speed=1", "mode.siege.turrets", "=1",
          "mode.siege.turrets=", "mode.siege.turrets=1,5", "effect.kil.shake=1",
          "bot.reglar.reaction=1", "#x=1", "difficulty.esy.percent.prefab.missile.gravity.speed=5",
          "power_up.sheild.seconds=1", "prefab.misile_fast.sprite.image=city",
          "prefab.missile.gravty=false", "prefab.misile=false"}) {
        CHECK_MESSAGE(load({}, {bad}).errors > 0, bad);
    }
}

TEST_CASE("the limits are refused at once, and what is just within them is not") {
    const std::size_t most = std::size_t{4} << 20;
    CHECK(load_text(std::string(most, '#')).errors == 0);
    check_refused(std::string(most + 1, '#'), {"larger than 4 MiB"});
    std::string key = "a";
    repeat(31, [&] { key += ".a"; });
    check_refused(key + " = 1", {"unknown table"});
    check_refused(key + ".a = 1", {"more than 32 levels"});
    check_refused("[" + key + "]\na = 1", {"more than 32 levels"});
    repeat(200'000, [&] { key += ".a"; });
    for (const std::string& text :
         {key + " = 1", "[" + key + "]", "x = {" + key + " = 1}", "'" + key + "' = 1"}) {
        check_refused(text, {"more than 32 levels"});
    }
    CHECK(load_text("mode.plain.turrets = 32").errors == 0);
    check_refused("mode.plain.turrets = 33", {"from 0 to 32"});
}
