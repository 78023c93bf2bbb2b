#include "core/angle.hpp"
#include "platform/graphics/footprint.hpp"
#include "platform/graphics/shape_painter.hpp"

#include <doctest/doctest.h>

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
            platform::ShapePainter{renderer.get()}.draw(line);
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
            CHECK(light == doctest::Approx(100 * 120 * width).epsilon(0.2));
            CHECK(strays == 0);
        }
    }
}
