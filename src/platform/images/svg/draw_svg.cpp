#include "platform/images/svg/draw_svg.hpp"

#include "platform/images/svg/brush.hpp"
#include "platform/images/svg/coverage.hpp"
#include "platform/images/svg/stroke.hpp"

namespace flakfall::platform {
namespace {

/// How far the edge of a stroke may stray from its curve.
constexpr float stroke_tolerance_pixels = 0.1F;

template <typename Change>
void change_each_pixel(const SDL_Surface& canvas, Change change) {
    for (int y = 0; y < canvas.h; ++y) {
        SDL_Color* const row = &pixel_at(canvas, 0, y);
        for (int x = 0, width = canvas.w; x < width; ++x) {
            change(row[x], x, y);
        }
    }
}

/// A pixel's luminance, by the weights that the SVG standard gives for masks, in 256ths.
int brightness_of(SDL_Color pixel) {
    return (54 * pixel.r + 183 * pixel.g + 19 * pixel.b) / 256;
}

void draw_shape(const SvgShape& shape, const Affine& to_pixels, const SDL_Surface& canvas) {
    const Affine shape_to_pixels = to_pixels * shape.to_picture;
    const auto fill = [&](const Outline& outline, const SvgPaint& paint, bool is_even_odd) {
        const SvgBrush brush{paint, shape.opacity, to_pixels};
        scan_outline(
            outline, shape_to_pixels, is_even_odd, canvas.w, canvas.h,
            [&](int y, int x, std::span<const int> row) { brush.paint(canvas, y, x, row); });
    };
    if (shape.fill.kind != SvgPaint::Kind::none) {
        fill(shape.outline, shape.fill, shape.is_even_odd);
    }
    if (shape.stroke.width > 0) {
        const float tolerance = stroke_tolerance_pixels / shape_to_pixels.magnification();
        fill(outline_of_stroke(shape.outline, shape.stroke, tolerance), shape.stroke.paint, false);
    }
}

/// Draws a layer on a new canvas, with premultiplied alpha.
Surface draw_layer(const SvgLayer& layer, const Affine& to_pixels, int width, int height) {
    Surface canvas = make_surface(width, height);
    const Bounds all{{}, {static_cast<float>(width), static_cast<float>(height)}};
    auto shape = layer.shapes.begin();
    const auto draw_shapes = [&](std::size_t count) {
        for (; shape < layer.shapes.begin() + static_cast<std::ptrdiff_t>(count); ++shape) {
            if (to_pixels(shape->reach).within(all).has_area()) {
                draw_shape(*shape, to_pixels, *canvas);
            }
        }
    };
    for (const SvgLayer& group : layer.groups) {
        draw_shapes(group.shapes_below);
        const Bounds seen = to_pixels(group.reach).within(all);
        if (!seen.has_area()) {
            continue;
        }
        const Vec2 corner{std::floor(seen.least.x), std::floor(seen.least.y)};
        const int left = whole(corner.x);
        const int top = whole(corner.y);
        const Surface drawn =
            draw_layer(group, Affine::moving(corner * -1) * to_pixels,
                       whole(std::ceil(seen.most.x)) - left, whole(std::ceil(seen.most.y)) - top);
        change_each_pixel(
            *drawn, [&, share = whole(255 * group.opacity)](SDL_Color pixel, int x, int y) {
                if (pixel.a > 0) {
                    lay_over(pixel_at(*canvas, left + x, top + y), scaled_pixel(pixel, share));
                }
            });
    }
    draw_shapes(layer.shapes.size());
    for (const SvgLayer& mask : layer.masks) {
        change_each_pixel(
            *draw_layer(mask, to_pixels, width, height), [&](SDL_Color pixel, int x, int y) {
                SDL_Color& masked = pixel_at(*canvas, x, y);
                masked =
                    scaled_pixel(masked, mask.masks_by_brightness ? brightness_of(pixel) : pixel.a);
            });
    }
    return canvas;
}

} // namespace

Surface draw_svg(const SvgPicture& picture, float scale) {
    const auto pixels = [&](float side) { return std::max(whole(std::ceil(side * scale)), 1); };
    const Vec2 size = picture.view.size();
    const Affine to_pixels =
        Affine::scaling({scale, scale}) * Affine::moving(picture.view.least * -1);
    Surface canvas = draw_layer(picture.contents, to_pixels, pixels(size.x), pixels(size.y));
    change_each_pixel(*canvas, [](SDL_Color& pixel, int, int) {
        if (const int alpha = pixel.a; alpha > 0 && alpha < 255) {
            const auto part = [&](int value) {
                return static_cast<Uint8>((value * 255 + alpha / 2) / alpha);
            };
            pixel = {part(pixel.r), part(pixel.g), part(pixel.b), pixel.a};
        }
    });
    return canvas;
}

} // namespace flakfall::platform
