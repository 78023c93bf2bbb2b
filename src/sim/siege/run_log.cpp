#include "sim/siege/run_log.hpp"

#include "sim/components/city.hpp"
#include "sim/components/turret.hpp"
#include "sim/siege/launch.hpp"
#include "sim/siege/wave_outline.hpp"

#include <algorithm>

namespace flakfall {
namespace {

constexpr std::size_t usual_kinds = 64; // So that a tick in a wave allocates nothing.

void note_once(std::vector<Name>& names, Name name) {
    if (std::ranges::count(names, name) == 0) {
        names.push_back(name);
    }
}

void count_one(std::vector<NamedCount>& counts, Name name) {
    NamedCount* known = find_named(counts, name);
    ++(known != nullptr ? *known : counts.emplace_back(NamedCount{name})).count;
}

void time_wave(const World& world, RunLog& log) {
    if (log.waves.empty() || log.waves.back().cleared || world.outcome != Outcome::playing) {
        return;
    }
    WaveRecord& wave = log.waves.back();
    ++wave.ticks;
    bool boss_is_there = false;
    if (wave.boss) {
        world.entities.each<Threat, Origin>(
            Without<Inert>{}, [&](const Threat&, const Origin& origin) {
                boss_is_there = boss_is_there || origin.prefab == wave.boss;
            });
    }
    wave.boss_ticks += boss_is_there ? 1 : 0;
}

void log_death(const World& world, RunLog& log, const Event& event) {
    const bool on_city = world.prefab_part<City>(event.prefab) != nullptr;
    if (on_city || (world.prefab_part<Turret>(event.prefab) != nullptr &&
                    !log.last_blow.value_or(Blow{}).on_city)) {
        log.last_blow = {event.by.prefab, world.prefab_of(event.by.source), event.where, world.tick,
                         on_city};
    }
}

void log_event(const World& world, RunLog& log, const Event& event) {
    const auto* queue = world.mode_part<LaunchQueue>();
    if (event.kind == EventKind::wave_began) {
        const std::optional<WaveOutline> outline = outline_of(world, world.wave);
        log.waves.push_back(
            {.wave = world.wave,
             .boss = queue != nullptr ? queue->boss : Name{},
             .place = world.mode().place,
             .twist = outline && outline->twist != nullptr ? outline->twist->name : Name{}});
    } else if (event.kind == EventKind::wave_cleared && !log.waves.empty()) {
        log.waves.back().cleared = true;
    } else if (event.kind == EventKind::died && event.by.chain == 0) {
        log_death(world, log, event);
    } else if (event.kind == EventKind::scored) {
        count_one(log.kills, event.by.prefab);
        count_one(log.slain, event.prefab);
        ++log.kills_by_height[static_cast<std::size_t>(
            std::clamp(3 * event.where.y / world.mode().ground, 0.0F, 2.0F))];
    } else if (event.kind == EventKind::spawned && queue != nullptr &&
               world.entities.has<Threat>(event.entity)) {
        note_once(log.met, event.prefab);
    }
}

} // namespace

const RunLog& run_log(const World& world) {
    static const RunLog empty;
    const auto* log = world.mode_part<RunLog>();
    return log != nullptr ? *log : empty;
}

std::vector<Name> route_of(const World& world) {
    std::vector<Name> places;
    for (const WaveRecord& wave : run_log(world).waves) {
        places.push_back(wave.place);
    }
    places.push_back(world.mode().place);
    std::erase(places, Name{});
    places.erase(std::unique(places.begin(), places.end()), places.end());
    return places;
}

void run_log_system(World& world) {
    if (world.mode_part<RunLog>() == nullptr) {
        RunLog& fresh = world.entities.ensure<RunLog>(world.director);
        fresh.kills.reserve(usual_kinds);
        fresh.slain.reserve(usual_kinds);
        fresh.met.reserve(usual_kinds);
    }
    auto& log = world.entities.get<RunLog>(world.director);
    time_wave(world, log);
    for (const Event& event : world.events) {
        log_event(world, log, event);
    }
    for (const Name card : cards_on_offer(world)) {
        note_once(log.cards_seen, card);
    }
}

} // namespace flakfall
