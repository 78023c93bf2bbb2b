#include "view/field/streaks.hpp"

#include "core/random.hpp"

namespace flakfall::view {
namespace {

constexpr std::size_t most_streaks = 400;
constexpr float faintest_streak = 0.45F;

void draw_glowing_line(const DrawContext& context, Vec2 from, Vec2 to, const StreakLook& look,
                       float strength) {
    const float width = look.width * (0.4F + 0.6F * strength);
    // Two halos, so that the light falls off toward its edge.
    for (const float wider : {5.0F, 2.4F}) {
        context.list.add(Stroke{.from = from,
                                .to = to,
                                .width = width * wider,
                                .color = look.color.faded(strength * 0.8F / wider),
                                .blend = Blend::add,
                                .decoration = wider > 3 ? 0.6F : 0});
    }
    context.list.add(Stroke{from, to, width, mix(look.color, Color{}, 0.7F).faded(strength)});
}

void draw_lightning(const DrawContext& context, const Streak& streak, float strength,
                    Random random) {
    const Vec2 way = streak.to - streak.from;
    const Vec2 across = rotated(normalized(way), 90);
    const int kinks = std::clamp(static_cast<int>(length(way) / 16), 2, 24);
    Vec2 last = streak.from;
    for (int kink = 1; kink <= kinks; ++kink) {
        const float aside = kink < kinks ? random.between(-9, 9) : 0;
        const Vec2 next = streak.from +
                          way * (static_cast<float>(kink) / static_cast<float>(kinks)) +
                          across * aside;
        draw_glowing_line(context, last, next, streak.look, strength);
        last = next;
    }
}

} // namespace

void Streaks::observe(const World& world, const Glare& glare) {
    std::erase_if(fading_, [&](const Fading& one) {
        return world.tick - one.tick > to_ticks(one.streak.look.seconds);
    });
    for (const Streak& streak : world.streaks) {
        if (fading_.size() < most_streaks) {
            fading_.push_back(
                {streak, world.tick, mix(faintest_streak, 1, glare.vigour_at(streak.to))});
        }
    }
}

void Streaks::draw(const DrawContext& context) const {
    for (const auto& [streak, tick, vigour] : fading_) {
        const float strength =
            vigour *
            clamp01(1 - context.seconds_since(tick) / std::max(streak.look.seconds, tick_seconds));
        if (streak.jagged) {

            draw_lightning(
                context, streak, strength,
                Random{Hash{}.add_number(streak.to.x).value(), static_cast<std::uint64_t>(tick)});
        } else {
            draw_glowing_line(context, streak.from, streak.to, streak.look, strength);
        }
        context.glow(streak.to, Vec2{1, 1} * (30 + 10 * streak.look.width),
                     streak.look.color.faded(strength * vigour));
    }
}

} // namespace flakfall::view
