#include "missions/editing/preview.hpp"

#include "missions/editing/selection.hpp"
#include "sim/actions/limits.hpp"
#include "sim/new_game.hpp"
#include "sim/siege/waves.hpp"
#include "sim/step.hpp"

#include <algorithm>
#include <utility>

namespace flakfall::missions {
namespace {

constexpr std::int64_t ticks_a_snapshot = 120;
// The scene watches this long before the moment that it shows.
constexpr std::int64_t ticks_of_trails = 60;
constexpr std::int64_t effort_a_trace = 300'000;

} // namespace

void Preview::restart(const PlayableMission& mission, Attempt shots) {
    shots_ = std::move(shots);
    ahead_ = new_game(mission.rules, mission.setup());
    snapshots_ = {*ahead_};
    tracing_ = {};
    last_tick_ = 0;
    is_shown_current_ = false;
    while (ahead_ && ahead_->mode_part<Waves>() != nullptr &&
           ahead_->mode_part<Waves>()->phase < WavePhase::attack) {
        step_ahead();
    }
    attack_begins_ = last_tick_;
    // Without sorties the game would send its mode's wave, which is no part of the draft.
    if (mission.mission().sorties.empty()) {
        ahead_.reset();
        courses_ = {};
        length_ = 0;
    }
}

void Preview::step_ahead() {
    World& world = ahead_.value();
    step(world, next_input(world, shots_));
    tracing_.observe(world);
    last_tick_ = world.tick;
    if (world.tick % ticks_a_snapshot == 0) {
        snapshots_.push_back(world);
    }
    if (world.outcome != Outcome::playing || world.runaway || world.tick >= longest_attempt) {
        ahead_.reset();
        courses_ = std::move(tracing_);
        length_ = seconds_at(last_tick_);
    }
}

void Preview::trace() {
    for (std::int64_t effort = 0; ahead_ && effort < effort_a_trace; step_ahead()) {
        effort += effort_of_tick(*ahead_);
    }
}

void Preview::show(float seconds, const Look& look) {
    while (ahead_ && last_tick_ < tick_at(seconds)) {
        step_ahead();
    }
    const std::int64_t goal = std::min(tick_at(seconds), last_tick_);
    const std::int64_t watched_from = std::max<std::int64_t>(goal - ticks_of_trails, 0);
    if (!std::exchange(is_shown_current_, true) || shown_.tick > goal ||
        shown_.tick < watched_from) {
        shown_ = snapshots_[static_cast<std::size_t>(watched_from / ticks_a_snapshot)];
        scene_ = {};
    }
    while (shown_.tick < goal && !shown_.runaway) {
        step(shown_, next_input(shown_, shots_));
        if (shown_.tick > watched_from) {
            scene_.observe(shown_, look);
        }
    }
    scene_.take_cues();
}

float Preview::on_clock(float seconds) const {
    return seconds - snapped(seconds_at(0), grid_seconds);
}

float Preview::seconds_at(std::int64_t tick) const {
    return to_seconds(static_cast<int>(tick - attack_begins_));
}

} // namespace flakfall::missions
