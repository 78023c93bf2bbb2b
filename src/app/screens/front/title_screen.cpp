#include "app/screens/front/title_screen.hpp"

#include "app/screens/question_screen.hpp"
#include "app/screens/replays/replays_screen.hpp"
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

TitleScreen::TitleScreen(ui::UiContext& ui, Navigator& screens, Profile& profile, NextGame& next,
                         Feedback& feedback)
    : ui_(ui), screens_(screens), profile_(profile), next_(next), feedback_(feedback),
      menu_(ui_, title_layout) {
    next_.rival.reset();
    next_.choice.date.reset();
    feedback_.music = ui_.look().sounds.title_music;
    fill();
    start_demo();
}

std::optional<ui::MenuItem> TitleScreen::continue_item() {
    const std::optional<std::string> id = profile_.records.replays.run_to_continue();
    if (!id) {
        return std::nullopt;
    }
    const std::optional<GameNotes> notes =
        profile_.records.replays.notes(storage::ReplayStore::Kind::suspended, *id);
    const auto resume = [this, id] {
        screens_.continue_run(*id);
        if (&screens_.top() == this) {
            fill(); // The run could not be opened, and may be gone.
        }
    };
    return ui::MenuItem{.label = "Continue",
                        .choose = resume,
                        .detail = notes
                                      ? fmt::format("{} · {}", describe_game(*notes, ui_.rules()),
                                                    view::counted(notes->score, "point", "points"))
                                      : ""};
}

/// The menu item for the next lesson, a mission of the first set, until the player has won a run.
std::optional<ui::MenuItem> TitleScreen::lesson_item() {
    const std::vector<Mission>& missions = ui_.rules().missions;
    const auto next = std::ranges::find_if(missions, [&](const Mission& mission) {
        return profile_.records.medals.of(ui_.spell(mission.name)) == 0;
    });
    if (next == missions.end() || next->in_set != missions.front().in_set ||
        !profile_.records.career.record().alerts.empty()) {
        return std::nullopt;
    }
    return ui::MenuItem{
        .label = next == missions.begin() ? "Start here" : "Next lesson",
        .choose = [this, name = next->name] { screens_.open_briefing(name); },
        .detail = fmt::format("Lesson {} of {} · {}", next - missions.begin() + 1,
                              std::ranges::count(missions, next->in_set, &Mission::in_set),
                              ui_.spell(next->title))};
}

void TitleScreen::fill() {
    std::vector<ui::MenuItem> column;
    for (const std::optional<ui::MenuItem>& item : {continue_item(), lesson_item()}) {
        if (item) {
            column.push_back(*item);
        }
    }
    column.push_back({.label = "Play", .choose = [this] { screens_.open_modes(); }});
    const InterfaceImages& icons = ui_.look().images;
    std::vector<ui::MenuItem> row{
        {.label = "Career", .choose = [this] { screens_.open_career(); }, .icon = icons.career},
        {.label = "Scores",
         .choose = [this] { screens_.open_scores(next_.table()); },
         .icon = icons.scores},
        {.label = "Settings",
         .choose = [this] { screens_.open_settings(); },
         .icon = icons.settings},
        {.label = "Mods", .choose = [this] { screens_.open_mods(); }, .icon = icons.mods}};

    if (ui_.host.quits) {
        row.push_back(
            {.label = "Quit", .choose = [this] { screens_.clear(); }, .icon = icons.quit});
    }
    menu_.replace(std::move(column), std::move(row));
}

void TitleScreen::reload() {
    demo_->reload(ui_.content);
    quiet_sky_.reset();
    has_told_of_runaway_ = demo_->world().runaway && has_told_of_runaway_;
    fill();
}

Setup TitleScreen::demo_setup() const {
    const Defaults& defaults = ui_.content->defaults;
    return {defaults.mode, fresh_seed(), defaults.difficulty};
}

void TitleScreen::start_demo() {
    demo_.emplace(ui_.content, demo_setup(),
                  find_named(ui_.content->bots, ui_.content->defaults.title_bot));
    demo_->run_ticks(demo_head_start);
    demo_over_seconds_ = 0;
}

void TitleScreen::handle(const platform::WindowEvent& event) {
    if (ui::is_press(event, platform::Key::escape) && ui_.host.quits) {
        ui_.play(ui_.look().sounds.menu_back);
        screens_.open<QuestionScreen>(
            ui_, screens_,
            QuestionScreen::Words{"QUIT FLAKFALL?", "The cities will be here when you get back.",
                                  "Stay", "Quit"},
            [this] { screens_.clear(); });
    } else {
        menu_.handle(event);
    }
}

void TitleScreen::update(double seconds) {
    feedback_.music = ui_.look().sounds.title_music;
    demo_->advance(seconds);
    demo_->take_cues();
    const bool over = demo_->world().outcome != Outcome::playing || demo_->world().runaway;
    if (demo_->world().runaway && !std::exchange(has_told_of_runaway_, true)) {
        ui_.notices.add_problem(describe_runaway(demo_->world()));
    }
    demo_over_seconds_ += over ? seconds : 0;
    if (demo_over_seconds_ > seconds_between_demos) {
        start_demo();
    }
}

void TitleScreen::draw(Frame& frame, bool on_top) {
    if (!on_top && screens_.top().is_static()) {
        if (!quiet_sky_) {
            quiet_sky_.emplace(ui_.content, demo_setup(), nullptr).tick();
        }
        quiet_sky_->draw({}, ui_.measure, frame);
        return;
    }
    demo_->draw({}, ui_.measure, frame);
    if (!on_top) {
        return;
    }
    const Look& look = ui_.look();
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
