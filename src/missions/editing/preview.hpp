#pragma once

#include "missions/attempt.hpp"
#include "missions/editing/courses.hpp"
#include "view/scene.hpp"

#include <optional>
#include <vector>

namespace flakfall::missions {

/// A mission's real simulation, stopped at any moment. A second run goes ahead to trace the
/// courses, a part in each frame.
class Preview {
public:
    /// Starts afresh. The courses of the last mission stay until the new ones are traced.
    void restart(const PlayableMission& mission, Attempt shots);

    /// Stops the sky this many seconds into the attack.
    void show(float seconds, const Look& look);

    /// Traces for about half of a frame.
    void trace();
    bool is_tracing() const { return ahead_.has_value(); }

    const World& world() const { return shown_; }
    const view::Scene& scene() const { return scene_; }
    const Courses& courses() const { return courses_; }

    /// What the game's clock shows at a moment of the attack, which begins after a pause.
    float on_clock(float seconds) const;
    float seconds_at(std::int64_t tick) const;
    std::int64_t tick_at(float seconds) const { return attack_begins_ + to_ticks(seconds); }

    /// How long the attack lasted when it was last traced to its end.
    float length() const { return length_; }

private:
    void step_ahead();

    Attempt shots_;
    std::optional<World> ahead_;
    std::vector<World> snapshots_;
    std::int64_t last_tick_ = 0; ///< The furthest that `ahead_` has come.
    std::int64_t attack_begins_ = 0;
    Courses tracing_;
    Courses courses_;
    float length_ = 0;
    World shown_;
    view::Scene scene_;
    bool is_shown_current_ = false;
};

} // namespace flakfall::missions
