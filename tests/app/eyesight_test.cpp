#include "app/look_settings.hpp"
#include "play/match.hpp"
#include "storage/settings/settings.hpp"
#include "support/film.hpp"
#include "support/flash_analyser.hpp"
#include "support/loading.hpp"
#include "view/field/health_bar.hpp"

using namespace flakfall;

namespace {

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
    const auto content = app::apply_look_settings(*content_of(), {.palette = palette});
    Film film{*content, 1280, 720};
    Frame frame;
    play::Match{content, {.mode = Name{"classic"}, .wave = 3}, nullptr}.draw({}, film.painter,
                                                                             frame);
    const Palette& colors = content->look.colors;
    float x = 0;
    for (const Color color : {colors.accent, colors.partner, colors.warning, colors.danger}) {
        frame.overlay.add(Panel{{{x += 20, 0}, {20, 20}}, color});
    }
    view::draw_bar(frame.overlay, colors, {{0, 40}, {100, 10}}, 1, 1);
    view::draw_bar(frame.overlay, colors, {{0, 60}, {100, 10}}, 0.3F, 1);
    film.shoot(frame);
    const auto at = [&](int across, int down) {
        return platform::pixel_at(*film.canvas, across, down);
    };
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

TEST_CASE("each palette keeps its colours apart for the eyes that it is made for") {
    for (const auto& entry : deficiencies) {
        const std::string& deficiency = entry.first;
        CAPTURE(deficiency);
        CHECK(least_difference(deficiency, deficiency) > 25);
    }
    CHECK(least_difference("deuteranopia", "") < 25);
}
