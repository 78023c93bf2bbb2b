#include "app/screens/front/title_screen.hpp"

#include "app/screens/career/gallery_screen.hpp"
#include "app/screens/career/scores_screen.hpp"
#include "app/screens/front/briefing_screen.hpp"
#include "app/screens/front/modes_screen.hpp"
#include "app/screens/mods/mods_screen.hpp"
#include "app/screens/play/continue_screen.hpp"
#include "app/screens/question_screen.hpp"
#include "app/screens/replays/replays_screen.hpp"
#include "app/screens/settings/settings_screen.hpp"
#include "replay/describe_runaway.hpp"
#include "view/lettering.hpp"
#include "view/siege/mission_words.hpp"

#include <fmt/format.h>

namespace flakfall::app {
namespace {

constexpr ui::MenuLayout title_layout{330, 480, 76};
/// Ticks run ahead, so that the title opens on a busy sky.
constexpr int demo_head_start = 14 * ticks_per_second;
constexpr double seconds_between_demos = 3;

} // namespace

TitleScreen::TitleScreen(AppContext& app) : app_(app), menu_(app, title_layout) {
    app.rival.reset();
    app.choice.date.reset();
    app.music = app.look().sounds.title_music;
    fill();
    start_demo();
}

std::optional<ui::MenuItem> TitleScreen::continue_item() {
    const std::optional<std::string> id = app_.records.replays.run_to_continue();
    if (!id) {
        return std::nullopt;
    }
    const std::optional<GameNotes> notes =
        app_.records.replays.notes(storage::ReplayStore::Kind::suspended, *id);
    const auto resume = [this, id] {
        ContinueScreen::open(app_, *id);
        if (&app_.screens.top() == this) {
            fill(); // The run could not be opened, and may be gone.
        }
    };
    return ui::MenuItem{.label = "Continue",
                        .choose = resume,
                        .detail = notes
                                      ? fmt::format("{} · {}", describe_game(*notes, app_.rules()),
                                                    view::counted(notes->score, "point", "points"))
                                      : ""};
}

/// The menu item for the next lesson, a mission of the first set, until the player has won a run.
std::optional<ui::MenuItem> TitleScreen::lesson_item() {
    const std::vector<Mission>& missions = app_.rules().missions;
    const auto next = std::ranges::find_if(missions, [&](const Mission& mission) {
        return app_.records.medals.of(app_.spell(mission.name)) == 0;
    });
    if (next == missions.end() || next->in_set != missions.front().in_set ||
        !app_.records.career.record().alerts.empty()) {
        return std::nullopt;
    }
    return ui::MenuItem{
        .label = next == missions.begin() ? "Start here" : "Next lesson",
        .choose = [this, name = next->name] { BriefingScreen::open(app_, name); },
        .detail = fmt::format("Lesson {} of {} · {}", next - missions.begin() + 1,
                              std::ranges::count(missions, next->in_set, &Mission::in_set),
                              view::title_of(*next, app_.rules().names))};
}

void TitleScreen::fill() {
    AppContext& app = app_;
    std::vector<ui::MenuItem> column;
    for (const std::optional<ui::MenuItem>& item : {continue_item(), lesson_item()}) {
        if (item) {
            column.push_back(*item);
        }
    }
    column.push_back({.label = "Play", .choose = [&app] { app.screens.open<ModesScreen>(app); }});
    const InterfaceImages& icons = app.look().images;
    std::vector<ui::MenuItem> row{
        {.label = "Career",
         .choose = [&app] { GalleryScreen::open_career(app); },
         .icon = icons.career},
        {.label = "Scores",
         .choose = [&app] { app.screens.open<ScoresScreen>(app, app.next_table()); },
         .icon = icons.scores},
        {.label = "Settings",
         .choose = [&app] { app.screens.open<SettingsScreen>(app); },
         .icon = icons.settings},
        {.label = "Mods",
         .choose = [&app] { app.screens.open<ModsScreen>(app); },
         .icon = icons.mods}};

    if (app.abilities.quits) {
        row.push_back(
            {.label = "Quit", .choose = [&app] { app.screens.clear(); }, .icon = icons.quit});
    }
    menu_.replace(std::move(column), std::move(row));
}

void TitleScreen::reload() {
    demo_->reload(app_.content);
    quiet_sky_.reset();
    has_told_of_runaway_ = demo_->world().runaway && has_told_of_runaway_;
    fill();
}

Setup TitleScreen::demo_setup() const {
    const Defaults& defaults = app_.content->defaults;
    return {defaults.mode, fresh_seed(), defaults.difficulty};
}

void TitleScreen::start_demo() {
    demo_.emplace(app_.content, demo_setup(),
                  find_named(app_.content->bots, app_.content->defaults.title_bot));
    demo_->run_ticks(demo_head_start);
    demo_over_seconds_ = 0;
}

void TitleScreen::handle(const platform::WindowEvent& event) {
    if (ui::is_press(event, platform::Key::escape) && app_.abilities.quits) {
        app_.play(app_.look().sounds.menu_back);
        app_.screens.open<QuestionScreen>(
            app_,
            QuestionScreen::Words{"QUIT FLAKFALL?", "The cities will be here when you get back.",
                                  "Stay", "Quit"},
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
    if (!on_top && app_.screens.top().is_static()) {
        if (!quiet_sky_) {
            quiet_sky_.emplace(app_.content, demo_setup(), nullptr).tick();
        }
        quiet_sky_->draw({}, app_.measure, frame);
        return;
    }
    demo_->draw({}, app_.measure, frame);
    if (!on_top) {
        return;
    }
    const Look& look = app_.look();
    frame.overlay.add(Picture{look.images.logo, {overlay_middle, 145}, {768, 168}});
    view::add_shadowed(frame.overlay, look.colors,
                       {"HOLD THE SKY.  SAVE THE CITIES.",
                        {overlay_middle, 254},
                        {18, false, 0.2F},
                        look.colors.text,
                        Align::centre});
    menu_.draw(frame.overlay);
}

} // namespace flakfall::app
