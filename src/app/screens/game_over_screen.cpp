#include "app/screens/game_over_screen.hpp"

#include "app/screens/battery_screen.hpp"
#include "app/screens/name_screen.hpp"
#include "platform/console.hpp"
#include "replay/describe_runaway.hpp"
#include "sim/components/city.hpp"
#include "sim/siege/daily.hpp"
#include "ui/figures.hpp"

#include <fmt/format.h>

namespace flakfall {

GameOverScreen::GameOverScreen(AppContext& app, const World& world, const GameNotes& notes,
                               const GameResult& result, const std::function<void()>& go_on)
    : ResultScreen(app, world, notes, result, {476, 460, 52}), build_(app, world) {
    if (world.runaway) {
        print_error(fmt::format("flakfall: {}\n", describe_runaway(world)));
    }
    std::vector<MenuItem> column{again_item("Play again")};
    if (world.outcome == Outcome::won) {
        column.insert(column.begin(), {"Go on endlessly", go_on});
    }
    if (placing_.rank > 0) {
        column.push_back(name_item());
    }
    std::vector<MenuItem> row;
    if (battery_of(*world.rules, world.setup) != nullptr && world.rule<Daily>() == nullptr) {
        row.push_back(batteries_item());
    }
    if (!build_.is_empty()) {
        row.push_back(build_.item());
    }
    menu_.replace(std::move(column), footer_with(std::move(row), "Title screen"));
}

/// It opens at what has just been unlocked.
MenuItem GameOverScreen::batteries_item() {
    return {"Batteries", [this] {
                GameChoice& choice = app_.choice;
                if (news_.battery) {
                    choice.battery = news_.battery;
                    choice.alert = 0;
                } else if (news_.alert > 0) {
                    choice.alert = news_.alert;
                }
                go_back();
                if (battery_of(app_.rules(), {choice.mode}) != nullptr) {
                    app_.screens.open<BatteryScreen>(app_);
                }
            }};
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
    const float top = news_.exhibits.empty() ? 110 : 62;
    add_shadowed(list, colors(),
                 {world_.runaway ? "STOPPED"
                  : won          ? "VICTORY"
                                 : "GAME OVER",
                  {overlay_middle, top},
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
    draw_score(list, top + 66);
    draw_figures(list, colors(), top + 178,
                 {{"WAVE", std::to_string(world_.wave)},
                  {"TIME", as_clock(world_.tick)},
                  {"CITIES", std::to_string(world_.entities.count<City>(Without<Inert>{}))},
                  {"SHOTS", with_commas(statistics.shots)},
                  {"SHOT DOWN", with_commas(statistics.kills)},
                  {"POWER-UPS", std::to_string(statistics.power_ups)},
                  {"BEST CHAIN", fmt::format("×{}", statistics.longest_chain)}});
    build_.draw(list, top + 254);
    std::vector<Rect> plaques(std::min<std::size_t>(news_.exhibits.size(), 3));
    float x = overlay_middle - 202 * static_cast<float>(plaques.size() + 1);
    for (Rect& plaque : plaques) {
        plaque = Rect::around({x += 404, 400}, {390, 80});
    }
    draw_news(list, plaques);
}

void GameOverScreen::draw_score(DrawList& list, float y) const {
    const std::int64_t best = app_.records.scores.best(table_for(notes_, *world_.rules));
    const std::string standing =
        placing_.new_best ? "NEW BEST SCORE"
        : !notes_.scored  ? "NOT SCORED"
        : placing_.rank > 0
            ? fmt::format("NUMBER {} OF THE TOP TEN  ·  BEST {}", placing_.rank, with_commas(best))
        : best > 0 ? "BEST " + with_commas(best)
                   : "";
    list.add(Label{
        with_commas(world_.score), {overlay_middle, y}, {60, true}, colors().text, Align::centre});
    list.add(Label{standing,
                   {overlay_middle, y + 48},
                   {18, placing_.new_best, 0.2F},
                   placing_.rank > 0 ? colors().reward : colors().muted,
                   Align::centre});
    if (const std::optional<Turns>& turns = world_.rulings().turns;
        turns && world_.setup.players > 1) {
        list.add(Label{fmt::format("PLAYER 1   {}        PLAYER 2   {}",
                                   with_commas(turns->scores[0]), with_commas(turns->scores[1])),
                       {overlay_middle, y + 230},
                       {22, true},
                       colors().text,
                       Align::centre});
    }
}

} // namespace flakfall
