#include "sim/classic/barrage_targets.hpp"

#include "core/octagon.hpp"
#include "sim/classic/stepping.hpp"
#include "sim/components/city.hpp"
#include "sim/components/target.hpp"
#include "sim/components/turret.hpp"

namespace flakfall {
namespace {

struct Site {
    Vec2 position;
    bool is_city = false;
    int turret = 0; ///< The turret's number, or 0 if the site is no turret.
    bool stands = false;
    bool attacked = false;

    bool is_free() const { return stands && !attacked; }
};

using Survey = SmallList<Site, std::size_t{2} * most_turrets>;

Survey survey(const World& world) {
    Survey sites;
    world.entities.each_in_order<Target, Transform>(
        [&](Entity entity, const Target&, const Transform& transform) {
            if (sites.full()) {
                return;
            }
            const auto* turret = world.entities.try_get<Turret>(entity);
            Site site{pixel_of(transform.position).point(), world.entities.has<City>(entity),
                      turret != nullptr ? turret->number : 0, !world.entities.has<Inert>(entity)};
            world.entities.each<Stepping>(Without<Inert>{}, [&](const Stepping& stepping) {
                site.attacked = site.attacked || (stepping.paced && stepping.has_target &&
                                                  stepping.target == site.position);
            });
            sites.push_back(site);
        });
    return sites;
}

} // namespace

int cities_lost(const World& world, const Barrage& barrage) {
    return barrage.cities_at_start - world.entities.count<City>(Without<Inert>{});
}

Vec2 choose_barrage_target(const World& world, Barrage& barrage) {
    const Survey sites = survey(world);
    const float roll = barrage.random.share();
    const auto among = [&](auto qualifies) {
        return pick_by_weight(sites, roll,
                              [&](const Site& site) { return qualifies(site) ? 1.0F : 0.0F; });
    };
    const auto at_stake = std::ranges::count_if(
        sites, [](const Site& site) { return site.is_city && site.stands && site.attacked; });
    const bool may_add_city = cities_lost(world, barrage) + at_stake < barrage.most_cities;
    for (const Site* site : {
             among([&](const Site& s) { return may_add_city && s.is_city && s.is_free(); }),
             among([](const Site& s) { return !s.is_city && s.is_free(); }),
             among([&](const Site& s) {
                 return may_add_city ||
                        (s.is_city ? !s.is_free() : s.turret <= barrage.spare_turrets);
             }),
         }) {
        if (site != nullptr) {
            return site->position;
        }
    }
    return {roll * world.mode().field.x, world.mode().ground};
}

} // namespace flakfall
