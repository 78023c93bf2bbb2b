#include "app/screens/result_screen.hpp"

#include "app/screens/gallery_screen.hpp"
#include "app/screens/play_screen.hpp"
#include "app/screens/replay_screen.hpp"
#include "app/screens/title_screen.hpp"
#include "core/clock.hpp"
#include "core/utf8.hpp"
#include "ui/panels.hpp"
#include "ui/widgets.hpp"
#include "view/lettering.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace flakfall {
namespace {

constexpr double shown_after = 1.3; // The last city is seen to fall.
constexpr double menu_after = 1.8;  // At the soonest.
constexpr double fanfare_after = 2.4;

bool is_direction(const WindowEvent& event) {
    const Key key = menu_key(event).value_or(KeyPressed{}).key;
    return key == Key::up || key == Key::down || key == Key::left || key == Key::right;
}

} // namespace

ResultScreen::ResultScreen(AppContext& app, const World& world, GameNotes notes, GameResult result,
                           MenuLayout layout)
    : MenuScreen(app, "", layout), world_(world), notes_(std::move(notes)),
      placing_(result.placing), news_(std::move(result.news)), menu_opens_at_(menu_after) {}

void ResultScreen::go_back() {
    app_.screens.restart_with<TitleScreen>(app_);
}

MenuItem ResultScreen::again_item(std::string label) {
    return {std::move(label), [this] { app_.screens.restart_with<PlayScreen>(app_); }, "R"};
}

std::vector<MenuItem> ResultScreen::footer_with(std::vector<MenuItem> own, std::string back) {
    if (!news_.exhibits.empty()) {
        own.insert(own.begin(), {"What is new", [this] {
                                     GalleryScreen::open_list(app_, "WHAT IS NEW",
                                                              "Earned in this game",
                                                              news_.exhibits);
                                 }});
    }
    own.push_back({"Watch replay", [this] { ReplayScreen::watch(app_, notes_.id); }});
    own.push_back(back_item(std::move(back)));
    return own;
}

void ResultScreen::draw_news(DrawList& list, const std::vector<Rect>& boxes) const {
    const std::size_t count = news_.exhibits.size();
    for (std::size_t index = 0; index < std::min(count, boxes.size()); ++index) {
        const Exhibit& plaque = news_.exhibits[index];
        Rect box = boxes[index];
        if (index + 1 == boxes.size() && count > boxes.size()) {
            box.size.x -= 72;
            const Rect rest{{box.right() + 12, box.corner.y}, {60, box.size.y}};
            add_frame(list, colors(), rest, colors().reward, true);
            list.add(Label{fmt::format("+{}", count - boxes.size()),
                           rest.centre(),
                           {22, true},
                           colors().reward,
                           Align::centre});
        }
        add_frame(list, colors(), box, plaque.color, true);
        draw_portrait(list, app_.look(), plaque, take_left(box, box.size.y * 1.15F).grown(-8));
        const auto add = [&](std::string text, float y, TextStyle style, Color color) {
            add_line(list, app_.measure,
                     {std::move(text), {box.corner.x, box.centre().y + y}, style, color},
                     box.size.x - 10);
        };
        add(upper_case(plaque.caption), -24, {13, true, 0.1F}, plaque.color);
        add(plaque.title, -1, {21, true}, colors().text);
        add(plaque.summary, 23, {14}, mix(colors().muted, colors().text, 0.4F));
    }
}

void ResultScreen::draw_rival_verdict(DrawList& list) const {
    if (!app_.rival) {
        return;
    }
    const std::int64_t theirs = std::max<std::int64_t>(app_.rival->replay().notes.score, 0);
    const std::int64_t lead = world_.score - theirs;
    list.add(Label{lead > 0   ? fmt::format("YOU BEAT THE REPLAY BY {}", with_commas(lead))
                   : lead < 0 ? fmt::format("{} SHORT OF THE REPLAY'S {}", with_commas(-lead),
                                            with_commas(theirs))
                              : "LEVEL WITH THE REPLAY",
                   {overlay_middle, 24},
                   {16, true, 0.12F},
                   lead > 0 ? colors().reward : colors().muted,
                   Align::centre});
}

bool ResultScreen::is_idle_key(const WindowEvent& event) const {
    return std::holds_alternative<KeyPressed>(event) &&
           std::ranges::none_of(action_types(), [&](const ActionType& action) {
               return app_.is_action(event, action.name);
           });
}

void ResultScreen::handle(const WindowEvent& event) {
    if (is_press(event, 'r') && (is_menu_open() || is_idle_key(event))) {
        app_.play(app_.look().sounds.menu_select);
        again_item("").choose();
    } else if (is_menu_open() ||
               (age_ >= menu_after && is_press(event, Key::escape) && is_idle_key(event))) {
        MenuScreen::handle(event);
    } else if (press_in(event) && !is_direction(event)) {
        menu_opens_at_ = std::max(menu_opens_at_, age_ + app_.look().feel.results_wait);
    }
}

void ResultScreen::update(double seconds) {
    seconds = std::min(seconds, FixedStepClock::longest_frame_seconds); // A stall is not a lull.
    const bool fanfare_is_due = age_ < fanfare_after && age_ + seconds >= fanfare_after;
    if (fanfare_is_due && !news_.exhibits.empty()) {
        app_.play(app_.look().sounds.goal);
    } else if (fanfare_is_due && placing_.new_best && world_.outcome != Outcome::won) {
        app_.play(app_.look().sounds.best_score);
    }
    age_ += seconds;
}

void ResultScreen::draw(Frame& frame, bool on_top) {
    if (age_ < shown_after) {
        const auto share = static_cast<float>(age_ / shown_after);
        draw_page(frame.overlay, colors(), "", 0, colors().text, share * share);
    } else if (!is_menu_open()) {
        draw_page(frame.overlay, colors(), "", 0, colors().text);
        draw_body(frame.overlay);
        if (age_ >= menu_after) {
            frame.overlay.add(Label{"Stop firing to go on.",
                                    {overlay_middle, 560},
                                    body_style,
                                    colors().muted,
                                    Align::centre});
        }
    } else {
        MenuScreen::draw(frame, on_top);
    }
    if (on_top && age_ >= shown_after) {
        draw_rival_verdict(frame.overlay);
    }
}

} // namespace flakfall
