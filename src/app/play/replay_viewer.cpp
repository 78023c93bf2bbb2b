#include "app/play/replay_viewer.hpp"

namespace flakfall {
namespace {

constexpr std::int64_t most_snapshots = 48;
constexpr std::int64_t least_spacing = std::int64_t{10} * ticks_per_second;
/// Seen before the goal of a seek, so that trails and smoke are there on arrival.
constexpr std::int64_t run_up = std::int64_t{3} * ticks_per_second;
constexpr int sought_a_frame = 4000;

} // namespace

ReplayViewer::ReplayViewer(std::shared_ptr<const Content> content, Playback playback)
    : content_(std::move(content)), playback_(std::move(playback)),
      spacing_(std::max(length() / most_snapshots, least_spacing)), snapshots_{playback_} {}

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
        seek_on(sought_a_frame);
        return;
    }
    for (int due = clock_.advance(seconds, speed); due > 0 && !playback_.at_end(); --due) {
        tick(true);
    }
}

void ReplayViewer::seek(std::int64_t tick) {
    goal_ = std::clamp<std::int64_t>(tick, 0, length());
    const std::int64_t start = std::max<std::int64_t>(*goal_ - run_up, 0);
    const Playback& nearest =
        snapshots_[std::min(static_cast<std::size_t>(start / spacing_), snapshots_.size() - 1)];
    if (world().tick > start || world().tick < nearest.world().tick) {
        playback_ = nearest;
    }
    scene_ = {};
}

void ReplayViewer::seek_on(int most_ticks) {
    for (; most_ticks > 0 && world().tick < *goal_ && !playback_.at_end(); --most_ticks) {
        tick(*goal_ - world().tick <= run_up);
    }
    scene_.take_cues();
    scene_.take_hit_stop();
    if (most_ticks > 0) {
        goal_.reset();
    }
}

void ReplayViewer::finish_seeking() {
    while (goal_) {
        seek_on(sought_a_frame);
    }
}

} // namespace flakfall
