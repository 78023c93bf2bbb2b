#pragma once

#include "content/content.hpp"
#include "replay/playback.hpp"
#include "view/scene.hpp"

namespace flakfall::play {

/// One frame's budget of `effort_of_tick`: a few hundredths of a second of work.
constexpr std::int64_t effort_a_frame = 1'000'000;

/// A replay in real time, or at another speed, with seeking.
class ReplayViewer {
public:
    /// Snapshots make going back quick, and take memory.
    enum class Snapshots { kept, none };

    ReplayViewer(std::shared_ptr<const Content> content, Playback playback,
                 Snapshots snapshots = Snapshots::kept);

    /// Runs the ticks that are due after a frame of `seconds`, or continues a seek.
    void advance(double seconds, double speed);
    /// Starts a seek to `tick`. A seek far from any snapshot takes several frames.
    void seek(std::int64_t tick);

    /// Returns to the tick that was shown before the seek.
    void cancel_seek() { seek(sought_from_); }

    /// The current seek's progress, from 0 to 1.
    float seek_progress() const;

    void use(std::shared_ptr<const Content> content) { content_ = std::move(content); }

    bool is_seeking() const { return goal_.has_value(); }
    /// The tick that is shown or, during a seek, the target tick.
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
    std::int64_t sought_from_ = 0; ///< The tick that was shown before the seek.
    std::int64_t seek_start_ = 0;  ///< The tick from which the seek plays forward.
    float progress_at_start_ = 0;
};

} // namespace flakfall::play
