#include "app/screens/front/calendar_screen.hpp"

#include "app/screens/career/exhibits.hpp"
#include "career/daily_streak.hpp"
#include "core/utf8.hpp"
#include "sim/siege/daily.hpp"
#include "ui/panels.hpp"
#include "view/siege/mission_words.hpp"

#include <fmt/format.h>

namespace flakfall::app {
namespace {

constexpr std::array<const char*, 12> month_names{"January",   "February", "March",    "April",
                                                  "May",       "June",     "July",     "August",
                                                  "September", "October",  "November", "December"};
constexpr std::array<const char*, 7> weekday_names{"MON", "TUE", "WED", "THU", "FRI", "SAT", "SUN"};
constexpr int days_a_week = 7;
constexpr Date first_calendar_day = 1970'01'01;

constexpr Rect month_bar{ui::page_area.corner, {810, 36}};
constexpr Rect days_area{{month_bar.corner.x, 168},
                         {month_bar.size.x, ui::page_area.bottom() - 168}};

Date today() {
    return date_at(play::seconds_since_1970());
}

int day_in_month(Date date) {
    return static_cast<int>(date % 100);
}

Date first_of_month(Date date) {
    return date / 100 * 100 + 1;
}

Date first_of_next_month(Date date) {
    return first_of_month(days_later(first_of_month(date), 31));
}

const char* month_name(Date date) {
    return month_names[static_cast<std::size_t>(date / 100 % 100) - 1];
}

int week_in_month(Date day) {
    return (weekday_of(first_of_month(day)) + day_in_month(day) - 1) / days_a_week;
}

Rect day_box(Date day) {
    constexpr float gap = 6;
    const int weeks = week_in_month(days_later(first_of_next_month(day), -1)) + 1;
    const Vec2 step{(days_area.size.x + gap) / days_a_week,
                    (days_area.size.y + gap) / static_cast<float>(weeks)};
    return {days_area.corner + Vec2{step.x * static_cast<float>(weekday_of(day)),
                                    step.y * static_cast<float>(week_in_month(day))},
            step - Vec2{gap, gap}};
}

Rect month_arrow_box(int side) {
    return Rect::around(month_bar.centre() + Vec2{170 * static_cast<float>(side), 0}, {60, 36});
}

} // namespace

CalendarScreen::CalendarScreen(ui::UiContext& ui, Navigator& screens, Profile& profile,
                               NextGame& next, Name mode)
    : ui_(ui), screens_(screens), profile_(profile), next_(next), mode_(mode), day_(today()) {
    profile_.records.scores.refresh();
    played_ = career::days_played(profile_.records);
    for (const auto& [table, entries] : profile_.records.scores.tables()) {
        const std::optional<Date> day = parse_date(table.date);
        if (day && Name{table.mode} == mode &&
            (!bests_.contains(*day) || entries.front().score > bests_[*day].entry.score)) {
            bests_[*day] = {table, entries.front()};
        }
    }
}

play::GameChoice CalendarScreen::choice_for(Date day) const {
    play::GameChoice choice = next_.choice;
    choice.mode = mode_;
    choice.mission = {};
    // Without a date the choice follows the clock, so that Play again moves on at midnight.
    choice.date = day == today() ? std::nullopt : std::optional{day};
    return choice;
}

std::vector<ui::Shortcut> CalendarScreen::shortcuts() {
    ui::Shortcut scores{"Scores", {"key:S", "pad:y"}};
    if (const auto best = bests_.find(day_); best != bests_.end()) {
        scores.press = [this, best] { screens_.open_scores(best->second.table); };
    }
    ui::Shortcut play{"Play", ui::confirm_key};
    if (find_named(ui_.rules().modes, mode_) != nullptr) {
        play.press = [this] {
            next_.choice = choice_for(day_);
            screens_.start_game();
        };
    }
    return {scores, play, {"Back", ui::back_key, [this] { screens_.pop(); }}};
}

void CalendarScreen::choose_day(Date day) {
    if (const Date allowed = std::clamp(day, first_calendar_day, today()); allowed != day_) {
        day_ = allowed;
        ui_.play(ui_.look().sounds.menu_move);
    }
}

void CalendarScreen::handle(const platform::WindowEvent& event) {
    if (ui::handle_shortcuts(ui_, shortcuts(), event)) {
        return;
    }
    const ui::Nudge nudge = ui::nudge_in(event);
    Date wanted = days_later(day_, nudge.across + days_a_week * nudge.down);
    if (ui::is_click_on(ui_, event, month_arrow_box(-1))) {
        wanted = days_later(first_of_month(day_), -1);
    } else if (ui::is_click_on(ui_, event, month_arrow_box(1))) {
        wanted = first_of_next_month(day_);
    }
    for (Date day = first_of_month(day_); day < first_of_next_month(day_); day = day_after(day)) {
        wanted = day <= today() && ui::is_click_on(ui_, event, day_box(day)) ? day : wanted;
    }
    choose_day(wanted);
}

ui::Exhibit CalendarScreen::day_exhibit() const {
    const Rules& rules = ui_.rules();
    const Palette& colors = ui_.look().colors;
    const Battery* battery = battery_of(rules, {mode_, day_});
    ui::Exhibit exhibit = battery != nullptr ? battery_exhibit(rules, ui_.look(), *battery)
                                             : ui::Exhibit{ui::portrait_of(ui_.look().images.icon)};
    exhibit.caption = exhibit.title;
    exhibit.title = day_ == today() ? "Today"
                                    : fmt::format("{} {} {}", day_in_month(day_), month_name(day_),
                                                  day_ / 10'000);
    exhibit.color = colors.accent;
    exhibit.passages.clear();
    for (const Twist* twist : twists_of(rules, mode_, day_)) {
        exhibit.passages.push_back({view::describe_twist(*twist, ui_.translator()), colors.text});
    }
    if (const auto best = bests_.find(day_); best != bests_.end()) {
        const storage::ScoreEntry& entry = best->second.entry;
        const std::string score = view::with_commas(entry.score);
        exhibit.passages.push_back(
            {storage::is_from_earlier_game(best->second.table, rules)
                 ? fmt::format("Best: wave {} · {} points, in the earlier Siege", entry.wave, score)
                 : fmt::format("Your best: wave {} · {} points", entry.wave, score),
             colors.reward});
    }
    if (!played_.contains(day_)) {
        exhibit.passages.push_back({day_ == today() ? "Finish it today to add to your streak."
                                                    : "A past day does not add to your streak.",
                                    colors.muted});
    }
    return exhibit;
}

void CalendarScreen::draw_month_heading(DrawList& list) const {
    const Palette& colors = ui_.look().colors;
    list.add(Label{upper_case(fmt::format("{} {}", month_name(day_), day_ / 10'000)),
                   month_bar.centre(),
                   {22, true, 0.08F},
                   colors.text,
                   Align::centre});
    for (const int side : {-1, 1}) {
        const Rect box = month_arrow_box(side);
        ui::add_chevron(list, ui_.look(), box.centre(), 90 * static_cast<float>(side),
                        side > 0 && first_of_next_month(day_) > today() ? colors.spent
                        : ui::is_pointed_at(ui_, box)                   ? colors.text
                                                                        : colors.accent);
    }
    for (Date day = first_of_month(day_); day_in_month(day) <= days_a_week; ++day) {
        list.add(Label{weekday_names[static_cast<std::size_t>(weekday_of(day))],
                       {day_box(day).centre().x, days_area.corner.y - 13},
                       view::caption_style,
                       colors.muted,
                       Align::centre});
    }
}

void CalendarScreen::draw_day(DrawList& list, Date day) const {
    const Palette& colors = ui_.look().colors;
    const Rect box = day_box(day);
    const bool has_come = day <= today();
    const bool in_streak = played_.contains(day);
    const auto best = bests_.find(day);
    const bool pointed = has_come && ui::is_pointed_at(ui_, box);
    ui::add_frame(list, colors, box,
                  day == day_ ? colors.accent
                  : in_streak ? colors.reward
                  : pointed   ? colors.muted
                  : has_come  ? colors.spent
                              : colors.border,
                  day == day_ || pointed);
    list.add(Label{std::to_string(day_in_month(day)),
                   box.corner + Vec2{8, 16},
                   {17, true},
                   day == today() ? colors.accent
                   : has_come     ? colors.text
                                  : colors.muted.faded(0.45F)});
    if (const Battery* battery = has_come ? battery_of(ui_.rules(), {mode_, day}) : nullptr) {
        const Vec2 size = battery_picture_shape * ((box.size.y - 26) / battery_picture_shape.y);
        list.add(Picture{.image = battery->icon,
                         .position = {box.right() - 4, box.corner.y + 4},
                         .size = size,
                         .pivot = {1, 0},
                         .tint = Color{}.faded(day == day_ || best != bests_.end() ? 1 : 0.35F)});
    }
    if (in_streak) {
        list.add(Picture{ui_.look().images.goal, {box.corner.x + 16, box.bottom() - 14}, {20, 20}});
    }
    if (best != bests_.end()) {
        ui::add_line(list, ui_.measure,
                     {view::with_commas(best->second.entry.score),
                      {box.right() - 6, box.bottom() - 12},
                      {14, true},
                      in_streak ? colors.reward : colors.text,
                      Align::right},
                     box.size.x - 34);
    }
}

void CalendarScreen::draw(Frame& frame, bool on_top) {
    if (!on_top) {
        return;
    }
    DrawList& list = frame.overlay;
    const Palette& colors = ui_.look().colors;
    const int streak = career::current_streak(played_, today());
    ui::draw_backdrop(list, ui_, "THE DAILY GAME");
    ui::draw_subheading(
        list, ui_,
        fmt::format("Days in a row: {}  ·  Your best: {}", streak, career::longest_streak(played_)),
        streak > 0 ? colors.reward : colors.muted);
    draw_month_heading(list);
    for (Date day = first_of_month(day_); day < first_of_next_month(day_); day = day_after(day)) {
        draw_day(list, day);
    }
    ui::draw_details(list, ui_, day_exhibit(), ui::details_area);
    ui::draw_shortcuts(list, ui_, shortcuts());
}

} // namespace flakfall::app
