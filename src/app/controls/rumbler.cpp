#include "app/controls/rumbler.hpp"

#include "sim/components/city.hpp"
#include "sim/components/turret.hpp"

#include <utility>

namespace flakfall::app {
namespace {

constexpr platform::Rumble site_lost{1, 0.8F, 0.45F};
constexpr platform::Rumble site_hit{0.5F, 0.3F, 0.16F};
/// Weaker rumbles are dropped, or a chain of small kills would be one long buzz.
constexpr float least_felt_jolt = 0.15F;

} // namespace

std::optional<platform::Rumble> Rumbler::update(const World& world, float jolt, double seconds) {
    const int sites = world.entities.count<City>(Without<Inert>{}) +
                      world.entities.count<Turret>(Without<Inert>{});
    const bool is_hit = world.statistics.damage > damage_.value_or(world.statistics.damage);
    damage_ = world.statistics.damage;
    lasting_.seconds -= static_cast<float>(seconds);

    jolt = clamp01(jolt);
    platform::Rumble next{jolt, jolt / 2, mix(0.06F, 0.4F, jolt)};
    if (sites < std::exchange(sites_, sites)) {
        next = site_lost;
    } else if (is_hit && site_hit.heavy > jolt) {
        next = site_hit;
    }
    if (next.heavy < least_felt_jolt || (lasting_.seconds > 0 && lasting_.heavy > next.heavy)) {
        return std::nullopt;
    }
    return lasting_ = next;
}

} // namespace flakfall::app
