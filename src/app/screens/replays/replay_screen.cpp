#include "app/screens/replays/replay_screen.hpp"

#include "app/controls/actions.hpp"
#include "replay/replay_file.hpp"
#include "storage/replay_files.hpp"
#include "ui/button.hpp"
#include "ui/panels.hpp"
#include "ui/progress_panel.hpp"
#include "view/lettering.hpp"
#include "view/soundtrack.hpp"

#include <fmt/format.h>

namespace flakfall::app {
namespace {

constexpr int slowest_power = -2;
constexpr int fastest_power = 4;
constexpr double seconds_before_progress = 0.3;
constexpr std::int64_t seek_step = std::int64_t{10} * ticks_per_second;
// The field shrinks, so that the bar hides none of it.
constexpr Rect viewed_area{{0, 0}, {1280, 636}};
constexpr Rect seek_track{{110, 652}, {1060, 6}};

Rect box_of_button(std::size_t index, std::size_t count) {
    const float step = 1212 / static_cast<float>(count);
    return {{40 + step * static_cast<float>(index), 674}, {step - 12, 36}};
}

} // namespace

std::vector<ReplayScreen::BarButton> ReplayScreen::buttons() {
    std::vector<BarButton> all{
        {viewer_.playback().at_end() ? "AGAIN"
         : paused_                   ? "PLAY"
                                     : "PAUSE",
         {"key:Space", "pad:a"},
         [this] { toggle_pause(); }},
        {"SLOWER", {"key:Down"}, [this] { change_speed(-1); }},
        {fmt::format("{:g}×", std::ldexp(1.0, speed_power_)), {}, [this] { speed_power_ = 0; }},
        {"FASTER", {"key:Up"}, [this] { change_speed(1); }},
        {"TAKE OVER", {"key:T", "pad:y"}, [this] { take_over(); }},
        {"BEAT THIS", {"key:B", "pad:rightshoulder"}, [this] { challenge(); }},
        {"LEAVE", ui::back_key, [this] { leave(); }}};
    if (ui_.host.download) {
        all.insert(all.end() - 1, {"DOWNLOAD", {"key:D", "pad:x"}, [this] { download(); }});
    }
    return all;
}

void ReplayScreen::download() {
    const Replay& replay = viewer_.playback().replay();
    try {
        ui_.host.download(
            fmt::format("flakfall-{}-{}.replay", replay.notes.mode, replay.notes.score),
            pack_replay(replay));
    } catch (const ReplayError& error) {
        ui_.notices.add_problem(
            fmt::format("The replay cannot be downloaded, as it {}", error.what()));
    }
}

void ReplayScreen::toggle_pause() {
    paused_ = !paused_ && !viewer_.playback().at_end();
    if (viewer_.playback().at_end()) {
        viewer_.seek(0);
    }
}

void ReplayScreen::change_speed(int steps) {
    speed_power_ = std::clamp(speed_power_ + steps, slowest_power, fastest_power);
}

void ReplayScreen::take_over() {
    takes_over_on_arrival_ = viewer_.is_seeking();
    if (takes_over_on_arrival_) {
        return;
    }
    if (viewer_.world().outcome != Outcome::playing || viewer_.playback().differs_at()) {
        ui_.notices.add_news("The game is over here. Rewind a little to take over.");
    } else {
        screens_.go_on_from(viewer_);
    }
}

void ReplayScreen::challenge() {
    ui_.play(ui_.look().sounds.menu_select);
    screens_.challenge(viewer_.beginning());
}

bool ReplayScreen::is_long_seek() const {
    return seeking_seconds_ > seconds_before_progress;
}

void ReplayScreen::leave() {
    ui_.play(ui_.look().sounds.menu_back);
    screens_.pop();
    if (screens_.empty()) {
        screens_.go_to_title();
    }
}

void ReplayScreen::handle_pointer(const platform::WindowEvent& event) {
    const Vec2 pointer = ui_.pointer_on(overlay_size);
    if (std::holds_alternative<platform::PointerPressed>(event)) {
        dragging_ = seek_track.grown(12).contains(pointer);
        const std::vector<BarButton> all = buttons();
        for (std::size_t index = 0; index < all.size(); ++index) {
            if (box_of_button(index, all.size()).contains(pointer)) {
                all[index].press();
            }
        }
    } else if (!std::holds_alternative<platform::PointerMoved>(event)) {
        dragging_ = false;
    }
    if (dragging_) {
        const double share = clamp01((pointer.x - seek_track.corner.x) / seek_track.size.x);
        viewer_.seek(std::llround(share * static_cast<double>(viewer_.length())));
    }
}

void ReplayScreen::handle(const platform::WindowEvent& event) {
    const platform::Key key = ui::menu_key(event).value_or(platform::KeyPressed{}).key;
    if (is_long_seek() && ui::cancels_progress(ui_, event)) {
        viewer_.cancel_seek();
        takes_over_on_arrival_ = false;
        seeking_seconds_ = 0;
    } else if (ui::is_press(event, platform::Key::escape)) {
        leave();
    } else if (ui::is_press(event, 't') ||
               ui::press_in(event).value_or(ui::Press{}).control == "pad:y") {
        take_over();
    } else if (ui::is_press(event, 'b') ||
               ui::press_in(event).value_or(ui::Press{}).control == "pad:rightshoulder") {
        challenge();
    } else if (ui_.host.download &&
               (ui::is_press(event, 'd') ||
                ui::press_in(event).value_or(ui::Press{}).control == "pad:x")) {
        download();
    } else if (ui::is_press(event, platform::Key::space) ||
               ui::is_press(event, platform::Key::enter) ||
               is_action(profile_.settings(), event, "pause")) {
        toggle_pause();
    } else if (key == platform::Key::up || key == platform::Key::down) {
        change_speed(key == platform::Key::up ? 1 : -1);
    } else if (key == platform::Key::left || key == platform::Key::right) {
        viewer_.seek(viewer_.position() + (key == platform::Key::left ? -seek_step : seek_step));
    } else if (key == platform::Key::home || key == platform::Key::end) {
        viewer_.seek(key == platform::Key::home ? 0 : viewer_.length());
    } else {
        paused_ = paused_ || std::holds_alternative<platform::FocusLost>(event);
        handle_pointer(event);
    }
}

void ReplayScreen::update(double seconds) {

    viewer_.advance(paused_ || dragging_ ? 0 : seconds, std::ldexp(1.0, speed_power_));

    const Cues cues = viewer_.take_cues();
    if (speed_power_ <= 1) {
        std::ranges::copy(cues, std::back_inserter(ui_.cues));
    }
    feedback_.music = view::music_of(viewer_.world());
    feedback_.danger = view::danger_of(viewer_.world());
    seeking_seconds_ = viewer_.is_seeking() ? seeking_seconds_ + seconds : 0;
    if (takes_over_on_arrival_) {
        take_over();
    }
}

void ReplayScreen::draw_bar(DrawList& list) {
    const Palette& colors = ui_.look().colors;
    const float share = static_cast<float>(viewer_.position()) /
                        static_cast<float>(std::max<std::int64_t>(viewer_.length(), 1));
    const Vec2 handle = seek_track.corner + Vec2{seek_track.size.x * share, seek_track.size.y / 2};
    list.add(Panel{seek_track, colors.spent});
    list.add(
        Panel{{seek_track.corner, {seek_track.size.x * share, seek_track.size.y}}, colors.accent});
    list.add(Ring{handle, 9, 9, colors.text});
    list.add(Label{view::as_clock(viewer_.position()), {40, handle.y}, {16}, colors.text});
    list.add(Label{
        view::as_clock(viewer_.length()), {1240, handle.y}, {16}, colors.muted, Align::right});
    std::size_t index = 0;
    const std::vector<BarButton> all = buttons();
    for (const BarButton& button : all) {
        const Rect box = box_of_button(index++, all.size());
        ui::draw_button(
            list, ui_,
            {.label = button.label, .hotkey = button.hotkey, .lit = ui::is_pointed_at(ui_, box)},
            box);
    }
    if (is_long_seek()) {
        ui::draw_progress(list, ui_, "SEEKING", viewer_.seek_progress());
    } else if (viewer_.playback().differs_at()) {
        view::add_band(list, colors, Rect::around({overlay_middle, 330}, {1200, 90}),
                       colors.danger);
        view::add_paragraph(list, ui_.measure,
                            {ui_.translator()(viewer_.playback().replay_difference()),
                             {overlay_middle, 318},
                             view::body_style,
                             colors.text},
                            800);
    }
}

void ReplayScreen::draw(Frame& frame, bool /*on_top*/) {
    const World& world = viewer_.world();
    frame.field_area = viewed_area;
    const view::DrawOptions options{
        .blend = viewer_.blend(),
        .players = view::recorded_aims(world, ui_.window_size, viewed_area),
        .hud = view::HudNotes{.is_last_tick = viewer_.playback().at_end()},
        .banners = true};
    viewer_.scene().draw(world, ui_.look(), options, ui_.measure, frame);
    draw_bar(frame.overlay);
}

} // namespace flakfall::app
