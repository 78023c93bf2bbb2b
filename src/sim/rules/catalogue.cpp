#include "sim/rules/catalogue.hpp"

#include "sim/classic/airspace.hpp"
#include "sim/classic/barrage.hpp"
#include "sim/classic/classic.hpp"
#include "sim/classic/flier.hpp"
#include "sim/classic/ink.hpp"
#include "sim/classic/pixel_screen.hpp"
#include "sim/classic/prober.hpp"
#include "sim/classic/pulse.hpp"
#include "sim/classic/rounds.hpp"
#include "sim/classic/stepping.hpp"
#include "sim/components/abilities.hpp"
#include "sim/components/animations.hpp"
#include "sim/components/arc.hpp"
#include "sim/components/barrel.hpp"
#include "sim/components/beam.hpp"
#include "sim/components/blast.hpp"
#include "sim/components/boss.hpp"
#include "sim/components/children.hpp"
#include "sim/components/city.hpp"
#include "sim/components/controllers.hpp"
#include "sim/components/darkness.hpp"
#include "sim/components/defeat.hpp"
#include "sim/components/downpour.hpp"
#include "sim/components/effects.hpp"
#include "sim/components/explosion.hpp"
#include "sim/components/flight.hpp"
#include "sim/components/forecast.hpp"
#include "sim/components/fuse.hpp"
#include "sim/components/glow.hpp"
#include "sim/components/gravity.hpp"
#include "sim/components/guard.hpp"
#include "sim/components/health_bar.hpp"
#include "sim/components/heat.hpp"
#include "sim/components/homing.hpp"
#include "sim/components/immunity.hpp"
#include "sim/components/land.hpp"
#include "sim/components/laser.hpp"
#include "sim/components/lone_gun.hpp"
#include "sim/components/orbit.hpp"
#include "sim/components/path.hpp"
#include "sim/components/payload.hpp"
#include "sim/components/pierce.hpp"
#include "sim/components/pull.hpp"
#include "sim/components/ray.hpp"
#include "sim/components/reactions.hpp"
#include "sim/components/resupply.hpp"
#include "sim/components/rotate_to_mouse.hpp"
#include "sim/components/salvage.hpp"
#include "sim/components/scenery.hpp"
#include "sim/components/score.hpp"
#include "sim/components/special.hpp"
#include "sim/components/spin.hpp"
#include "sim/components/sprite.hpp"
#include "sim/components/statuses.hpp"
#include "sim/components/target.hpp"
#include "sim/components/three_buttons.hpp"
#include "sim/components/timer.hpp"
#include "sim/components/tow.hpp"
#include "sim/components/trail.hpp"
#include "sim/components/turret.hpp"
#include "sim/components/warhead.hpp"
#include "sim/components/weak_point.hpp"
#include "sim/components/wind.hpp"
#include "sim/controllers/beam.hpp"
#include "sim/controllers/cruise.hpp"
#include "sim/controllers/dive.hpp"
#include "sim/controllers/dodge.hpp"
#include "sim/controllers/drop.hpp"
#include "sim/controllers/gunner.hpp"
#include "sim/controllers/hover.hpp"
#include "sim/controllers/patrol.hpp"
#include "sim/controllers/phases.hpp"
#include "sim/controllers/recharge.hpp"
#include "sim/controllers/repair.hpp"
#include "sim/controllers/scout.hpp"
#include "sim/controllers/split.hpp"
#include "sim/controllers/ward.hpp"
#include "sim/controllers/weave.hpp"
#include "sim/siege/battery.hpp"
#include "sim/siege/daily.hpp"
#include "sim/siege/jobs.hpp"
#include "sim/siege/prize.hpp"
#include "sim/siege/siege.hpp"
#include "sim/siege/tally.hpp"
#include "sim/siege/upgrades.hpp"
#include "sim/siege/victory.hpp"
#include "sim/siege/waves.hpp"

// The lists of all that the data can name. The key reference and `--dump` keep their order.

namespace flakfall {

const ComponentTypes& component_types() {
    static const ComponentTypes all{
        transform_component(),
        children_component(),
        hitbox_component(),
        gravity_component(),
        rotate_to_mouse_component(),
        flight_component(),
        health_component(),
        score_component(),
        timer_component(),
        turret_component(),
        barrel_component(),
        blast_component(),
        guard_component(),
        explosion_component(),
        warhead_component(),
        threat_component(),
        prize_component(),
        boss_component(),
        target_component(),
        city_component(),
        orbit_component(),
        path_component(),
        spin_component(),
        tow_component(),
        homing_component(),
        fuse_component(),
        pierce_component(),
        beam_component(),
        arc_component(),
        pull_component(),
        land_component(),
        light_component(),
        heat_component(),
        reactions_component(),
        statuses_component(),
        immunity_component(),
        controllers_component(),
        abilities_component(),
        ray_component(),
        hover_component(),
        patrol_component(),
        cruise_component(),
        dodge_component(),
        weave_component(),
        dive_component(),
        payload_component(),
        split_component(),
        laser_component(),
        weak_point_component(),
        phases_component(),
        repair_component(),
        scout_component(),
        gunner_component(),
        sprite_component(),
        animations_component(),
        health_bar_component(),
        glow_component(),
        trail_component(),
        effects_component(),
        mode_component(),
        waves_component(),
        tally_component(),
        defeat_component(),
        victory_component(),
        card_offers_component(),
        jobs_component(),
        batteries_component(),
        special_component(),
        salvage_component(),
        resupply_component(),
        lone_gun_component(),
        forecast_component(),
        downpour_component(),
        daily_component(),
        wind_component(),
        darkness_component(),
        scenery_component(),
        stepping_component(),
        prober_component(),
        flier_component(),
        pulse_component(),
        barrage_component(),
        airspace_component(),
        rounds_component(),
        ink_component(),
        pixel_screen_component(),
        three_buttons_component(),
    };
    return all;
}

const ComponentType* find_component_type(std::string_view name) {
    const auto found = std::ranges::find(component_types(), name, &ComponentType::name);
    return found == component_types().end() ? nullptr : &*found;
}

const ComponentType& component_type_with(std::size_t id) {
    const auto found = std::ranges::find(component_types(), id, &ComponentType::id);
    expect(found != component_types().end(), "the component is not in the catalogue");
    return *found;
}

const std::vector<Controller>& controllers() {
    static const std::vector<Controller> all{
        beam_controller(),   cruise_controller(),   dive_controller(),   dodge_controller(),
        drop_controller(),   gunner_controller(),   hover_controller(),  patrol_controller(),
        phases_controller(), recharge_controller(), repair_controller(), scout_controller(),
        split_controller(),  ward_controller(),     weave_controller(),
    };
    return all;
}

const std::vector<RulesetHooks>& ruleset_hooks() {
    static const std::vector<RulesetHooks> all{siege_hooks(), classic_hooks()};
    return all;
}

} // namespace flakfall
