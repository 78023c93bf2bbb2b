#pragma once

#include "app/app.hpp"
#include "app/frame_pacer.hpp"
#include "mods/live_content.hpp"
#include "platform/audio/speaker.hpp"
#include "platform/window/window.hpp"

#include <chrono>

namespace flakfall::app {

/// Runs frames: events, reloads, update, sound, picture.
class GameLoop {
public:
    GameLoop(platform::Window& window, platform::Speaker& speaker, mods::LiveContent& live,
             App& app);

    /// Runs a frame, and waits until the next is due. Returns false once the last screen is closed.
    bool turn();
    /// Runs one frame, `seconds` after the previous one, without waiting.
    void frame(double seconds);
    /// Handles the window's events. Starts each frame, and a host may also call it between frames.
    void handle_events();

private:
    bool is_at_rest() const;
    void wait_for_next_frame();
    void use_media(const Content& content);
    void reload(double seconds);
    void save_unsaved();
    void apply_settings(const storage::Settings& before);
    void update_notices(double seconds);
    void rumble_pads();
    void play_sounds(double seconds);
    void follow_window();
    void draw();

    platform::Window& window_;
    platform::Speaker& speaker_;
    mods::LiveContent& live_;
    App& app_;
    ui::Interface problems_;
    Frame frame_;
    std::chrono::steady_clock::time_point start_;
    double last_frame_ = 0;
    FramePacer pacer_;
    bool has_changed_ = false; ///< Whether an event has come since the last frame.
    double since_change_ = 0;
    double since_retry_ = 0;
};

} // namespace flakfall::app
