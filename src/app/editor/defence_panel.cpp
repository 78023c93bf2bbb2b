#include "app/editor/form_rows.hpp"
#include "app/editor/panels.hpp"
#include "missions/files/new_missions.hpp"
#include "sim/components/turret.hpp"
#include "ui/widgets/frames.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>
#include <vector>

namespace flakfall::app {
namespace {

using missions::Thing;

constexpr std::size_t card_columns = 8;

ui::Widget add_post_button(EditorState& state, Thing::Kind kind) {
    const bool is_city = kind == Thing::Kind::city;
    const Mode& mode = state.preview.world().mode();
    const bool has_room = std::ssize(missions::posts_of(state.draft(), kind)) <
                              std::min(mode.turrets, most_turrets) - (is_city ? 1 : 0) &&
                          (!is_city || mode.city);
    const auto add = [&state, kind] {
        state.editing.change("", [&](missions::Draft& draft) {
            state.editing.selection = {missions::add_post(draft, kind)};
        });
    };
    return tool_button(
        state, is_city ? "Add a city"_t : "Add a turret"_t,
        has_room ? "Brings back one that was deleted."_t
                 : "There is room for no more. To have fewer, select one and press Delete."_t,
        has_room ? add : ui::Action{});
}

void add_health_row(EditorState& state, std::vector<ui::Widget>& rows) {
    missions::Selection posts = state.editing.selection;
    std::erase_if(posts, [](const Thing& thing) { return thing.kind < Thing::Kind::turret; });
    if (posts.empty()) {
        return;
    }
    const int health =
        missions::posts_of(state.draft(), posts.begin()->kind)[posts.begin()->index].health;
    rows.push_back(number_row(
        state,
        {"Health"_t,
         "The percentage that the selected turrets and cities start with. At 0 they are ruins."_t,
         static_cast<float>(health), 10, 0, 100, [posts](missions::Draft& draft, float percent) {
             for (const Thing& post : posts) {
                 missions::posts_of(draft, post.kind)[post.index].health = whole(percent);
             }
         }}));
}

int level_in(const Weights& cards, Name card) {
    const Weight* held = find_named(cards, card);
    return held != nullptr ? whole(held->weight) : 0;
}

bool suits(const Card& card, Name battery) {
    return card.batteries.empty() || std::ranges::count(card.batteries, battery) > 0;
}

ui::Widget card_tile(EditorState& state, const Card& card) {
    const text::Translator say = state.translator();
    const int level = level_in(state.draft().mission.cards, card.name);
    const auto raise = [&state, name = card.name, next = level < card.levels ? level + 1 : 0] {
        state.editing.change("", [&](missions::Draft& draft) {
            Weights& cards = draft.mission.cards;
            std::erase_if(cards, [&](const Weight& held) { return held.name == name; });
            if (next > 0) {
                cards.push_back({name, static_cast<float>(next)});
            }
            std::ranges::sort(cards, {}, [&](const Weight& held) {
                return state.editing.names.spell(held.name);
            }); // As the loader reads them.
        });
    };
    return ui::stack(
               ui::icon(card.icon, {30, 30}, Color{}.faded(level > 0 ? 1 : 0.8F)),
               ui::column(ui::filler(), ui::line(level > 0 ? std::to_string(level) : "", {13, true},
                                                 state.colors().reward, Align::right)
                                            .shadowed()))
        .padding(3, 1)
        .height(38)
        .repeats()
        .named(fmt::format("card {}", state.editing.names.spell(card.name)))
        .with_help(say("Each click raises the card a level, and one more takes it away."_t))
        .focusable()
        .with_tip(ui::tip(state.colors(), say(card.title), {say(card.text), say(card.drawback)}))
        .on_press(raise)
        .painted([level](const ui::Canvas& canvas) {
            ui::add_frame(canvas.list, canvas.colors, canvas.box.grown(-1),
                          level > 0 ? canvas.colors.reward : canvas.colors.muted,
                          level > 0 || canvas.pointed);
        });
}

} // namespace

std::vector<ui::Widget> defence_rows(EditorState& state) {
    const text::Translator say = state.translator();
    const Rules& rules = state.rules();
    const Mission& mission = state.draft().mission;
    std::vector<Name> batteries{Name{}};
    for (const Battery* battery : batteries_of(rules, state.editing.content()->defaults.mode)) {
        batteries.push_back(battery->name);
    }
    const Battery* battery = find_named(rules.batteries, mission.battery);
    std::vector<ui::Widget> rows;
    rows.push_back(choice_row(state, "Battery"_t, "The guns that the player has."_t,
                              battery != nullptr ? say(battery->title) : say("Plain guns"_t),
                              [batteries](missions::Draft& draft, int side) {
                                  draft.mission.battery =
                                      turned_item(batteries, draft.mission.battery, side);
                              }));
    rows.push_back(
        ui::paragraph(battery != nullptr ? say(battery->text) : "", {14}, state.colors().muted));
    const World& world = state.preview.world();
    const auto* turret = world.prefab_part<Turret>(world.mode().outer_turret);
    const int ammo = mission.ammo > 0 || turret == nullptr ? mission.ammo : turret->ammo;
    rows.push_back(number_row(
        state,
        {"Shots per turret"_t, "Few shots make a puzzle."_t, static_cast<float>(ammo), 1, 1, 999,
         [](missions::Draft& draft, float shots) { draft.mission.ammo = whole(shots); }}));
    const Name with_special{missions::special_mission_mode};
    if (find_named(rules.modes, with_special) != nullptr &&
        (mission.mode == with_special || mission.mode == Name{missions::plain_mission_mode})) {
        rows.push_back(switch_row(state, "Special"_t,
                                  "Whether the player has the battery's special."_t,
                                  mission.mode == with_special, missions::give_special));
    }
    rows.push_back(ui::caption(say("Turrets and cities"_t), state.colors().accent).height(26));
    rows.push_back(ui::row(add_post_button(state, Thing::Kind::turret),
                           add_post_button(state, Thing::Kind::city))
                       .gap(6));
    add_health_row(state, rows);
    if (battery != nullptr && battery->middle) {
        rows.push_back(ui::paragraph(
            say("Of three turrets or more, the middle ones differ: {text} To keep them alone, give the others no health."_t,
                {{"text", say(battery->middle)}}),
            {14}, state.colors().muted));
    }
    return rows;
}

std::vector<ui::Widget> card_rows(EditorState& state) {
    const Mission& mission = state.draft().mission;
    const Battery* usual = battery_of(state.rules(), {state.editing.content()->defaults.mode});
    const Name battery = mission.battery || usual == nullptr ? mission.battery : usual->name;
    std::vector<ui::Widget> rows;
    const auto add_family = [&](Name family, const std::string& title) {
        std::vector<ui::Widget> tiles;
        for (const Card& card : state.rules().cards) {
            const Name own = card.families.empty() ? Name{} : card.families[0];
            if ((find_named(state.rules().families, own) != nullptr ? own : Name{}) == family &&
                ((card.lasts() && card.weight > 0 && suits(card, battery)) ||
                 level_in(mission.cards, card.name) > 0)) {
                tiles.push_back(card_tile(state, card));
            }
        }
        if (!tiles.empty()) {
            rows.push_back(ui::caption(title, state.colors().accent).height(22));
            std::ranges::move(ui::grid(std::move(tiles), card_columns, 2).children,
                              std::back_inserter(rows));
        }
    };
    for (const Family& family : state.rules().families) {
        add_family(family.name, state.translator()(family.title));
    }
    add_family({}, state.translator()("Other cards"_t));
    return rows;
}

} // namespace flakfall::app
