#include "platform/shape_painter.hpp"

#include "core/angle.hpp"
#include "platform/renderer_kind.hpp"

namespace flakfall {
namespace {

constexpr float software_segment = 24;
constexpr float most_segments = 128;

int segments_for(float count) {
    return whole(std::clamp(count, 1.0F, most_segments));
}

float share_of(int part, int all) {
    return static_cast<float>(part) / static_cast<float>(all);
}

} // namespace

ShapePainter::ShapePainter(SDL_Renderer* renderer)
    : renderer_(renderer), software_(is_software(renderer)) {}

void ShapePainter::add_section(Vec2 centre, Vec2 across, float width, Color color) {
    const auto first = static_cast<int>(vertices_.size());
    const auto add = [&](float offset, float opacity) {
        const Vec2 point = centre + across * offset;
        const Color shade = color.faded(opacity);
        vertices_.push_back(
            {{point.x, point.y}, {shade.red, shade.green, shade.blue, shade.alpha}, {}});
    };
    if (software_) {
        const float drawn = std::max(width, 1.5F);
        add(-drawn / 2, width / drawn);
        add(drawn / 2, width / drawn);
    } else {
        // A pixel that fades out on each side makes the edges smooth.
        const float core = std::max(width - 1, 0.0F) / 2;
        add(-core - 1, 0);
        add(-core, width);
        add(core, width);
        add(core + 1, 0);
    }
    const int count = static_cast<int>(vertices_.size()) - first;
    for (int next = first; first > 0 && next + 1 < first + count; ++next) {
        const int last = next - count;
        indices_.insert(indices_.end(), {last, last + 1, next, last + 1, next + 1, next});
    }
}

void ShapePainter::draw_ribbon(Blend blend) {
    SDL_SetRenderDrawBlendMode(renderer_, to_sdl(blend));
    SDL_RenderGeometry(renderer_, nullptr, vertices_.data(), static_cast<int>(vertices_.size()),
                       indices_.data(), static_cast<int>(indices_.size()));
    vertices_.clear();
    indices_.clear();
}

void ShapePainter::draw(const Stroke& stroke) {
    const Vec2 along = normalized(stroke.to - stroke.from);
    const int segments =
        software_ ? segments_for(distance(stroke.from, stroke.to) / software_segment) : 1;
    for (int section = 0; section <= segments; ++section) {
        const float share = share_of(section, segments);
        add_section(mix(stroke.from, stroke.to, share), {-along.y, along.x},
                    mix(stroke.width, stroke.end_width, share),
                    mix(stroke.color, stroke.end_color, share));
    }
    draw_ribbon(stroke.blend);
}

void ShapePainter::draw(const Ring& ring) {
    const float width = std::min(ring.width, ring.radius);
    const int segments =
        segments_for((6 + std::sqrt(std::max(ring.radius, 0.0F)) * 4.5F) * ring.degrees / 360);
    for (int section = 0; section <= segments; ++section) {
        const Vec2 outward = direction_of(ring.degrees * share_of(section, segments));
        add_section(ring.centre + outward * (ring.radius - width / 2), outward, width, ring.color);
    }
    draw_ribbon(Blend::normal);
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

} // namespace flakfall
