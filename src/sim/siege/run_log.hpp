#pragma once

#include "sim/world.hpp"

#include <vector>

namespace flakfall {

struct NamedCount {
    Name name{};
    int count = 0;
};

struct WaveRecord {
    int wave = 0;
    int ticks = 0; ///< From the wave's banner until it was cleared, or until now.
    Name boss{};
    int boss_ticks = 0; ///< How long the boss was in the sky.
    bool cleared = false;
    Name place{};
    Name twist{};
};

/// The fall of a city, or of a turret.
struct Blow {
    Name by{};     ///< See `Cause::prefab`.
    Name sender{}; ///< The prefab of the damage's source, such as the boss behind a beam.
    Vec2 where{};
    std::int64_t tick = 0;
    bool on_city = false;
};

/// On the director: the story of the game so far, for reports and records. No rule reads it. Each
/// list is in the order of first appearance.
struct RunLog {
    std::vector<WaveRecord> waves;
    std::vector<NamedCount> kills;        ///< By `Cause::prefab`.
    std::vector<NamedCount> slain;        ///< By the victim's prefab.
    std::array<int, 3> kills_by_height{}; ///< In the top, middle and bottom third of the sky.
    std::vector<Name> met;                ///< The threats that waves have sent.
    std::vector<Name> cards_seen;
    std::optional<Blow> last_blow; ///< The last city to fall or, while none has, the last turret.
};

const RunLog& run_log(const World& world);

/// The places of the game so far, in order.
std::vector<Name> route_of(const World& world);

void run_log_system(World& world);

} // namespace flakfall
