#pragma once

#include "content/content.hpp"
#include "replay/playback.hpp"
#include "view/scene.hpp"

namespace flakfall::play {

/// The most `effort_of_tick` that one frame takes on: a few hundredths of a second.
constexpr std::int64_t effort_a_frame = 1'000'000;

/// A replay in real time, or at another speed, with seeking.
class ReplayViewer {
public:
    /// Snapshots make going back quick, and take memory.
    enum class Snapshots { kept, none };

    ReplayViewer(std::shared_ptr<const Content> content, Playback playback,
                 Snapshots snapshots = Snapshots::kept);

    /// Runs the ticks that are due after a frame of that length, or goes on with a seek.
    void advance(double seconds, double speed);
    /// It takes a few frames if the tick is far from any that has been played.
    void seek(std::int64_t tick);

    /// Goes back to where it was before.
    void cancel_seek() { seek(sought_from_); }

    /// From 0 to 1.
    float seek_progress() const;

    void use(std::shared_ptr<const Content> content) { content_ = std::move(content); }

    bool is_seeking() const { return goal_.has_value(); }
    /// The tick that is shown, or sought.
    std::int64_t position() const { return goal_.value_or(world().tick); }
    std::int64_t length() const { return playback_.replay().notes.ticks; }
    const Playback& playback() const { return playback_; }
    const Playback& beginning() const { return snapshots_.front(); }
    const World& world() const { return playback_.world(); }
    const view::Scene& scene() const { return scene_; }
    float blend() const { return playback_.at_end() ? 1 : clock_.blend(); }
    Cues take_cues() { return scene_.take_cues(); }

private:
    void tick(bool seen);
    void seek_on();

    std::shared_ptr<const Content> content_;
    Playback playback_;
    view::Scene scene_;
    FixedStepClock clock_;
    std::int64_t spacing_; ///< Ticks between snapshots.
    std::vector<Playback> snapshots_;
    std::optional<std::int64_t> goal_;
    std::int64_t sought_from_ = 0; ///< The tick that was last shown.
    std::int64_t seek_start_ = 0;  ///< The tick from which the goal is approached.
};

} // namespace flakfall::play
