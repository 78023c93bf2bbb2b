#include "missions/editing/courses.hpp"

#include "sim/components/threat.hpp"
#include "sim/siege/objective.hpp"
#include "sim/siege/waves.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>

namespace flakfall::missions {
namespace {

constexpr int ticks_a_sample = 4;
constexpr float crossing_reach = 36; // Units between two threats that count as meeting.
constexpr int crossing_ticks = 40;   // Meetings this close in time, and in reach, are one crossing.
constexpr float above_the_cities = 90; // Lower down, threats that share a target all meet.
constexpr float straight_enough = 0.075F;

/// The sortie that has just launched a threat at about this point; empty if none has.
Name sortie_launching(const World& world, const Event& spawn) {
    const Mission* mission = mission_of(world);
    const auto* waves = world.mode_part<Waves>();
    Name nearest;
    float least = std::numeric_limits<float>::max();
    for (const Sortie& sortie : mission != nullptr && waves != nullptr
                                    ? std::span{mission->sorties}
                                    : std::span<const Sortie>{}) {
        for (int member = 0; sortie.prefab == spawn.prefab && member < sortie.count; ++member) {
            const auto place = static_cast<float>(member);
            const float gap = distance(sortie.from + sortie.from_step * place, spawn.where);
            if (std::max(to_ticks(sortie.at + place * sortie.interval), 1) == waves->ticks &&
                gap < least) {
                least = gap;
                nearest = sortie.name;
            }
        }
    }
    return nearest;
}

void add_sample(Track& track, Vec2 point) {
    std::vector<Vec2>& corners = track.corners;
    if (corners.size() >= 2) {
        const Vec2 along = normalized(corners.back() - corners[corners.size() - 2]);
        const Vec2 onward = point - corners.back();
        if (length(onward - along * dot(onward, along)) < straight_enough &&
            dot(onward, along) >= 0) {
            corners.pop_back();
        }
    }
    corners.push_back(point);
    track.samples.push_back(point);
}

} // namespace

void Courses::observe(const World& world) {
    begin_tracks(world);
    if (world.tick % ticks_a_sample != 0) {
        return;
    }
    std::erase_if(in_flight_, [&](std::size_t index) {
        const Entity entity = tracks[index].entity;
        return !world.entities.alive(entity) || world.entities.has<Inert>(entity);
    });
    for (const std::size_t index : in_flight_) {
        add_sample(tracks[index], world.position_of(tracks[index].entity));
        tracks[index].last_tick = world.tick;
    }
    find_crossings(world);
}

void Courses::begin_tracks(const World& world) {
    for (const Event& event : world.events) {
        if (event.kind != EventKind::spawned) {
            continue;
        }
        if (const Name sortie = sortie_launching(world, event);
            sortie || world.entities.has<Threat>(event.entity)) {
            in_flight_.push_back(tracks.size());
            tracks.push_back({event.entity, sortie, world.tick, world.tick});
        }
    }
}

/// Two threats met at the sample before the last if they were closing until then, and no longer
/// are.
void Courses::find_crossings(const World& world) {
    const auto place = [this](std::size_t index, std::size_t back) {
        return tracks[index].samples[tracks[index].samples.size() - 1 - back];
    };
    const Rect sky{{}, {world.mode().field.x, world.mode().ground - above_the_cities}};
    std::vector<std::size_t> near = in_flight_;
    std::erase_if(near, [&](std::size_t index) {
        return tracks[index].samples.size() < 3 || !sky.contains(place(index, 1));
    });
    std::ranges::sort(near, {}, [&](std::size_t index) { return place(index, 1).x; });
    for (auto one = near.begin(); one != near.end(); ++one) {
        for (auto other = one + 1;
             other != near.end() && place(*other, 1).x - place(*one, 1).x < crossing_reach;
             ++other) {
            const auto gap = [&](std::size_t back) {
                return distance(place(*one, back), place(*other, back));
            };
            const bool is_one_pack = tracks[*one].sortie == tracks[*other].sortie &&
                                     distance(tracks[*one].samples.front(),
                                              tracks[*other].samples.front()) < 2 * crossing_reach;
            const auto is_closing = [&](std::size_t back) {
                return gap(back) < gap(back + 1) - 0.01F;
            };
            if (gap(1) >= crossing_reach || !is_closing(1) || is_closing(0) || is_one_pack) {
                continue;
            }
            const Crossing met{mix(place(*one, 1), place(*other, 1), 0.5F),
                               world.tick - ticks_a_sample};
            auto known = crossings.rbegin();
            while (known != crossings.rend() && met.tick - known->tick <= crossing_ticks &&
                   distance(known->at, met.at) > crossing_reach) {
                ++known;
            }
            const bool is_new =
                known == crossings.rend() || met.tick - known->tick > crossing_ticks;
            (is_new ? crossings.emplace_back(met) : *known).tracks.insert({*one, *other});
        }
    }
}

} // namespace flakfall::missions
