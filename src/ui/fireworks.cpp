#include "ui/fireworks.hpp"

#include "core/angle.hpp"
#include "core/random.hpp"

#include <array>

namespace flakfall::ui {
namespace {

constexpr float seconds_between_rockets = 0.4F; // Fewer than three flashes a second.
constexpr float climb_seconds = 0.55F;
constexpr float burst_seconds = 1.9F;
constexpr int rocket_count =
    static_cast<int>((fireworks_seconds - climb_seconds - burst_seconds) / seconds_between_rockets);

struct Rocket {
    Vec2 from;
    Vec2 to;
    float reach;
    Color color;
    Color heart;
};

Rocket rocket_numbered(int number, Random& random, const Palette& colors) {
    const std::array inks{colors.reward,  colors.accent, colors.danger,
                          colors.partner, colors.rare,   colors.warning};
    const auto place = static_cast<std::size_t>(number);
    // Rockets alternate left and right, clear of the heading.
    const float x = overlay_middle + (number % 2 == 0 ? -1.0F : 1.0F) * random.between(230, 560);
    const float y = random.between(60, number < 6 ? 330 : 130);
    return {{mix(x, overlay_middle, 0.2F), 590},
            {x, y},
            random.between(120, 190),
            inks[place % inks.size()],
            inks[(place + 5) % inks.size()]};
}

void draw_climb(DrawList& list, const Rocket& rocket, float share) {
    const auto at = [&](float part) {
        return mix(rocket.to, rocket.from, (1 - part) * (1 - part));
    };
    list.add(Stroke{at(std::max(share - 0.2F, 0.0F)), at(share), 1, rocket.color.faded(0), 3.5F,
                    Color{}, Blend::add});
}

void draw_burst(DrawList& list, const Look& look, const Rocket& rocket, float share,
                Random& random) {
    constexpr int sparks = 72;
    const float fade = clamp01((1 - share) * 1.8F);
    const float glow =
        (look.accessibility.calm ? 0.12F : 0.45F) * clamp01(share * 12) * (1 - share) * (1 - share);
    list.add(Picture{.image = look.images.glow,
                     .position = rocket.to,
                     .size = Vec2{2.6F, 2.6F} * rocket.reach,
                     .tint = rocket.color.faded(glow),
                     .blend = Blend::add,
                     .detail = {96, 96},
                     .decoration = 0.2F});
    for (int spark = 0; spark < sparks; ++spark) {
        const bool inner = spark % 3 == 0;
        const Vec2 way = direction_of((static_cast<float>(spark) + random.share()) * 360 / sparks);
        const float reach =
            rocket.reach * (inner ? random.between(0.3F, 0.55F) : random.between(0.75F, 1));
        const auto at = [&](float part) {
            return rocket.to + way * (reach * (1 - std::pow(1 - part, 4.0F))) +
                   Vec2{0, 70 * part * part};
        };
        const Color color = inner ? rocket.heart : rocket.color;
        list.add(Stroke{at(std::max(share - 0.16F, 0.0F)), at(share), 1, color.faded(0), 2.6F,
                        mix(Color{}, color, share * 3).faded(fade), Blend::add});
    }
}

} // namespace

void draw_fireworks(DrawList& list, const Look& look, float age) {
    for (int number = 0; number < rocket_count; ++number) {
        const float flown = age - static_cast<float>(number) * seconds_between_rockets;
        if (flown <= 0 || flown >= climb_seconds + burst_seconds) {
            continue;
        }
        Random random{static_cast<std::uint64_t>(number)};
        const Rocket rocket = rocket_numbered(number, random, look.colors);
        if (flown < climb_seconds) {
            draw_climb(list, rocket, flown / climb_seconds);
        } else {
            draw_burst(list, look, rocket, (flown - climb_seconds) / burst_seconds, random);
        }
    }
}

int fireworks_burst(float age) {
    return std::clamp(
        static_cast<int>(std::floor((age - climb_seconds) / seconds_between_rockets)) + 1, 0,
        rocket_count);
}

} // namespace flakfall::ui
