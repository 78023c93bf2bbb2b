#include "sim/siege/power_ups.hpp"

#include "sim/actions/refresh.hpp"
#include "sim/siege/gifts.hpp"
#include "sim/siege/prize.hpp"

namespace flakfall {
namespace {

void count_down(World& world, std::vector<ActivePowerUp>& running) {
    for (ActivePowerUp& active : running) {
        if (--active.ticks_left <= 0) {
            world.report(EventKind::power_up_ended).subject = active.name;
        }
    }
    if (std::erase_if(running, [](const ActivePowerUp& active) { return active.ticks_left <= 0; }) >
        0) {
        refresh(world);
    }
}

} // namespace

std::span<const ActivePowerUp> active_power_ups(const World& world) {
    const auto* active = world.mode_part<ActivePowerUps>();
    return active != nullptr ? active->list : std::span<const ActivePowerUp>{};
}

void begin_power_up(World& world, Name name, Vec2 where) {
    const PowerUp* power_up = find_named(world.rules->power_ups, name);
    if (power_up == nullptr) {
        return;
    }
    if (const int ticks = to_ticks(power_up->seconds); ticks > 0) {
        auto& running = world.entities.ensure<ActivePowerUps>(world.director).list;
        std::erase_if(running, [&](const ActivePowerUp& active) { return active.name == name; });
        running.push_back({name, ticks, ticks});
        refresh(world);
    }
    grant(world, power_up->gift, where);
    ++world.statistics.power_ups;
    Event& event = world.report(EventKind::power_up_began);
    event.subject = name;
    event.where = where;
}

void power_ups_system(World& world) {
    if (auto* active = world.entities.try_get<ActivePowerUps>(world.director)) {
        count_down(world, active->list);
    }
    world.entities.each_in_order<Died, Prize>([&](const Died& died, const Prize& prize) {
        if (died.by.chain > 0) {
            begin_power_up(world, prize.power_up, died.where);
        }
    });
}

} // namespace flakfall
