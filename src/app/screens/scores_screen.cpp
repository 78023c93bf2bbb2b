#include "app/screens/scores_screen.hpp"

#include "app/screens/replay_screen.hpp"
#include "app/screens/replays_screen.hpp"
#include "app/screens/statistics_screen.hpp"
#include "ui/table_row.hpp"

#include <fmt/format.h>

namespace flakfall {
namespace {

std::string describe_table(const ScoreTable& table) {
    std::string text = as_words(table.mode);
    for (const std::string& part :
         {table.date, as_words(table.difficulty), std::string{table.players > 1 ? "2 players" : ""},
          std::string{table.assisted ? "assisted" : ""},
          table.mods.empty() ? "" : "mods " + table.mods.substr(0, 4)}) {
        text += part.empty() ? "" : "  ·  " + part;
    }
    return text;
}

} // namespace

ScoresScreen::ScoresScreen(AppContext& app, const ScoreTable& table)
    : MenuScreen(app, "SCORES", table_layout) {
    app.records.scores.refresh();
    tables_ = app.records.scores.tables();
    const auto place = tables_.try_emplace(table).first;
    shown_ = static_cast<std::size_t>(std::distance(tables_.begin(), place));
    fill();
}

void ScoresScreen::fill() {
    const auto& [table, entries] = *std::next(tables_.begin(), static_cast<std::ptrdiff_t>(shown_));
    std::vector<MenuItem> column{
        {.label = describe_table(table),
         .turn =
             [this](int direction) {
                 shown_ = turned(shown_, direction, tables_.size());
                 fill();
             },
         .help = fmt::format("Table {} of {}", shown_ + 1, tables_.size())}};
    for (const ScoreEntry& entry : entries) {
        column.push_back(
            {.label = entry.name,
             .choose = [this, id = entry.id] { ReplayScreen::watch(app_, id); },
             .help = "Choose a game to watch it.",
             .paint = table_row(app_, {{std::to_string(column.size()), 0.06F, 0.05F, Align::right},
                                       {entry.name, 0.1F, 0.34F},
                                       {with_commas(entry.score), 0.62F, 0.17F, Align::right},
                                       {fmt::format("wave {}", entry.wave), 0.67F, 0.13F},
                                       {entry.date, 0.97F, 0.16F, Align::right}})});
    }
    menu_.replace(std::move(column),
                  {{"Recent games", [this] { app_.screens.open<ReplaysScreen>(app_); }},
                   {"Statistics", [this] { app_.screens.open<StatisticsScreen>(app_); }},
                   back_item()});
}

void ScoresScreen::draw_body(DrawList& list) {
    if (std::next(tables_.begin(), static_cast<std::ptrdiff_t>(shown_))->second.empty()) {
        list.add(Label{"No game of this kind has been finished yet.",
                       {overlay_middle, 340},
                       body_style,
                       colors().muted,
                       Align::centre});
    }
}

} // namespace flakfall
