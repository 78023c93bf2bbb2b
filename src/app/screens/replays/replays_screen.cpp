#include "app/screens/replays/replays_screen.hpp"

#include "app/screens/career/exhibits.hpp"
#include "app/screens/front/mode_cards.hpp"
#include "core/date.hpp"
#include "ui/table_row.hpp"
#include "view/siege/mission_words.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace flakfall::app {
namespace {

constexpr std::size_t most_games_listed = 50;

} // namespace

ReplaysScreen::ReplaysScreen(ui::UiContext& ui, Navigator& screens, Profile& profile)
    : MenuScreen(ui, screens, "RECENT GAMES", {123, 960, 42, 10}), profile_(profile) {
    std::vector<ui::MenuItem> column;
    for (const auto kind :
         {storage::ReplayStore::Kind::suspended, storage::ReplayStore::Kind::finished}) {
        const bool suspended = kind == storage::ReplayStore::Kind::suspended;
        std::vector<std::string> ids = profile_.records.replays.ids(kind);
        ids.resize(suspended ? ids.size() : std::min(ids.size(), most_games_listed));
        for (const std::string& id : ids) {
            const GameNotes notes =
                profile_.records.replays.notes(kind, id).value_or(GameNotes{.mode = id});
            column.push_back(
                {.label = id,
                 .choose =
                     [this, id, suspended] {
                         suspended ? screens_.continue_run(id) : screens_.watch_finished_game(id);
                     },
                 .help = suspended ? "Pick up this game where you left it." : "Watch this game.",
                 .paint = ui::table_row(
                     ui_, {{describe_game(notes, ui_.rules()), 0.03F, 0.37F},
                           {view::with_commas(notes.score), 0.56F, 0.15F, Align::right},
                           {view::as_clock(notes.ticks), 0.68F, 0.1F, Align::right},
                           {suspended         ? "Unfinished"
                            : notes.began > 0 ? write_date(date_at(notes.began))
                                              : "",
                            0.97F, 0.2F, Align::right}})});
        }
    }
    has_games_ = !column.empty();
    std::vector<ui::MenuItem> row{back_item()};
    if (ui_.host.ask_for_file) {
        row.insert(row.begin(), {.label = "Open a replay",
                                 .choose = ui_.host.ask_for_file,
                                 .help = "Or drop one on the game."});
    }
    menu_.replace(std::move(column), std::move(row));
}

void ReplaysScreen::draw_body(DrawList& list) {
    if (!has_games_) {
        list.add(Label{"Every game is recorded, and will be listed here.",
                       {overlay_middle, 340},
                       view::body_style,
                       colors().muted,
                       Align::centre});
    }
}

std::string describe_game(const GameNotes& notes, const Rules& rules) {
    if (!notes.mission.empty()) {
        const Mission* mission = find_named(rules.missions, Name{notes.mission});
        return mission != nullptr ? std::string{rules.names.spell(mission->title)}
                                  : view::as_words(notes.mission);
    }
    const Battery* battery = find_named(rules.batteries, Name{notes.battery});
    std::vector<std::string> parts{title_of_mode(rules, notes.mode),
                                   notes.players > 1 ? "2 players" : "",
                                   battery != nullptr ? title_in(rules, *battery) : "",
                                   notes.alert > 0 ? fmt::format("Alert {}", notes.alert) : "",
                                   notes.wave > 0 ? fmt::format("Wave {}", notes.wave) : ""};
    std::erase(parts, "");
    return fmt::format("{}", fmt::join(parts, " · "));
}

} // namespace flakfall::app
