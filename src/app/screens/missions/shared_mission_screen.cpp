#include "app/screens/missions/shared_mission_screen.hpp"

#include "app/screens/missions/mission_panels.hpp"
#include "app/screens/missions/try_screen.hpp"
#include "app/screens/replays/replay_screen.hpp"
#include "app/screens/stored_names.hpp"
#include "missions/files/new_missions.hpp"
#include "missions/sharing/attempt_coding.hpp"
#include "ui/widgets/frames.hpp"
#include "ui/widgets/page.hpp"
#include "view/siege/mission_words.hpp"

#include <algorithm>
#include <string>
#include <utility>

namespace flakfall::app {
namespace {

ui::Widget result_plaque(const ui::UiContext& ui, const std::string& whose,
                         const missions::AttemptResult& result, const std::string& without_medal,
                         bool is_ahead) {
    const text::Translator say = ui.translator();
    const Palette& colors = ui.look().colors;
    const std::string words =
        result.medal == 0 ? without_medal
                          : text::side_by_side({say(view::medal_title(result.medal)),
                                                say("{count} shots"_t.or_one("{count} shot"),
                                                    {{"count", result.figures.shots}}),
                                                describe_points(result.figures.score, say)});
    return ui::row(medal_icon(std::max(result.medal, 1), 40, result.medal > 0).rigid(),
                   ui::column(ui::caption(whose, is_ahead ? colors.reward : colors.muted),
                              ui::line(words, {18}, colors.text))
                       .centred()
                       .width(1)
                       .grow())
        .gap(12)
        .padding(14, 4)
        .width(1)
        .grow()
        .painted(ui::frame(is_ahead ? colors.reward : colors.muted));
}

} // namespace

SharedMissionScreen::SharedMissionScreen(ui::UiContext& ui, Navigator& screens, Profile& profile,
                                         Feedback& feedback, missions::SharedMission shared)
    : PageScreen(ui, screens), profile_(profile), feedback_(feedback), shared_(std::move(shared)),
      best_try_(missions::read_attempt(
          profile.records.missions.best_try(storage::MissionShelf::key_of(shared_.code)))) {
    if (!best_try_.empty()) {
        best_ = missions::result_of(missions::play_through(shared_.playable, best_try_));
    }
    keep();
}

void SharedMissionScreen::keep() {
    profile_.records.missions.keep(
        {shared_.code,
         std::string{shared_.playable.rules->names.spell(shared_.playable.mission().title)},
         best_.medal});
}

void SharedMissionScreen::take_try(const missions::Attempt& attempt) {
    last_ = missions::result_of(missions::play_through(shared_.playable, attempt));
    if (last_->medal > 0 && last_->beats(best_)) {
        best_ = *last_;
        best_try_ = attempt;
        keep();
        profile_.records.missions.keep_try(storage::MissionShelf::key_of(shared_.code),
                                           missions::write_attempt(shared_.playable, attempt));
    }
}

void SharedMissionScreen::play() {
    const auto report = [this](const missions::Attempt& attempt, bool has_ended) {
        if (has_ended) {
            take_try(attempt);
            interface_.wait_for_calm();
        }
    };
    screens_.open<TryScreen>(ui_, screens_, profile_.settings(), feedback_,
                             TryScreen::Plan{.mission = shared_.playable, .report = report});
}

std::vector<ui::Button> SharedMissionScreen::footer(const text::Translator& say) {
    const auto watch = [this] {
        screens_.open<ReplayScreen>(ui_, screens_, profile_, feedback_,
                                    Playback{missions::record(shared_.playable, shared_.win),
                                             shared_.playable.rules.get()});
    };
    const auto edit_copy = [this,
                            title = title_of_copy(say(shared_.playable.mission().title), say)] {
        screens_.edit_new_mission([&](const std::string& key) {
            return missions::copy_of(*ui_.content, shared_, key, title);
        });
    };
    const auto share = [this] {
        share_mission(ui_, [this] {
            return best_.medal > 0
                       ? missions::make_code(*shared_.content, shared_.playable.name, best_try_)
                       : shared_.code;
        });
    };
    std::vector<ui::Button> buttons{
        {say("Watch their win"_t), shared_.result.medal > 0 ? watch : ui::Action{}},
        {say(best_.medal > 0 ? "Share your win"_t : "Share"_t), share},
        back_button()};
    if (!ui_.is_small()) {
        buttons.insert(buttons.begin() + 1, {say("Edit a copy"_t), edit_copy});
    }
    return buttons;
}

text::Phrase SharedMissionScreen::verdict() const {
    const missions::AttemptResult& own = last_.value();
    return own.beats(shared_.result)   ? "You won, and beat their result!"_t
           : shared_.result.beats(own) ? "You won, but their result is still ahead."_t
                                       : "You won, and matched their result!"_t;
}

ui::Widget SharedMissionScreen::results(const text::Translator& say) const {
    const bool is_ahead = best_.medal > 0 && best_.beats(shared_.result);
    return ui::row(result_plaque(ui_, say(is_ahead ? "Their win, beaten"_t : "To beat"_t),
                                 shared_.result,
                                 say("Their win fails in this version of the game."_t),
                                 !is_ahead && shared_.result.medal > 0),
                   result_plaque(ui_, say("Your best"_t), best_, say("No medal yet"_t), is_ahead))
        .gap(12)
        .height(60);
}

ui::Widget SharedMissionScreen::describe(const text::Translator& /*say*/) {
    const Rules& rules = *shared_.playable.rules;
    const Mission& mission = shared_.playable.mission();
    const text::Translator say = ui_.look().translator(rules.names);
    const bool has_won = last_ && last_->medal > 0;
    return ui::page(
        ui_,
        {.heading = say(mission.title),
         .subheading = ui::subheading(
             has_won
                 ? text::side_by_side({say(verdict()), say(mission.after)})
                 : say("Beat the result of whoever sent this. Medals count first, then fewer shots, then points."_t),
             has_won ? colors().reward : colors().muted),
         .body = ui::column(briefing_panel(ui_, rules, mission).height(160),
                            medals_panel(ui_, mission, last_ ? last_->medal : best_.medal,
                                         last_ ? &last_->figures : nullptr)
                                .height(170),
                            results(say))
                     .gap(8),
         .lead = ui::Button{say(has_won ? "Play again"_t
                                : last_ ? "Try again"_t
                                        : "Begin"_t),
                            [this] { play(); }, ui::confirm_key},
         .width = 900,
         .footer = footer(say)});
}

} // namespace flakfall::app
