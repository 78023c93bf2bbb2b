#include "app/screens/results/result_screen.hpp"

#include "app/controls/actions.hpp"
#include "app/screens/career/gallery_screen.hpp"
#include "core/utf8.hpp"
#include "ui/fireworks.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace flakfall::app {
namespace {

// Times in seconds after the prelude.
constexpr double menu_after = 0.5; // Later if the player is still firing.
constexpr double fanfare_after = 1.1;
constexpr double settled_after = 5;

constexpr float unskipped_seconds = 1.5F; // Of the prelude, in which a press may be a late shot.
constexpr float veil_seconds = 0.4F;
constexpr ui::Hotkey again_key{"key:R", "pad:y"};
constexpr std::size_t most_plaques = 3;

ui::Widget news_plaque(const Palette& colors, const ui::Exhibit& news) {
    return ui::row(ui::portrait(news.portrait, news.state).width(70).height(58).rigid(),
                   ui::column(ui::line(upper_case(news.caption), {13, true, 0.1F}, news.color),
                              ui::line(news.title, {21, true}, colors.text),
                              ui::line(news.summary, {14}, mix(colors.muted, colors.text, 0.4F)))
                       .gap(2)
                       .centred()
                       .width(1)
                       .grow())
        .gap(8)
        .padding(8, 3)
        .width(508)
        .painted(ui::frame(news.color, true));
}

} // namespace

ResultScreen::ResultScreen(ui::UiContext& ui, Navigator& screens, Profile& profile, NextGame& next,
                           const World& world, GameNotes notes, GameResult result)
    : PageScreen(ui, screens), profile_(profile), next_(next), world_(world),
      notes_(std::move(notes)), placing_(result.placing), news_(std::move(result.news)) {
    interface_.wait_for_calm();
}

bool ResultScreen::is_menu_due() const {
    return age_ >= double{prelude_seconds_} + menu_after;
}

bool ResultScreen::is_static() const {
    return !interface_.is_waiting() &&
           age_ > (celebrates() ? double{ui::fireworks_seconds}
                                : double{prelude_seconds_} + settled_after);
}

void ResultScreen::go_back() {
    screens_.go_to_title();
}

ui::Button ResultScreen::again_button(text::Phrase label) {
    return {ui_.translator()(label), [this] { screens_.start_game(); }, again_key};
}

ui::Widget ResultScreen::verdict(const std::string& words, float size, Color color) {
    return ui::line(upper_case(words), {size, true, 0.12F}, color, Align::centre)
        .shadowed()
        .painted([=](const ui::Canvas& canvas) {
            canvas.list.add(Picture{.image = canvas.look.images.glow,
                                    .position = canvas.box.centre(),
                                    .size = {size * 14, size * 3.4F},
                                    .tint = color.faded(0.4F),
                                    .blend = Blend::add,
                                    .detail = {96, 96}});
        });
}

ui::Widget ResultScreen::news_row(const text::Translator& say) const {
    const std::size_t shown = std::min(news_.exhibits.size(), most_plaques);
    ui::Widget all = ui::row().gap(12).centred().height(shown > 0 ? 74 : 0);
    for (const ui::Exhibit& news : std::span{news_.exhibits}.first(shown)) {
        all.add(news_plaque(colors(), news));
    }
    if (const auto more = static_cast<std::int64_t>(news_.exhibits.size() - shown); more > 0) {
        all.add(ui::row(ui::line("+" + say.number(more), {22, true}, colors().reward))
                    .centred()
                    .width(60)
                    .rigid()
                    .height(74)
                    .painted(ui::frame(colors().reward, true)));
    }
    return all;
}

ui::Widget ResultScreen::rival_verdict(const text::Translator& say) const {
    if (!next_.rival) {
        return {};
    }
    const std::int64_t theirs = std::max<std::int64_t>(next_.rival->replay().notes.score, 0);
    const std::int64_t lead = world_.score - theirs;
    const std::string words = say(lead > 0   ? "You beat the replay by {gap}"_t
                                  : lead < 0 ? "{gap} short of the replay's {score}"_t
                                             : "Level with the replay"_t,
                                  {{"gap", std::abs(lead)}, {"score", theirs}});
    ui::Widget label = ui::paragraph(upper_case(words), {14, true, 0.06F},
                                     lead > 0 ? colors().reward : colors().text, Align::right);
    return ui::column(ui::spacer(12), ui::row(ui::filler(), label.width(300)));
}

ui::Widget ResultScreen::describe(const text::Translator& /*say*/) {
    const text::Translator say = ui_.look().translator(world_.rules->names);
    if (age() < prelude_seconds_) {
        return prelude(say);
    }
    ui::Widget buttons = ui::line(is_menu_due() ? say("Stop firing to open the menu."_t) : "", {18},
                                  colors().text, Align::centre);
    std::vector<ui::Button> footer;
    if (!interface_.is_waiting()) {
        Menu own = menu(say);
        footer = std::move(own.footer);
        if (!news_.exhibits.empty()) {
            footer.insert(footer.begin(),
                          {say("What is new"_t), [this, subtitle = say("Earned in this game"_t)] {
                               GalleryScreen::open_list(ui_, screens_, "What is new"_t, subtitle,
                                                        news_.exhibits);
                           }});
        }
        footer.push_back(
            {say("Watch replay"_t), [this] { screens_.watch_finished_game(notes_.id); }});
        if (ui_.is_small()) {
            std::swap(footer, own.main); // Only a phone's footer is in view without a swipe.
            footer.front().has_first_focus = true;
        }
        buttons = ui::button_row(ui_, std::move(own.main), {320, 52});
        footer.push_back(back_button(own.back));
    }
    return ui::over_the_cities(
        ui_,
        ui::column(ui::stack(summary(say), rival_verdict(say)).grow(), buttons.height(52)).gap(12),
        std::move(footer));
}

bool ResultScreen::is_idle_key(const platform::WindowEvent& event) const {
    return std::holds_alternative<platform::KeyPressed>(event) &&
           std::ranges::none_of(storage::action_types(), [&](const storage::ActionType& action) {
               return is_action(profile_.settings(), event, action.name);
           });
}

/// A key that does nothing in a game cannot be a late shot, so it need not wait for the menu.
void ResultScreen::handle(const platform::WindowEvent& event) {
    if (interface_.is_waiting() && is_idle_key(event) && again_key.is_pressed_in(event)) {
        ui_.play(ui_.look().sounds.menu_select);
        screens_.start_game();
    } else if (interface_.is_waiting() && is_idle_key(event) && is_menu_due() &&
               ui::back_key.is_pressed_in(event)) {
        ui_.play(ui_.look().sounds.menu_back);
        go_back();
    } else {
        if (ui::press_in(event) && age() > unskipped_seconds) {
            age_ = std::max(age_, double{prelude_seconds_});
        }
        interface_.handle(event);
    }
}

void ResultScreen::update(double seconds) {
    seconds = std::min(seconds, FixedStepClock::longest_frame_seconds);
    const double fanfare_at = double{prelude_seconds_} + fanfare_after;
    const bool fanfare_is_due = age_ < fanfare_at && age_ + seconds >= fanfare_at;
    if (fanfare_is_due && !news_.exhibits.empty()) {
        ui_.play(ui_.look().sounds.goal);
    } else if (fanfare_is_due && placing_.new_best && world_.outcome != Outcome::won) {
        ui_.play(ui_.look().sounds.best_score);
    }
    const int burst = ui::fireworks_burst(age());
    age_ += seconds;
    interface_.update(seconds, is_menu_due());
    if (celebrates() && ui::fireworks_burst(age()) > burst && &screens_.top() == this) {
        ui_.cues.push_back(
            {ui_.look().sounds.firework, 0.5F, burst % 2 == 0 ? -0.4F : 0.4F, burst % 3 * 2});
    }
}

void ResultScreen::draw(Frame& frame, bool on_top) {
    if (!on_top) {
        return;
    }
    const float shade = clamp01(1 + (age() - prelude_seconds_) / veil_seconds);
    frame.overlay.add(Veil{colors().panel.faded(shade * (celebrates() ? 0.45F : 0.6F))});
    if (celebrates()) {
        ui::draw_fireworks(frame.overlay, ui_.look(), age());
    }
    draw_scene(frame);
    interface_.draw(frame.overlay);
}

} // namespace flakfall::app
