#include "sim/actions/land.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

namespace flakfall {
namespace {

float cross(Vec2 one, Vec2 other) {
    return one.x * other.y - one.y * other.x;
}

template <typename Visit>
void for_each_edge(const Land& land, Visit visit) {
    for (std::size_t index = 0; index < land.points.size(); ++index) {
        visit(land.points[index], land.points[(index + 1) % land.points.size()]);
    }
}

std::optional<float> first_crossing(const Land& land, Vec2 from, Vec2 to) {
    const Vec2 path = to - from;
    const Rect swept = Rect::around(from + path / 2, {std::abs(path.x), std::abs(path.y)});
    if (!land.bounds.grown(1).overlaps(swept)) {
        return std::nullopt;
    }
    if (is_inside(land, from)) {
        return 0.0F;
    }
    std::optional<float> first;
    for_each_edge(land, [&](Vec2 start, Vec2 end) {
        const float turn = cross(path, end - start);
        if (turn == 0) {
            return;
        }
        const float along_path = cross(start - from, end - start) / turn;
        const float along_edge = cross(start - from, path) / turn;
        if (along_path >= 0 && along_path <= first.value_or(1) && along_edge >= 0 &&
            along_edge <= 1) {
            first = along_path;
        }
    });
    return first;
}

} // namespace

bool is_inside(const Land& land, Vec2 point) {
    bool inside = false;
    if (land.bounds.contains(point)) {
        for_each_edge(land, [&](Vec2 start, Vec2 end) {
            inside = inside != ((start.y > point.y) != (end.y > point.y) &&
                                point.x < start.x + (end.x - start.x) * (point.y - start.y) /
                                                        (end.y - start.y));
        });
    }
    return inside;
}

std::optional<float> first_land(const World& world, Vec2 from, Vec2 to) {
    std::optional<float> first;
    world.entities.each<Land>(Without<Inert>{}, [&](const Land& land) {
        if (const std::optional<float> share = first_crossing(land, from, to);
            share && *share <= first.value_or(1)) {
            first = share;
        }
    });
    return first;
}

std::optional<Vec2> where_land_stops(const World& world, Vec2 from, Vec2 to) {
    constexpr float clearance = 0.5F;
    const std::optional<float> share = first_land(world, from, to);
    return share ? std::optional{move_toward(mix(from, to, *share), from, clearance)}
                 : std::nullopt;
}

bool has_clear_line(const World& world, Vec2 from, Vec2 to, float radius) {
    return !first_land(world, from, move_toward(to, from, radius));
}

float top_of_land(const World& world) {
    float top = std::numeric_limits<float>::infinity();
    world.entities.each<Land>(Without<Inert>{},
                              [&](const Land& land) { top = std::min(top, land.bounds.corner.y); });
    return top;
}

} // namespace flakfall
