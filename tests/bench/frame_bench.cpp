// Plays the last wave with the busiest build in a window, and prints each frame's milliseconds as
// JSON: whole, and without filling any pixels.

#include "bench/stock.hpp"
#include "platform/graphics/painter.hpp"
#include "platform/window/window.hpp"
#include "support/busiest_game.hpp"

#include <fmt/ranges.h>

#include <chrono>

using namespace flakfall;

namespace {

template <typename Work>
double milliseconds_of(Work work) {
    const auto began = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>{std::chrono::steady_clock::now() - began}
        .count();
}

/// From the wave's banner until its boss has fallen to the ground.
/// What `finish` does after each frame is not timed.
template <typename Show>
std::vector<double> play_last_wave(
    const Content& content, TextMeasure& measure, Show show,
    const std::function<void()>& finish = [] {}) {
    WatchedGame game = busiest_game(content, 20);
    Frame frame;
    std::vector<double> times;
    while (game.world.outcome == Outcome::playing) {
        frame.seconds = to_seconds(game.world.tick);
        times.push_back(milliseconds_of([&] {
            frame.clear();
            game.tick();
            game.draw(measure, frame);
            show(frame);
        }));
        finish();
    }
    // The first second makes the textures that a real run has had since wave 1.
    times.erase(times.begin(), times.begin() + ticks_per_second);
    return times;
}

/// The tick, the scene, the guard and every call to SDL, with no effect left out, until SDL has the
/// frame's commands in its queue. It then runs them at a scale that leaves few pixels to fill.
std::vector<double> without_pixels(const Content& content) {
    const platform::Owned<SDL_Window, SDL_DestroyWindow> window{
        SDL_CreateWindow("", 0, 0, 1280, 720, 0)};
    const platform::Renderer renderer{SDL_CreateRenderer(window.get(), -1, 0)};
    if (platform::is_software(renderer.get())) {
        return {}; // It has no queue: shapes are filled as they come.
    }
    SDL_RenderSetScale(renderer.get(), 0.025F, 0.025F);
    platform::Painter painter{renderer.get()};
    painter.use(content.media);
    return play_last_wave(
        content, painter,
        [&](const Frame& frame) { painter.paint(frame, platform::TexturePolicy::draft); },
        [&] { SDL_RenderPresent(renderer.get()); });
}

} // namespace

int main() {
    const auto content = stock_content();
    platform::Window window{{1280, 720}};
    window.use(content->media, content->look.images.icon);
    window.set_vsync(false);
    const std::vector<double> whole =
        play_last_wave(*content, window.text_measure(), [&](Frame& frame) {
            while (window.poll()) {
            }
            window.present(frame);
        });
    fmt::print("{{\"whole\": [{:.3f}], \"own\": [{:.3f}]}}\n", fmt::join(whole, ", "),
               fmt::join(without_pixels(*content), ", "));
}
