#include "play/replay_viewer.hpp"

#include "sim/actions/limits.hpp"

namespace flakfall::play {
namespace {

constexpr std::int64_t most_snapshots = 48;
constexpr std::int64_t least_spacing = std::int64_t{10} * ticks_per_second;
/// The scene observes this many ticks before a seek's target, so that trails and smoke are there.
constexpr std::int64_t run_up = std::int64_t{3} * ticks_per_second;

} // namespace

ReplayViewer::ReplayViewer(std::shared_ptr<const Content> content, Playback playback,
                           Snapshots snapshots)
    : content_(std::move(content)), playback_(std::move(playback)),
      spacing_(snapshots == Snapshots::kept ? std::max(length() / most_snapshots, least_spacing)
                                            : length() + 1),
      snapshots_{playback_} {}

void ReplayViewer::tick(bool seen) {
    playback_.advance();
    if (world().tick == std::ssize(snapshots_) * spacing_) {
        snapshots_.push_back(playback_);
    }
    if (seen) {
        scene_.observe(world(), content_->look);
    }
}

void ReplayViewer::advance(double seconds, double speed) {
    if (goal_) {
        seek_on();
        return;
    }
    std::int64_t effort = 0;
    for (int due = clock_.advance(seconds, speed);
         due > 0 && !playback_.at_end() && effort < effort_a_frame; --due) {
        tick(true);
        effort += effort_of_tick(world());
    }
}

void ReplayViewer::seek(std::int64_t tick) {
    sought_from_ = goal_ ? sought_from_ : world().tick;
    goal_ = std::clamp<std::int64_t>(tick, 0, length());
    const std::int64_t start = std::max<std::int64_t>(*goal_ - run_up, 0);
    const Playback& nearest =
        snapshots_[std::min(static_cast<std::size_t>(start / spacing_), snapshots_.size() - 1)];
    if (world().tick > start || world().tick < nearest.world().tick) {
        playback_ = nearest;
    }
    seek_start_ = world().tick;
    progress_at_start_ = playback_.progress();
    scene_ = {};
}

void ReplayViewer::seek_on() {
    const auto has_arrived = [this] { return world().tick >= *goal_ || playback_.at_end(); };
    for (std::int64_t effort = 0; effort < effort_a_frame && !has_arrived();
         effort += effort_of_tick(world())) {
        tick(*goal_ - world().tick <= run_up);
    }
    scene_.take_cues();
    scene_.take_hit_stop();
    if (has_arrived()) {
        goal_.reset();
    }
}

float ReplayViewer::seek_progress() const {
    if (position() == length() && progress_at_start_ < 1) {
        return clamp01((playback_.progress() - progress_at_start_) / (1 - progress_at_start_));
    }
    return static_cast<float>(world().tick - seek_start_) /
           static_cast<float>(std::max<std::int64_t>(position() - seek_start_, 1));
}

} // namespace flakfall::play
