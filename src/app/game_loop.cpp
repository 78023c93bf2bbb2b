#include "app/game_loop.hpp"

#include <chrono>
#include <thread>

namespace flakfall {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr double still_frame_seconds = 0.1;

bool toggles_fullscreen(const KeyPressed& press) {
    return press.key == Key::f11 || (press.key == Key::enter && press.alt);
}

void dispatch(const WindowEvent& event, Window& window, Shell& shell) {
    shell.window_size = window.size();
    if (const auto* moved = std::get_if<PointerMoved>(&event)) {
        shell.pointer = moved->pixel;
    } else if (const auto* pressed = std::get_if<PointerPressed>(&event)) {
        shell.pointer = pressed->pixel;
    }
    const auto* key = std::get_if<KeyPressed>(&event);
    if (std::holds_alternative<CloseAsked>(event)) {
        shell.screens.clear();
    } else if (key != nullptr && toggles_fullscreen(*key)) {
        if (!key->repeat) {
            window.toggle_fullscreen();
        }
    } else {
        shell.screens.handle(event);
    }
}

void show(Window& window, Shell& shell, Frame& frame) {
    frame.clear();
    shell.screens.draw(frame);
    shell.notices.draw(frame.overlay, shell.look().colors, shell.measure);
    window.show_system_pointer(!shell.screens.top().draws_pointer());
    window.accept_text(shell.screens.top().takes_text());
    window.present(frame);
}

} // namespace

void run_game_loop(Window& window, Speaker& speaker, Shell& shell) {
    window.use(shell.content->media, shell.look().images.icon);
    speaker.use(shell.content->media);
    shell.pointer = window.pointer();
    Frame frame;
    Clock::time_point last_frame = Clock::now();
    Clock::time_point next_frame = last_frame;
    while (!shell.screens.empty()) {
        const bool was_still = shell.screens.is_still();
        while (const std::optional<WindowEvent> event = window.poll()) {
            dispatch(*event, window, shell);
        }
        const Clock::time_point now = Clock::now();
        const double seconds = Seconds{now - std::exchange(last_frame, now)}.count();
        shell.window_size = window.size();
        shell.screens.update(was_still ? 0 : seconds);
        shell.notices.add_all(shell.scores.take_messages());
        shell.notices.update(seconds);
        for (const Cue& cue : std::exchange(shell.cues, {})) {
            speaker.play(cue);
        }
        if (shell.screens.empty()) {
            break;
        }
        if (!window.is_minimised()) {
            show(window, shell, frame);
        }
        if (shell.screens.is_still() || window.is_minimised()) {
            Window::wait(still_frame_seconds);
        }
        // Vsync usually sets the pace. This is a little faster, and takes over where it does not.
        const Seconds shortest{0.98 / window.refresh_rate()};
        next_frame =
            std::max(next_frame + std::chrono::duration_cast<Clock::duration>(shortest), now);
        std::this_thread::sleep_until(next_frame);
    }
}

} // namespace flakfall
