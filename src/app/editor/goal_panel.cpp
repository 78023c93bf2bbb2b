#include "app/editor/form_rows.hpp"
#include "app/editor/panels.hpp"
#include "app/screens/missions/mission_panels.hpp"
#include "content/value_text.hpp"
#include "core/utf8.hpp"
#include "ui/widgets/frames.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace flakfall::app {
namespace {

struct FigureRow {
    std::int64_t MissionFigures::*figure;
    text::Phrase label;
};

constexpr std::array figure_rows{
    FigureRow{&MissionFigures::kills, "Kills"_t},
    FigureRow{&MissionFigures::cities, "Cities"_t},
    FigureRow{&MissionFigures::turrets, "Turrets"_t},
    FigureRow{&MissionFigures::chain, "Chain"_t},
    FigureRow{&MissionFigures::score, "Points"_t},
    FigureRow{&MissionFigures::power_ups, "Power-ups"_t},
    FigureRow{&MissionFigures::shots, "Shots"_t},
    FigureRow{&MissionFigures::damage, "Damage"_t},
    FigureRow{&MissionFigures::seconds, "Seconds"_t},
};

constexpr float cell_width = 52;

std::int64_t most_of(const FigureRow& row, const missions::Draft& draft) {
    return row.figure == &MissionFigures::cities    ? std::ssize(draft.cities)
           : row.figure == &MissionFigures::turrets ? std::ssize(draft.turrets)
                                                    : MissionFigures::no_limit;
}

ui::Widget figure_row(EditorState& state, const FigureRow& row) {
    const text::Translator say = state.translator();
    const std::int64_t unset = MissionFigures{}.*row.figure;
    ui::Widget cells = ui::row(ui::line(say(row.label), {14}, state.colors().text).width(1).grow())
                           .gap(2)
                           .height(26);
    for (std::size_t medal = 0; medal < medal_names.size(); ++medal) {
        const std::string id = fmt::format("{} {}", medal_names[medal], row.label.key);
        const std::int64_t target = state.draft().mission.medal_targets[medal].*row.figure;
        const auto accept = [&state, id, medal, row, unset](const std::string& typed) {
            const std::optional<float> number = typed_number(typed);
            state.editing.change(id, [&](missions::Draft& draft) {
                draft.mission.medal_targets[medal].*row.figure =
                    number ? std::clamp<std::int64_t>(whole(*number), 0, most_of(row, draft))
                           : unset;
            });
            return true;
        };
        cells.add(state.fields
                      .field(state.colors(), id, target == unset ? "" : std::to_string(target),
                             {14}, accept, true)
                      .padding(3, 0)
                      .aligned(Align::centre)
                      .width(cell_width));
    }
    const std::optional<missions::AttemptResult>& best = state.editing.best_result();
    return cells
        .add(ui::line(best ? std::to_string(best->figures.*row.figure) : " ", {14, true},
                      state.colors().reward, Align::centre)
                 .width(cell_width))
        .with_help(
            say("Leave a box empty to ask for nothing. Each medal also needs those before it."_t));
}

/// Gold asks for all that the try did, silver for that with any number of shots, and bronze for
/// half of its kills.
std::array<MissionFigures, medal_names.size()> medals_from(const MissionFigures& done) {
    MissionFigures silver{.kills = done.kills};
    (done.damage == 0 ? silver.damage : silver.cities) = done.damage == 0 ? 0 : done.cities;
    return {MissionFigures{.kills = (done.kills + 1) / 2}, silver,
            MissionFigures{.shots = done.shots}};
}

void add_text_rows(EditorState& state, text::Phrase label, text::Phrase help, Name Mission::*member,
                   float height, std::vector<ui::Widget>& rows) {
    const text::Translator say = state.translator();
    const auto accept = [&state, label, member](const std::string& typed) {
        std::string_view rest = typed;
        for (std::size_t letters = 0; !rest.empty() && letters < longest_text; ++letters) {
            take_letter(rest);
        }
        if (!rest.empty()) {
            state.ui.notices.add_problem(
                {"A text may have {letters} letters. The rest is left out."_t,
                 {{"letters", longest_text}}});
        }
        if (!typed.empty() || member != &Mission::title) {
            state.editing.change(label.key, [&](missions::Draft& draft) {
                draft.mission.*member =
                    state.editing.names.add(typed.substr(0, typed.size() - rest.size()));
            });
        }
        return true;
    };
    const std::string words{state.editing.names.spell(state.draft().mission.*member)};
    rows.push_back(
        ui::column(ui::caption(say(label), state.colors().accent),
                   state.fields
                       .paragraph_field(state.colors(), std::string{label.key}, words, {15}, accept)
                       .height(height))
            .gap(3)
            .with_help(say(help)));
}

} // namespace

std::vector<ui::Widget> medal_rows(EditorState& state) {
    const text::Translator say = state.translator();
    const Mission& mission = state.draft().mission;
    const std::optional<missions::AttemptResult>& best = state.editing.best_result();
    ui::Widget heads =
        ui::row(ui::caption(say("At least"_t), state.colors().accent).width(1).grow())
            .gap(2)
            .height(34);
    for (int medal = 1; medal <= std::ssize(medal_names); ++medal) {
        heads.add(medal_icon(medal, 32, !best || medal <= best->medal).width(cell_width));
    }
    std::vector<ui::Widget> rows;
    rows.push_back(heads.add(
        ui::line(say("Best|try"_t), {12}, state.colors().reward, Align::centre).width(cell_width)));
    for (const FigureRow& row : figure_rows) {
        if (row.figure == &MissionFigures::shots) {
            rows.push_back(ui::caption(say("At most"_t), state.colors().accent).height(20));
        }
        rows.push_back(figure_row(state, row));
    }
    int sent = 0;
    for (const Sortie& sortie : mission.sorties) {
        sent += sortie.count;
    }
    rows.push_back(
        ui::line(say("The sorties send {count} threats."_t.or_one("The sorties send one threat."),
                     {{"count", sent}}),
                 {14}, state.colors().muted));
    const auto take_from_try = [&state] {
        state.editing.change("", [&](missions::Draft& draft) {
            draft.mission.medal_targets = medals_from(state.editing.best_result().value().figures);
        });
    };
    rows.push_back(
        ui::row(tool_button(state, "Set from my best try"_t,
                            "Gold asks for all that your best try did, with no more shots."_t,
                            best ? take_from_try : ui::Action{}))
            .padding(0, 4));
    rows.push_back(number_row(
        state, {"Time limit"_t,
                "The mission ends after this many seconds. At 0 it ends when the sky is clear."_t,
                mission.seconds, 5, 0, missions::latest_sortie,
                [](missions::Draft& draft, float seconds) { draft.mission.seconds = seconds; }}));
    std::vector<Name> prey{Name{}};
    for (const Sortie& sortie : mission.sorties) {
        if (std::ranges::count(prey, sortie.prefab) == 0) {
            prey.push_back(sortie.prefab);
        }
    }
    rows.push_back(
        choice_row(state, "Must destroy"_t,
                   "The mission ends when one of these is destroyed, and is lost if none is."_t,
                   mission.destroy ? say(state.editing.content()->title_of(mission.destroy))
                                   : say("Nothing"_t),
                   [prey](missions::Draft& draft, int side) {
                       draft.mission.destroy = turned_item(prey, draft.mission.destroy, side);
                   }));
    return rows;
}

std::vector<ui::Widget> word_rows(EditorState& state) {
    std::vector<ui::Widget> rows;
    add_text_rows(state, "Title"_t, "The mission's name."_t, &Mission::title, 34, rows);
    add_text_rows(state, "Objective"_t, "What the player must do, in a line."_t,
                  &Mission::objective, 34, rows);
    add_text_rows(state, "Brief"_t, "The mission's idea, or a hint at its solution."_t,
                  &Mission::brief, 90, rows);
    add_text_rows(state, "Story before"_t, "Shown above the briefing. It may stay empty."_t,
                  &Mission::before, 54, rows);
    add_text_rows(state, "Story after"_t, "Shown when the mission is won. It may stay empty."_t,
                  &Mission::after, 54, rows);
    return rows;
}

} // namespace flakfall::app
