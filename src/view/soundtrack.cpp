#include "view/soundtrack.hpp"

#include "sim/components/boss.hpp"
#include "sim/components/city.hpp"
#include "sim/components/scenery.hpp"
#include "sim/components/threat.hpp"

namespace flakfall::view {

Name music_of(const World& world) {
    const auto* scenery = world.mode_part<Scenery>();
    Name music = scenery != nullptr ? scenery->music : Name{};
    world.entities.each_in_order<Boss>(Without<Inert>{}, [&](Entity, const Boss& boss) {
        music = boss.music ? boss.music : music;
    });
    return music;
}

float danger_of(const World& world) {
    constexpr float full_sky = 14; // This many threats, half way down, give a danger of 1.
    float danger = 0;
    world.entities.each<Threat, Transform>(
        Without<Inert>{}, [&](const Threat&, const Transform& transform) {
            danger += (0.5F + clamp01(transform.position.y / world.mode().ground)) / full_sky;
        });
    world.entities.each<Boss, Health>(Without<Inert>{}, [&](const Boss&, const Health& health) {
        danger += 0.6F * (1 - health.share());
    });
    const auto cities = static_cast<float>(world.entities.count<City>());
    const auto standing = static_cast<float>(world.entities.count<City>(Without<Inert>{}));
    return clamp01(danger * (cities > 0 ? 2 - standing / cities : 1));
}

} // namespace flakfall::view
