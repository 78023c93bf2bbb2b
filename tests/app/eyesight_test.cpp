#include "app/look_settings.hpp"
#include "app/play/match.hpp"
#include "platform/painter.hpp"
#include "storage/settings.hpp"
#include "support/loading.hpp"
#include "view/health_bar.hpp"

#include <deque>
using namespace flakfall;

namespace {

using Linear = std::array<double, 3>;

Linear linear_of(SDL_Color pixel) {
    static const auto curve = [] {
        std::array<double, 256> values{};
        for (std::size_t level = 0; level < values.size(); ++level) {
            const double share = static_cast<double>(level) / 255;
            values[level] =
                share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
        }
        return values;
    }();
    return {curve[pixel.r], curve[pixel.g], curve[pixel.b]};
}

double luminance(const Linear& light) {
    return 0.2126 * light[0] + 0.7152 * light[1] + 0.0722 * light[2];
}

/// Real frames, drawn into memory.
struct Film {
    Film(const Content& content, int width, int height) : canvas(make_surface(width, height)) {
        painter.use(content.media);
    }

    void shoot(const Frame& frame) {
        painter.paint(frame, TexturePolicy::wait);
        SDL_RenderFlush(renderer.get());
    }

    Surface canvas;
    Renderer renderer{SDL_CreateSoftwareRenderer(canvas.get())};
    Painter painter{renderer.get()};
};

/// Counts a pixel's flashes as WCAG 2 does: pairs of opposite changes of 0.1 in luminance.
struct FlashCounter {
    double extreme = -1;
    int direction = 0;
    std::deque<int> changes;

    /// Whether it has flashed more than three times in the last second.
    bool see(double light, int frame) {
        extreme = extreme < 0 || (light - extreme) * direction > 0 ? light : extreme;
        if (std::abs(light - extreme) >= 0.1) {
            direction = light > extreme ? 1 : -1;
            extreme = light;
            changes.push_back(frame);
        }
        while (!changes.empty() && changes.front() <= frame - ticks_per_second) {
            changes.pop_front();
        }
        return changes.size() > 6;
    }
};

struct Viewing {
    double flashing = 0; ///< The largest share of the picture at any moment.
    bool darkened = false;
};

/// With `clock_speed` above 1 the frames seem far apart to the guard, which then lets them through.
Viewing watch(const std::string& mod, const Setup& setup, int seconds, double clock_speed = 1) {
    const auto content = content_of(mod);
    Film film{*content, 128, 72};
    Match match{content, setup, find_named(content->bots, Name{"expert"})};
    repeat(10 * ticks_per_second, [&] { match.tick(); });
    std::vector<FlashCounter> counters(std::size_t{128} * 72);
    Viewing viewing;
    for (int tick = 0; tick < seconds * ticks_per_second; ++tick) {
        Frame frame{.seconds = clock_speed * tick / ticks_per_second};
        match.tick();
        match.draw({.hud = HudNotes{}, .banners = true}, film.painter, frame);
        frame.overlay.add(Panel{{{}, {10, 10}}});
        film.shoot(frame);
        viewing.darkened = viewing.darkened || pixel_at(*film.canvas, 0, 0).r < 250;
        int flashing = 0;
        for (int place = 0; place < 128 * 72; ++place) {
            flashing +=
                counters[static_cast<std::size_t>(place)].see(
                    luminance(linear_of(pixel_at(*film.canvas, place % 128, place / 128))), tick)
                    ? 1
                    : 0;
        }
        viewing.flashing = std::max(viewing.flashing, flashing / (128.0 * 72));
    }
    return viewing;
}

/// Machado, Oliveira and Fernandes (2009), at full severity, for linear light.
const std::map<std::string, std::array<Linear, 3>> deficiencies{
    {"protanopia",
     {{{0.152286, 1.052583, -0.204868},
       {0.114503, 0.786281, 0.099216},
       {-0.003882, -0.048116, 1.051998}}}},
    {"deuteranopia",
     {{{0.367322, 0.860646, -0.227968},
       {0.280085, 0.672501, 0.047413},
       {-0.011820, 0.042940, 0.968881}}}},
    {"tritanopia",
     {{{1.255528, -0.076749, -0.178779},
       {-0.078411, 0.930809, 0.147602},
       {0.004733, 0.691367, 0.303900}}}}};

/// In CIELAB, where about 2 can just be told apart.
double seen_difference(const std::string& deficiency, SDL_Color a, SDL_Color b) {
    const auto lab = [&](SDL_Color pixel) {
        const auto dot3 = [](const Linear& x, const Linear& y) {
            return std::max(x[0] * y[0] + x[1] * y[1] + x[2] * y[2], 0.0);
        };
        const auto& rows = deficiencies.at(deficiency);
        const Linear seen{dot3(rows[0], linear_of(pixel)), dot3(rows[1], linear_of(pixel)),
                          dot3(rows[2], linear_of(pixel))};
        const auto bent = [](double value) {
            return value > 0.008856 ? std::cbrt(value) : 7.787 * value + 16.0 / 116;
        };
        const double y = bent(luminance(seen));
        return Linear{116 * y, 500 * (bent(dot3({0.4339, 0.3762, 0.1899}, seen)) - y),
                      200 * (y - bent(dot3({0.0178, 0.1094, 0.8728}, seen)))};
    };
    return std::hypot(lab(a)[0] - lab(b)[0], lab(a)[1] - lab(b)[1], lab(a)[2] - lab(b)[2]);
}

/// The least difference between colours that mean different things, on a screenshot of a late
/// Classic wave and of the interface's colours.
double least_difference(const std::string& deficiency, const std::string& palette) {
    const auto content = apply_look_settings(*content_of(), {.palette = palette});
    Film film{*content, 1280, 720};
    Frame frame;
    Match{content, {.mode = Name{"classic"}, .wave = 3}, nullptr}.draw({}, film.painter, frame);
    const Palette& colors = content->look.colors;
    float x = 0;
    for (const Color color : {colors.accent, colors.partner, colors.warning, colors.danger}) {
        frame.overlay.add(Panel{{{x += 20, 0}, {20, 20}}, color});
    }
    draw_bar(frame.overlay, colors, {{0, 40}, {100, 10}}, 1, 1);
    draw_bar(frame.overlay, colors, {{0, 60}, {100, 10}}, 0.3F, 1);
    film.shoot(frame);
    const auto at = [&](int across, int down) { return pixel_at(*film.canvas, across, down); };
    std::map<Uint32, SDL_Color> inks;
    for (int place = 0; place < 900 * 700; ++place) {
        const SDL_Color pixel = at(190 + place % 900, 10 + place / 900);
        inks[static_cast<Uint32>(pixel.r << 16 | pixel.g << 8 | pixel.b)] = pixel;
    }
    std::vector<std::vector<SDL_Color>> groups{
        {at(30, 10), at(50, 10), at(70, 10), at(90, 10)}, {at(10, 45), at(10, 65)}, {}};
    for (const auto& [key, ink] : inks) {
        groups.back().push_back(ink);
    }
    REQUIRE(inks.size() >= 3);
    double least = 1000;
    for (const auto& group : groups) {
        for (std::size_t first = 0; first < group.size(); ++first) {
            for (std::size_t second = 0; second < first; ++second) {
                least = std::min(least, seen_difference(deficiency, group[first], group[second]));
            }
        }
    }
    return least;
}

} // namespace

TEST_CASE("no mod can make a large area flash more than three times a second") {
    const std::string strobe = R"(
        mode.sandbox.children.lamp = { prefab = "lamp", offset = [640, 360] }
        prefab.lamp.timer = { seconds = PERIOD, then = "repeat", spawn = "flash" }
        prefab.flash.timer = { seconds = 0.03, then = "remove" }
        )";
    for (const std::string period : {"0.07", "0.27"}) {
        for (const std::string flash :
             {"sprite = { image = 'blast', size = [1500, 1500], layer = 50 }",
              "glow = { radius = 1500, color = '#ffffff' }",
              "sprite = { image = 'blast', size = [650, 650], layer = 50 }"}) {
            const std::string mod = std::string{strobe}.replace(strobe.find("PERIOD"), 6, period) +
                                    "prefab.flash." + flash;
            CAPTURE(mod);
            CHECK(watch(mod, {Name{"sandbox"}}, 2, 100).flashing > 0.25);
            CHECK(watch(mod, {Name{"sandbox"}}, 4).flashing < 0.1);
        }
    }
}

TEST_CASE("the busiest stock waves do not flash, and are not darkened") {
    for (const Setup& setup :
         {Setup{.mode = Name{"siege"}, .wave = 19}, Setup{.mode = Name{"classic"}, .wave = 17}}) {
        const Viewing viewing = watch("", setup, 12);
        CHECK(viewing.flashing < 0.15);
        CHECK_FALSE(viewing.darkened);
    }
}

TEST_CASE("each palette keeps its colours apart for the eyes that it is made for") {
    for (const auto& entry : deficiencies) {
        const std::string& deficiency = entry.first;
        CAPTURE(deficiency);
        CHECK(least_difference(deficiency, deficiency) > 25);
    }
    CHECK(least_difference("deuteranopia", "") < 25);
}
