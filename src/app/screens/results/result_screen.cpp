#include "app/screens/results/result_screen.hpp"

#include "app/controls/actions.hpp"
#include "app/screens/career/gallery_screen.hpp"
#include "core/clock.hpp"
#include "core/utf8.hpp"
#include "ui/fireworks.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"
#include "view/lettering.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace flakfall::app {
namespace {

// Times in seconds after the prelude.
constexpr double menu_after = 0.5; // Later if the player is still firing.
constexpr double fanfare_after = 1.1;
constexpr double settled_after = 5;

constexpr float veil_seconds = 0.4F;
constexpr ui::Hotkey again_key{"key:R", "pad:y"};
constexpr ui::MenuLayout result_layout{.top = 542, .width = 320, .step = 60, .across = true};
constexpr std::size_t most_plaques = 3;

bool is_direction(const platform::WindowEvent& event) {
    const platform::Key key = ui::menu_key(event).value_or(platform::KeyPressed{}).key;
    return key == platform::Key::up || key == platform::Key::down || key == platform::Key::left ||
           key == platform::Key::right;
}

} // namespace

ResultScreen::ResultScreen(ui::UiContext& ui, Navigator& screens, Profile& profile, NextGame& next,
                           const World& world, GameNotes notes, GameResult result)
    : MenuScreen(ui, screens, "", result_layout), profile_(profile), next_(next), world_(world),
      notes_(std::move(notes)), placing_(result.placing), news_(std::move(result.news)) {}

bool ResultScreen::is_menu_due() const {
    return age_ >= double{prelude_seconds_} + menu_after;
}

bool ResultScreen::is_static() const {
    return is_menu_open() && age_ > (celebrates() ? double{ui::fireworks_seconds}
                                                  : double{prelude_seconds_} + settled_after);
}

void ResultScreen::go_back() {
    screens_.go_to_title();
}

ui::MenuItem ResultScreen::again_item(std::string label) {
    return {std::move(label), [this] { screens_.start_game(); }, again_key};
}

std::vector<ui::MenuItem> ResultScreen::footer_with(std::vector<ui::MenuItem> own,
                                                    std::string back) {
    if (!news_.exhibits.empty()) {
        own.insert(own.begin(), {"What is new", [this] {
                                     GalleryScreen::open_list(ui_, screens_, "WHAT IS NEW",
                                                              "Earned in this game",
                                                              news_.exhibits);
                                 }});
    }
    own.push_back({"Watch replay", [this] { screens_.watch_finished_game(notes_.id); }});
    own.push_back(back_item(std::move(back)));
    return own;
}

void ResultScreen::draw_verdict(DrawList& list, const std::string& text, float y, float size,
                                Color color) const {
    list.add(Picture{.image = ui_.look().images.glow,
                     .position = {overlay_middle, y},
                     .size = {size * 14, size * 3.4F},
                     .tint = color.faded(0.4F),
                     .blend = Blend::add,
                     .detail = {96, 96}});
    view::add_shadowed(list, colors(),
                       {text, {overlay_middle, y}, {size, true, 0.12F}, color, Align::centre});
}

void ResultScreen::draw_news(DrawList& list, Rect row) const {
    constexpr float gap = 12;
    const std::size_t count = news_.exhibits.size();
    const std::size_t shown = std::min(count, most_plaques);
    const float step =
        std::min((row.size.x + gap) / static_cast<float>(std::max<std::size_t>(shown, 1)), 520.0F);
    float x = row.centre().x - step * static_cast<float>(shown + 1) / 2;
    for (std::size_t index = 0; index < shown; ++index) {
        const ui::Exhibit& plaque = news_.exhibits[index];
        Rect box = Rect::around({x += step, row.centre().y}, {step - gap, row.size.y});
        if (index + 1 == shown && count > shown) {
            box.size.x -= 72;
            const Rect rest{{box.right() + 12, box.corner.y}, {60, box.size.y}};
            ui::add_frame(list, colors(), rest, colors().reward, true);
            list.add(Label{fmt::format("+{}", count - shown),
                           rest.centre(),
                           {22, true},
                           colors().reward,
                           Align::centre});
        }
        ui::add_frame(list, colors(), box, plaque.color, true);
        ui::draw_portrait(list, ui_.look(), plaque,
                          ui::take_left(box, box.size.y * 1.15F).grown(-8));
        const auto add = [&](std::string text, float y, TextStyle style, Color color) {
            ui::add_line(list, ui_.measure,
                         {std::move(text), {box.corner.x, box.centre().y + y}, style, color},
                         box.size.x - 10);
        };
        add(upper_case(plaque.caption), -22, {13, true, 0.1F}, plaque.color);
        add(plaque.title, -1, {21, true}, colors().text);
        add(plaque.summary, 22, {14}, mix(colors().muted, colors().text, 0.4F));
    }
}

void ResultScreen::draw_rival_verdict(DrawList& list) const {
    if (!next_.rival) {
        return;
    }
    const std::int64_t theirs = std::max<std::int64_t>(next_.rival->replay().notes.score, 0);
    const std::int64_t lead = world_.score - theirs;
    list.add(Label{lead > 0   ? fmt::format("YOU BEAT THE REPLAY BY {}", view::with_commas(lead))
                   : lead < 0 ? fmt::format("{} SHORT OF THE REPLAY'S {}", view::with_commas(-lead),
                                            view::with_commas(theirs))
                              : "LEVEL WITH THE REPLAY",
                   {ui::page_area.right(), 20},
                   {14, true, 0.06F},
                   lead > 0 ? colors().reward : colors().text,
                   Align::right});
}

bool ResultScreen::is_idle_key(const platform::WindowEvent& event) const {
    return std::holds_alternative<platform::KeyPressed>(event) &&
           std::ranges::none_of(storage::action_types(), [&](const storage::ActionType& action) {
               return is_action(profile_.settings(), event, action.name);
           });
}

void ResultScreen::handle(const platform::WindowEvent& event) {
    if (again_key.is_pressed_in(event) && (is_menu_open() || is_idle_key(event))) {
        ui_.play(ui_.look().sounds.menu_select);
        again_item("").choose();
    } else if (is_menu_open() || (is_menu_due() && ui::is_press(event, platform::Key::escape) &&
                                  is_idle_key(event))) {
        MenuScreen::handle(event);
    } else if (ui::press_in(event) && !is_direction(event)) {
        firing_stops_at_ = age_ + double{ui_.look().feel.results_wait};
    }
}

void ResultScreen::update(double seconds) {
    // A stalled frame must not count as a pause in the player's firing.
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
    if (celebrates() && ui::fireworks_burst(age()) > burst && &screens_.top() == this) {
        ui_.cues.push_back(
            {ui_.look().sounds.firework, 0.5F, burst % 2 == 0 ? -0.4F : 0.4F, burst % 3 * 2});
    }
}

void ResultScreen::draw(Frame& frame, bool on_top) {
    if (!on_top) {
        return;
    }
    DrawList& list = frame.overlay;
    const float shade = clamp01(1 + (age() - prelude_seconds_) / veil_seconds);
    list.add(Veil{colors().panel.faded(shade * (celebrates() ? 0.45F : 0.6F))});
    if (celebrates()) {
        ui::draw_fireworks(list, ui_.look(), age());
    }
    draw_scene(frame);
    if (age() < prelude_seconds_) {
        return;
    }
    draw_body(list);
    draw_rival_verdict(list);
    if (is_menu_open()) {
        menu_.draw(list);
    } else if (is_menu_due()) {
        list.add(Label{"Stop firing to open the menu.",
                       {overlay_middle, result_layout.top},
                       view::body_style,
                       colors().text,
                       Align::centre});
    }
}

} // namespace flakfall::app
