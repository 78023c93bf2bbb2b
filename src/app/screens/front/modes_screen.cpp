#include "app/screens/front/modes_screen.hpp"

#include "core/utf8.hpp"
#include "sim/new_game.hpp"
#include "sim/siege/daily.hpp"
#include "ui/widgets/exhibit.hpp"
#include "ui/widgets/settings.hpp"

#include <algorithm>
#include <string>
#include <utility>

namespace flakfall::app {

ModesScreen::ModesScreen(ui::UiContext& ui, Navigator& screens, Profile& profile, NextGame& next)
    : PageScreen(ui, screens), profile_(profile), next_(next),
      cards_(mode_cards(profile_.standing(*ui_.content))) {
    const auto last = std::ranges::find(cards_, next_.choice.mode, &ModeCard::mode);
    choose(last != cards_.end() ? static_cast<std::size_t>(last - cards_.begin()) : 0);
}

void ModesScreen::reload() {
    cards_ = mode_cards(profile_.standing(*ui_.content));
    choose(chosen_);
}

void ModesScreen::choose(std::size_t index) {
    chosen_ = std::min(index, cards_.size() - 1);
    if (chosen().mode) {
        next_.choice.mode = chosen().mode;
        takes_turns_ = new_game(ui_.content->rules, {chosen().mode}).play_state().turns.has_value();
    }
}

/// Starts the chosen mode. A daily mode opens its calendar first, and a mode with batteries the
/// battery screen.
void ModesScreen::play() {
    const Name mode = chosen().mode;
    if (!mode) {
        screens_.open_missions();
        return;
    }
    next_.choice.mission = {};
    if (find_named(ui_.rules().modes, mode)->director.find<Daily>() != nullptr) {
        screens_.open_calendar(mode);
    } else if (battery_of(ui_.rules(), {mode}) != nullptr) {
        screens_.open_batteries();
    } else {
        screens_.start_game();
    }
}

ui::Widget ModesScreen::poster(std::size_t index) {
    const ModeCard& card = cards_[index];
    ui::Portrait picture = card.picture ? ui::portrait_of(card.picture, {256, 160})
                                        : ui::portrait_of(ui_.look().images.icon);
    const auto paint = [picture](const ui::Canvas& canvas) mutable {
        picture.front().tint =
            mix(Color{}, canvas.colors.spent, canvas.lit || canvas.pointed ? 0 : 0.3F);
        ui::portrait(picture).paint(canvas);
    };
    return ui::column(
               ui::Widget{}.height(ui_.is_small() ? 90 : 160).grow().painted(paint),
               ui::line(upper_case(card.title), {20, false, 0.1F}, colors().text, Align::centre)
                   .when_lit(colors().text, true)
                   .height(34),
               ui::line(card.progress, {14},
                        card.has_been_played ? colors().reward : colors().muted, Align::centre)
                   .when_lit(card.has_been_played ? colors().reward : colors().text)
                   .padding(5, 0)
                   .height(25))
        .padding(3, 3)
        .painted(ui::button_face)
        .choice(index == chosen_, [this, index] { choose(index); })
        .on_press([this] { play(); });
}

std::vector<ui::Widget> ModesScreen::options(const text::Translator& say) {
    std::vector<ui::Widget> all;
    const ModeRules* mode = find_named(ui_.rules().modes, chosen().mode);
    if (mode == nullptr) {
        return all;
    }
    if (mode->director.find<Mode>()->difficulties) {
        ui::Segments levels{say("Difficulty"_t), {"key:D", "pad:x"}};
        for (const Difficulty& difficulty : ui_.rules().difficulties) {
            if (difficulty.name == next_.choice.difficulty) {
                levels.chosen = levels.labels.size();
                levels.note = say(difficulty.text);
            }
            levels.labels.push_back(say(difficulty.title));
        }
        levels.choose = [this](std::size_t index) {
            next_.choice.difficulty = ui_.rules().difficulties[index].name;
            profile_.preferences.change([this](storage::Settings& settings) {
                settings.difficulty = ui_.spell(next_.choice.difficulty);
            });
        };
        all.push_back(ui::segments(ui_, levels));
    }
    const int players = next_.choice.players;
    all.push_back(ui::segments(
        ui_, {say("Players"_t),
              {"key:P", "pad:y"},
              {say("One|player"_t), say("Two|players"_t)},
              static_cast<std::size_t>(players - 1),
              say(players == 1   ? "Every gun is yours."_t
                  : takes_turns_ ? "You take turns, each with your own score."_t
                                 : "Side by side, each with half of the guns."_t),
              [this](std::size_t index) { next_.choice.players = static_cast<int>(index) + 1; }}));
    return all;
}

ui::Widget ModesScreen::describe(const text::Translator& say) {
    std::vector<ui::Widget> posters;
    while (posters.size() < cards_.size()) {
        posters.push_back(poster(posters.size()));
    }
    const auto to_next_row = [this](ui::Nudge way) {
        if (way.across != 0) {
            ui_.play(ui_.look().sounds.menu_move);
            choose(ui::turned(chosen_, way.across, cards_.size()));
        }
        return true;
    };
    std::vector<ui::Passage> passages{{chosen().description, colors().text}};
    for (const std::string& note : chosen().notes) {
        passages.push_back({note, colors().reward});
    }
    ui::Widget details =
        ui::column(
            ui::line(upper_case(chosen().title), {28, true, 0.08F}, colors().text).height(44),
            ui::passages(passages).fits_text().grow(), options(say))
            .gap(6)
            .padding(20, 14)
            .fits_text()
            .painted(ui::headed_frame(colors().accent));
    const ui::Action open_scores = [this] { screens_.open_scores(next_.table()); };
    return ui::page(
        ui_,
        {.heading = say("Choose a game"_t),
         .body =
             ui::row(
                 ui::grid(std::move(posters), 4, 12).scrolls(2).on_arrow(to_next_row).width(810),
                 details.width(ui::details_width))
                 .gap(18),
         .footer{{say("Scores"_t),
                  chosen().mode ? open_scores : nullptr,
                  {"key:S", "pad:rightshoulder"}},
                 {say("Play"_t), [this] { play(); }, ui::confirm_key},
                 back_button()}});
}

} // namespace flakfall::app
