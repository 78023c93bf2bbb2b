#include "app/screens/title_screen.hpp"

#include "app/screens/battery_screen.hpp"
#include "app/screens/calendar_screen.hpp"
#include "app/screens/continue_screen.hpp"
#include "app/screens/gallery_screen.hpp"
#include "app/screens/missions_screen.hpp"
#include "app/screens/mods_screen.hpp"
#include "app/screens/play_screen.hpp"
#include "app/screens/question_screen.hpp"
#include "app/screens/replays_screen.hpp"
#include "app/screens/scores_screen.hpp"
#include "app/screens/settings_screen.hpp"
#include "replay/describe_runaway.hpp"
#include "sim/new_game.hpp"
#include "sim/siege/daily.hpp"
#include "view/lettering.hpp"
#include "view/siege/mission_words.hpp"

namespace flakfall {
namespace {

constexpr float menu_top = 330;
constexpr int demo_head_start = 14 * ticks_per_second; // So that it opens on a busy sky.
constexpr double seconds_between_demos = 3;

/// The name before or after `name` among those of the items that are `offered`, going round.
template <typename Item, typename Offered>
Name next_name(const std::vector<Item>& items, Name name, int direction, Offered offered) {
    auto place =
        static_cast<std::size_t>(std::ranges::find(items, name, &Item::name) - items.begin());
    do {
        place = turned(place, direction, items.size());
    } while (!offered(items[place]) && items[place].name != name);
    return items[place].name;
}

/// A daily mode is begun from its calendar, and one with batteries from the choice of them.
void begin_chosen_game(AppContext& app) {
    const Name mode = app.choice.mode;
    app.choice.mission = {};
    if (find_named(app.rules().modes, mode)->director.find<Daily>() != nullptr) {
        app.screens.open<CalendarScreen>(app, mode);
    } else if (battery_of(app.rules(), {mode}) != nullptr) {
        app.screens.open<BatteryScreen>(app);
    } else {
        app.screens.restart_with<PlayScreen>(app);
    }
}

} // namespace

TitleScreen::TitleScreen(AppContext& app) : app_(app), menu_(app, {menu_top}) {
    app.rival.reset();
    app.choice.date.reset();
    fill();
    start_demo();
}

std::vector<MenuItem> TitleScreen::game_items() {
    AppContext& app = app_;
    GameChoice& choice = app.choice;
    const Blueprint& mode = find_named(app.rules().modes, choice.mode)->director;
    const auto turn_mode = [this, &choice](int direction) {
        choice.mode =
            next_name(app_.rules().modes, choice.mode, direction,
                      [](const ModeRules& other) { return other.director.find<Mode>()->listed; });
        fill();
    };
    const auto turn_difficulty = [&app, &choice](int direction) {
        choice.difficulty = next_name(app.rules().difficulties, choice.difficulty, direction,
                                      [](const Difficulty&) { return true; });
    };
    std::vector<MenuItem> list{{"Play", [&app] { begin_chosen_game(app); }},
                               {.label = "Mode", .turn = turn_mode, .value = [&app, &choice] {
                                    return as_words(app.spell(choice.mode));
                                }}};
    if (mode.find<Mode>()->difficulties) {
        list.push_back({.label = "Difficulty", .turn = turn_difficulty, .value = [&app, &choice] {
                            return as_words(app.spell(choice.difficulty));
                        }});
    }
    list.push_back(
        {.label = "Players",
         .turn = [&choice](int) { choice.players = choice.players % most_players + 1; },
         .value =
             [&choice,
              in_turn = new_game(app.content->rules, {choice.mode}).rulings().turns.has_value()] {
                 return choice.players == 1 ? "1" : in_turn ? "2 in turn" : "2 together";
             }});
    return list;
}

void TitleScreen::fill() {
    AppContext& app = app_;
    std::vector<MenuItem> column = game_items();
    if (const std::optional<std::string> id = app.records.replays.run_to_continue()) {
        const std::optional<GameNotes> notes =
            app.records.replays.notes(ReplayStore::Kind::suspended, *id);
        const auto resume = [this, id] {
            ContinueScreen::open(app_, *id);
            if (&app_.screens.top() == this) {
                fill(); // The run could not be opened, and may be gone.
            }
        };
        column.insert(column.begin(), {.label = "Continue",
                                       .choose = resume,
                                       .help = notes ? describe_game(*notes, app.rules()) + ", " +
                                                           counted(notes->score, "point", "points")
                                                     : ""});
    }
    std::vector<MenuItem> row{
        {"Missions", [&app] { app.screens.open<MissionsScreen>(app); }},
        {"Career", [&app] { GalleryScreen::open_career(app); }},
        {"Scores", [this] { app_.screens.open<ScoresScreen>(app_, next_table()); }},
        {"Settings", [&app] { app.screens.open<SettingsScreen>(app); }}};
    if (app.abilities.has_mods_folder) {
        row.push_back({"Mods", [&app] { app.screens.open<ModsScreen>(app); }});
    }
    if (app.abilities.quits) {
        row.push_back({"Quit", [&app] { app.screens.clear(); }});
    }
    menu_.replace(std::move(column), std::move(row));
}

ScoreTable TitleScreen::next_table() const {
    GameChoice choice = app_.choice;
    choice.battery = choice.battery ? choice.battery : Name{app_.settings().battery};
    return app_.table_of(choice);
}

void TitleScreen::reload() {
    demo_->reload(app_.content);
    has_told_of_runaway_ = demo_->world().runaway && has_told_of_runaway_;
    fill();
}

void TitleScreen::start_demo() {
    const Content& content = *app_.content;
    demo_.emplace(app_.content,
                  Setup{content.defaults.mode, fresh_seed(), content.defaults.difficulty},
                  find_named(content.bots, content.defaults.title_bot));
    demo_->run_ticks(demo_head_start);
    demo_over_seconds_ = 0;
}

void TitleScreen::handle(const WindowEvent& event) {
    if (is_press(event, Key::escape) && app_.abilities.quits) {
        app_.play(app_.look().sounds.menu_back);
        app_.screens.open<QuestionScreen>(app_, "QUIT FLAKFALL?", "Stay", "Quit",
                                          [this] { app_.screens.clear(); });
    } else {
        menu_.handle(event);
    }
}

void TitleScreen::update(double seconds) {
    app_.music = app_.look().sounds.title_music;
    demo_->advance(seconds);
    demo_->take_cues();
    const bool over = demo_->world().outcome != Outcome::playing || demo_->world().runaway;
    if (demo_->world().runaway && !std::exchange(has_told_of_runaway_, true)) {
        app_.notices.add_problem(describe_runaway(demo_->world()));
    }
    demo_over_seconds_ += over ? seconds : 0;
    if (demo_over_seconds_ > seconds_between_demos) {
        start_demo();
    }
}

void TitleScreen::draw(Frame& frame, bool on_top) {
    demo_->draw({}, app_.measure, frame);
    if (!on_top) {
        return;
    }
    const Look& look = app_.look();
    frame.overlay.add(Picture{look.images.logo, {overlay_middle, 165}, {768, 168}});
    const ScoreTable table = next_table();
    float y = 540;
    for (const Twist* twist :
         twists_of(app_.rules(), app_.choice.mode, parse_date(table.date).value_or(0))) {
        add_shadowed(frame.overlay, look.colors,
                     {describe_twist(*twist, app_.rules().names),
                      {overlay_middle, y},
                      {17},
                      look.colors.reward,
                      Align::centre});
        y += 26;
    }
    const std::int64_t best = app_.records.scores.best_of_any_battery(table);
    add_shadowed(frame.overlay, look.colors,
                 {best > 0 ? "BEST SCORE  " + with_commas(best) : "HOLD THE SKY.  SAVE THE CITIES.",
                  {overlay_middle, 274},
                  {18, best > 0, 0.2F},
                  best > 0 ? look.colors.reward : look.colors.text,
                  Align::centre});
    menu_.draw(frame.overlay);
}

} // namespace flakfall
