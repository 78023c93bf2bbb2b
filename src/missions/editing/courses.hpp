#pragma once

#include "sim/rules/rules.hpp"
#include "sim/world.hpp"

#include <set>
#include <vector>

namespace flakfall::missions {

/// The way that one threat took through the sky.
struct Track {
    Entity entity{};
    Name sortie{}; ///< Empty for a threat that another has released.
    std::int64_t first_tick = 0;
    std::int64_t last_tick = 0;
    std::vector<Vec2> samples{}; ///< Where the threat was, every few ticks.
    std::vector<Vec2> corners{}; ///< The samples, less those on a straight line.
};

/// A place that several threats pass at one moment, so that one blast can catch them.
struct Crossing {
    Vec2 at;
    std::int64_t tick = 0;
    std::set<std::size_t> tracks{};
};

/// The tracks and crossings of a game.
class Courses {
public:
    /// Call after every step.
    void observe(const World& world);

    std::vector<Track> tracks;
    std::vector<Crossing> crossings;

private:
    void begin_tracks(const World& world);
    void find_crossings(const World& world);

    std::vector<std::size_t> in_flight_; ///< Indices into `tracks`.
};

} // namespace flakfall::missions
