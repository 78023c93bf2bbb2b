#include "app/screens/career/scores_screen.hpp"

#include "app/screens/career/exhibits.hpp"
#include "app/screens/career/statistics_screen.hpp"
#include "app/screens/front/mode_cards.hpp"
#include "ui/table_row.hpp"
#include "view/siege/mission_board.hpp"

#include <fmt/format.h>

namespace flakfall::app {
namespace {

std::string describe_table(const storage::ScoreTable& table, const Rules& rules) {
    const Battery* battery = find_named(rules.batteries, Name{table.battery});
    std::string text = storage::is_from_earlier_game(table, rules)
                           ? fmt::format("Earlier {}", title_of_mode(rules, table.mode))
                           : title_of_mode(rules, table.mode);
    for (const std::string& part :
         {table.date,
          battery != nullptr ? title_in(rules, *battery) : view::as_words(table.battery),
          view::as_words(table.difficulty), std::string{table.players > 1 ? "2 players" : ""},
          std::string{table.assisted ? "assisted" : ""},
          table.mods.empty() ? "" : "mods " + table.mods.substr(0, 4)}) {
        text += part.empty() ? "" : "  ·  " + part;
    }
    return text;
}

std::vector<ui::Cell> score_cells(const storage::ScoreEntry& entry, std::size_t rank) {
    return {{rank > medal_names.size() ? std::to_string(rank) : "", 0.04F, 0.05F, Align::centre},
            {entry.name, 0.08F, 0.29F},
            {view::with_commas(entry.score), 0.52F, 0.14F, Align::right},
            {fmt::format("Wave {}", entry.wave), 0.555F, 0.12F},
            {entry.alert > 0 ? fmt::format("Alert {}", entry.alert) : "", 0.69F, 0.11F},
            {entry.date, 0.97F, 0.16F, Align::right}};
}

/// Makes the `paint` function of a score's row. The top three get medals in place of numbers.
auto score_row(ui::UiContext& ui, const storage::ScoreEntry& entry, std::size_t rank) {
    return [&ui, rank, cells = ui::table_row(ui, score_cells(entry, rank))](DrawList& list,
                                                                            Rect box, Color ink) {
        cells(list, box, ink);
        if (rank <= medal_names.size()) {
            view::add_medal(list, ui.look(), static_cast<int>(medal_names.size() + 1 - rank),
                            {box.corner.x + box.size.x * 0.04F, box.centre().y}, 28);
        }
    };
}

} // namespace

ScoresScreen::ScoresScreen(ui::UiContext& ui, Navigator& screens, Profile& profile,
                           const storage::ScoreTable& table)
    : MenuScreen(ui, screens, "SCORES", table_layout), profile_(profile) {
    profile_.records.scores.refresh();
    tables_ = profile_.records.scores.tables();
    std::erase_if(tables_, [&](const auto& other) {
        return !other.first.date.empty() && other.first.date != table.date;
    });
    const auto place = tables_.try_emplace(table).first;
    shown_ = static_cast<std::size_t>(std::distance(tables_.begin(), place));
    fill();
}

void ScoresScreen::fill() {
    const auto& [table, entries] = *std::next(tables_.begin(), static_cast<std::ptrdiff_t>(shown_));
    std::vector<ui::MenuItem> column{
        {.label = "",
         .turn =
             [this](int direction) {
                 shown_ = ui::turned(shown_, direction, tables_.size());
                 fill();
             },
         .value = [title = describe_table(table, ui_.rules())] { return title; }}};
    for (const storage::ScoreEntry& entry : entries) {
        column.push_back({.label = entry.name,
                          .choose = [this, id = entry.id] { screens_.watch_finished_game(id); },
                          .paint = score_row(ui_, entry, column.size())});
    }
    menu_.replace(
        std::move(column),
        {{"Recent games", [this] { screens_.open_recent_games(); }},
         {"Daily games", [this] { screens_.open_calendar(ui_.content->defaults.daily); }},
         {"Statistics", [this] { screens_.open<StatisticsScreen>(ui_, screens_, profile_); }},
         back_item()});
}

void ScoresScreen::draw_body(DrawList& list) {
    const auto& [table, entries] = *std::next(tables_.begin(), static_cast<std::ptrdiff_t>(shown_));
    ui::draw_subheading(
        list, ui_,
        storage::is_from_earlier_game(table, ui_.rules())
            ? fmt::format("Table {} of {}  ·  From the earlier Siege, before it had batteries",
                          shown_ + 1, tables_.size())
            : fmt::format("Table {} of {}  ·  Choose a game to watch it, or to try to beat it",
                          shown_ + 1, tables_.size()),
        colors().muted);
    if (entries.empty()) {
        list.add(Label{"No scores here yet. Finish a game, and the top spot is yours.",
                       {overlay_middle, 340},
                       view::body_style,
                       colors().muted,
                       Align::centre});
    }
}

} // namespace flakfall::app
