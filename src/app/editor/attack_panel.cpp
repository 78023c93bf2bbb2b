#include "app/editor/form_rows.hpp"
#include "app/editor/panels.hpp"
#include "app/screens/career/portrait.hpp"
#include "career/attackers.hpp"
#include "missions/editing/strokes.hpp"
#include "sim/components/health.hpp"
#include "sim/components/threat.hpp"
#include "ui/widgets/exhibit.hpp"
#include "ui/widgets/frames.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace flakfall::app {
namespace {

constexpr std::size_t threat_columns = 8;

ui::Widget threat_tile(EditorState& state, Name name) {
    const text::Translator say = state.translator();
    const Blueprint& prefab = *find_named(state.rules().prefabs, name);
    const Threat* threat = prefab.find<Threat>();
    const std::string title = say(state.editing.content()->title_of(name));
    return ui::stack(ui::portrait(prefab_portrait(state.rules(), prefab)))
        .padding(4, 3)
        .height(34)
        .named(fmt::format("threat {}", state.editing.names.spell(name)))
        .with_help(text::side_by_side({title, threat != nullptr ? say(threat->hint) : ""}))
        .focusable()
        .with_tip(ui::tip(state.colors(), title, {}))
        .on_press([&state, name] {
            state.threat = name;
            state.editing.selection.clear();
        })
        .painted([is_chosen = name == state.threat](const ui::Canvas& canvas) {
            ui::add_frame(canvas.list, canvas.colors, canvas.box.grown(-1),
                          is_chosen ? canvas.colors.accent : canvas.colors.muted,
                          is_chosen || canvas.pointed);
        });
}

/// The rows show the first selected sortie, and change them all.
void add_sortie_rows(EditorState& state, const std::vector<Name>& threats,
                     std::vector<ui::Widget>& rows) {
    const std::vector<std::size_t> indices =
        missions::selected(state.editing.selection, missions::Thing::Kind::sortie);
    if (indices.empty()) {
        return;
    }
    const text::Translator say = state.translator();
    const Sortie& first = state.draft().mission.sorties[indices.front()];
    const auto for_all = [indices](auto change) {
        return [=](missions::Draft& draft, auto value) {
            for (const std::size_t index : indices) {
                if (index < draft.mission.sorties.size()) {
                    change(draft.mission.sorties[index], value);
                }
            }
        };
    };
    rows.push_back(ui::caption(say("{count} sorties selected"_t.or_one("The selected sortie"),
                                   {{"count", indices.size()}}),
                               state.colors().accent)
                       .height(26));
    rows.push_back(choice_row(state, "Threat"_t, "Changes what the selected sorties send."_t,
                              say(state.editing.content()->title_of(first.prefab)),
                              for_all([threats, now = first.prefab](Sortie& sortie, int side) {
                                  sortie.prefab = turned_item(threats, now, side);
                              })));
    rows.push_back(number_row(
        state,
        {"Starts at"_t, "The second on the game's clock. The comma and the full stop nudge it."_t,
         state.preview.on_clock(first.at), 0.5F, 0, state.preview.on_clock(missions::latest_sortie),
         [&state, lead = indices.front()](missions::Draft& draft, float at) {
             missions::delay_sorties(draft, state.editing.selection,
                                     at - state.preview.on_clock(draft.mission.sorties[lead].at));
         }}));
    rows.push_back(number_row(
        state,
        {"How many"_t, "The number of attackers. They spread between the first and the last."_t,
         static_cast<float>(first.count), 1, 1, 100, for_all([](Sortie& sortie, float count) {
             missions::change_count(sortie, whole(count));
         })}));
    rows.push_back(number_row(
        state,
        {"Seconds apart"_t, "The time from each attacker to the next. At 0 they come together."_t,
         first.interval, 0.1F, 0, 30,
         for_all([](Sortie& sortie, float seconds) { sortie.interval = seconds; })}));
    if (!missions::falls(state.rules(), first)) {
        return;
    }
    const float width = state.draft().field.x;
    rows.push_back(number_row(
        state,
        {"Spacing"_t,
         "The distance from each attacker to the next. Small missiles set one another off at about 40."_t,
         missions::spacing_of(first), 5, -width, width, for_all(missions::space_out)}));
    rows.push_back(number_row(
        state,
        {"Lands at"_t, "Where the first attacker lands, from the left edge. The middle is 640."_t,
         first.to, 10, 0, width, for_all([](Sortie& sortie, float x) { sortie.to = x; })}));
}

} // namespace

std::vector<Name> threats_on_offer(const EditorState& state) {
    const Content& content = *state.editing.content();
    const ModeRules* mode = find_named(state.rules().modes, content.defaults.mode);
    const career::Attackers attackers = career::attackers_in(state.rules(), {mode});
    std::vector<Name> names;
    const auto add = [&](const auto& items, auto name_of) {
        for (const auto& item : items) {
            if (const Name name = std::invoke(name_of, item);
                std::ranges::count(names, name) == 0) {
                names.push_back(name);
            }
        }
    };
    add(attackers.threats, &career::Attacker::name);
    add(mode->attack.supply, &Weight::name);
    add(attackers.bosses, &career::Attacker::name);
    add(state.editing.opened().mission().sorties, &Sortie::prefab);
    return names;
}

std::vector<ui::Widget> attack_rows(EditorState& state) {
    std::vector<ui::Widget> tiles;
    for (const Name threat : state.threats) {
        tiles.push_back(threat_tile(state, threat));
    }
    std::vector<ui::Widget> rows =
        std::move(ui::grid(std::move(tiles), threat_columns, 2).children);
    add_sortie_rows(state, state.threats, rows);
    return rows;
}

} // namespace flakfall::app
