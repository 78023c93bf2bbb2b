#include "platform/graphics/shape_painter.hpp"

#include "core/angle.hpp"
#include "platform/graphics/footprint.hpp"

#include <bit>

namespace flakfall::platform {
namespace {

constexpr float most_segments = 128;
constexpr int smallest_mask = 32;
constexpr int largest_mask = 512;
constexpr float filled_of_a_mask = 0.94F; // The clear rest lets filtering smooth the edge.
constexpr int profiles_side = 128;
constexpr int widest_profile = profiles_side - 2;

int segments_for(float count) {
    return whole(std::clamp(count, 1.0F, most_segments));
}

float share_of(int part, int all) {
    return static_cast<float>(part) / static_cast<float>(all);
}

Texture make_profiles(SDL_Renderer* renderer) {
    const Surface rows = make_surface(profiles_side, profiles_side);
    for (int solid = 0; solid < profiles_side; ++solid) {
        for (int x = 0; x < profiles_side; ++x) {
            pixel_at(*rows, x, solid) = {255, 255, 255,
                                         x >= 1 && x <= solid ? Uint8{255} : Uint8{}};
        }
    }
    Texture texture{SDL_CreateTextureFromSurface(renderer, rows.get())};
    SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeLinear);
    return texture;
}

} // namespace

void ShapePainter::drop_textures() {
    profiles_.reset();
    shapes_.clear();
}

void ShapePainter::add_section(Vec2 centre, Vec2 across, float width, Color color) {
    const float solid = std::max(width, 1.0F);
    const Vec2 reach = across * ((canvas_ != nullptr ? width : solid + 1) / 2);
    const Color shade = color.faded(width / solid);
    if (const auto left = static_cast<int>(vertices_.size()); left > 0) {
        indices_.insert(indices_.end(), {left - 2, left - 1, left, left - 1, left + 1, left});
    }
    for (const Vec2 point : {centre - reach, centre + reach}) {
        vertices_.push_back(
            {{point.x, point.y}, {shade.red, shade.green, shade.blue, shade.alpha}, {}});
    }
}

void ShapePainter::fill_corners(const Gradient& paint) {
    const SDL_Rect all{0, 0, canvas_->w, canvas_->h};
    SDL_Rect clip = all;
    if (SDL_RenderIsClipEnabled(renderer_) == SDL_TRUE) {
        SDL_RenderGetClipRect(renderer_, &clip);
    }
    if (SDL_Rect within{}; SDL_IntersectRect(&clip, &all, &within) == SDL_TRUE) {
        SDL_RenderFlush(renderer_);
        filler_.fill(*canvas_, within, corners_, paint);
    }
    corners_.clear();
}

void ShapePainter::draw_ribbon(float width, const Gradient& paint) {
    if (canvas_ != nullptr) {
        // The outline runs up the ribbon's left side and back down its right.
        corners_.resize(vertices_.size());
        for (std::size_t place = 0; place < vertices_.size(); ++place) {
            const auto [x, y] = vertices_[place].position;
            corners_[place % 2 == 0 ? place / 2 : corners_.size() - 1 - place / 2] = {x, y};
        }
        fill_corners(paint);
    } else {
        if (!profiles_) {
            profiles_ = make_profiles(renderer_);
        }
        const auto solid = static_cast<float>(std::clamp(whole(width), 1, widest_profile));
        bool is_left = false;
        for (SDL_Vertex& vertex : vertices_) {
            is_left = !is_left;
            vertex.tex_coord = {(is_left ? 0.5F : solid + 1.5F) / profiles_side,
                                (solid + 0.5F) / profiles_side};
        }
        SDL_SetTextureBlendMode(profiles_.get(), to_sdl(paint.blend));
        SDL_RenderGeometry(renderer_, profiles_.get(), vertices_.data(),
                           static_cast<int>(vertices_.size()), indices_.data(),
                           static_cast<int>(indices_.size()));
    }
    vertices_.clear();
    indices_.clear();
}

void ShapePainter::draw(const Stroke& stroke) {
    const Vec2 along = normalized(stroke.to - stroke.from);
    const Vec2 across{-along.y, along.x};
    // A section that is thinner than a pixel is faded, which would dim the whole of a beam.
    add_section(stroke.from, across, is_beam(stroke) ? 1 : stroke.width, stroke.color);
    add_section(stroke.to, across, stroke.end_width, stroke.end_color);
    draw_ribbon((stroke.width + stroke.end_width) / 2,
                {stroke.color, stroke.end_color, stroke.from, stroke.to, stroke.blend,
                 stroke.decoration > 0});
}

void ShapePainter::draw(const Ring& ring) {
    const float width = std::min(ring.width, ring.radius);
    // Enough segments that none strays a third of a pixel from the circle.
    const int segments =
        segments_for((4 + std::sqrt(std::max(ring.radius, 0.0F)) * 3.6F) * ring.degrees / 360);
    const Vec2 turn = direction_of(ring.degrees / static_cast<float>(segments));
    Vec2 outward{0, -1};
    for (int section = 0; section <= segments; ++section) {
        add_section(ring.centre + outward * (ring.radius - width / 2), outward, width, ring.color);
        const bool closes = section + 1 == segments && ring.degrees == 360;
        outward = closes ? Vec2{0, -1} : Vec2{-outward.y, outward.x} * turn.x - outward * turn.y;
    }
    draw_ribbon(width, {ring.color});
}

void ShapePainter::place_corners(const Blob& blob, const KnownShape& shape) {
    const Vec2 up = direction_of(blob.rotation) * blob.radius;
    for (const Vec2 point : shape.outline) {
        corners_.push_back(blob.centre + Vec2{-up.y, up.x} * point.x - up * point.y);
    }
}

Texture ShapePainter::make_mask(const Silhouette& silhouette, const KnownShape& shape, int side) {
    const Surface pixels = make_surface(side, side);
    SDL_FillRect(pixels.get(), nullptr, SDL_MapRGBA(pixels->format, 255, 255, 255, 0));
    const float half = static_cast<float>(side) / 2;
    place_corners({{half, half}, half * filled_of_a_mask / silhouette.reach()}, shape);
    filler_.fill(*pixels, {0, 0, side, side}, corners_, {});
    corners_.clear();
    Texture mask{SDL_CreateTextureFromSurface(renderer_, pixels.get())};
    SDL_SetTextureScaleMode(mask.get(), SDL_ScaleModeLinear);
    return mask;
}

void ShapePainter::draw(const Blob& blob) {
    KnownShape& shape = shapes_[hash_of(blob.shape)];
    if (shape.outline.empty()) {
        shape.outline = blob.shape.outline();
    }
    if (canvas_ != nullptr) {
        place_corners(blob, shape);
        fill_corners({.color = blob.color, .is_rough = blob.blends_in});
        return;
    }
    const float size = 2 * blob.radius * blob.shape.reach() / filled_of_a_mask;
    const auto side = static_cast<int>(
        std::bit_ceil(static_cast<unsigned>(std::clamp(whole(size), smallest_mask, largest_mask))));
    Texture& mask = shape.masks[side];
    if (!mask) {
        mask = make_mask(blob.shape, shape, side);
    }
    const SDL_FRect area{blob.centre.x - size / 2, blob.centre.y - size / 2, size, size};
    SDL_SetTextureColorMod(mask.get(), blob.color.red, blob.color.green, blob.color.blue);
    SDL_SetTextureAlphaMod(mask.get(), blob.color.alpha);
    SDL_RenderCopyExF(renderer_, mask.get(), nullptr, &area, blob.rotation, nullptr, SDL_FLIP_NONE);
}

void ShapePainter::draw(const Panel& panel) {
    const Rect& rect = panel.rect;
    const int left = whole(rect.corner.x);
    const int top = whole(rect.corner.y);
    const int width = std::max(whole(rect.right()) - left, rect.size.x > 0 ? 1 : 0);
    const int height = std::max(whole(rect.bottom()) - top, 1);
    const int strips = panel.color == panel.right_color ? 1 : segments_for(rect.size.x / 3);
    if (canvas_ != nullptr) {
        const Vec2 corner{static_cast<float>(left), static_cast<float>(top)};
        const Vec2 across{static_cast<float>(width), 0};
        const Vec2 down{0, static_cast<float>(height)};
        corners_ = {corner, corner + across, corner + across + down, corner + down};
        fill_corners(
            {panel.color, panel.right_color, corner, corner + across, Blend::normal, true});
        return;
    }
    SDL_SetRenderDrawBlendMode(renderer_, SDL_BLENDMODE_BLEND);
    for (int strip = 0; strip < strips && width > 0; ++strip) {
        const Color color =
            mix(panel.color, panel.right_color, share_of(2 * strip + 1, 2 * strips));
        const int from = width * strip / strips;
        const SDL_Rect area{left + from, top, width * (strip + 1) / strips - from, height};
        SDL_SetRenderDrawColor(renderer_, color.red, color.green, color.blue, color.alpha);
        SDL_RenderFillRect(renderer_, &area);
    }
}

void ShapePainter::draw_hairline(Vec2 from, Vec2 to, Color color) {
    SDL_SetRenderDrawBlendMode(renderer_, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer_, color.red, color.green, color.blue, color.alpha);
    SDL_RenderDrawLine(renderer_, whole(std::floor(from.x)), whole(std::floor(from.y)),
                       whole(std::floor(to.x)), whole(std::floor(to.y)));
}

} // namespace flakfall::platform
