// Plays a late wave in a window, and prints each frame's milliseconds as JSON: whole, and with the
// background alone.
#include "app/play/match.hpp"
#include "bench/stock.hpp"
#include "platform/window.hpp"
#include "sim/components/scenery.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <chrono>
using namespace flakfall;

int main() {
    const auto content = stock_content();
    Window window{{1280, 720}};
    window.use(content->media, content->look.images.icon);
    window.set_vsync(false);
    Match match{
        content, {Name{"siege"}, 2, Name{"normal"}, 19}, find_named(content->bots, Name{"expert"})};
    const Scenery scenery = *match.world().rule<Scenery>();
    Frame frame;
    const auto timed = [&](const auto& compose) {
        const auto began = std::chrono::steady_clock::now();
        frame.clear();
        compose();
        window.present(frame);
        return std::chrono::duration<double, std::milli>{std::chrono::steady_clock::now() - began}
            .count();
    };
    std::vector<double> whole;
    std::vector<double> background;
    for (int tick = 0; tick < 35 * ticks_per_second; ++tick) {
        while (window.poll()) {
        }
        frame.seconds = to_seconds(tick);
        const double took = timed([&] {
            match.tick();
            match.take_cues();
            match.draw({.players = recorded_aims(match.world(), window.size()),
                        .hud = HudNotes{},
                        .banners = true},
                       window.text_measure(), frame);
        });
        // The sky has filled by then.
        if (tick >= 10 * ticks_per_second) {
            whole.push_back(took);
        }
    }
    std::vector<DrawItem> scenery_items = frame.field.items;
    std::erase_if(scenery_items, [&](const DrawItem& item) {
        const auto* picture = std::get_if<Picture>(&item);
        return picture == nullptr ||
               (picture->image != scenery.sky && picture->image != scenery.ground);
    });
    while (background.size() < 500) {
        background.push_back(timed([&] { frame.field.items = scenery_items; }));
    }
    fmt::print("{{\"whole\": [{:.3f}], \"background\": [{:.3f}]}}\n", fmt::join(whole, ", "),
               fmt::join(background, ", "));
}
