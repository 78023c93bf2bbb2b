#include "app/screens/replays/guest_screen.hpp"
#include "app/screens/replays/replay_screen.hpp"
#include "play/match.hpp"
#include "replay/replay_file.hpp"
#include "support/game_without_window.hpp"
#include "support/own_missions.hpp"

using namespace flakfall;

namespace {

const Setup friends_setup{
    .mode = Name{"siege"}, .seed = 5, .difficulty = Name{"normal"}, .battery = Name{"flak"}};

/// Twenty seconds of a person who sweeps the sky, or of a bot.
Replay friends_game(const std::shared_ptr<const Content>& content,
                    const Setup& setup = friends_setup, const char* bot = "",
                    bool is_edited = false) {
    play::Match match{content, setup, find_named(content->bots, Name{bot})};
    if (is_edited) {
        match.command(SpawnCommand{Name{"missile"}, {100, 100}});
    }
    for (int tick = 0; tick < 20 * ticks_per_second; ++tick) {
        Input input = Input::aiming_at({static_cast<float>(tick * 7 % 1280), 150});
        input.players[0].best_turret = tick % 15 == 0;
        match.has_bot() ? match.tick() : match.tick(input);
    }
    Replay replay = match.replay();
    replay.notes.scored = true;
    return replay;
}

void drop(GameWithoutWindow& game, const Replay& replay) {
    game.app.screens.go_to_title();
    game.app.handle(platform::FileDropped{game.home.write("Ada.replay", pack_replay(replay))});
    game.wait(1);
}

} // namespace

TEST_CASE(
    "a friend's fair game joins its table as a guest's, with the score that the simulation gives") {
    GameWithoutWindow game;
    Replay replay = friends_game(
        content_of("[place.own]\nlisted = false")); // A mod that changes nothing in Siege.
    const std::int64_t score = std::exchange(replay.notes.score, 999'999);
    REQUIRE(score > 0);
    for (int times = 0; times < 2; ++times) {
        drop(game, replay);
        game.click_on("ADD TO SCORES");
    }
    CHECK(game.shows("GUEST"));
    const storage::Records records{game.folder};
    REQUIRE(records.scores.guests().size() == 1);
    const auto& [table, guests] = *records.scores.guests().begin();
    CHECK((table.mode == "siege" && table.battery == "flak" && table.mods.empty()));
    REQUIRE(guests.size() == 1);
    CHECK((guests[0].name == "Ada" && guests[0].score == score));
    CHECK(records.scores.best(table) == 0);
    game.click_on("Ada");
    CHECK(game.shows("BEAT THIS"));
}

TEST_CASE("a game with other rules, an edit, a head start or a bot is shown, and cannot join") {
    Setup late = friends_setup;
    late.wave = 9;
    Setup stacked = friends_setup;
    stacked.locked = {Name{"warheads"}};
    for (const auto& [replay, cause] : std::vector<std::pair<Replay, const char*>>{
             {friends_game(content_of("prefab.blast.blast.radius = 200")), "stock rules"},
             {friends_game(plain_content(), friends_setup, "", true), "edited"},
             {friends_game(plain_content(), late), "did not begin"},
             {friends_game(plain_content(), stacked), "did not begin"},
             {friends_game(plain_content(), friends_setup, "expert"), "a bot"}}) {
        GameWithoutWindow game;
        drop(game, replay);
        CHECK(dynamic_cast<const app::ReplayScreen*>(&game.app.screens.top()) != nullptr);
        CHECK(contains(text::in_english(game.app.ui.notices.all().at(0).message), cause));
    }
}
