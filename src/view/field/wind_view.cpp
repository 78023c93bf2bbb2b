#include "view/field/wind_view.hpp"

#include "core/random.hpp"
#include "sim/components/wind.hpp"

#include <algorithm>
#include <cmath>

namespace flakfall::view {
namespace {

constexpr float gust_count = 40;
constexpr int gust_ticks = 3 * ticks_per_second;
constexpr float gust_length = 2; // In seconds of the wind's travel.
constexpr float longest_gust = 320;
constexpr float gust_pace = 1.6F; // Gusts outrun the wind, or a fresh breeze would look idle.
constexpr int gust_segments = 6;
constexpr Color gust_color{222, 240, 245};

/// Draws a wavy streak that thickens toward its head. `span` is negative for a wind to the left.
void draw_gust(const DrawContext& context, Vec2 head, float span, float width, Color color) {
    const float right = context.world.mode().field.x;
    const auto point_at = [&](float share) {
        const float x = std::clamp(head.x - span * (1 - share), 0.0F, right);
        return Vec2{x, head.y + 4 * direction_of(x * 1.3F + head.y * 7).x};
    };
    for (int segment = 0; segment < gust_segments; ++segment) {
        const float from = static_cast<float>(segment) / gust_segments;
        const float to = static_cast<float>(segment + 1) / gust_segments;
        if (point_at(from).x != point_at(to).x) {
            context.list.add(Stroke{point_at(from), point_at(to), width * mix(0.5F, 1, from),
                                    color.faded(from), width * mix(0.5F, 1, to), color.faded(to)});
        }
    }
    if (const Vec2 tip = point_at(1); tip.x == head.x) {
        const Vec2 barb = Vec2{span > 0 ? -4.5F : 4.5F, -2.4F} * width;
        context.list.add(Stroke{tip, clamp(tip + barb, {}, {right, head.y}), width, color,
                                width / 2, color.faded(0.4F)});
    }
}

} // namespace

Vec2 wind_at(const World& world, Vec2 point) {
    const auto* wind = world.mode_part<Wind>();
    return {wind != nullptr ? wind->at(point.y / world.mode().ground) : 0, 0};
}

void draw_wind(const DrawContext& context, float boldness) {
    const World& world = context.world;
    if (world.mode_part<Wind>() == nullptr) {
        return;
    }
    const int count = whole(gust_count / std::sqrt(boldness));
    for (int lane = 0; lane < count; ++lane) {
        // Each lane has one gust at a time, and the lanes' gusts begin at different times.
        const std::int64_t lead = lane * 67 % gust_ticks;
        const std::int64_t gust = (world.tick + lead) / gust_ticks;
        const float age = context.seconds_since(gust * gust_ticks - lead) / to_seconds(gust_ticks);
        Random random{static_cast<std::uint64_t>(gust), static_cast<std::uint64_t>(lane)};
        const float depth = (static_cast<float>(lane) + random.share()) / static_cast<float>(count);
        const Vec2 middle{random.share() * world.mode().field.x,
                          mix(0.08F, 0.94F, depth) * world.mode().ground};
        const float speed = wind_at(world, middle).x;
        const float span = std::clamp(speed * gust_length, -longest_gust, longest_gust);
        const float blown = speed * gust_pace * (age - 0.5F) * to_seconds(gust_ticks);
        const float opacity = clamp01(4 * std::min(age, 1 - age)) *
                              mix(0.34F, 0.56F, clamp01(std::abs(speed) / 100)) *
                              std::sqrt(boldness);
        draw_gust(context, middle + Vec2{blown + span / 2, 0}, span, 2.2F * boldness,
                  gust_color.faded(opacity));
    }
}

} // namespace flakfall::view
