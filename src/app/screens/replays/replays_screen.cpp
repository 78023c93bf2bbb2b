#include "app/screens/replays/replays_screen.hpp"

#include "app/screens/stored_names.hpp"
#include "core/date.hpp"
#include "view/lettering.hpp"

#include <algorithm>
#include <utility>

namespace flakfall::app {

ReplaysScreen::ReplaysScreen(ui::UiContext& ui, Navigator& screens, Profile& profile)
    : PageScreen(ui, screens) {
    constexpr std::size_t most_games_listed = 50;
    for (const auto kind :
         {storage::ReplayStore::Kind::suspended, storage::ReplayStore::Kind::finished}) {
        const bool is_suspended = kind == storage::ReplayStore::Kind::suspended;
        std::vector<std::string> ids = profile.records.replays.ids(kind);
        ids.resize(is_suspended ? ids.size() : std::min(ids.size(), most_games_listed));
        for (const std::string& id : ids) {
            games_.push_back(
                {id, profile.records.replays.notes(kind, id).value_or(GameNotes{.mode = id}),
                 is_suspended});
        }
    }
}

ui::Widget ReplaysScreen::game_row(const Game& game, const text::Translator& say) {
    const GameNotes& notes = game.notes;
    const std::string when = game.is_suspended ? say("Unfinished"_t)
                             : notes.began > 0 ? write_date(date_at(notes.began))
                                               : "";
    const auto open = [this, &game] {
        game.is_suspended ? screens_.continue_run(game.id) : screens_.watch_finished_game(game.id);
    };
    return ui::list_row(ui::row(ui::cell(colors(), describe_game(notes, ui_.rules(), say), 380),
                                ui::cell(colors(), say.number(notes.score), 120, Align::right),
                                ui::cell(colors(), view::as_clock(notes.ticks), 100, Align::right),
                                ui::cell(colors(), when, 240, Align::right)),
                        open)
        .named(game.id)
        .with_help(say(game.is_suspended ? "Pick up this game where you left it."_t
                                         : "Watch this game."_t));
}

ui::Widget ReplaysScreen::describe(const text::Translator& say) {
    std::vector<ui::Widget> rows;
    for (const Game& game : games_) {
        rows.push_back(game_row(game, say));
    }
    ui::Page page{
        .heading = say("Recent games"_t),
        .body = rows.empty()
                    ? ui::empty_list(colors(), "",
                                     say("Every game is recorded, and will be listed here."_t))
                    : ui::list(colors(), std::move(rows), interface_.help()),
        .width = 960,
        .footer{back_button()}};
    if (ui_.host.ask_for_file) {
        page.subheading =
            ui::subheading(say("Open a replay, or drop one on the game."_t), colors().muted);
        page.footer.insert(page.footer.begin(), {say("Open a replay"_t), ui_.host.ask_for_file});
    }
    return ui::page(ui_, std::move(page));
}

} // namespace flakfall::app
