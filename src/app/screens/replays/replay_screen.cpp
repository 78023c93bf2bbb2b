#include "app/screens/replays/replay_screen.hpp"

#include "app/controls/actions.hpp"
#include "app/screens/missions/mission_panels.hpp"
#include "replay/replay_file.hpp"
#include "sim/siege/objective.hpp"
#include "storage/replay_files.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/settings.hpp"
#include "view/lettering.hpp"
#include "view/soundtrack.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace flakfall::app {
namespace {

constexpr float bar_width = 1240;
constexpr int slowest_power = -2;
constexpr int fastest_power = 4;
constexpr double seconds_before_progress = 0.3;
constexpr std::int64_t seek_step = std::int64_t{10} * ticks_per_second;

} // namespace

void ReplayScreen::download() try {
    const Replay& replay = viewer_.playback().replay();
    ui_.host.download(fmt::format("flakfall-{}-{}.replay", replay.notes.mode, replay.notes.score),
                      pack_replay(replay));
} catch (const ReplayError& error) {
    ui_.notices.add_problem(error);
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
        ui_.notices.add_news({"The game is over here. Rewind a little to take over."_t});
    } else {
        screens_.go_on_from(viewer_);
    }
}

void ReplayScreen::cancel_seek() {
    viewer_.cancel_seek();
    takes_over_on_arrival_ = false;
    seeking_seconds_ = 0;
}

bool ReplayScreen::is_long_seek() const {
    return seeking_seconds_ > seconds_before_progress;
}

void ReplayScreen::go_back() {
    screens_.pop();
    if (screens_.empty()) {
        screens_.go_to_title();
    }
}

void ReplayScreen::handle(const platform::WindowEvent& event) {
    const platform::Key key = ui::menu_key(event).value_or(platform::KeyPressed{}).key;
    const ui::Nudge way = ui::nudge_in(event);
    if (way.down != 0) {
        change_speed(-way.down);
    } else if (way.across != 0) {
        viewer_.seek(viewer_.position() + way.across * seek_step);
    } else if (key == platform::Key::home || key == platform::Key::end) {
        viewer_.seek(key == platform::Key::home ? 0 : viewer_.length());
    } else if (!interface_.handle(event) && (ui::confirm_key.is_pressed_in(event) ||
                                             is_action(profile_.settings(), event, "pause"))) {
        toggle_pause();
    }
    paused_ = paused_ || std::holds_alternative<platform::FocusLost>(event);
}

void ReplayScreen::update(double seconds) {
    viewer_.advance(paused_ || interface_.is_dragging() ? 0 : seconds,
                    std::ldexp(1.0, speed_power_));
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

ui::Widget ReplayScreen::seek_bar() {
    const float share = static_cast<float>(viewer_.position()) /
                        static_cast<float>(std::max<std::int64_t>(viewer_.length(), 1));
    const auto seek = [this](float to) {
        viewer_.seek(std::llround(double{to} * static_cast<double>(viewer_.length())));
    };
    return ui::row(ui::line(view::as_clock(viewer_.position()), {16}, colors().text).width(70),
                   ui::slider(share, seek).named("seek"),
                   ui::line(view::as_clock(viewer_.length()), {16}, colors().muted, Align::right)
                       .width(70))
        .height(38);
}

ui::Widget ReplayScreen::buttons(const text::Translator& say) {
    std::vector<ui::Button> all{
        {say(viewer_.playback().at_end() ? "Again"_t
             : paused_                   ? "Play|a replay"_t
                                         : "Pause|a replay"_t),
         [this] { toggle_pause(); },
         {"key:Space", "pad:a"}},
        {say("Slower"_t), [this] { change_speed(-1); }, {"key:Down"}},
        {say("{speed}×"_t, {{"speed", say.decimal(std::ldexp(1.0, speed_power_), 2)}}),
         [this] { speed_power_ = 0; }},
        {say("Faster"_t), [this] { change_speed(1); }, {"key:Up"}},
        {say("Take over"_t), [this] { take_over(); }, {"key:T", "pad:y"}},
        {say("Beat this"_t),
         [this] { screens_.challenge(viewer_.beginning()); },
         {"key:B", "pad:rightshoulder"}}};
    if (ui_.host.download) {
        all.push_back({say("Download"_t), [this] { download(); }, {"key:D", "pad:x"}});
    }
    all.push_back(back_button("Leave"_t));
    if (is_long_seek()) {
        all.back().hotkey = {}; // Esc cancels the seek.
    }
    ui::Widget row = ui::row().gap(8);
    for (ui::Button& face : all) {
        row.add(ui::button(ui_, std::move(face), 36).focusable(false).repeats().grow());
    }
    // Labels may shrink a little to stay in one row, and otherwise the buttons take two.
    ui::Sheet sheet = ui_.sheet();
    const float most = std::min(sheet.size().x, bar_width) * 1.1F;
    const std::size_t half = (row.children.size() + 1) / 2;
    return ui::wanted_size(row, most, sheet).x < most ? std::move(row)
                                                      : ui::grid(std::move(row.children), half, 8);
}

ui::Widget ReplayScreen::describe(const text::Translator& say) {
    ui::Widget news;
    if (is_long_seek()) {
        news = ui::progress_dialog(ui_, say("Seeking"_t), viewer_.seek_progress(),
                                   [this] { cancel_seek(); });
    } else if (viewer_.playback().differs_at()) {
        news = ui::dialog(ui::paragraph(say(viewer_.playback().replay_difference()),
                                        view::body_style, colors().text, Align::centre),
                          850, colors().danger);
    } else if (mission_of(viewer_.world()) != nullptr &&
               viewer_.world().outcome != Outcome::playing) {
        news = mission_verdict(ui_, viewer_.world());
    }
    // The field shrinks, so that the bar hides none of it.
    return ui::stack(
        ui::column(
            ui::filler().named("field"),
            ui::column(seek_bar(), buttons(say), ui::spacer(10)).padding(20, 0).width(bar_width)),
        news.children.empty() ? offers_.describe(ui_, viewer_.world()) : std::move(news));
}

void ReplayScreen::draw(Frame& frame, bool on_top) {
    const World& world = viewer_.world();
    interface_.refresh();
    frame.field_area = interface_.place_of("field");
    const view::DrawOptions options{
        .blend = viewer_.blend(),
        .players = view::recorded_aims(world, ui_.window_size, frame.field_area),
        // An upright phone's field is too small to have words on it.
        .hud = ui_.is_upright()
                   ? std::nullopt
                   : std::optional{view::HudNotes{.is_last_tick = viewer_.playback().at_end()}},
        .banners = !ui_.is_upright(),
        .under_crosshairs = [&] { PageScreen::draw(frame, on_top); }};
    viewer_.scene().draw(world, ui_.look(), options, ui_.measure, frame);
}

} // namespace flakfall::app
