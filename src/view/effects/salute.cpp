#include "view/effects/salute.hpp"

#include "sim/components/turret.hpp"
#include "view/effects/fire_bodies.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

namespace flakfall::view {
namespace {

constexpr float seconds_between_shots = 0.06F;
constexpr float burst_seconds = 1.25F;
constexpr float burst_radius = 84;

void draw_climb(DrawList& list, Vec2 from, Vec2 to, float share, Color color) {
    const Vec2 head = mix(from, to, share);
    list.add(Stroke{mix(from, to, std::max(share - 0.5F, 0.0F)), head, 1, color.faded(0), 6, color,
                    Blend::add});
    list.add(Blob{head, 5, color});
}

} // namespace

void draw_salute(const DrawContext& field, std::span<const Name> fires, int volleys, float age) {
    std::vector<Vec2> guns;
    field.world.entities.each<Turret, Transform>(
        Without<Inert>{}, [&](const Turret&, const Transform& transform) {
            guns.push_back(transform.position - Vec2{0, 40});
        });
    std::ranges::sort(guns, {}, &Vec2::x);
    const Vec2 sky{field.world.mode().field.x, field.world.mode().ground};
    std::vector<FireBody> bursts;
    for (std::size_t shot = 0;
         !fires.empty() && shot < guns.size() * static_cast<std::size_t>(volleys); ++shot) {
        const std::size_t volley = shot / guns.size();
        const std::size_t gun = shot % guns.size();
        const FireLook* fire = find_named(field.look.fires, fires[(gun + volley) % fires.size()]);
        const float flown = age - static_cast<float>(volley) * seconds_between_volleys -
                            static_cast<float>(gun) * seconds_between_shots;
        const float burnt = (flown - salute_climb_seconds) / burst_seconds;
        if (fire == nullptr || fire->bands.empty() || flown < 0 || burnt > 1) {
            continue;
        }
        // The bursts stand in an arch, which is wider for every other volley.
        const float aside =
            (static_cast<float>(gun) + 0.5F) / static_cast<float>(guns.size()) - 0.5F;
        const bool is_wide = volley % 2 == 1;
        const Vec2 place{sky.x * (0.5F + aside * (is_wide ? 1 : 0.66F)),
                         sky.y * ((is_wide ? 0.16F : 0.42F) + aside * aside)};
        if (burnt < 0) {
            draw_climb(field.list, guns[gun], place, flown / salute_climb_seconds, fire->bands[0]);
        } else {
            const float to_grow = 1 - clamp01(burnt * 5);
            const float gone = clamp01(burnt * 3 - 2);
            bursts.push_back({.look = fire,
                              .centre = place,
                              .radius = burst_radius * (1 - to_grow * to_grow) * (1 - gone * gone),
                              .rotation = fire->spin * flown,
                              .core = field.flash_strength()});
        }
    }
    draw_fire_bodies(field.list, std::move(bursts));
}

} // namespace flakfall::view
