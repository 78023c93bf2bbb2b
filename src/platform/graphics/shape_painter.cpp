#include "platform/graphics/shape_painter.hpp"

#include "core/angle.hpp"
#include "platform/graphics/renderer_kind.hpp"

namespace flakfall::platform {
namespace {

constexpr float software_segment = 24;
constexpr float widest_in_slices = 24;
constexpr int slices_of_one_color = 8;
constexpr float most_segments = 128;
constexpr float widest_outline = 2;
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

ShapePainter::ShapePainter(SDL_Renderer* renderer)
    : renderer_(renderer), software_(is_software(renderer)) {}

void ShapePainter::add_section(Vec2 centre, Vec2 across, float width, Color color) {
    const float solid = std::max(width, software_ ? 1.5F : 1);
    const Vec2 reach = across * ((software_ ? solid : solid + 1) / 2);
    const Color shade = color.faded(width / solid);
    if (const auto left = static_cast<int>(vertices_.size()); left > 0) {
        indices_.insert(indices_.end(), {left - 2, left - 1, left, left - 1, left + 1, left});
    }
    for (const Vec2 point : {centre - reach, centre + reach}) {
        vertices_.push_back(
            {{point.x, point.y}, {shade.red, shade.green, shade.blue, shade.alpha}, {}});
    }
}

void ShapePainter::draw_ribbon(float width, Blend blend) {
    if (software_) {
        SDL_SetRenderDrawBlendMode(renderer_, to_sdl(blend));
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
        SDL_SetTextureBlendMode(profiles_.get(), to_sdl(blend));
    }
    SDL_RenderGeometry(renderer_, profiles_.get(), vertices_.data(),
                       static_cast<int>(vertices_.size()), indices_.data(),
                       static_cast<int>(indices_.size()));
    vertices_.clear();
    indices_.clear();
}

void ShapePainter::draw_outline(Color color) {
    SDL_SetRenderDrawBlendMode(renderer_, SDL_BLENDMODE_BLEND);
    SDL_SetRenderDrawColor(renderer_, color.red, color.green, color.blue, color.alpha);
    SDL_RenderDrawLinesF(renderer_, outline_.data(), static_cast<int>(outline_.size()));
    outline_.clear();
}

void ShapePainter::draw_in_slices(const Stroke& stroke) {
    const Vec2 way = stroke.to - stroke.from;
    const bool steep = std::abs(way.y) > std::abs(way.x);
    // From here on, x runs along the stroke's longer side.
    const auto turned = [&](Vec2 point) { return steep ? Vec2{point.y, point.x} : point; };
    const Vec2 from = turned(stroke.from);
    const Vec2 to = turned(stroke.to);
    SDL_Rect room{};
    SDL_RenderGetViewport(renderer_, &room);
    const auto edge = static_cast<float>(steep ? room.h : room.w);
    const int end = whole(std::clamp(std::max(from.x, to.x), 0.0F, edge));
    const auto share_at = [&](int x) {
        return clamp01((static_cast<float>(x) + 0.5F - from.x) / (to.x - from.x));
    };
    SDL_SetRenderDrawBlendMode(renderer_, to_sdl(stroke.blend));
    for (int x = whole(std::clamp(std::min(from.x, to.x), 0.0F, edge)); x < end;) {
        const int last = std::min(x + slices_of_one_color, end);
        const float middle = share_at((x + last) / 2);
        const float width =
            mix(stroke.width, stroke.end_width, middle) * length(way) / std::abs(to.x - from.x);
        const int pixels = std::max(whole(width), 1);
        const Color color =
            mix(stroke.color, stroke.end_color, middle).faded(width / static_cast<float>(pixels));
        for (; x < last; ++x) {
            const int y = whole(mix(from.y, to.y, share_at(x)) - static_cast<float>(pixels) / 2);
            slices_.push_back(steep ? SDL_Rect{y, x, pixels, 1} : SDL_Rect{x, y, 1, pixels});
        }
        SDL_SetRenderDrawColor(renderer_, color.red, color.green, color.blue, color.alpha);
        SDL_RenderFillRects(renderer_, slices_.data(), static_cast<int>(slices_.size()));
        slices_.clear();
    }
}

void ShapePainter::draw(const Stroke& stroke) {
    // Slices cut a stroke's ends upright, which shows on a wide one, but not on a fading beam.
    if (software_ &&
        (is_beam(stroke) || std::max(stroke.width, stroke.end_width) <= widest_in_slices)) {
        draw_in_slices(stroke);
        return;
    }
    // A section that is thinner than a pixel is faded, which would dim the whole of a beam.
    const float first_width = is_beam(stroke) ? 1 : stroke.width;
    const Vec2 along = normalized(stroke.to - stroke.from);
    const int segments =
        software_ ? segments_for(distance(stroke.from, stroke.to) / software_segment) : 1;
    for (int section = 0; section <= segments; ++section) {
        const float share = share_of(section, segments);
        add_section(mix(stroke.from, stroke.to, share), {-along.y, along.x},
                    mix(first_width, stroke.end_width, share),
                    mix(stroke.color, stroke.end_color, share));
    }
    draw_ribbon((stroke.width + stroke.end_width) / 2, stroke.blend);
}

void ShapePainter::draw(const Ring& ring) {
    const float width = std::min(ring.width, ring.radius);
    const bool is_outline = software_ && width < widest_outline;
    // Enough segments that none strays a third of a pixel from the circle.
    const int segments =
        segments_for((4 + std::sqrt(std::max(ring.radius, 0.0F)) * 3.6F) * ring.degrees / 360);
    const Vec2 turn = direction_of(ring.degrees / static_cast<float>(segments));
    Vec2 outward{0, -1};
    for (int section = 0; section <= segments; ++section) {
        const Vec2 point = ring.centre + outward * (ring.radius - width / 2);
        if (is_outline) {
            outline_.push_back({std::floor(point.x), std::floor(point.y)});
        } else {
            add_section(point, outward, width, ring.color);
        }
        const bool closes = section + 1 == segments && ring.degrees == 360;
        outward = closes ? Vec2{0, -1} : Vec2{-outward.y, outward.x} * turn.x - outward * turn.y;
    }
    if (is_outline) {
        // An outline is one pixel wide, so its opacity stands in for the ring's width.
        draw_outline(Color{ring.color.red, ring.color.green, ring.color.blue}.faded(
            width * static_cast<float>(ring.color.alpha) / 255));
    } else {
        draw_ribbon(width, Blend::normal);
    }
}

void ShapePainter::draw(const Panel& panel) {
    const Rect& rect = panel.rect;
    const int left = whole(rect.corner.x);
    const int top = whole(rect.corner.y);
    const int width = std::max(whole(rect.right()) - left, rect.size.x > 0 ? 1 : 0);
    const int height = std::max(whole(rect.bottom()) - top, 1);
    const int strips = panel.color == panel.right_color ? 1 : segments_for(rect.size.x / 3);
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
