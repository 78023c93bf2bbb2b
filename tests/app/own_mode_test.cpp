#include "app/screens/career/codex.hpp"
#include "career/deeds.hpp"
#include "core/utf8.hpp"
#include "replay/replay_file.hpp"
#include "support/game_without_window.hpp"

using namespace flakfall;

namespace {

const Name lagoon{"lagoon"};
const Name gaff{"gaff"};

std::shared_ptr<const Content> lagoon_content() {
    static const auto content = content_of(R"(
        [prefab]
        leech = { extends = "rocket" }
        kraken = { extends = "rocket" }
        crab = { extends = "rocket" }
        [place.shoal]
        threats.crab = 1
        [mode.lagoon]
        extends = "plain"
        batteries.usual = "flak"
        upgrades = {}
        waves = { opening = 0.1, endless = { seconds = 1, budget = 3, threats.leech = 1, boss = "kraken" } }
        [mode.deep_lagoon]
        extends = "lagoon"
        batteries = false
        waves.acts.far = { from = 50, places = ["shoal"] }
        [battery.gaff]
        modes = ["lagoon"]
        rank = -9
        [upgrade]
        salt = { modes = ["lagoon"], percent."prefab.rocket.gravity.speed" = 90 }
        barb = { batteries = ["gaff"], percent."prefab.rocket.gravity.speed" = 80 }
        [goal]
        wade = { text = "Wade in.", counts = "wave", modes = ["lagoon"] }
        angler = { text = "Meet two.", counts = "threats_met", reach = 2, modes = ["lagoon"] })");
    return content;
}

struct WithOwnMode : GameWithoutWindow {
    WithOwnMode() { app.adopt(lagoon_content()); }

    career::Standing standing() const { return app.profile.standing(*app.ui.content); }
    Completion progress_of(std::string_view goal) const {
        return standing().progress_of(*find_named(app.ui.content->goals, Name{goal}));
    }
    void finish_game_of(std::string_view mode) {
        play::Match match{app.ui.content, {Name{mode}}, nullptr};
        repeat(10 * ticks_per_second, [&] { match.tick(); });
        app.profile.records.career.add(
            career::deeds_in(match.world(), match.notes(), *app.ui.content));
    }
    std::optional<ui::Exhibit> in_codex(std::string_view title) const {
        for (const ui::GalleryPage& page : app::career_pages(standing())) {
            if (const auto found = std::ranges::find(page.exhibits, title, &ui::Exhibit::title);
                found != page.exhibits.end()) {
                return *found;
            }
        }
        return std::nullopt;
    }
};

} // namespace

TEST_CASE_FIXTURE(WithOwnMode,
                  "the threats, bosses and cards of a mod's mode are met in the codex") {
    CHECK_FALSE(in_codex("Leech"));
    finish_game_of("lagoon");
    CHECK(in_codex("Leech").value().caption == "Deep lagoon · From wave 1");
    CHECK(in_codex("Kraken"));
    app.profile.records.career.add({.threats{{"crab", 1}}, .cards_seen{"salt"}});
    CHECK(in_codex("Crab").value().caption == "Deep lagoon · From wave 50");
    CHECK(in_codex("Salt").value().passages.back().text == "Only in: Deep lagoon and Lagoon");
}

TEST_CASE_FIXTURE(WithOwnMode,
                  "a goal with modes counts only those and their heirs, even without a battery") {
    finish_game_of("siege");
    REQUIRE_FALSE(standing().record().threats.empty());
    CHECK(progress_of("wade").done == 0);
    CHECK(progress_of("angler").done == 0);
    finish_game_of("deep_lagoon");
    CHECK(progress_of("wade").is_complete());
    CHECK(progress_of("angler").done == 1);
}

TEST_CASE_FIXTURE(WithOwnMode,
                  "a battery with modes is on no other mode's screen, and in no daily game") {
    for (const Name mode : {Name{"siege"}, lagoon}) {
        app.next.choice.mode = mode;
        app.screens.open_batteries();
        CHECK(contains(lower_case(text_of(frame().overlay)), "gaff") == (mode == lagoon));
        CHECK((battery_of(app.ui.rules(), {.mode = mode, .battery = gaff})->name == gaff) ==
              (mode == lagoon));
        app.screens.clear();
    }
    for (std::uint64_t day = 20270101; day <= 20270131; ++day) {
        CHECK(battery_of(app.ui.rules(), {Name{"daily"}, day})->name ==
              battery_of(*plain_content()->rules, {Name{"daily"}, day})->name);
    }
}

TEST_CASE("a game replays whether or not its mode has a battery that is kept to some modes") {
    for (const Setup& setup :
         {Setup{.mode = lagoon, .battery = gaff}, Setup{Name{"daily"}, 20270105}}) {
        play::Match match{lagoon_content(), setup, nullptr};
        repeat(2 * ticks_per_second, [&] { match.tick(); });
        Playback playback{unpack_replay(pack_replay(match.replay()))};
        playback.run_to_end();
        CHECK_FALSE(playback.differs_at());
        const Rules& recorded = *playback.world().rules;
        CHECK((find_named(recorded.batteries, gaff) != nullptr) == (setup.mode == lagoon));
        CHECK((find_named(recorded.cards, Name{"barb"})->weight > 0) == (setup.mode == lagoon));
    }
}

TEST_CASE("a mode's usual battery cannot be kept from it") {
    check_refused("battery.flak.modes = ['short_siege']",
                  {"battery.flak is the usual battery of the mode \"siege\""});
}

TEST_CASE_FIXTURE(GameWithoutWindow,
                  "Siege's scores from when every mod had tables of its own are still shown") {
    const storage::ScoreTable today = app.next.table();
    REQUIRE(today.mods.empty());
    storage::ScoreTable earlier = today;
    earlier.mods = "0123456789abcdef";
    app.profile.records.scores.add(earlier, {"1", "Old hand", 4321}, {});
    app.screens.open_scores(today);
    press("Right");
    CHECK(shows("mods 0123"));
    CHECK(shows("Old hand"));
}
