#include "support/loading.hpp"

#include <fmt/format.h>

using namespace flakfall;

namespace {

struct Slip {
    std::string toml;
    std::string_view warning;
};

/// Loads all the slips as one mod, a line each, and expects one warning at each of their lines.
/// A slip with an empty warning is data that can act, and must get none.
void check_slips(std::initializer_list<Slip> slips) {
    std::string toml;
    for (const Slip& slip : slips) {
        toml += slip.toml + '\n';
    }
    const TempFolder folder;
    Problems problems;
    const auto content =
        load_content({project_root / "assets",
                      {folder.write("plain.toml", plain_game), folder.write("mod.toml", toml)}},
                     {}, problems);
    REQUIRE_MESSAGE(content, problems.describe());
    std::map<int, std::string> said;
    for (const Problem& problem : problems.sorted()) {
        CHECK_MESSAGE(problem.place.source->name.ends_with("mod.toml"), problem.describe());
        CHECK_FALSE(problem.fix.empty());
        if (problem.diagnosis.kind != Diagnosis::Kind::unused_definition) {
            said[problem.place.line] += problem.in_one_line() + '\n';
        }
    }
    int line = 0;
    for (const Slip& slip : slips) {
        const std::string& text = said[++line];
        INFO(slip.toml, "\n", text);
        CHECK(std::ranges::count(text, '\n') == (slip.warning.empty() ? 0 : 1));
        CHECK(contains(text, slip.warning));
    }
}

/// One line for a mission in the plain game's field, with these keys and these medals.
std::string mission_line(std::string_view name, std::string_view keys, std::string_view gold = "") {
    return fmt::format("mission.{} = {{ in_set = 'first_steps', title = 'T', mode = 'drill', "
                       "bronze = {{}}, silver = {{}}, gold = {{ {} }}, {} }}",
                       name, gold, keys);
}

std::string sortie_of(std::string_view keys) {
    return fmt::format("sorties.a = {{ prefab = 'rocket', to = 500, {} }}", keys);
}

} // namespace

TEST_CASE("the stock game and each example give no warning") {
    CHECK(load().report == "");
    for (const auto& example :
         std::filesystem::directory_iterator{project_root / "assets/examples"}) {
        CHECK(load({example.path()}).report == "");
    }
}

TEST_CASE("a reaction that can never act gets a warning at its line") {
    check_slips({
        {"prefab.rocket.on.a = { when = 'overheated', remove = true }", "has no heat"},
        {"prefab.shell.on.b = { when = 'hit', scrap = 1 }", "has no weapon of its own"},
        {"prefab.rocket.on.c = { when = 'phase_began', heal = 1 }", "no phases controller"},
        {"prefab.rocket.on.d = { every = 1, whom = 'other', damage = 1 }", "no other party"},
        {"prefab.rocket.on.e = { every = 1, whom = 'parent', damage = 1 }", "never has a parent"},
        {"prefab.rocket.on.f = { every = 1, near.radius = 9, other_prefab = 'town', damage = 1 }",
         "write near.prefab"},
        {"prefab.rocket.on.g = { when = 'damaged', below = 0.6, heal = 1 }", "write below = 60."},
        {"prefab.rocket.on.h = { when = 'landed', chain = 2, scrap = 1 }", "chain tests damage"},
        {"prefab.rocket.on.i = { when = 'touched', other_prefab = 'shell', remove = true }",
         "prefab.shell has no hitbox"},
        {"prefab.rocket.on.j = { every = 1, with_status = 'rare', heal = 1 }", "nothing gives"},
        {"status.rare = {}", ""},
        {"mode.plain.on.k = { when = 'died', heal = 1 }", "acts on mode.plain itself"},
        {"mode.plain.on.l = { every = 1, below = 50, scrap = 1 }", "which has none"},
        {"upgrade.u.set.prefab.town.on.m = { when = 'landed', heal = 1 }", "has no warhead"},
        {"prefab.gun.animations.landed.image = 'missile'", "has no warhead"},
    });
}

TEST_CASE("a reaction that an heir, an override or a status lets act gets no warning") {
    check_slips({
        {"prefab.base.on.a = { when = 'overheated', ammo = 1 }", ""},
        {"upgrade.hot.set.prefab.base.heat = { shot = 20, cools = 30 }", ""},
        {"prefab.rocket.on.b = { when = 'deflected', whom = 'other', damage = 1 }", ""},
        {"prefab.rocket_heir.guard.arc = 90", ""},
        {"prefab.town.on.c = { when = 'landed', scrap = 1 }", ""},
        {"prefab.town.on.d = { when = 'damaged', status = 'armed' }", ""},
        {"status.armed.set.warhead.damage = 1", ""},
        {"prefab.gun.on.e = { every = 1, whom = 'parent', heal = 1 }", ""},
        {"prefab.rocket.on.f = { every = 1, whom = 'other', scrap = 1 }", ""},
        {"prefab.rocket.on.g = { every = 1, whom = 'other', damage = 1 }", ""},
        {"upgrade.wake.set.prefab.rocket.on.g.when = 'damaged'", ""},
        {"mode.plain.on.h = { when = 'spawned', other_prefab = 'rocket', whom = 'other', heal = 1 "
         "}",
         ""},
    });
}

TEST_CASE("settings that no controller reads, and overrides that change nothing, get a warning") {
    check_slips({
        {"prefab.rocket.weave = { width = 200, period = 1 }",
         "prefab.rocket has no weave controller"},
        {"prefab.rocket_heir = { controllers.weave = {}, weave = { width = 9, period = 2 } }", ""},
        {"prefab.blimp = { controllers.patrol = {}, hover.speed = 9, patrol.height = 300 }",
         "has no hover controller"},
        {"prefab.rocket.abilities.drop.rest = 1", "has no drop controller"},
        {"upgrade.a.set.prefab.town.controllers.hover = {}", "does nothing without hover"},
        {"upgrade.b.set.prefab.town.homing.range = 90", "does nothing without flight"},
        {"upgrade.c.percent.prefab.rocket.gravity.acceleration = 150", "is always 0"},
        {"upgrade.d.percent.prefab.base.children.gnu.offset = 150", "scales nothing"},
        {"prefab.burst.hover.speed = 9", ""},
        {"upgrade.e.set.prefab.burst.controllers.hover = {}", ""},
        {"prefab.shell = { hover.speed = 9, controllers.hover = false }", ""},
    });
}

TEST_CASE("an override that gives a prefab more reactions than it holds gets a warning") {
    std::string toml = "upgrade.more.set.prefab.town.on.extra = { every = 1, scrap = 1 }\n";
    for (int number = 0; number < 64; ++number) {
        toml += fmt::format("prefab.town.on.r{} = {{ every = 1, scrap = 1 }}\n", number);
    }
    check_says(load_text(toml), {"mod.toml:1:", "on.extra does not fit", "at most 64"});
}

TEST_CASE("a mission that cannot be played as written gets a warning") {
    const std::string falls = sortie_of("from = [500, 0], count = 3");
    check_slips({
        {"mode.drill = { extends = 'plain', waves.1.seconds = 9 }", ""},
        {mission_line("a", falls + ", destroy = 'rocket_quick'"), "rocket_quick is never sent"},
        {mission_line("b", falls + ", protect = 'rocket_quick'"), "protects nothing"},
        {mission_line("c", falls + ", destroy = 'burst'"), "has no health"},
        {mission_line("d", falls, "cities = 2"), "2 cities, and at most 1 can stand"},
        {mission_line("e", falls, "turrets = 3"), "3 turrets, and at most 2"},
        {mission_line("f", falls, "kills = 4"), "4 kills, and at most 3"},
        {mission_line("g", falls + ", cities = [100, 100]"), "there are only 1"},
        {mission_line("h", sortie_of("from = [0, 550]")), "flies at 10 times its speed"},
        {mission_line("i", sortie_of("from = [0, 610]")), "lands at once"},
        {mission_line("j", "seconds = 5, " + sortie_of("from = [500, 0], at = 6")), "ends after 5"},
        {mission_line("k", falls + ", destroy = 'rocket'", "cities = 1, turrets = 2, kills = 3"),
         ""},
        {mission_line("l", sortie_of("from = [0, 550], entry = 'side'")), ""},
        {mission_line("m", sortie_of("from = [0, 610], entry = 'sea'")), ""},
        {mission_line("n", falls + ", set.mode.drill.turrets = 6", "cities = 5"), ""},
        {mission_line("o", falls + ", place = 'dock', protect = 'rocket_quick'", "kills = 4"), ""},
        {"place.dock.props.ship = { prefab = 'rocket_quick', at = [9, 9] }", ""},
        {mission_line(
             "p",
             falls +
                 ", destroy = 'rocket_quick', set.prefab.rocket.explosion.prefab = 'rocket_quick'",
             "kills = 9"),
         ""},
    });
}

TEST_CASE("a card that is never offered, or whose family is misspelt, gets a warning") {
    const std::string does = "set.prefab.town.health.max = 9";
    const auto card = [&](std::string_view name, std::string_view keys) {
        return fmt::format("upgrade.{} = {{ {}, {} }}", name, keys, does);
    };
    check_slips({
        {"family.thunder.bonus.big = { cards = 3, " + does + " }", "the family has 1"},
        {card("a", "families = ['thunder']"), ""},
        {card("b", "families = ['thudner']"), "Did you mean \"thunder\"?"},
        {card("c", "families = ['velvet']"), ""},
        {card("d", "modes = ['plain']"), "none of its modes has upgrades"},
        {card("e", "weight = 0"), ""},
        {card("f", "requires = ['e']"), "has a weight of 0"},
        {card("g", "weight = 0"), ""},
        {"place.mine.reward = 'g'", ""},
        {card("h", "requires = ['g']"), ""},
        {card("i", "excludes = ['j']"), ""},
        {card("j", "requires = ['i']"), "which excludes it"},
    });
}

TEST_CASE("an act, a theme or a boss that never comes gets a warning") {
    check_slips({
        {"[mode.plain.waves]", ""},
        {"1 = { seconds = 9, drawn = true }", ""},
        {"2 = { seconds = 9, bosses = ['rocket'] }", "the wave's boss is not in the list"},
        {"pool.early = { to = 1 }", ""},
        {"pool.late = { from = 2 }", "drawn = true"},
        {"pool.backward = { from = 5, to = 2 }", "from 5 to 2"},
        {"twists.any = {}", "takes a twist"},
        {"acts.a = { from = 1 }", ""},
        {"acts.b = { from = 1 }", "another act also begins at wave 1"},
        {"acts.c = { from = 2, places = ['narrow'] }", "never offers place.narrow"},
        {"[place.narrow]", ""},
        {"field = [500, 600]", ""},
        {"bosses = ['rocket_quick']", "no wave has it"},
    });
}

TEST_CASE("a place's sites, land and weather that cannot work get a warning") {
    const auto place_with = [](std::string_view name, std::string_view keys) {
        return fmt::format("place.{} = {{ field = [1000, 600], land.mesa.points = [[100, 600], "
                           "[100, 400], [300, 400], [300, 600]], {} }}",
                           name, keys);
    };
    check_slips({
        {place_with("a", "turrets = [[200, 400], [500, 600]], cities = [[305, 500]]"), ""},
        {place_with("b", "turrets = [[200, 500]]"), "[200, 500], buried in land"},
        {place_with("c", "cities = [[200, 600]]"), "buried in land"},
        {place_with("d", "cities = [[200, 300]]"), "hanging in the air"},
        {place_with("e", "cities = [[1200, 600]]"), "outside the field"},
        {place_with("f", "land.line.points = [[0, 0], [5, 5], [9, 9]]"), "encloses nothing"},
        {place_with("g", "entries.sea = 1"), ""},
        {place_with(
             "h",
             "entries.sea = 1, land.all.points = [[0, 590], [1000, 590], [1000, 600], [0, 600]]"),
         "covers all of the ground"},
        {place_with("i", "darkness.lamp = 90"), "Add dark = true."},
        {place_with("j", "low_wind = 20"), "has no wind"},
    });
    check_says(load_text("prefab.rocket.gravity.speed = 0\nplace.bog.threats.rocket = 1"),
               {"prefab.rocket is a threat with no speed"});
}
