#include "app/screens/game_over_screen.hpp"

#include "app/screens/play_screen.hpp"
#include "app/screens/title_screen.hpp"
#include "view/lettering.hpp"

#include <fmt/format.h>

namespace flakfall {
namespace {

// The last city is seen to fall, and the player's last clicks do not land on the menu.
constexpr double shown_after = 1.3;
constexpr double fanfare_after = 2.4;

std::vector<MenuItem> items_for(Shell& shell, const World& world,
                                const std::function<void()>& go_on) {
    std::vector<MenuItem> items{
        {"Play again", [&shell] { shell.screens.restart_with<PlayScreen>(shell); }, "R"},
        {"Title screen", [&shell] { shell.screens.restart_with<TitleScreen>(shell); }, "ESC"}};
    if (world.outcome == Outcome::won) {
        items.insert(items.begin(), {"Go on endlessly", go_on});
    }
    return items;
}

} // namespace

GameOverScreen::GameOverScreen(Shell& shell, const World& world, bool new_best,
                               const std::function<void()>& go_on)
    : shell_(shell), world_(world), new_best_(new_best),
      menu_(shell, 530, items_for(shell, world, go_on)) {
    if (world.runaway) {
        fmt::print(stderr, "flakfall: {}\n", describe_runaway(world));
    }
}

void GameOverScreen::handle(const WindowEvent& event) {
    if (is_press(event, 'r')) {
        shell_.play(shell_.look().sounds.menu_select);
        shell_.screens.restart_with<PlayScreen>(shell_);
    } else if (is_press(event, Key::escape)) {
        shell_.play(shell_.look().sounds.menu_back);
        shell_.screens.restart_with<TitleScreen>(shell_);
    } else if (age_ >= shown_after) {
        menu_.handle(event);
    }
}

void GameOverScreen::update(double seconds) {
    if (new_best_ && world_.outcome != Outcome::won && age_ < fanfare_after &&
        age_ + seconds >= fanfare_after) {
        shell_.play(shell_.look().sounds.best_score);
    }
    age_ += seconds;
}

void GameOverScreen::draw(Frame& frame, bool /*on_top*/) {
    const Palette& colors = shell_.look().colors;
    DrawList& list = frame.overlay;
    if (age_ < shown_after) {
        const auto share = static_cast<float>(age_ / shown_after);
        draw_page(list, colors, "", 0, colors.text, share * share);
        return;
    }
    const bool won = world_.outcome == Outcome::won;
    draw_page(list, colors,
              world_.runaway ? "STOPPED"
              : won          ? "VICTORY"
                             : "GAME OVER",
              150, won ? colors.reward : colors.danger);
    if (world_.runaway) {
        float y = 250;
        for (const std::string& line :
             wrap(describe_runaway(world_), body_style, 700, shell_.measure)) {
            list.add(Label{line, {overlay_middle, y += 28}, body_style, colors.text, Align::centre});
        }
    } else {
        draw_figures(list);
        draw_upgrades(list);
    }
    menu_.draw(list);
}

void GameOverScreen::draw_figures(DrawList& list) const {
    const Palette& colors = shell_.look().colors;
    const std::int64_t best = shell_.scores.best(shell_.score_table());
    list.add(
        Label{with_commas(world_.score), {overlay_middle, 240}, {68, true}, colors.text, Align::centre});
    list.add(Label{new_best_  ? "NEW BEST SCORE"
                   : best > 0 ? "BEST " + with_commas(best)
                              : "",
                   {overlay_middle, 296},
                   {18, new_best_, 0.2F},
                   new_best_ ? colors.reward : colors.muted,
                   Align::centre});
    if (const auto* rounds = world_.rule<Rounds>(); rounds != nullptr && world_.setup.players > 1) {
        list.add(Label{fmt::format("PLAYER 1   {}        PLAYER 2   {}",
                                   with_commas(rounds->seats[0].score),
                                   with_commas(rounds->seats[1].score)),
                       {overlay_middle, 458},
                       {22, true},
                       colors.text,
                       Align::centre});
    }
    const std::int64_t seconds = world_.tick / ticks_per_second;
    const Statistics& statistics = world_.statistics;
    const std::vector<std::pair<std::string, std::string>> figures{
        {"WAVE", std::to_string(world_.wave)},
        {"TIME", fmt::format("{}:{:02}", seconds / 60, seconds % 60)},
        {"CITIES", std::to_string(world_.entities.count<City>(Without<Inert>{}))},
        {"SHOTS", with_commas(statistics.shots)},
        {"SHOT DOWN", with_commas(statistics.kills)},
        {"POWER-UPS", std::to_string(statistics.power_ups)},
        {"BEST CHAIN", fmt::format("×{}", statistics.longest_chain)},
    };
    constexpr float column = 130;
    add_band(list, colors, Rect::around({overlay_middle, 376}, {1160, 84}), colors.muted);
    float x = overlay_middle - column * static_cast<float>(figures.size() - 1) / 2;
    for (const auto& [caption, figure] : figures) {
        list.add(Label{caption, {x, 356}, caption_style, colors.muted, Align::centre});
        list.add(Label{figure, {x, 388}, {28, true}, colors.text, Align::centre});
        x += column;
    }
}

void GameOverScreen::draw_upgrades(DrawList& list) const {
    const auto count = static_cast<float>(world_.upgrades.size());
    const float step = std::min(54.0F, 1100 / std::max(count, 1.0F));
    Vec2 centre{overlay_middle - step * (count - 1) / 2, 458};
    for (const TakenUpgrade& taken : world_.upgrades) {
        const Upgrade* upgrade = find_named(world_.rules->upgrades, taken.name);
        list.add(Picture{upgrade != nullptr ? upgrade->icon : Name{}, centre, {40, 40}});
        list.add(Label{std::to_string(taken.level),
                       centre + Vec2{20, 20},
                       {13, true},
                       shell_.look().colors.text,
                       Align::centre});
        centre.x += step;
    }
}

} // namespace flakfall
