#include "app/game_loop.hpp"

#include "app/volume.hpp"
#include "core/utf8.hpp"
#include "platform/error.hpp"
#include "platform/os/console.hpp"
#include "ui/widgets/dialogs.hpp"

#include <fmt/format.h>

#include <thread>

namespace flakfall::app {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

/// Seconds for which a still screen goes on being drawn after a change.
constexpr double drawn_after_change = 0.3;

constexpr double seconds_between_retries = 5;

} // namespace

GameLoop::GameLoop(platform::Window& window, platform::Speaker& speaker, mods::LiveContent& live,
                   App& app)
    : window_(window), speaker_(speaker), live_(live), app_(app), problems_(app.ui, [this] {
          return ui::problem_panel(app_.ui.look().colors, live_.problems());
      }) {
    use_media(*app_.ui.content);
    app_.profile.listed_mods = live_.listed_mods();
    app_.ui.pointer = window_.pointer();
    if (app_.ui.host.is_touched) {
        app_.ui.devices.expect(platform::InputDevice::touch);
    }
    follow_window();
    apply_settings(app_.profile.settings());
    app_.apply_to_window = [this](const storage::Settings& before) { apply_settings(before); };
    start_ = Clock::now();
}

bool GameLoop::turn() {
    const double now = Seconds{Clock::now() - start_}.count();
    frame(now - std::exchange(last_frame_, now));
    if (app_.screens.empty()) {
        save_unsaved();
        update_notices(0);
        play_sounds(0);
    } else if (app_.ui.host.paces_frames) {
        wait_for_next_frame();
    }
    return !app_.screens.empty();
}

bool GameLoop::is_at_rest() const {
    return app_.screens.is_still() && !app_.screens.is_in_motion() &&
           since_change_ >= drawn_after_change;
}

void GameLoop::wait_for_next_frame() {
    if (window_.is_minimised() || is_at_rest()) {
        window_.wait(window_.is_minimised() ? 1 : live_.seconds_to_next_look());
    }
    const Seconds next{pacer_.next_frame(last_frame_, app_.profile.settings().frame_cap,
                                         window_.refresh_rate(), app_.profile.settings().vsync)};
    std::this_thread::sleep_until(start_ + std::chrono::duration_cast<Clock::duration>(next));
}

void GameLoop::follow_window() {
    ui::UiContext& ui = app_.ui;
    ui.window_size = window_.size();
    ui.density = window_.density();
    window_.set_least_text(ui.is_small() ? std::ceil(ui::least_text_pixels * ui.density) : 0);
}

void GameLoop::handle_events() {
    while (const std::optional<platform::WindowEvent> event = window_.poll()) {
        has_changed_ = has_changed_ || !std::holds_alternative<platform::StickMoved>(*event);
        follow_window();
        app_.handle(*event);
    }
    app_.take_in_dropped_mods(live_);
    app_.follow_settings();
}

void GameLoop::frame(double seconds) {
    const bool was_still = app_.screens.is_still();
    handle_events();
    // A moving screen may come to rest in this frame, so the frame must still be drawn.
    if (std::exchange(has_changed_, false) || !was_still) {
        since_change_ = -seconds;
    }
    if (!window_.is_minimised()) {
        reload(seconds);
        app_.screens.update(was_still ? 0 : seconds);
    }
    if (since_retry_ += seconds; since_retry_ >= seconds_between_retries) {
        save_unsaved();
    }
    update_notices(seconds);
    rumble_pads();
    play_sounds(seconds);
    frame_.seconds += seconds;
    if (app_.screens.empty()) {
        return;
    }
    const Screen& top = app_.screens.top();
    window_.confine_pointer(top.draws_pointer() && !app_.ui.uses_fingers());
    window_.show_system_pointer(!top.draws_pointer() &&
                                app_.ui.devices.last_used() != platform::InputDevice::pad);
    window_.block_screensaver(top.blocks_screensaver() && !app_.screens.is_still() &&
                              !window_.is_minimised());
    window_.accept_text(top.takes_text());
    if (!window_.is_minimised() && !is_at_rest()) {
        draw();
    }
}

void GameLoop::use_media(const Content& content) {
    window_.use(content.media, content.look.images.icon);
    speaker_.use(content.media);
}

void GameLoop::reload(double seconds) {
    if (app_.screens.edits_the_data()) {
        return;
    }
    const std::optional<mods::LiveContent::Reload> reloaded =
        app_.ui.host.shows_files  ? live_.poll(seconds, app_.profile.preferences)
        : app_.take_mod_changes() ? std::optional{live_.reload(app_.profile.preferences)}
                                  : std::nullopt;
    if (!reloaded) {
        return;
    }
    since_change_ = -seconds;
    platform::print_error(live_.problems().describe());
    app_.profile.listed_mods = live_.listed_mods();
    if (!reloaded->content) {
        return;
    }
    try {
        use_media(*reloaded->content);
        app_.adopt(reloaded->content);
        if (!std::exchange(app_.profile.has_edited_missions, false)) {
            app_.ui.notices.add_news({"Data reloaded"_t});
        }
        app_.ui.notices.add_warnings(live_.problems(), to_utf8(app_.profile.mods.path()));
    } catch (const platform::PlatformError& error) {
        app_.ui.notices.add_problem(error);
    }
}

/// Retries the saves that failed, as the disk may have room again.
void GameLoop::save_unsaved() {
    since_retry_ = 0;
    app_.profile.preferences.save_unsaved();
    app_.profile.records.save_unsaved();
}

void GameLoop::apply_settings(const storage::Settings& before) {
    const storage::Settings& settings = app_.profile.settings();
    if (before.fullscreen != settings.fullscreen) {
        window_.set_fullscreen(settings.fullscreen);
    }
    if (app_.ui.host.paces_frames) {
        window_.set_vsync(settings.vsync);
    }
    window_.set_text_scale(static_cast<float>(settings.text_size) / 100);
}

void GameLoop::update_notices(double seconds) {
    app_.ui.notices.add_all(app_.profile.records.take_messages());
    app_.ui.notices.add_all(app_.profile.preferences.take_messages());
    since_change_ += seconds;
    if (app_.notices.update(seconds)) {
        since_change_ = 0;
    }
}

void GameLoop::rumble_pads() {
    if (const std::optional<platform::Rumble> rumble = std::exchange(app_.feedback.rumble, {})) {
        app_.ui.host.rumble ? app_.ui.host.rumble(*rumble) : window_.rumble_pads(*rumble);
    }
}

void GameLoop::play_sounds(double seconds) {
    const storage::Settings& settings = app_.profile.settings();
    const float master = gain_of_volume(settings.master_volume);
    speaker_.update(seconds);
    speaker_.pause_music(window_.is_minimised() || app_.screens.empty() ||
                         app_.screens.top().stops_music());
    speaker_.loop_music(app_.feedback.music,
                        app_.ui.look().sounds.music_volume * master *
                            gain_of_volume(settings.music_volume),
                        app_.feedback.danger);
    for (Cue& cue : std::exchange(app_.ui.cues, {})) {
        cue.volume *= master * gain_of_volume(settings.effects_volume);
        speaker_.play(cue);
    }
}

void GameLoop::draw() {
    follow_window();
    frame_.clear();
    app_.screens.draw_in_motion(frame_, app_.profile.settings().reduced_flashing);
    app_.notices.draw(frame_.overlay, app_.screens.top().boxes());
    problems_.draw(frame_.overlay);
    if (app_.screens.top().takes_text()) {
        window_.place_input_method(app_.ui.caret);
    }
    window_.present(frame_);
    if (!window_.is_sharp()) {
        since_change_ = 0;
    }
}

} // namespace flakfall::app
