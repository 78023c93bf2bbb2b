#include "app/screens/results/game_over_screen.hpp"

#include "app/screens/career/place_exhibits.hpp"
#include "app/screens/results/name_screen.hpp"
#include "app/screens/stored_names.hpp"
#include "core/utf8.hpp"
#include "platform/os/console.hpp"
#include "replay/describe_runaway.hpp"
#include "sim/siege/daily.hpp"
#include "sim/siege/medals.hpp"
#include "sim/siege/run_log.hpp"
#include "view/effects/salute.hpp"
#include "view/lettering.hpp"
#include "view/scene.hpp"

#include <fmt/format.h>

#include <cmath>
#include <utility>

namespace flakfall::app {
namespace {

constexpr float triumph_seconds = 6;
constexpr int volleys_of_triumph = 4;
constexpr float blow_replay_begins = 1; // Seconds, so that the city is first seen to fall.
constexpr float blow_replay_seconds = 1.7F;
constexpr float blow_held_seconds = 0.6F;

std::vector<ui::Figure> figures_of(const World& world, const text::Translator& say) {
    const Statistics& statistics = world.statistics;
    std::vector<ui::Figure> figures{{say("Wave"_t), say.number(world.wave)},
                                    {say("Time"_t), view::as_clock(world.tick)},
                                    {say("Shots"_t), say.number(statistics.shots)},
                                    {say("Kills"_t), say.number(statistics.kills)},
                                    {say("Best chain"_t), say.number(statistics.longest_chain)}};
    if (statistics.power_ups > 0) {
        figures.push_back({say("Power-ups"_t), say.number(statistics.power_ups)});
    }
    if (const std::optional<Turns>& turns = world.play_state().turns;
        turns && world.setup.players > 1) {
        figures.insert(figures.begin(), {{say("Player 1"_t), say.number(turns->scores[0])},
                                         {say("Player 2"_t), say.number(turns->scores[1])}});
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
                               const GameResult& result, LastMoments moments, ui::Action go_on)
    : ResultScreen(ui, screens, profile, next, world, notes, result),
      killers_(build_.is_empty() ? std::vector<Killer>{} : killers_in(world, ui_.look())),
      blow_(final_blow_in(world, *ui_.content)), moments_(std::move(moments)),
      go_on_(std::move(go_on)) {
    if (world.outcome == Outcome::won) {
        prelude_seconds_ = triumph_seconds;
    } else if (replays_blow()) {
        prelude_seconds_ = blow_replay_begins + blow_replay_seconds + blow_held_seconds;
    }
    if (world.runaway) {
        platform::print_error(fmt::format("flakfall: {}\n", describe_runaway(world)));
    }
}

ResultScreen::Menu GameOverScreen::menu(const text::Translator& say) {
    Menu buttons{.back = "Title screen"_t};
    if (world_.outcome == Outcome::won) {
        buttons.main.push_back({.label = say("Keep going"_t),
                                .press = go_on_,
                                .detail = say("Endless waves, ever harder"_t)});
    }
    buttons.main.push_back(
        again_button(is_new_day(next_, world_) ? "Play today's game"_t : "Play again"_t));
    if (placing_.rank > 0) {
        buttons.main.push_back({.label = say("Sign your score"_t),
                                .press = [this] { ask_for_name(); },
                                .detail = profile_.settings().name});
    }
    if (battery_of(*world_.rules, world_.setup) != nullptr &&
        world_.mode_part<Daily>() == nullptr) {
        buttons.footer.push_back({say("Batteries"_t), [this] { open_batteries(); }});
    }
    if (world_.mode_part<Daily>() != nullptr && notes_.scored) {
        buttons.footer.push_back({say("Copy result"_t), [this] { copy_daily_result(); }});
    }
    if (!build_.is_empty()) {
        buttons.footer.push_back(build_.button());
    }
    return buttons;
}

void GameOverScreen::copy_daily_result() {
    const text::Translator say = ui_.look().translator(world_.rules->names);
    const Battery* battery = battery_of(*world_.rules, world_.setup);
    const std::string& link = ui_.host.link_prefix;
    ui_.host.copy(text::side_by_side(
        {say("Flakfall daily {date}"_t, {{"date", write_date(world_.setup.seed)}}),
         battery != nullptr ? say(battery->title) : "",
         world_.outcome == Outcome::won
             ? say("Won with {count} cities"_t.or_one("Won with one city"),
                   {{"count", achieved(world_).cities}})
             : say("Wave {wave}"_t, {{"wave", world_.wave}}),
         describe_points(world_.score, say), notes_.assisted ? say("assisted"_t) : "",
         notes_.mods != 0 ? say("with mods"_t) : "", link.substr(0, link.rfind('#'))}));
    ui_.notices.add_news({"Your result is copied. Paste it to a friend."_t});
}

/// Opens the battery screen at whatever has just been unlocked.
void GameOverScreen::open_batteries() {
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
}

void GameOverScreen::ask_for_name() {
    screens_.open<NameScreen>(
        ui_, screens_, profile_.settings().name, [this](const std::string& name) {
            profile_.records.scores.rename(notes_.id, name);
            profile_.preferences.change([&](storage::Settings& settings) { settings.name = name; });
        });
}

/// The turrets salute in the fires of the build that won, under turning rays.
void GameOverScreen::draw_triumph(Frame& frame) const {
    constexpr int rays = 14;
    constexpr Vec2 sun{overlay_middle, 250};
    std::vector<Name> fires = view::fires_of_build(world_).all();
    if (fires.empty()) {
        std::ranges::transform(ui_.look().fires, std::back_inserter(fires), &FireLook::name);
    }
    const float shown = view::presence(age(), triumph_seconds + 0.4F);
    view::draw_salute({world_, ui_.look(), 1, frame.field}, fires, volleys_of_triumph, age());
    for (int ray = 0; ray < rays && shown > 0; ++ray) {
        const Vec2 way = direction_of(static_cast<float>(ray) * 360 / rays + 5 * age());
        frame.field.add(Stroke{sun, sun + way * 820 * clamp01(age()), 0,
                               colors().reward.faded(0.3F * shown), 170, colors().warning.faded(0),
                               Blend::add});
    }
    view::add_band(frame.overlay, colors(), Rect::around({overlay_middle, 312}, {1100, 270}),
                   colors().reward, 0.75F * view::presence(age(), triumph_seconds));
}

void GameOverScreen::update(double seconds) {
    const auto volleys_heard = [this] {
        return std::floor((age() - view::salute_climb_seconds) / view::seconds_between_volleys);
    };
    const float before = volleys_heard();
    ResultScreen::update(seconds);
    if (celebrates() && volleys_heard() > before && volleys_heard() < volleys_of_triumph) {
        ui_.play(ui_.look().sounds.salute);
    }
}

/// Replays the last second, slowing to a stop just before the hit. That frame stays behind the
/// result.
void GameOverScreen::draw_scene(Frame& frame) {
    if (celebrates() && !frame.field.pixelated) {
        draw_triumph(frame);
    }
    const float played = (age() - blow_replay_begins) / blow_replay_seconds;
    if (!blow_ || played < 0) {
        return;
    }
    const float left = 1 - clamp01(played);
    if (replays_blow()) {
        frame.field = moments_.at(1 - left * std::sqrt(left));
    }
    const Vec2 place = Viewport{overlay_size, ui_.window_size}.to_sheet(
        view::field_viewport(world_, ui_.window_size).to_pixels(blow_->blow.where));
    const float closing = ui_.look().accessibility.calm ? 0 : left;
    frame.overlay.add(Ring{place - Vec2{0, 24}, 84 + 110 * closing * closing, 3,
                           colors().danger.faded(clamp01(played * 4))});
}

ui::Widget GameOverScreen::prelude(const text::Translator& say) {
    if (replays_blow() && age() >= blow_replay_begins) {
        return ui::column(blow_panel(ui_, *blow_).width(520).height(170)).padding(0, 35);
    }
    if (world_.outcome != Outcome::won) {
        return {};
    }
    const auto shown_from = [&](float start, Color color) {
        return color.faded(view::presence(age() - start, prelude_seconds_ + 0.2F - start));
    };
    ui::Widget lines =
        ui::column(verdict(say("Victory"_t), 104, shown_from(0.1F, colors().reward)).height(140))
            .height(360);
    if (const auto* victory = world_.mode_part<Victory>()) {
        const std::string saved =
            say("{count} cities saved"_t.or_one("One city saved"), {{"count", victory->cities}});
        lines.add(ui::line(upper_case(saved), {28, false, 0.16F}, shown_from(0.7F, colors().text),
                           Align::centre)
                      .shadowed()
                      .height(50));
        lines.add(ui::line(victory->bonus() > 0 ? "+" + say.number(victory->bonus()) : "",
                           {52, true}, shown_from(1.2F, colors().reward), Align::centre)
                      .shadowed()
                      .height(70));
    }
    return ui::column(std::move(lines)).centred();
}

std::string GameOverScreen::describe_placing(const text::Translator& say) const {
    const std::int64_t best =
        profile_.records.scores.best(storage::table_for(notes_, *world_.rules));
    if (placing_.new_best || !notes_.scored) {
        return say(placing_.new_best ? "New best score"_t : "Not scored"_t);
    }
    return text::side_by_side(
        {placing_.rank > 0 ? say("Number {rank} in the top ten"_t, {{"rank", placing_.rank}}) : "",
         best > 0 ? say("Best {score}"_t, {{"score", best}}) : ""});
}

ui::Widget GameOverScreen::panels() const {
    ui::Widget all = ui::row().gap(12).centred();
    if (const auto* victory = world_.mode_part<Victory>();
        world_.outcome == Outcome::won && victory != nullptr && victory->bonus() > 0) {
        all.add(bonus_panel(ui_, world_, *victory));
    } else if (blow_) {
        all.add(blow_panel(ui_, *blow_));
    }
    if (!killers_.empty()) {
        all.add(killers_panel(ui_, killers_));
    }
    const float height = 280.0F - (news_.exhibits.empty() ? 0.0F : 84.0F) -
                         (route_of(world_).size() > 1 ? 46.0F : 0.0F);
    if (!build_.is_empty()) {
        all.add(build_.panel({all.children.size() > 1 ? 392.0F : 594.0F, height}));
    }
    for (ui::Widget& panel : all.children) {
        panel.width(594);
    }
    return all.height(ui_.is_small() ? 150 : height).rigid().width(1200).grow();
}

ui::Widget GameOverScreen::summary(const text::Translator& say) {
    const bool won = world_.outcome == Outcome::won;
    ui::Widget whole =
        ui::column(ui::spacer(14), verdict(say(world_.runaway ? "Stopped"_t
                                               : won          ? "Victory"_t
                                                              : "Game over"_t),
                                           40, won ? colors().reward : colors().danger)
                                       .width(560)
                                       .height(50));
    if (world_.runaway) {
        return whole.add(
            ui::paragraph(describe_runaway(world_), view::body_style, colors().text, Align::centre)
                .width(700)
                .grow());
    }
    whole.add(
        ui::line(say.number(world_.score), {50, true}, colors().text, Align::centre).shadowed());
    whole.add(ui::line(upper_case(describe_placing(say)), {15, placing_.new_best, 0.2F},
                       placing_.rank > 0 ? colors().reward : colors().muted, Align::centre)
                  .shadowed()
                  .height(30));
    return whole.add(ui::column(panels(), ui::figures(colors(), figures_of(world_, say), 60),
                                route_strip(ui_, world_), news_row(say))
                         .gap(10)
                         .grow());
}

} // namespace flakfall::app
