#include "app/screens/front/battery_screen.hpp"

#include "app/screens/front/battery_panels.hpp"

#include <algorithm>
#include <string>

namespace flakfall::app {
namespace {

constexpr std::size_t most_batteries_shown = 6;

} // namespace

BatteryScreen::BatteryScreen(ui::UiContext& ui, Navigator& screens, Profile& profile,
                             NextGame& next)
    : PageScreen(ui, screens), profile_(profile), next_(next) {
    const play::GameChoice& choice = next_.choice;
    const Name wanted = choice.battery ? choice.battery : Name{profile_.settings().battery};
    const Name open = standing().lock_on_battery(wanted) == nullptr ? wanted : Name{};
    const Battery* battery = battery_of(ui_.rules(), {.mode = choice.mode, .battery = open});
    const std::vector<const Battery*> all = batteries();
    choose_battery(static_cast<std::size_t>(std::ranges::find(all, battery) - all.begin()));
    if (battery->name == choice.battery) {
        alert_ = std::min(choice.alert, standing().highest_open(battery->name));
    }
}

void BatteryScreen::reload() {
    if (!batteries().empty()) {
        const int alert = alert_;
        first_shown_ = 0;
        choose_battery(chosen_);
        alert_ = std::min(alert, standing().highest_open(chosen().name));
    }
}

/// Closes the screen if a reload has removed the mode's batteries.
void BatteryScreen::update(double /*seconds*/) {
    if (batteries().empty() && &screens_.top() == this) {
        screens_.pop();
    }
}

void BatteryScreen::choose_battery(std::size_t index) {
    chosen_ = std::min(index, batteries().size() - 1);
    first_shown_ =
        std::clamp(first_shown_, chosen_ - std::min(chosen_, most_batteries_shown - 1), chosen_);
    alert_ = is_for_second_ ? alert_ : standing().next_to_win(chosen().name);
}

void BatteryScreen::choose_alert(int level) {
    if (!is_for_second_ && level >= 0 && level <= standing().last_alert()) {
        const bool is_open = level <= standing().highest_open(chosen().name);
        ui_.play(is_open ? ui_.look().sounds.menu_move : ui_.look().sounds.refused);
        alert_ = is_open ? level : alert_;
    }
}

void BatteryScreen::start() {
    if (is_for_second_) {
        next_.choice.second_battery = chosen().name;
        screens_.start_game();
        return;
    }
    next_.choice.battery = chosen().name;
    next_.choice.second_battery = {};
    next_.choice.alert = alert_;
    if (const std::string name = ui_.spell(chosen().name); name != profile_.settings().battery) {
        profile_.preferences.change([&](storage::Settings& settings) { settings.battery = name; });
    }
    is_for_second_ = next_.choice.players > 1;
    if (!is_for_second_) {
        screens_.start_game();
    }
}

ui::Widget BatteryScreen::battery_row() {
    const auto step = [this](ui::Nudge way) {
        if (way.across != 0) {
            ui_.play(ui_.look().sounds.menu_move);
            choose_battery(ui::turned(chosen_, way.across, batteries().size()));
        } else {
            choose_alert(alert_ + way.down);
        }
        return true;
    };
    const auto more = [&](int side) -> ui::Widget {
        return batteries().size() <= most_batteries_shown ? ui::Widget{}
                                                          : ui::chevron(side, colors().accent)
                                                                .on_press(
                                                                    [=] {
                                                                        step({side, 0});
                                                                    },
                                                                    nullptr);
    };
    ui::Widget cards = ui::row(more(-1)).gap(12).centred().height(190);
    for (std::size_t index = first_shown_;
         index < std::min(batteries().size(), first_shown_ + most_batteries_shown); ++index) {
        cards.add(battery_card(ui_, standing(), *batteries()[index])
                      .width(190)
                      .choice(index == chosen_, [this, index] { choose_battery(index); })
                      .on_arrow(step));
    }
    return cards.add(more(1));
}

ui::Widget BatteryScreen::describe(const text::Translator& say) {
    if (batteries().empty()) {
        return {};
    }
    play::GameChoice choice = next_.choice;
    (is_for_second_ ? choice.second_battery : choice.battery) = chosen().name;
    const Goal* lock = standing().lock_on_battery(chosen().name);
    ui::Widget beside = lock != nullptr ? lock_panel(ui_, standing(), *lock)
                                        : alert_ladder(ui_, standing(), chosen(), alert_,
                                                       [this](int level) { choose_alert(level); });
    return ui::page(
        ui_, {.heading = say(choice.players < 2 ? "Choose your battery"_t
                             : is_for_second_   ? "Player 2: choose your battery"_t
                                                : "Player 1: choose your battery"_t),
              .has_subheading = false,
              .body = ui::column(battery_row(), ui::row(battery_panel(ui_, chosen(),
                                                                      profile_.records.scores.best(
                                                                          next_.table_of(choice)))
                                                            .width(493),
                                                        beside.width(695))
                                                    .gap(12)
                                                    .height(298)
                                                    .grow())
                          .gap(10),
              .footer{{say("Career"_t), [this] { screens_.open_career(); }, {"key:C", "pad:y"}},
                      {say(choice.players > 1 && !is_for_second_ ? "Next"_t : "Start"_t),
                       lock == nullptr ? [this] { start(); } : ui::Action{}, ui::confirm_key},
                      back_button()}});
}

} // namespace flakfall::app
