#include "sim/controllers/repair.hpp"

#include "core/accepts.hpp"
#include "sim/actions/abilities.hpp"
#include "sim/actions/damage.hpp"
#include "sim/actions/limits.hpp"
#include "sim/components/target.hpp"
#include "sim/controllers/hover.hpp"

namespace flakfall {
namespace {

constexpr Name healing{"heal"};

int missing_health(const World& world, Entity entity) {
    const auto* health = world.entities.try_get<Health>(entity);
    return health != nullptr && !world.entities.has<Inert>(entity) ? health->max - health->current
                                                                   : 0;
}

/// The damaged, standing target within range that has the least health.
Entity find_patient(const World& world, Vec2 home, float range) {
    Entity patient;
    int least = std::numeric_limits<int>::max();
    world.entities.each_in_order<Target, Health>(
        [&](Entity entity, const Target&, const Health& health) {
            if (missing_health(world, entity) > 0 && health.current < least &&
                distance(home, world.position_of(entity)) <= range) {
                least = health.current;
                patient = entity;
            }
        });
    return patient;
}

/// Gives this tick's share of one use's healing. Returns whether the use is over.
bool heal_a_little(World& world, Entity entity, Repair& repair) {
    const std::int64_t ticks = std::max(to_ticks(ability_of(world, entity, healing).duration), 1);
    const auto due_by = [&](int tick) {
        return static_cast<int>(std::int64_t{repair.amount} * std::min<std::int64_t>(tick, ticks) /
                                ticks);
    };
    const int missing = missing_health(world, repair.patient);
    const int gift = std::min(
        {due_by(repair.ticks + 1) - due_by(repair.ticks), missing, repair.total - repair.given});
    world.entities.ensure<Heal>(repair.patient).amount += gift;
    repair.given += gift;
    show_ray(world, entity, world.position_of(repair.patient), 2);
    if (repair.ticks == 0) {
        world.report(EventKind::fired, entity).where = world.position_of(repair.patient);
    }
    return ++repair.ticks >= ticks || gift == missing;
}

void tend(World& world, Entity entity) {
    auto& repair = world.entities.get<Repair>(entity);
    auto& hover = world.entities.get<Hover>(entity);
    if (repair.given >= repair.total) {
        deal_damage(world, entity, world.entities.get<Health>(entity).current,
                    cause_of(world, entity, 0));
        return;
    }
    if (missing_health(world, repair.patient) == 0) {
        repair.ticks = 0;
        repair.patient = is_ready(world, entity, healing) && afford_scan<Target>(world)
                             ? find_patient(world, hover.home, repair.range)
                             : Entity{};
    }
    if (!world.entities.alive(repair.patient)) {
        hover.goal = is_ready(world, entity, healing) ? hover.home : hover.goal;
        return;
    }
    const Vec2 site = world.position_of(repair.patient);
    hover.goal = site + repair.offset;
    if (distance(world.position_of(entity), site) <= repair.reach &&
        heal_a_little(world, entity, repair)) {
        repair.patient = {};
        start_rest(world, entity, healing);
    }
}

} // namespace

ComponentType repair_component() {
    return describe<Repair>({
        .name = "repair",
        .help = "The settings of the repair controller.",
        .fields{
            setting<&Repair::range>(
                "range", required(accepts::length()),
                "The entity heals targets within this distance of where it began."),
            setting<&Repair::amount>("amount", required(accepts::health()),
                                     "The health given in one use."),
            setting<&Repair::total>("total", required(accepts::health()),
                                    "The health given in all, after which the entity dies."),
            setting<&Repair::offset>("offset", accepts::position(),
                                     "Where the entity hovers, from the target that it heals."),
            setting<&Repair::reach>("reach", required(accepts::length()),
                                    "The length of the healing ray."),
            state<&Repair::given>("given", accepts::health(), "The health given so far."),
        },
    });
}

Controller repair_controller() {
    return {.key = "repair",
            .help = "Has the hover controller fly to the damaged target in range with the least "
                    "health, heals it with a ray, and rests. Dies once it has given repair.total.",
            .needs = needing<Hover, Health, Repair>(),
            .abilities = {"heal"},
            .on_tick = tend};
}

} // namespace flakfall
