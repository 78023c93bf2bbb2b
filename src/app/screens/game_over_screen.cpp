#include "app/screens/game_over_screen.hpp"

#include "app/screens/name_screen.hpp"
#include "platform/console.hpp"
#include "replay/describe_runaway.hpp"
#include "sim/components/city.hpp"
#include "sim/siege/upgrades.hpp"
#include "ui/figures.hpp"

#include <fmt/format.h>

namespace flakfall {

GameOverScreen::GameOverScreen(AppContext& app, const World& world, const GameNotes& notes,
                               Placing placing, const std::function<void()>& go_on)
    : ResultScreen(app, world, notes, placing, {488, 460}) {
    if (world.runaway) {
        print_error(fmt::format("flakfall: {}\n", describe_runaway(world)));
    }
    std::vector<MenuItem> column{again_item("Play again")};
    if (world.outcome == Outcome::won) {
        column.insert(column.begin(), {"Go on endlessly", go_on});
    }
    if (placing.rank > 0) {
        column.push_back(name_item());
    }
    menu_.replace(std::move(column), {replay_item(), back_item("Title screen")});
}

MenuItem GameOverScreen::name_item() {
    const auto rename = [this](const std::string& name) {
        app_.records.scores.rename(notes_.id, name);
        app_.preferences.change([&](Settings& settings) { settings.name = name; });
    };
    return {.label = "Name",
            .choose = [this, rename] { app_.screens.open<NameScreen>(app_, rename); },
            .paint =
                [this](DrawList& list, Rect box, Color ink) {
                    const std::string text = "NAME:  " + app_.settings().name;
                    list.add(Label{text, box.centre(),
                                   fitted({21, false, 0.06F}, text, box.size.x - 30, app_.measure),
                                   ink, Align::centre});
                }};
}

void GameOverScreen::draw_body(DrawList& list) {
    const bool won = world_.outcome == Outcome::won;
    add_shadowed(list, colors(),
                 {world_.runaway ? "STOPPED"
                  : won          ? "VICTORY"
                                 : "GAME OVER",
                  {overlay_middle, 110},
                  heading_style,
                  won ? colors().reward : colors().danger,
                  Align::centre});
    if (world_.runaway) {
        add_paragraph(list, app_.measure,
                      {describe_runaway(world_), {overlay_middle, 250}, body_style, colors().text},
                      700);
        return;
    }
    const Statistics& statistics = world_.statistics;
    draw_score(list);
    draw_figures(list, colors(), 336,
                 {{"WAVE", std::to_string(world_.wave)},
                  {"TIME", as_clock(world_.tick)},
                  {"CITIES", std::to_string(world_.entities.count<City>(Without<Inert>{}))},
                  {"SHOTS", with_commas(statistics.shots)},
                  {"SHOT DOWN", with_commas(statistics.kills)},
                  {"POWER-UPS", std::to_string(statistics.power_ups)},
                  {"BEST CHAIN", fmt::format("×{}", statistics.longest_chain)}});
    draw_upgrades(list);
}

void GameOverScreen::draw_score(DrawList& list) const {
    const std::int64_t best = app_.records.scores.best(table_for(notes_, *world_.rules));
    const std::string standing =
        placing_.new_best ? "NEW BEST SCORE"
        : !notes_.scored  ? "NOT SCORED"
        : placing_.rank > 0
            ? fmt::format("NUMBER {} OF THE TOP TEN  ·  BEST {}", placing_.rank, with_commas(best))
        : best > 0 ? "BEST " + with_commas(best)
                   : "";
    list.add(Label{with_commas(world_.score),
                   {overlay_middle, 200},
                   {68, true},
                   colors().text,
                   Align::centre});
    list.add(Label{standing,
                   {overlay_middle, 256},
                   {18, placing_.new_best, 0.2F},
                   placing_.rank > 0 ? colors().reward : colors().muted,
                   Align::centre});
    if (const std::optional<Turns>& turns = world_.rulings().turns;
        turns && world_.setup.players > 1) {
        list.add(Label{fmt::format("PLAYER 1   {}        PLAYER 2   {}",
                                   with_commas(turns->scores[0]), with_commas(turns->scores[1])),
                       {overlay_middle, 418},
                       {22, true},
                       colors().text,
                       Align::centre});
    }
}

void GameOverScreen::draw_upgrades(DrawList& list) const {
    const auto count = static_cast<float>(taken_upgrades(world_).size());
    const float step = std::min(54.0F, 1100 / std::max(count, 1.0F));
    Vec2 centre{overlay_middle - step * (count - 1) / 2, 414};
    for (const TakenUpgrade& taken : taken_upgrades(world_)) {
        const Upgrade* upgrade = find_named(world_.rules->upgrades, taken.name);
        list.add(Picture{upgrade != nullptr ? upgrade->icon : Name{}, centre, {40, 40}});
        list.add(Label{std::to_string(taken.level),
                       centre + Vec2{20, 20},
                       {13, true},
                       colors().text,
                       Align::centre});
        centre.x += step;
    }
}

} // namespace flakfall
