#include "sim/siege/tally.hpp"

#include "core/accepts.hpp"
#include "sim/actions/fire.hpp"
#include "sim/components/city.hpp"

namespace flakfall {

ComponentType tally_component() {
    return describe<Tally>({
        .name = "tally",
        .help = "A bonus at the end of each wave.",
        .fields{
            setting<&Tally::shot_points>("shot_points", accepts::points(),
                                         "The points for each shot left in a standing turret."),
            setting<&Tally::city_points>("city_points", accepts::points(),
                                         "The points for each standing city."),
            setting<&Tally::city_share>(
                "city_share", {"percent", 0, 1000},
                "The share of the wave's points that is added for each standing city."),
            setting<&Tally::city_scrap>("city_scrap", accepts::scrap(),
                                        "The scrap for each standing city."),
        },
        .scope = Scope::mode,
    });
}

void open_tally(World& world) {
    if (auto* tally = world.entities.try_get<Tally>(world.director)) {
        tally->score_before = world.score;
        tally->scrap_before = world.statistics.scrap_earned;
    }
}

std::int64_t pay_tally(World& world) {
    auto* tally = world.entities.try_get<Tally>(world.director);
    if (tally == nullptr) {
        return 0;
    }
    const auto scored = static_cast<double>(world.score - tally->score_before);
    tally->each_city =
        tally->city_points + static_cast<std::int64_t>(scored * double{tally->city_share} / 100);
    tally->scrap_won = world.statistics.scrap_earned - tally->scrap_before;
    tally->shots = ammo_left(world);
    tally->cities = world.entities.count<City>(Without<Inert>{});
    world.score += tally->bonus();
    world.statistics.earn(std::int64_t{tally->cities} * tally->city_scrap);
    return tally->bonus();
}

} // namespace flakfall
