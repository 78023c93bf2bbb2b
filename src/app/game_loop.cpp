#include "app/game_loop.hpp"

#include "app/ui/problem_panel.hpp"
#include "platform/error.hpp"

#include <fmt/format.h>

#include <chrono>
#include <thread>

namespace flakfall {
namespace {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;

constexpr double idle_seconds = 0.1;
/// A still screen is drawn for this long after a change, by when a resize has settled.
constexpr double drawn_after_change = 0.5;

class GameLoop {
public:
    GameLoop(Window& window, Speaker& speaker, LiveContent& live, Shell& shell)
        : window_(window), speaker_(speaker), live_(live), shell_(shell) {}

    void run() {
        use_media(*shell_.content);
        shell_.pointer = window_.pointer();
        Clock::time_point last_frame = Clock::now();
        while (!shell_.screens.empty()) {
            const bool was_still = shell_.screens.is_still();
            while (const std::optional<WindowEvent> event = window_.poll()) {
                dispatch(*event);
            }
            const Clock::time_point now = Clock::now();
            const double seconds = Seconds{now - std::exchange(last_frame, now)}.count();
            reload(seconds);
            shell_.screens.update(was_still ? 0 : seconds);
            pass_on_news(seconds);
            if (!shell_.screens.empty()) {
                show(now);
            }
        }
    }

private:
    void use_media(const Content& content) {
        window_.use(content.media, content.look.images.icon);
        speaker_.use(content.media);
    }

    void dispatch(const WindowEvent& event) {
        since_change_ = 0;
        shell_.window_size = window_.size();
        if (const auto* moved = std::get_if<PointerMoved>(&event)) {
            shell_.pointer = moved->pixel;
        } else if (const auto* pressed = std::get_if<PointerPressed>(&event)) {
            shell_.pointer = pressed->pixel;
        }
        const auto* key = std::get_if<KeyPressed>(&event);
        if (std::holds_alternative<CloseAsked>(event)) {
            shell_.screens.clear();
        } else if (key == nullptr ||
                   !(key->key == Key::f11 || (key->key == Key::enter && key->alt))) {
            shell_.screens.handle(event);
        } else if (!key->repeat) {
            window_.toggle_fullscreen();
        }
    }

    void reload(double seconds) {
        const std::optional<LiveContent::Reload> reloaded = live_.poll(seconds, shell_.preferences);
        if (!reloaded) {
            return;
        }
        since_change_ = 0;
        fmt::print(stderr, "{}", live_.problems().describe());
        if (!reloaded->content) {
            return;
        }
        try {
            use_media(*reloaded->content);
            shell_.adopt(reloaded->content);
            shell_.notices.add_news("Data reloaded");
            shell_.notices.add_warnings(live_.problems());
        } catch (const PlatformError& error) {
            shell_.notices.add_problem(error.what());
        }
    }

    void pass_on_news(double seconds) {
        shell_.notices.add_all(shell_.scores.take_messages());
        shell_.notices.add_all(shell_.preferences.take_messages());
        since_change_ = shell_.notices.empty() ? since_change_ + seconds : 0;
        shell_.notices.update(seconds);
        speaker_.loop_music(shell_.music, shell_.look().sounds.music_volume);
        for (const Cue& cue : std::exchange(shell_.cues, {})) {
            speaker_.play(cue);
        }
    }

    void show(Clock::time_point frame_began) {
        const bool still = shell_.screens.is_still();
        if (!window_.is_minimised() && (!still || since_change_ < drawn_after_change)) {
            draw();
        }
        if (still || window_.is_minimised()) {
            Window::wait(idle_seconds);
        }
        // Vsync usually sets the pace. This is a little faster, and takes over where it does not.
        const Seconds shortest{0.98 / window_.refresh_rate()};
        next_frame_ = std::max(next_frame_ + std::chrono::duration_cast<Clock::duration>(shortest),
                               frame_began);
        std::this_thread::sleep_until(next_frame_);
    }

    void draw() {
        const Palette& colors = shell_.look().colors;
        shell_.window_size = window_.size();
        frame_.clear();
        shell_.screens.draw(frame_);
        shell_.notices.draw(frame_.overlay, colors, shell_.measure);
        draw_problems(frame_.overlay, colors, shell_.measure, live_.problems());
        window_.present(frame_);
        if (!shell_.screens.empty()) {
            window_.show_system_pointer(!shell_.screens.top().draws_pointer());
            window_.accept_text(shell_.screens.top().takes_text());
        }
    }

    Window& window_;
    Speaker& speaker_;
    LiveContent& live_;
    Shell& shell_;
    Frame frame_;
    Clock::time_point next_frame_;
    double since_change_ = 0;
};

} // namespace

void run_game_loop(Window& window, Speaker& speaker, LiveContent& live, Shell& shell) {
    GameLoop{window, speaker, live, shell}.run();
}

} // namespace flakfall
