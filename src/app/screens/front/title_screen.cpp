#include "app/screens/front/title_screen.hpp"

#include "app/screens/question_screen.hpp"
#include "app/screens/stored_names.hpp"
#include "core/utf8.hpp"
#include "replay/describe_runaway.hpp"
#include "ui/widgets/exhibit.hpp"

#include <algorithm>
#include <string>
#include <utility>

namespace flakfall::app {
namespace {

/// Ticks run ahead, so that the title opens on a busy sky.
constexpr int demo_head_start = 14 * ticks_per_second;
constexpr double seconds_between_demos = 3;

} // namespace

TitleScreen::TitleScreen(ui::UiContext& ui, Navigator& screens, Profile& profile, NextGame& next,
                         Feedback& feedback)
    : PageScreen(ui, screens), profile_(profile), next_(next), feedback_(feedback) {
    next_.rival.reset();
    next_.choice.date.reset();
    next_.choice.place = {};
    feedback_.music = ui_.look().sounds.title_music;
    find_run();
    start_demo();
}

/// Reads the suspended runs, for the Continue button.
void TitleScreen::find_run() {
    continue_.reset();
    const std::optional<std::string> id = profile_.records.replays.run_to_continue();
    if (!id) {
        return;
    }
    const text::Translator say = ui_.translator();
    continue_ = {say("Continue"_t), [this, id] {
                     screens_.continue_run(*id);
                     if (&screens_.top() == this) {
                         find_run(); // The run could not be opened, and may be gone.
                     }
                 }};
    if (const std::optional<GameNotes> notes =
            profile_.records.replays.notes(storage::ReplayStore::Kind::suspended, *id)) {
        continue_->detail = text::side_by_side(
            {describe_game(*notes, ui_.rules(), say), describe_points(notes->score, say)});
    }
}

/// Offers the next lesson, a mission of the first set, until the player has won a run.
void TitleScreen::add_lesson(std::vector<ui::Button>& buttons, const text::Translator& say) {
    const std::vector<Mission>& missions = ui_.rules().missions;
    const auto next = std::ranges::find_if(missions, [&](const Mission& mission) {
        return profile_.records.medals.of(ui_.spell(mission.name)) == 0;
    });
    if (next == missions.end() || next->in_set != missions.front().in_set ||
        !profile_.records.career.record().alerts.empty()) {
        return;
    }
    buttons.push_back(
        {.label = say(next == missions.begin() ? "Start here"_t : "Next lesson"_t),
         .press = [this, name = next->name] { screens_.open_briefing(name); },
         .detail = say("Lesson {number} of {lessons} · {title}"_t,
                       {{"number", next - missions.begin() + 1},
                        {"lessons", std::ranges::count(missions, next->in_set, &Mission::in_set)},
                        {"title", say(next->title)}})});
}

void TitleScreen::ask_to_quit() {
    screens_.open<QuestionScreen>(
        ui_, screens_,
        QuestionScreen::Words{"Quit Flakfall?"_t,
                              {"The cities will be here when you get back."_t},
                              "Stay"_t,
                              "Quit"_t},
        [this] { screens_.clear(); });
}

ui::Widget TitleScreen::describe(const text::Translator& say) {
    std::vector<ui::Button> buttons;
    if (continue_) {
        buttons.push_back(*continue_);
    }
    add_lesson(buttons, say);
    buttons.push_back({say("Play"_t), [this] { screens_.open_modes(); }});
    ui::Widget menu = ui::column().gap(8).width(480);
    for (ui::Button& face : buttons) {
        menu.add(ui::button(ui_, std::move(face), 68));
    }
    const InterfaceImages& icons = ui_.look().images;
    std::vector<ui::Button> footer{
        {.label = say("Career"_t),
         .press = [this] { screens_.open_career(); },
         .icon = icons.career},
        {.label = say("Scores"_t),
         .press = [this] { screens_.open_scores(next_.table()); },
         .icon = icons.scores},
        {.label = say("Settings"_t),
         .press = [this] { screens_.open_settings(); },
         .icon = icons.settings},
        {.label = say("Mods"_t), .press = [this] { screens_.open_mods(); }, .icon = icons.mods}};
    if (!ui_.is_small()) {
        footer.push_back({.label = say("Editor"_t),
                          .press = [this] { screens_.open_editor(); },
                          .icon = icons.editor});
    }
    if (ui_.host.open_manual) {
        footer.push_back(
            {.label = say("Manual"_t), .press = ui_.host.open_manual, .icon = icons.manual});
    }
    ui::Widget content = ui::column(ui::spacer(ui_.is_small() ? 0 : 61),
                                    ui::portrait(ui::portrait_of(icons.logo, {768, 168}))
                                        .height(ui_.is_small() ? 110 : 168),
                                    ui::line(upper_case(say("Hold the sky.  Save the cities."_t)),
                                             {18, false, 0.2F}, colors().text, Align::centre)
                                        .shadowed()
                                        .height(50),
                                    ui::spacer(17), std::move(menu))
                             .height(568);
    if (ui_.host.quits) {
        footer.push_back(
            {.label = say("Quit"_t), .press = [this] { screens_.clear(); }, .icon = icons.quit});
        content.on_key(
            ui::back_key, [this] { ask_to_quit(); }, &InterfaceSounds::menu_back);
    }
    return ui::over_the_cities(ui_, ui::column(std::move(content)).centred(), std::move(footer));
}

void TitleScreen::reload() {
    demo_->reload(ui_.content);
    quiet_sky_.reset();
    has_told_of_runaway_ = demo_->world().runaway && has_told_of_runaway_;
    find_run();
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

void TitleScreen::update(double seconds) {
    feedback_.music = ui_.look().sounds.title_music;
    demo_->advance(seconds);
    demo_->take_cues();
    const bool over = demo_->world().outcome != Outcome::playing || demo_->world().runaway;
    if (demo_->world().runaway && !std::exchange(has_told_of_runaway_, true)) {
        ui_.notices.add_problem(text::verbatim(describe_runaway(demo_->world())));
    }
    demo_over_seconds_ += over ? seconds : 0;
    if (demo_over_seconds_ > seconds_between_demos) {
        start_demo();
    }
}

void TitleScreen::draw(Frame& frame, bool on_top) {
    const bool is_quiet = !on_top && screens_.top().is_static();
    if (is_quiet && !quiet_sky_) {
        quiet_sky_.emplace(ui_.content, demo_setup(), nullptr).tick();
    }
    (is_quiet ? quiet_sky_ : demo_)->draw({}, ui_.measure, frame);
    PageScreen::draw(frame, on_top);
}

} // namespace flakfall::app
