#include "app/screens/front/calendar_screen.hpp"

#include "app/screens/career/exhibits.hpp"
#include "app/screens/stored_names.hpp"
#include "career/daily_streak.hpp"
#include "core/utf8.hpp"
#include "sim/siege/daily.hpp"
#include "view/siege/mission_words.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

namespace flakfall::app {
namespace {

// Many languages change a month's name within a date, so each month has two phrases.
constexpr std::array month_headings{"January {year}"_t, "February {year}"_t, "March {year}"_t,
                                    "April {year}"_t,   "May {year}"_t,      "June {year}"_t,
                                    "July {year}"_t,    "August {year}"_t,   "September {year}"_t,
                                    "October {year}"_t, "November {year}"_t, "December {year}"_t};
constexpr std::array dates_by_month{
    "{day} January {year}"_t, "{day} February {year}"_t, "{day} March {year}"_t,
    "{day} April {year}"_t,   "{day} May {year}"_t,      "{day} June {year}"_t,
    "{day} July {year}"_t,    "{day} August {year}"_t,   "{day} September {year}"_t,
    "{day} October {year}"_t, "{day} November {year}"_t, "{day} December {year}"_t};
constexpr std::array weekday_names{"Mon"_t, "Tue"_t, "Wed"_t, "Thu"_t, "Fri"_t, "Sat"_t, "Sun"_t};
constexpr int days_a_week = 7;
constexpr Date first_calendar_day = 1970'01'01;

Date today() {
    return date_at(play::seconds_since_1970());
}

Date first_of_month(Date date) {
    return date / 100 * 100 + 1;
}

Date first_of_next_month(Date date) {
    return first_of_month(days_later(first_of_month(date), 31));
}

text::Message in_month(const std::array<text::Phrase, 12>& phrases, Date date) {
    return {phrases[static_cast<std::size_t>(date / 100 % 100) - 1],
            {{"day", date % 100}, {"year", std::to_string(date / 10'000)}}};
}

} // namespace

CalendarScreen::CalendarScreen(ui::UiContext& ui, Navigator& screens, Profile& profile,
                               NextGame& next, Name mode)
    : PageScreen(ui, screens), profile_(profile), next_(next), mode_(mode), day_(today()) {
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

void CalendarScreen::play() {
    next_.choice.mode = mode_;
    next_.choice.mission = {};
    // Without a date the choice follows the clock, so that Play again moves on at midnight.
    next_.choice.date = day_ == today() ? std::nullopt : std::optional{day_};
    screens_.start_game();
}

void CalendarScreen::choose_day(Date day) {
    if (const Date allowed = std::clamp(day, first_calendar_day, today()); allowed != day_) {
        day_ = allowed;
        ui_.play(ui_.look().sounds.menu_move);
    }
}

ui::Exhibit CalendarScreen::day_exhibit(const text::Translator& say) const {
    const Rules& rules = ui_.rules();
    const Battery* battery = battery_of(rules, {mode_, day_});
    ui::Exhibit exhibit = battery != nullptr ? battery_exhibit(rules, ui_.look(), *battery)
                                             : ui::Exhibit{ui::portrait_of(ui_.look().images.icon)};
    exhibit.caption = exhibit.title;
    exhibit.title = day_ == today() ? say("Today"_t) : say(in_month(dates_by_month, day_));
    exhibit.color = colors().accent;
    exhibit.passages.clear();
    for (const Twist* twist : twists_of(rules, mode_, day_)) {
        exhibit.passages.push_back({view::describe_twist(*twist, say), colors().text});
    }
    if (const auto best = bests_.find(day_); best != bests_.end()) {
        const storage::ScoreEntry& entry = best->second.entry;
        const text::Phrase phrase =
            storage::is_from_earlier_game(best->second.table, rules)
                ? "Best: wave {wave} · {count} points, under earlier rules"_t.or_one(
                      "Best: wave {wave} · {count} point, under earlier rules")
                : "Your best: wave {wave} · {count} points"_t.or_one(
                      "Your best: wave {wave} · {count} point");
        exhibit.passages.push_back(
            {say(phrase, {{"wave", entry.wave}, {"count", entry.score}}), colors().reward});
    }
    if (!played_.contains(day_)) {
        exhibit.passages.push_back(
            {say(day_ == today() ? "Finish it today to add to your streak."_t
                                 : "A past day does not add to your streak."_t),
             colors().muted});
    }
    return exhibit;
}

ui::Widget CalendarScreen::day_cell(Date day, const text::Translator& say) {
    const bool has_come = day <= today();
    const bool in_streak = played_.contains(day);
    const auto best = bests_.find(day);
    const bool has_best = best != bests_.end();
    const Battery* battery = has_come ? battery_of(ui_.rules(), {mode_, day}) : nullptr;
    const auto paint = [=, image = battery != nullptr ? battery->icon
                                                      : Name{}](const ui::Canvas& canvas) {
        const auto& [list, look, box, lit, pointed, inks] = canvas;
        ui::add_frame(list, inks, box,
                      lit         ? inks.accent
                      : in_streak ? inks.reward
                      : pointed   ? inks.muted
                      : has_come  ? inks.spent
                                  : inks.border,
                      lit || pointed);
        const float height = std::min(box.size.y - 26, box.size.x / 2);
        if (image) {
            list.add(Picture{.image = image,
                             .position = {box.right() - 4, box.corner.y + 4},
                             .size = battery_picture_shape * (height / battery_picture_shape.y),
                             .pivot = {1, 0},
                             .tint = Color{}.faded(lit || has_best ? 1 : 0.35F)});
        }
    };
    ui::Widget cell =
        ui::column(
            ui::line(std::to_string(day % 100), {17, true},
                     day == today() ? colors().accent
                     : has_come     ? colors().text
                                    : colors().muted.faded(0.45F)),
            ui::filler(),
            ui::row(ui::icon(in_streak ? ui_.look().images.goal : Name{}, {20, 20}),
                    ui::line(has_best ? say.number(best->second.entry.score) : "", {14, true},
                             in_streak ? colors().reward : colors().text, Align::right)
                        .grow()))
            .padding(7, 4)
            .fits_text()
            .painted(paint);
    if (has_come) {
        cell.choice(day == day_, [this, day] { day_ = day; }).on_arrow([this](ui::Nudge way) {
            choose_day(days_later(day_, way.across + days_a_week * way.down));
            return true;
        });
    }
    return cell;
}

ui::Widget CalendarScreen::month(const text::Translator& say) {
    const Date first = first_of_month(day_);
    const Date next = first_of_next_month(day_);
    ui::Widget weekdays = ui::row().gap(6).height(26);
    for (const text::Phrase name : weekday_names) {
        weekdays.add(ui::caption(say(name), colors().muted, Align::centre).width(1).grow());
    }
    std::vector<ui::Widget> days(static_cast<std::size_t>(weekday_of(first)));
    for (Date day = first; day < next; day = day_after(day)) {
        days.push_back(day_cell(day, say));
    }
    const auto arrow = [&](int side, Date to) -> ui::Widget {
        return ui::chevron(side, to > today() ? colors().spent : colors().accent)
            .width(60)
            .on_press([this, to] { choose_day(to); }, nullptr);
    };
    return ui::column(ui::row(arrow(-1, days_later(first, -1)),
                              ui::line(upper_case(say(in_month(month_headings, day_))),
                                       {22, true, 0.08F}, colors().text, Align::centre)
                                  .width(280)
                                  .rigid()
                                  .height(36),
                              arrow(1, next))
                          .centred(),
                      std::move(weekdays), ui::grid(std::move(days), days_a_week, 6).grow());
}

ui::Widget CalendarScreen::describe(const text::Translator& say) {
    const int streak = career::current_streak(played_, today());
    ui::Button scores{.label = say("Scores"_t), .hotkey = {"key:S", "pad:y"}};
    if (const auto best = bests_.find(day_); best != bests_.end()) {
        scores.press = [this, best] { screens_.open_scores(best->second.table); };
    }
    const bool has_mode = find_named(ui_.rules().modes, mode_) != nullptr;
    return ui::page(
        ui_,
        {.heading = say("The daily game"_t),
         .subheading =
             ui::subheading(say("Days in a row: {streak} · Your best: {best}"_t,
                                {{"streak", streak}, {"best", career::longest_streak(played_)}}),
                            streak > 0 ? colors().reward : colors().muted),
         .body = ui::row(month(say).width(810),
                         ui::details(ui_, day_exhibit(say)).width(ui::details_width))
                     .gap(18),
         .footer{scores,
                 {say("Play"_t), has_mode ? [this] { play(); } : ui::Action{}, ui::confirm_key},
                 back_button()}});
}

} // namespace flakfall::app
