#pragma once

#include "bot/bot.hpp"
#include "content/content.hpp"
#include "play/input_queue.hpp"
#include "play/replay_viewer.hpp"
#include "play/rival.hpp"
#include "replay/recorder.hpp"
#include "sim/step.hpp"

namespace flakfall::play {

/// One game in real time: its world, its players or bots, its scene and its recording.
class Match {
public:
    /// Starts a new game. Given a `bot`, bots play and `input()` is ignored.
    Match(std::shared_ptr<const Content> content, const Setup& setup, const BotSkill* bot);

    /// Starts an unscored game under rules that are not the content's, and that no reload replaces.
    Match(std::shared_ptr<const Content> content, std::shared_ptr<const Rules> rules,
          const Setup& setup);

    /// Continues from a replay's current tick, under the replay's own rules.
    Match(std::shared_ptr<const Content> content, const ReplayViewer& viewer);

    /// Starts a replay's game afresh, with the replay as the rival; `rival` must be at its first
    /// tick. If the content's rules differ, the game uses the replay's rules and is not scored.
    static Match against(const std::shared_ptr<const Content>& content, const Playback& rival);

    /// Runs the ticks that are due after a frame of `seconds`.
    void advance(double seconds);

    /// Lets `seconds` pass for a moment that stops or slows the game, such as an evolution's.
    /// Returns the seconds to give to `advance`.
    double pass_moment(double seconds) { return scene_.pass_moment(seconds, content_->look); }
    void skip_moment() { scene_.skip_moment(); }
    bool is_stopped_for_a_moment() const { return scene_.is_stopped_for_a_moment(); }

    /// Runs up to `ticks` ticks, within one frame's budget, so that a heavy game slows down and the
    /// window stays responsive.
    void run_ticks(int ticks);

    /// Runs one tick, whatever the time.
    void tick();

    /// Runs one tick with this input, in place of the players'.
    void tick(const Input& input);

    /// Queues a command for the start of the next tick. The game is no longer scored.
    void command(Command command);

    /// Plays on after a victory.
    void go_on() { queue(GoOnCommand{}); }

    /// Switches to reloaded content. If the rules differ, the game is no longer scored.
    void reload(std::shared_ptr<const Content> content);

    /// Sets the game's speed: 1 is real time, and 0 is paused.
    void set_speed(double speed) { speed_ = speed; }
    double speed() const { return speed_; }

    /// Runs every system through `runner` from now on, as for timing. Null runs them directly.
    void set_runner(SystemRunner runner) { runner_ = std::move(runner); }

    void draw(view::DrawOptions options, TextMeasure& measure, Frame& frame) const;

    InputQueue& input(int player = 0) { return inputs_[static_cast<std::size_t>(player)]; }
    /// Whether a player has pressed something that no tick has taken yet.
    bool has_waiting_input() const;
    Replay replay(const ReplayEnd& from = {}) const { return recorder_.replay(from); }
    GameNotes& notes() { return recorder_.notes(); }
    const GameNotes& notes() const { return recorder_.notes(); }

    /// The world, with the queued commands applied so that they show while the game is paused.
    const World& world() const { return preview_ ? *preview_ : world_; }
    float blend() const { return speed_ > 0 ? clock_.blend() : 1; }
    bool is_scored() const { return notes().scored; }
    bool has_bot() const { return !bots_.empty(); }
    const std::optional<Rival>& rival() const { return rival_; }
    Cues take_cues() { return scene_.take_cues(); }
    float take_jolt() { return scene_.take_jolt(); }

    /// Whether the game is fast-forwarding, because the player has nothing left to fire.
    bool is_hurrying() const;

private:
    /// Records which mods change these definitions, so that a replay can name a mod that it lacks.
    void note_mods_of(const Definitions& used);
    void queue(Command command);

    std::shared_ptr<const Content> content_;
    World world_;
    view::Scene scene_;
    FixedStepClock clock_;
    Recorder recorder_;
    std::array<InputQueue, most_players> inputs_;
    std::vector<Bot> bots_;
    std::vector<Command> commands_;
    std::optional<World> preview_;
    std::optional<Rival> rival_;
    SystemRunner runner_;
    double speed_ = 1;
    double hit_stop_seconds_ = 0;
    bool has_own_rules_ = false; ///< Whether the rules came from a replay, not from the content.
    bool ignores_reloads_ = false;
};

/// One bot for each simultaneous player; none if `skill` is null.
std::vector<Bot> bots_for(const BotSkill* skill, const World& world);

} // namespace flakfall::play
