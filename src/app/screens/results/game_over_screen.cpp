#include "app/screens/results/game_over_screen.hpp"

#include "app/screens/results/name_screen.hpp"
#include "app/screens/results/result_panels.hpp"
#include "core/utf8.hpp"
#include "platform/os/console.hpp"
#include "replay/describe_runaway.hpp"
#include "sim/siege/daily.hpp"
#include "ui/figures.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

namespace flakfall::app {

namespace {

constexpr float triumph_seconds = 3;
constexpr float blow_replay_begins = 1; // Seconds, so that the city is first seen to fall.
constexpr float blow_replay_seconds = 1.7F;
constexpr float blow_held_seconds = 0.6F;

std::vector<ui::Figure> figures_of(const World& world) {
    const Statistics& statistics = world.statistics;
    std::vector<ui::Figure> figures{{"WAVE", std::to_string(world.wave)},
                                    {"TIME", view::as_clock(world.tick)},
                                    {"SHOTS", view::with_commas(statistics.shots)},
                                    {"KILLS", view::with_commas(statistics.kills)},
                                    {"BEST CHAIN", std::to_string(statistics.longest_chain)}};
    if (statistics.power_ups > 0) {
        figures.push_back({"POWER-UPS", std::to_string(statistics.power_ups)});
    }
    if (const std::optional<Turns>& turns = world.play_state().turns;
        turns && world.setup.players > 1) {
        figures.insert(figures.begin(), {{"PLAYER 1", view::with_commas(turns->scores[0])},
                                         {"PLAYER 2", view::with_commas(turns->scores[1])}});
    }
    return figures;
}

/// Whether the game was a daily one, and the next game will be another day's.
bool is_new_day(const NextGame& next, const World& world) {
    return world.mode_part<Daily>() != nullptr && !next.rival && !next.choice.date &&
           world.setup.seed != date_at(play::seconds_since_1970());
}

} // namespace

GameOverScreen::GameOverScreen(ui::UiContext& ui, Navigator& screens, Profile& profile,
                               NextGame& next, const World& world, const GameNotes& notes,
                               const GameResult& result, LastMoments moments,
                               const std::function<void()>& go_on)
    : ResultScreen(ui, screens, profile, next, world, notes, result), build_(ui, screens, world),
      killers_(build_.is_empty() ? std::vector<Killer>{} : killers_in(world, ui_.look())),
      blow_(final_blow_in(world, *ui_.content)), moments_(std::move(moments)) {
    if (world.outcome == Outcome::won) {
        prelude_seconds_ = triumph_seconds;
    } else if (replays_blow()) {
        prelude_seconds_ = blow_replay_begins + blow_replay_seconds + blow_held_seconds;
    }
    if (world.runaway) {
        platform::print_error(fmt::format("flakfall: {}\n", describe_runaway(world)));
    }
    std::vector<ui::MenuItem> column{
        again_item(is_new_day(next, world) ? "Play today's game" : "Play again")};
    if (world.outcome == Outcome::won) {
        column.insert(
            column.begin(),
            {.label = "Keep going", .choose = go_on, .detail = "Endless waves, ever harder"});
    }
    if (placing_.rank > 0) {
        column.push_back(name_item());
    }
    std::vector<ui::MenuItem> row;
    if (battery_of(*world.rules, world.setup) != nullptr && world.mode_part<Daily>() == nullptr) {
        row.push_back(batteries_item());
    }
    if (!build_.is_empty()) {
        row.push_back(build_.item());
    }
    menu_.replace(std::move(column), footer_with(std::move(row), "Title screen"));
}

/// A menu item that opens the battery screen at whatever has just been unlocked.
ui::MenuItem GameOverScreen::batteries_item() {
    return {"Batteries", [this] {
                play::GameChoice& choice = next_.choice;
                if (news_.battery) {
                    choice.battery = news_.battery;
                    choice.alert = 0;
                } else if (news_.alert > 0) {
                    choice.alert = news_.alert;
                }
                go_back();
                if (battery_of(ui_.rules(), {choice.mode}) != nullptr) {
                    screens_.open_batteries();
                }
            }};
}

ui::MenuItem GameOverScreen::name_item() {
    const auto rename = [this](const std::string& name) {
        profile_.records.scores.rename(notes_.id, name);
        profile_.preferences.change([&](storage::Settings& settings) { settings.name = name; });
    };
    return {.label = "Your name",
            .choose =
                [this, rename] {
                    screens_.open<NameScreen>(ui_, screens_, profile_.settings().name, rename);
                },
            .paint =
                [this](DrawList& list, Rect box, Color ink) {
                    list.add(Label{"SIGN YOUR SCORE",
                                   box.centre() - Vec2{0, 9},
                                   {20, ink == colors().text, 0.1F},
                                   ink,
                                   Align::centre});
                    ui::add_line(list, ui_.measure,
                                 {profile_.settings().name,
                                  box.centre() + Vec2{0, 13},
                                  {14},
                                  colors().reward,
                                  Align::centre},
                                 box.size.x - 20);
                }};
}

void GameOverScreen::draw_scene(Frame& frame) {
    if (world_.outcome == Outcome::won && age() < prelude_seconds_) {
        draw_triumph(frame.overlay);
    } else if (blow_) {
        draw_blow(frame);
    }
}

void GameOverScreen::draw_triumph(DrawList& list) const {
    const auto shown_from = [&](float start) {
        return view::presence(age() - start, prelude_seconds_ + 0.2F - start);
    };
    draw_verdict(list, "VICTORY", 250, 104, colors().reward.faded(shown_from(0.1F)));
    if (const auto* victory = world_.mode_part<Victory>()) {
        view::add_shadowed(list, colors(),
                           {upper_case(describe_cities_saved(victory->cities)),
                            {overlay_middle, 345},
                            {28, false, 0.16F},
                            colors().text.faded(shown_from(0.7F)),
                            Align::centre});
        if (victory->bonus() > 0) {
            view::add_shadowed(list, colors(),
                               {fmt::format("+{}", view::with_commas(victory->bonus())),
                                {overlay_middle, 405},
                                {52, true},
                                colors().reward.faded(shown_from(1.2F)),
                                Align::centre});
        }
    }
}

/// Replays the last second, slowing to a stop just before the hit. That frame stays behind the
/// result.
void GameOverScreen::draw_blow(Frame& frame) const {
    DrawList& list = frame.overlay;
    const float played = (age() - blow_replay_begins) / blow_replay_seconds;
    if (played < 0) {
        return;
    }
    if (replays_blow()) {
        const float left = 1 - clamp01(played);
        frame.field = moments_.at(1 - left * std::sqrt(left));
    }
    const Vec2 place = Viewport{overlay_size, ui_.window_size}.to_sheet(
        view::field_viewport(world_, ui_.window_size).to_pixels(blow_->blow.where));
    const float closing = ui_.look().accessibility.calm ? 0 : 1 - clamp01(played);
    list.add(Ring{place - Vec2{0, 24}, 84 + 110 * closing * closing, 3,
                  colors().danger.faded(clamp01(played * 4))});
    if (replays_blow() && age() < prelude_seconds_) {
        const Rect box = Rect::around({overlay_middle, 120}, {520, 170});
        draw_blow_panel(list, ui_, *blow_, box);
    }
}

void GameOverScreen::draw_body(DrawList& list) {
    const bool won = world_.outcome == Outcome::won;
    draw_verdict(list,
                 world_.runaway ? "STOPPED"
                 : won          ? "VICTORY"
                                : "GAME OVER",
                 40, 40, won ? colors().reward : colors().danger);
    if (world_.runaway) {
        view::add_paragraph(
            list, ui_.measure,
            {describe_runaway(world_), {overlay_middle, 250}, view::body_style, colors().text},
            700);
        return;
    }
    draw_score(list);
    constexpr float gap = 10;
    constexpr float figures_height = 60;
    const float news_height = news_.exhibits.empty() ? 0 : 74 + gap;
    Rect room{{ui::page_area.corner.x, 154}, {ui::page_area.size.x, 350}};
    draw_panels(list, ui::take_top(room, room.size.y - figures_height - gap - news_height));
    ui::take_top(room, gap);
    ui::draw_figures(list, ui_, ui::take_top(room, figures_height), figures_of(world_));
    ui::take_top(room, gap);
    draw_news(list, room);
}

void GameOverScreen::draw_panels(DrawList& list, Rect row) const {
    constexpr float gap = 12;
    std::vector<std::function<void(Rect)>> panels;
    if (const auto* victory = world_.mode_part<Victory>();
        world_.outcome == Outcome::won && victory != nullptr && victory->bonus() > 0) {
        panels.emplace_back(
            [&, victory](Rect box) { draw_bonus_panel(list, ui_, world_, *victory, box); });
    } else if (blow_) {
        panels.emplace_back([&](Rect box) { draw_blow_panel(list, ui_, *blow_, box); });
    }
    if (!killers_.empty()) {
        panels.emplace_back([&](Rect box) { draw_killers_panel(list, ui_, killers_, box); });
    }
    if (!build_.is_empty()) {
        panels.emplace_back([&](Rect box) { build_.draw(list, box); });
    }
    const auto count = static_cast<float>(panels.size());
    const float step = (row.size.x + gap) / std::max(count, 2.0F);
    float x = row.centre().x - step * (count + 1) / 2;
    for (const auto& draw_panel : panels) {
        draw_panel(Rect::around({x += step, row.centre().y}, {step - gap, row.size.y}));
    }
}

void GameOverScreen::draw_score(DrawList& list) const {
    const std::int64_t best =
        profile_.records.scores.best(storage::table_for(notes_, *world_.rules));
    const std::string standing = placing_.new_best ? "NEW BEST SCORE"
                                 : !notes_.scored  ? "NOT SCORED"
                                 : placing_.rank > 0
                                     ? fmt::format("NUMBER {} IN THE TOP TEN  ·  BEST {}",
                                                   placing_.rank, view::with_commas(best))
                                 : best > 0 ? fmt::format("BEST {}", view::with_commas(best))
                                            : "";
    view::add_shadowed(list, colors(),
                       {view::with_commas(world_.score),
                        {overlay_middle, 93},
                        {50, true},
                        colors().text,
                        Align::centre});
    view::add_shadowed(list, colors(),
                       {standing,
                        {overlay_middle, 134},
                        {15, placing_.new_best, 0.2F},
                        placing_.rank > 0 ? colors().reward : colors().muted,
                        Align::centre});
}

} // namespace flakfall::app
