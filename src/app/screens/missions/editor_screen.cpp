#include "app/screens/missions/editor_screen.hpp"

#include "app/editor/editor_commands.hpp"
#include "app/editor/form_rows.hpp"
#include "app/editor/panels.hpp"
#include "app/screens/missions/mission_panels.hpp"
#include "app/screens/missions/try_screen.hpp"
#include "core/utf8.hpp"
#include "missions/sharing/attempt_coding.hpp"
#include "ui/widgets/frames.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

namespace flakfall::app {
namespace {

constexpr double seconds_between_saves = 0.5;
constexpr double seconds_after_a_failed_save = 5;
constexpr ui::Hotkey try_key{"key:T"};

struct TabType {
    EditorTab tab;
    text::Phrase title;
    text::Phrase help;
    std::vector<ui::Widget> (*rows)(EditorState&);
};

constexpr std::array tab_types{
    TabType{EditorTab::attack, "Attack"_t, "The threats, and where and when they come."_t,
            attack_rows},
    TabType{EditorTab::place, "Place"_t, "The land, the sky and the wind."_t, place_rows},
    TabType{EditorTab::defence, "Defence"_t,
            "The battery, its shots, the turrets and the cities."_t, defence_rows},
    TabType{EditorTab::cards, "Cards"_t, "The cards that the player holds."_t, card_rows},
    TabType{EditorTab::medals, "Medals"_t, "What each medal asks for."_t, medal_rows},
    TabType{EditorTab::words, "Words"_t, "The title, the brief and the story."_t, word_rows},
};

} // namespace

EditorScreen::EditorScreen(ui::UiContext& ui, Navigator& screens, Profile& profile,
                           Feedback& feedback, missions::Editing editing)
    : PageScreen(ui, screens), profile_(profile),
      feedback_(feedback), state_{ui, std::move(editing)} {
    interface_.focus_needs_pointing = true;
    feedback_.music = {};
    begin_editing();
}

void EditorScreen::begin_editing() {
    if (missions::Attempt best = missions::read_attempt(profile_.records.missions.best_try(key()));
        !best.empty()) {
        state_.editing.add_try(std::move(best));
    }
    state_.threats = threats_on_offer(state_);
    if (std::ranges::count(state_.threats, state_.threat) == 0 && !state_.threats.empty()) {
        state_.threat = state_.threats.front();
    }
    follow_draft();
}

/// Opens the file afresh if it was changed by hand. If it no longer loads, the draft stays, and
/// will be saved as a copy.
void EditorScreen::follow_file() try {
    if (!state_.editing.has_unsaved() && !interface_.is_dragging() &&
        state_.editing.has_changed_on_disk()) {
        state_.editing = missions::Editing{*ui_.content, state_.editing.path(), key()};
        state_.fields = {};
        profile_.note_edited_missions();
        begin_editing();
    }
} catch (const std::runtime_error& error) {
    ui_.notices.add_problem(error);
}

void EditorScreen::follow_draft() {
    const missions::PlayableMission& mission = state_.editing.playable();
    if ((mission.rules != previewed_ || state_.shows_shots != has_shots_in_preview_) &&
        !stage_.is_shaping_land()) {
        previewed_ = mission.rules;
        has_shots_in_preview_ = state_.shows_shots;
        state_.preview.restart(state_.shows_shots ? mission : missions::made_harmless(mission),
                               state_.shows_shots ? state_.editing.last_try()
                                                  : missions::Attempt{});
    }
    state_.preview.show(state_.cursor, ui_.look());
}

void EditorScreen::save() {
    if (!state_.editing.has_unsaved()) {
        return;
    }
    const std::filesystem::path before = state_.editing.path();
    profile_.note_edited_missions();
    try {
        state_.editing.save();
        has_failed_to_save_ = false;
    } catch (const std::runtime_error& error) {
        has_failed_to_save_ = true;
        ui_.notices.add_problem(error);
    }
    if (state_.editing.path() != before) {
        ui_.notices.add_problem(
            {"{file} was changed by another program, and is left as it is. Your work is now in {copy}."_t,
             {{"file", to_utf8(before.filename())},
              {"copy", to_utf8(state_.editing.path().filename())}}});
    }
    seconds_to_save_ = has_failed_to_save_ ? seconds_after_a_failed_save : seconds_between_saves;
}

void EditorScreen::handle(const platform::WindowEvent& event) {
    const auto* click = std::get_if<platform::PointerPressed>(&event);
    if (click != nullptr || std::holds_alternative<platform::WindowChanged>(event)) {
        follow_file();
    }
    if (state_.fields.handle(event)) {
        return;
    }
    if (click != nullptr) {
        state_.editing.end_gesture();
    }
    if (std::holds_alternative<platform::FocusLost>(event)) {
        save();
    }
    // A key during a drag would change what is being dragged.
    const bool is_key = ui::menu_key(event) || std::holds_alternative<platform::TextPasted>(event);
    if (click != nullptr && click->button == platform::Button::right) {
        stage_.right_click();
    } else if (!(is_key && (interface_.is_dragging() || handle_editor_command(state_, event)))) {
        interface_.handle(event);
    }
}

void EditorScreen::update(double seconds) {
    interface_.update(seconds);
    if (state_.is_running) {
        state_.cursor += static_cast<float>(seconds);
        if (!state_.preview.is_tracing() && state_.cursor >= state_.preview.length()) {
            state_.is_running = false;
            state_.cursor = 0;
        }
    }
    seconds_to_save_ -= seconds;
    if (seconds_to_save_ <= 0 && !interface_.is_dragging()) {
        save();
    }
    follow_draft();
    state_.preview.trace();
}

bool EditorScreen::is_static() const {
    return !state_.is_running && !state_.preview.is_tracing() && !state_.editing.has_unsaved() &&
           !interface_.is_waiting();
}

void EditorScreen::take_try(const missions::Attempt& attempt, bool has_ended) {
    interface_.wait_for_calm();
    previewed_.reset();
    const bool has_fired = std::ranges::any_of(attempt, [](const PlayerInput& input) {
        return input.best_turret || input.turrets != 0 || input.special;
    });
    if ((has_fired || has_ended) && state_.editing.add_try(attempt)) {
        profile_.records.missions.keep_try(
            key(), missions::write_attempt(state_.editing.playable(), attempt));
    }
}

bool EditorScreen::is_mid_attack(float seconds) const {
    return seconds > 0 && (state_.preview.is_tracing() || seconds < state_.preview.length());
}

void EditorScreen::try_from(float seconds) {
    if (state_.draft().mission.sorties.empty()) {
        ui_.notices.add_news({"There is nothing to shoot yet. Drag across the sky first."_t});
        return;
    }
    state_.is_running = false;
    save();
    follow_draft();

    screens_.open<TryScreen>(
        ui_, screens_, profile_.settings(), feedback_,
        TryScreen::Plan{state_.editing.playable(),
                        is_mid_attack(seconds) ? state_.preview.tick_at(seconds) : 0,
                        state_.shows_shots ? state_.editing.last_try() : missions::Attempt{},
                        [this](const missions::Attempt& attempt, bool has_ended) {
                            take_try(attempt, has_ended);
                        }});
}

void EditorScreen::share() {
    save();
    share_mission(ui_, [this] { return state_.editing.share_code(*ui_.content); });
}

/// What to do next, for when nothing is pointed at.
text::Phrase EditorScreen::advice() const {
    const missions::Draft& draft = state_.draft();
    const missions::Selection& selection = state_.editing.selection;
    const std::optional<missions::AttemptResult>& best = state_.editing.best_result();
    if (state_.tab == EditorTab::place) {
        return "Drag across the field to draw a ridge, or in a loop for a floating rock. Click land to reshape it."_t;
    }
    if (state_.tab == EditorTab::defence) {
        return "Drag the turrets and the cities. Click one to weaken it or delete it."_t;
    }
    if (draft.mission.sorties.empty()) {
        return "Pick a threat on the right. Then drag across the sky, from where it comes in to what it should hit."_t;
    }
    if (state_.tab == EditorTab::attack && selection.size() == 1 &&
        selection.begin()->kind == missions::Thing::Kind::sortie &&
        draft.mission.sorties[selection.begin()->index].count == 1) {
        return "Drag a + to make a row or a fan, or draw another threat. A gold ring marks where threats meet."_t;
    }
    return !best
               ? "Move the timeline's cursor, and draw what comes next. Then play the mission: once you have won it, you can share it."_t
           : best->medal == 0
               ? "Your best try earns no medal as the mission is now. Play it again, or change the medals."_t
               : "You have won it. Set the medals from your best try, give it a title under Words, and share it."_t;
}

ui::Widget EditorScreen::transport(const text::Translator& say) {
    const auto toggle_shots = [this] { state_.shows_shots = !state_.shows_shots; };
    return ui::column(
               ui::line(say("{seconds} s"_t,
                            {{"seconds", say.decimal(state_.preview.on_clock(state_.cursor),
                                                     state_.is_running ? 0 : 2)}}),
                        {16, true}, colors().text, Align::centre)
                   .height(22),
               ui::row(toggle_button(state_, "Preview"_t,
                                     "Lets the attack run from the cursor, without you (Space)."_t,
                                     state_.is_running,
                                     [this] { state_.is_running = !state_.is_running; })),
               ui::row(toggle_button(
                   state_, "My shots"_t,
                   "Shows the shots of your last try. If you then play from the cursor, the earlier ones are kept, and the try can win."_t,
                   state_.shows_shots,
                   state_.editing.last_try().empty() ? ui::Action{} : toggle_shots)))
        .gap(4)
        .width(112);
}

ui::Widget EditorScreen::side_panel(const text::Translator& say) {
    std::vector<ui::Widget> tabs;
    for (const TabType& type : tab_types) {
        tabs.push_back(toggle_button(state_, type.title, type.help, type.tab == state_.tab,
                                     [this, tab = type.tab] { state_.tab = tab; }));
    }
    const TabType& open = *std::ranges::find(tab_types, state_.tab, &TabType::tab);
    const std::optional<missions::AttemptResult>& best = state_.editing.best_result();
    const bool is_won = best && best->medal > 0;
    const bool is_at_start = !is_mid_attack(state_.cursor);
    ui::Widget play =
        ui::button(ui_,
                   {say(is_at_start ? "Play"_t : "Play from here"_t),
                    [this] { try_from(state_.cursor); }, try_key},
                   42)
            .with_help(say(
                is_at_start || state_.shows_shots
                    ? "Plays the mission. Esc comes back."_t
                    : "Practises from the cursor. Only a try from the start counts as a win. Esc comes back."_t));
    return ui::column(
               ui::row(ui::line(say(state_.draft().mission.title), {19, true}, colors().text)
                           .cut_to(1)
                           .width(1)
                           .grow(),
                       ui::line(say(has_failed_to_save_ ? "Not saved"_t : "Saved"_t), {13},
                                has_failed_to_save_
                                    ? colors().danger
                                    : colors().muted.faded(state_.editing.has_unsaved() ? 0.3F : 1))
                           .rigid())
                   .gap(8)
                   .height(32),
               ui::grid(std::move(tabs), 3, 4),
               ui::column(open.rows(state_))
                   .gap(2)
                   .scrolls()
                   .named(std::string{open.title.key} + " rows")
                   .grow(),
               std::move(play),
               ui::row(tool_button(
                           state_, "From the start"_t, "Plays the whole mission. Esc comes back."_t,
                           is_at_start ? ui::Action{} : [this] { try_from(0); })
                           .grow(1.5F),
                       tool_button(
                           state_, "Share"_t,
                           is_won
                               ? "Copies the mission, with your best try to beat, for a friend."_t
                               : "Win the mission once, and you can share it."_t,
                           is_won ? [this] { share(); } : ui::Action{}),
                       medal_icon(best ? std::max(best->medal, 1) : 1, 32, is_won).rigid())
                   .gap(4))
        .gap(8)
        .padding(14, 8)
        .width(350)
        .painted(ui::fill(mix(colors().panel, colors().spent, 0.2F)));
}

ui::Widget EditorScreen::describe(const text::Translator& /*say*/) {
    const text::Translator say = state_.translator();
    std::string help = stage_.help();
    help = !help.empty() ? help : !interface_.help().empty() ? interface_.help() : say(advice());
    ui::Widget back =
        tool_button(state_, "Back"_t, "Leaves the editor. Your work is saved as you go."_t,
                    [this] { go_back(); })
            .on_key(
                ui::back_key, [this] { go_back(); }, &InterfaceSounds::menu_back);
    ui::Widget tools =
        ui::row(std::move(back), ui::Widget{}.width(24), tool_buttons(state_)).gap(4).padding(8, 0);
    return ui::row(ui::column(ui::spacer(8), std::move(tools), stage_.describe().grow(),
                              ui::row(transport(say), timeline_.describe().width(1).grow())
                                  .gap(8)
                                  .padding(8, 0)
                                  .height(96),
                              ui::paragraph(std::move(help), {15}, colors().reward, Align::centre)
                                  .padding(12, 0)
                                  .height(48)
                                  .fits_text())
                       .width(1)
                       .grow(),
                   side_panel(say))
        .fits_text();
}

void EditorScreen::draw(Frame& frame, bool on_top) {
    follow_draft();
    state_.preview.scene().draw(state_.preview.world(), ui_.look(), {}, ui_.measure, frame);
    frame.field.offset = {};
    PageScreen::draw(frame, on_top);
    frame.field_area = interface_.place_of("field");
}

} // namespace flakfall::app
