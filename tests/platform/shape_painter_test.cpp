#include "core/angle.hpp"
#include "platform/graphics/footprint.hpp"
#include "platform/graphics/shape_painter.hpp"

#include <doctest/doctest.h>

#include <numbers>
#include <numeric>
#include <vector>

using namespace flakfall;

TEST_CASE("in software a line covers its area once, within its footprint, at any slant") {
    for (const float width : {0.5F, 2.0F, 7.0F, 24.0F}) {
        for (int degrees = 0; degrees < 360; degrees += 15) {
            CAPTURE(width);
            CAPTURE(degrees);
            const platform::Surface canvas = platform::make_surface(200, 200);
            const platform::Renderer renderer{SDL_CreateSoftwareRenderer(canvas.get())};
            const Vec2 half = direction_of(static_cast<float>(degrees)) * 60;
            const Stroke line{.from = Vec2{100, 100} - half,
                              .to = Vec2{100, 100} + half,
                              .width = width,
                              .color = {100, 0, 0},
                              .blend = Blend::add};
            platform::ShapePainter painter{renderer.get()};
            painter.draw_on(canvas.get());
            painter.draw(line);
            SDL_RenderFlush(renderer.get());

            const Rect box = platform::footprint_of(line).box;
            int light = 0;
            int strays = 0;
            for (int y = 0; y < canvas->h; ++y) {
                for (int x = 0; x < canvas->w; ++x) {
                    const int red = platform::pixel_at(*canvas, x, y).r;
                    const bool within =
                        box.contains({static_cast<float>(x), static_cast<float>(y)});
                    light += red;
                    strays += red > (within ? 100 : 0) ? 1 : 0;
                }
            }
            CHECK(light == doctest::Approx(100 * 120 * width).epsilon(0.06));
            CHECK(strays == 0);
        }
    }
}

TEST_CASE("in software rings and blobs have their true area and a smooth edge, whatever the clip") {
    const auto painted = [](const auto& shape, const std::vector<SDL_Rect>& clips) {
        const platform::Surface canvas = platform::make_surface(200, 200);
        const platform::Renderer renderer{SDL_CreateSoftwareRenderer(canvas.get())};
        platform::ShapePainter painter{renderer.get()};
        painter.draw_on(canvas.get());
        for (const SDL_Rect& clip : clips) {
            SDL_RenderSetClipRect(renderer.get(), &clip);
            painter.draw(shape);
        }
        std::vector<int> reds;
        for (int place = 0; place < 200 * 200; ++place) {
            reds.push_back(platform::pixel_at(*canvas, place % 200, place / 200).r);
        }
        return reds;
    };
    const auto check = [&](const auto& shape, double area) {
        const std::vector<int> whole = painted(shape, {{0, 0, 200, 200}});
        const std::vector<int> in_parts =
            painted(shape, {{-20, -20, 113, 300}, {93, 0, 200, 77}, {93, 77, 107, 123}});
        CHECK(std::reduce(whole.begin(), whole.end()) / 255.0 ==
              doctest::Approx(area).epsilon(0.02));
        CHECK(std::ranges::count_if(whole, [](int red) { return red > 30 && red < 225; }) > 150);
        CHECK(
            std::ranges::equal(whole, in_parts, [](int a, int b) { return std::abs(a - b) <= 2; }));
    };
    check(Ring{{100, 100}, 80, 1.5F}, std::numbers::pi * (80 * 80 - 78.5 * 78.5));
    check(Blob{{100.3F, 100}, 60}, std::numbers::pi * 60 * 60);
    check(Blob{{100, 100}, 80, {}, 20, {{{0, 1}}, 4}}, 2 * 80 * 80);
}
