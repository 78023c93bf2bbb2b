#include "app/screens/career/scores_screen.hpp"

#include "app/screens/career/statistics_screen.hpp"
#include "app/screens/missions/mission_panels.hpp"
#include "app/screens/question_screen.hpp"
#include "app/screens/stored_names.hpp"
#include "ui/widgets/settings.hpp"
#include "view/lettering.hpp"

#include <string>
#include <utility>
#include <vector>

namespace flakfall::app {
namespace {

std::string describe_table(const storage::ScoreTable& table, const Rules& rules,
                           const text::Translator& say) {
    const std::string mode = title_of_mode(rules, table.mode, say);
    return text::side_by_side(
        {storage::is_from_earlier_game(table, rules) ? say("Earlier {mode}"_t, {{"mode", mode}})
                                                     : mode,
         table.date, title_among(rules.batteries, table.battery, say),
         title_among(rules.batteries, table.second_battery, say),
         title_among(rules.difficulties, table.difficulty, say),
         table.players > 1 ? say("2 players"_t) : "", table.assisted ? say("assisted"_t) : "",
         table.mods.empty() ? "" : say("mods {code}"_t, {{"code", table.mods.substr(0, 4)}})});
}

/// The cells of a score. The top three get medals in place of numbers.
ui::Widget score_cells(const ui::UiContext& ui, const storage::ScoreEntry& entry, std::size_t rank,
                       bool is_guest) {
    const text::Translator say = ui.translator();
    const Palette& colors = ui.look().colors;
    return ui::row(
        rank > medal_names.size()
            ? ui::cell(colors, std::to_string(rank), 34, Align::centre)
            : medal_icon(static_cast<int>(medal_names.size() + 1 - rank), 28, true)
                  .width(34)
                  .grow(34),
        ui::row(ui::line(entry.name, view::body_style, colors.text),
                ui::caption(is_guest ? say("Guest"_t) : "", colors.partner).rigid(), ui::filler())
            .gap(10)
            .width(270)
            .grow(270),
        ui::cell(colors, say.number(entry.score), 130, Align::right),
        ui::cell(colors, say("Wave {wave}"_t, {{"wave", entry.wave}}), 130).padding(16, 0),
        ui::cell(colors, entry.alert > 0 ? say("Alert {level}"_t, {{"level", entry.alert}}) : "",
                 110),
        ui::cell(colors, entry.date, 140, Align::right));
}

} // namespace

ScoresScreen::ScoresScreen(ui::UiContext& ui, Navigator& screens, Profile& profile,
                           const storage::ScoreTable& table)
    : PageScreen(ui, screens), profile_(profile) {
    profile_.records.scores.refresh();
    tables_ = profile_.records.scores.tables();
    for (const auto& [other, entries] : profile_.records.scores.guests()) {
        tables_.try_emplace(other);
    }
    std::erase_if(tables_, [&](const auto& other) {
        return !other.first.date.empty() && other.first.date != table.date;
    });
    const auto place = tables_.try_emplace(table).first;
    shown_ = static_cast<std::size_t>(std::distance(tables_.begin(), place));
}

void ScoresScreen::ask_to_remove_guests(const storage::ScoreTable& table) {
    screens_.open<QuestionScreen>(ui_, screens_,
                                  QuestionScreen::Words{"Remove this table's guests?"_t,
                                                        {"Your own scores stay."_t},
                                                        "Keep them"_t,
                                                        "Remove guests"_t},
                                  [this, table] {
                                      profile_.records.scores.remove_guests(table);
                                      screens_.pop();
                                  });
}

ui::Widget ScoresScreen::describe(const text::Translator& say) {
    const auto& [table, own] = *std::next(tables_.begin(), static_cast<std::ptrdiff_t>(shown_));
    const auto turn = [this](int direction) {
        shown_ = ui::turned(shown_, direction, tables_.size());
    };
    const storage::Scores::Tables& all_guests = profile_.records.scores.guests();
    const std::vector<storage::ScoreEntry> guests =
        all_guests.contains(table) ? all_guests.at(table) : std::vector<storage::ScoreEntry>{};
    std::vector<storage::ScoreEntry> entries;
    std::ranges::merge(own, guests, std::back_inserter(entries), std::greater{},
                       &storage::ScoreEntry::score, &storage::ScoreEntry::score);
    std::vector<ui::Button> footer{
        {say("Recent games"_t), [this] { screens_.open_recent_games(); }},
        {say("Daily games"_t), [this] { screens_.open_calendar(ui_.content->defaults.daily); }},
        {say("Statistics"_t), [this] { screens_.open<StatisticsScreen>(ui_, screens_, profile_); }},
        back_button()};
    if (!guests.empty()) {
        footer.insert(footer.end() - 1, {say("Remove guests"_t),
                                         [this, shown = table] { ask_to_remove_guests(shown); }});
    }
    std::vector<ui::Widget> rows;
    for (const storage::ScoreEntry& entry : entries) {
        rows.push_back(ui::list_row(score_cells(ui_, entry, rows.size() + 1,
                                                std::ranges::count(guests, entry.id,
                                                                   &storage::ScoreEntry::id) > 0),
                                    [this, id = entry.id] { screens_.watch_finished_game(id); })
                           .named(entry.id));
    }
    ui::Widget tables = ui::turnable(
        ui::list_row(ui::chooser(colors(), describe_table(table, ui_.rules(), say), turn), {})
            .padding(8, 2)
            .named("tables"),
        ui_, turn, &InterfaceSounds::menu_move);
    return ui::page(
        ui_,
        {.heading = say("Scores"_t),
         .subheading = ui::subheading(
             text::side_by_side({say("Table {number} of {tables}"_t,
                                     {{"number", shown_ + 1}, {"tables", tables_.size()}}),
                                 say(storage::is_from_earlier_game(table, ui_.rules())
                                         ? "These games were played under earlier rules"_t
                                         : "Choose a game to watch it, or to try to beat it"_t)}),
             colors().muted),
         .body =
             ui::column(
                 std::move(tables),
                 rows.empty()
                     ? ui::empty_list(
                           colors(), "",
                           say("No scores here yet. Finish a game, and the top spot is yours."_t))
                     : ui::list(colors(), std::move(rows)))
                 .gap(8),
         .width = 960,
         .footer = std::move(footer)});
}

} // namespace flakfall::app
