#include "app/screens/play/continue_screen.hpp"
#include "app/screens/play/offer_board.hpp"
#include "app/screens/results/game_over_screen.hpp"
#include "app/screens/results/mission_over_screen.hpp"
#include "missions/sharing/shared_mission.hpp"
#include "mods/live_content.hpp"
#include "replay/replay_file.hpp"
#include "sim/siege/attack_choice.hpp"
#include "sim/siege/hand.hpp"
#include "sim/siege/prices.hpp"
#include "sim/siege/upgrades.hpp"
#include "support/busiest_game.hpp"
#include "support/long_language.hpp"
#include "support/own_missions.hpp"
#include "support/screen_inspection.hpp"

using namespace flakfall;

namespace {

/// The name of every screen's class, from the source.
std::set<std::string> all_screens() {
    const std::regex declaration{R"(class (\w+Screen) final)"};
    std::set<std::string> names;
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator{project_root / "src/app/screens"}) {
        const std::string source = entry.is_regular_file() ? read_whole(entry.path()) : "";
        for (std::sregex_iterator found{source.begin(), source.end(), declaration};
             found != std::sregex_iterator{}; ++found) {
            names.insert(found->str(1));
        }
    }
    return names;
}

void walk_front_end(ScreenInspection& game) {
    app::Navigator& screens = game.app.screens;
    const auto visit = [&](const std::function<void()>& open) {
        screens.go_to_title();
        open();
        game.explore();
    };
    visit([] {});
    visit([&] { game.press("Escape"); });
    visit([&] { screens.open_modes(); });
    game.app.next.choice.mode = Name{"siege"};
    visit([&] { screens.open_batteries(); });
    visit([&] { screens.open_calendar(Name{"daily"}); });
    game.press("Left");
    game.explore();
    visit([&] { screens.open_missions(); });
    visit([&] { screens.open_career(); });
    visit([&] { screens.open_recent_games(); });
    visit([&] { screens.open_scores(game.app.next.table()); });
    game.choose("Statistics"_t);
    game.look();
    visit([&] { screens.open_mods(); });
}

void walk_settings(ScreenInspection& game) {
    game.app.screens.open_settings();
    game.explore();
    game.press("Q");
    for (int times = 0; times < 2; ++times) {
        game.choose("Import profile"_t);
        game.look();
        game.press("Escape");
        game.choose("Export profile"_t);
    }
    game.choose("Controls"_t);
    game.explore();
    game.press("Return");
    game.look();
    game.press("Escape");
}

void walk_mods(ScreenInspection& game) {
    const mods::ModsFolder& folder = game.app.profile.mods;
    folder.create("broken.toml", "[prefab.missile]\ngravity.sped = 1\nhealth.max = \"lots\"\n");
    folder.create(
        "fast.toml",
        "[mod]\ntitle = \"Fast\"\nauthor = \"Me\"\n[prefab.missile]\ngravity.speed = 99\n");
    folder.create("slow.toml", "[prefab.missile]\ngravity.speed = 9\n");
    mods::LiveContent live{{project_root / "assets"}, folder, {}};
    live.load_first(game.app.profile.preferences);
    game.app.profile.listed_mods = live.listed_mods();
    game.shows_modders_text = true;
    for (const char* mod : {"broken.toml", "fast.toml"}) {
        game.app.screens.open_mods(mod);
        game.look();
        game.press("I");
        game.explore();
    }
    game.shows_modders_text = false;
}

/// A result with every piece of news that the stock game has.
app::GameResult richest_result(ScreenInspection& game) {
    storage::CareerRecord record;
    for (const Goal& goal : game.app.ui.content->goals) {
        record.goals.insert(game.app.ui.spell(goal.name));
    }
    for (const Card& card : game.app.ui.rules().cards) {
        record.cards_seen.insert(game.app.ui.spell(card.name));
    }
    for (const Blueprint& prefab : game.app.ui.rules().prefabs) {
        record.threats[game.app.ui.spell(prefab.name)] = 1234;
    }
    record.alerts["flak"] = 3;
    game.app.profile.records.career.add(record);
    return {{3, false}, app::news_since(game.app.profile.standing(*game.app.ui.content), {})};
}

void walk_missions(ScreenInspection& game, const app::GameResult& result) {
    app::App& app = game.app;
    for (const Mission& mission : app.ui.rules().missions) {
        app.screens.open_briefing(mission.name);
        game.look();
        game.press("Return");
        game.wait(0.5);
        game.look();
        game.press("Escape");
        game.look();
        World world = new_game(app.ui.content->rules, app.next.setup());
        world.outcome = &mission == &app.ui.rules().missions.front() ? Outcome::lost : Outcome::won;
        world.statistics.kills = 99;
        app.screens.pop();
        app.screens.open<app::MissionOverScreen>(app.ui, app.screens, app.profile, app.next, world,
                                                 GameNotes{}, result);
        game.wait(2);
        game.look();
    }
    app.next.choice.mission = {};
}

/// Starts at the briefing of a shared mission.
void walk_editor(ScreenInspection& game) {
    app::App& app = game.app;
    game.choose("Edit a copy"_t);
    game.shows_modders_text =
        true; // The mission's own words are not translated while they are edited.
    game.press("Escape");
    game.look();
    game.choose("Edit"_t);
    app.handle(platform::KeyPressed{.with_ctrl = 'a'});
    game.choose("Words"_t);
    game.look();
    game.shows_modders_text = false;
    for (const text::Phrase tab : {"Attack"_t, "Place"_t, "Defence"_t, "Cards"_t, "Medals"_t}) {
        game.choose(tab);
        game.wait(0.1);
        game.look();
        // Each help text in turn.
        std::vector<Vec2> helpers;
        for (const ui::Box& box : app.screens.top().boxes()) {
            if (!box.widget->does.help.empty() && !box.is_hidden &&
                (box.widget->tip.empty() || helpers.size() % 8 == 0)) {
                helpers.push_back(box.rect.centre() *
                                  (app.ui.window_size.x / app.ui.sheet().size().x));
            }
        }
        for (const Vec2 pixel : helpers) {
            app.handle(platform::PointerMoved{pixel});
            game.look();
        }
    }
}

void walk_shared_missions(ScreenInspection& game) {
    app::App& app = game.app;
    app.screens.go_to_title();
    app.screens.open_received_missions();
    game.look();
    app.screens.open_code(
        missions::make_code(*plain_content(), Name{"crossroads"}, gold_solution("crossroads")));
    game.look();
    game.press("Return");
    game.wait(1);
    game.look();
    app.handle(platform::FocusLost{});
    game.look();
    game.press("Return");
    game.wait(40);
    game.look();
    if (!app.ui.is_small()) {
        walk_editor(game);
    }
    app.screens.go_to_title();
    game.shows_modders_text = true;
    app.screens.open_received_missions();
    game.look();
    game.shows_modders_text = false;
    std::filesystem::remove_all(app.profile.mods.path());
}

void walk_guests(ScreenInspection& game) {
    play::Match match{plain_content(), {Name{"siege"}, 1, Name{"normal"}}, nullptr};
    for (int tick = 0; tick < 20 * ticks_per_second; ++tick) {
        Input input = Input::aiming_at({static_cast<float>(tick * 7 % 1280), 150});
        input.players[0].best_turret = tick % 15 == 0;
        match.tick(input);
    }
    game.app.screens.open_replay_file(game.home.write("1234.replay", pack_replay(match.replay())));
    game.wait(1);
    game.look();
    game.choose("Add to scores"_t);
    game.look();
}

void walk_modes(ScreenInspection& game) {
    app::App& app = game.app;
    for (const char* mode : {"classic", "daily", "sandbox", "siege"}) {
        for (const int players : {2, 1}) {
            app.next.choice.mode = Name{mode};
            app.next.choice.players = players;
            app.screens.start_game();
            game.wait(1);
            for (const platform::WindowEvent& device :
                 {platform::WindowEvent{platform::PadPressed{}},
                  {platform::PointerMoved{app.ui.window_size / 2}},
                  {platform::FingerPressed{app.ui.window_size * 0.4F}},
                  {key_event("L")}}) {
                app.handle(device);
                game.wait(0.1);
                game.look();
                game.press("Escape");
                game.look();
                game.press("Escape");
            }
        }
    }
    if (!app.ui.is_small()) {
        game.press("F3");
        game.wait(0.1);
        game.shows_modders_text = true;
        game.look();
        game.shows_modders_text = false;
        game.press("F3");
    }
    game.wait(20);
    app.screens.go_to_title();
    game.look();

    const std::string run = app.profile.records.replays.run_to_continue().value();
    const Playback playback =
        app.profile.records.replays.open(storage::ReplayStore::Kind::suspended, run, app.ui.rules())
            .value();
    app.screens.open<app::ContinueScreen>(app.ui, app.screens, run, platform::OpenFile{}, playback);
    game.look();
    app.screens.pop();
    app.ui.host.download = [](auto&&...) {};
    app.screens.watch(playback);
    game.look();

    app.next.choice.mode = Name{"sandbox"};
    app.screens.start_game();
    game.press("Tab");
    game.explore();
}

void walk_results(ScreenInspection& game, const World& played, const app::GameResult& result) {
    app::App& app = game.app;
    for (const Outcome outcome : {Outcome::won, Outcome::lost}) {
        World world = played;
        world.outcome = outcome;
        world.score = 1'234'567;
        app.screens.start_game();
        app.screens.open<app::GameOverScreen>(app.ui, app.screens, app.profile, app.next, world,
                                              GameNotes{.scored = true}, result, app::LastMoments{},
                                              [] {});
        for (int second = 0; second < 3; ++second) {
            game.wait(2);
            game.look();
        }
    }
    for (const text::Phrase page : {"Your build"_t, "What is new"_t, "Sign your score"_t}) {
        game.choose(page);
        game.explore();
        game.press("Escape");
    }
}

/// Every card beside a full hand, under the preview of each wave in turn; then a sale, the attacks
/// and the route.
void walk_cards(ScreenInspection& game, World world) {
    app::OfferBoard board;
    ui::Interface interface {
        game.app.ui, [&] { return board.describe(game.app.ui, world, [](Pick) {}); }
    };
    const auto inspect = [&](const std::string& name) {
        Frame frame;
        interface.draw(frame.overlay);
        game.inspect(name, interface.boxes(), std::move(frame));
    };
    for (const char* name : {"magazines", "repair_drone", "frostbite", "held_fuse", "cinders",
                             "bunkers", "barrage_balloons", "capacitor"}) {
        take_card(world, Name{name});
    }
    PlayState& state = world.entities.get<PlayState>(world.director);
    state.reroll_price = 1000;
    state.offer_prices.fill(100);
    state.banish_price = state.reserve_price = 10;
    state.slots = slots_of(world);
    state.wares = wares_of(world);
    state.improvements = improvements_of(world);
    for (const Card* card : hand_of(world)) {
        state.hand.push_back({card->name, 18});
    }
    for (const Card& card : world.rules->cards) {
        state.offers.push_back(card.name);
        if (state.offers.size() == most_offers || &card == &world.rules->cards.back()) {
            world.wave = world.wave % 19 + 1;
            inspect("cards");
            if (const auto shop =
                    std::ranges::find(interface.boxes(), "shop",
                                      [](const ui::Box& box) { return box.widget->does.id; });
                shop != interface.boxes().end()) {
                const ui::Action turn = shop->widget->does.press;
                turn();
                inspect("shop");
                turn();
            }
            state.needs_room = card.name;
            inspect("sale");
            state.needs_room = {};
            state.offers = {};
        }
    }
    for (world.setup.seed = 1; world.setup.seed < 20; ++world.setup.seed) {
        world.wave = static_cast<int>(world.setup.seed);
        state.offers_attacks = has_choice_of_attack(world, world.wave + 1);
        inspect("attacks");
    }
    state.offers_attacks = false;
    state.destinations.push_back(world.mode().place);
    for (world.setup.seed = 1; world.setup.seed < 13; ++world.setup.seed) {
        world.wave = 5 * static_cast<int>(1 + world.setup.seed % 3);
        inspect("route");
    }
}

void walk_everything(Vec2 size, std::shared_ptr<const text::Language> language) {
    static const World played = [] {
        WatchedGame game = busiest_game(*plain_content(), 3);
        repeat(10 * ticks_per_second, [&] { game.tick(); });
        return game.world;
    }();
    const std::string label = fmt::format("{}x{}, {}", size.x, size.y, language->code);
    ScreenInspection game{size, std::move(language)};
    walk_front_end(game);
    walk_settings(game);
    const app::GameResult result = richest_result(game);
    walk_missions(game, result);
    walk_shared_missions(game);
    walk_guests(game);
    walk_modes(game);
    walk_results(game, played, result);
    if (!game.app.ui.is_upright()) {
        walk_cards(game, new_game(plain_content()->rules, {Name{"siege"}, 1, Name{"normal"}}));
    }
    for (const int score : {1, 2, 3, 1'234'567}) {
        game.app.profile.records.scores.add(
            game.app.next.table(),
            {std::to_string(score), game.app.profile.settings().name, score, 20, "2027-01-01", 10},
            {});
    }
    walk_front_end(game);
    walk_mods(game);
    for (const std::string& fault : game.faults) {
        FAIL_CHECK(label << ": " << fault);
    }
    if (game.app.ui.is_small()) {
        game.seen.insert({"EditorScreen", "OwnMissionsScreen"}); // These ask for a larger window.
    }
    CHECK(game.seen == all_screens());
}

constexpr Vec2 phone{844, 340};

} // namespace

TEST_CASE("no screen cuts text off or overlaps, at any size, in English or a longer language" *
          doctest::test_suite("slow")) {
    for (const Vec2 size : {Vec2{800, 600}, Vec2{1280, 720}, Vec2{2560, 1080}}) {
        walk_everything(size, plain_content()->language("en"));
        walk_everything(size, long_language(*plain_content()));
    }
}

TEST_CASE("every screen fits a phone, with text and targets that are large enough" *
          doctest::test_suite("slow")) {
    const Vec2 between_notches{750, 319};
    const Vec2 upright{390, 664};
    for (const Vec2 size : {phone, between_notches, upright}) {
        SUBCASE(fmt::format("{}", size.x).c_str()) {
            walk_everything(size, plain_content()->language("en"));
        }
    }
}

TEST_CASE("every screen fits a phone and a desktop in each language of the game" *
          doctest::test_suite("slow")) {
    REQUIRE_FALSE(stock_with_languages()->languages.empty());
    for (const auto& language : stock_with_languages()->languages) {
        SUBCASE(language->code.c_str()) {
            walk_everything(phone, language);
            walk_everything({1280, 720}, language);
        }
    }
}
