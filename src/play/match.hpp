#pragma once

#include "bot/bot.hpp"
#include "content/content.hpp"
#include "play/input_queue.hpp"
#include "play/replay_viewer.hpp"
#include "play/rival.hpp"
#include "replay/recorder.hpp"
#include "sim/step.hpp"

namespace flakfall::play {

/// One game in real time: its world, whoever plays it, and what is seen of it.
class Match {
public:
    /// With a bot, the bot plays instead of `input()`.
    Match(std::shared_ptr<const Content> content, const Setup& setup, const BotSkill* bot);

    /// Goes on from where a replay has got to, under the replay's own rules.
    Match(std::shared_ptr<const Content> content, const ReplayViewer& viewer);

    /// The game of a playback that is at its first tick, afresh, with that as its rival. Unless the
    /// content has the same rules, it is played under the replay's, and is not scored.
    static Match against(const std::shared_ptr<const Content>& content, const Playback& rival);

    /// Runs the ticks that are due after a frame of that length.
    void advance(double seconds);

    /// Runs that many, or as many as fit in a frame: a heavy game slows down, and the window
    /// answers.
    void run_ticks(int ticks);

    /// Runs one tick, whatever the time.
    void tick();

    /// Has the next tick begin with a command. The game no longer counts for a score.
    void command(Command command);

    /// Plays on after a victory.
    void go_on() { queue(GoOnCommand{}); }

    /// Goes on with other data. If the rules differ, the game no longer counts for a score.
    void reload(std::shared_ptr<const Content> content);

    /// 1 is real time, and 0 stands still.
    void set_speed(double speed) { speed_ = speed; }
    double speed() const { return speed_; }

    /// Runs each system of each tick from now on; null ends that.
    void set_runner(SystemRunner runner) { runner_ = std::move(runner); }

    void draw(view::DrawOptions options, TextMeasure& measure, Frame& frame) const;

    InputQueue& input(int player = 0) { return inputs_[static_cast<std::size_t>(player)]; }
    /// Whether a player has pressed something that no tick has taken yet.
    bool has_waiting_input() const;
    Replay replay(const ReplayEnd& from = {}) const { return recorder_.replay(from); }
    GameNotes& notes() { return recorder_.notes(); }
    const GameNotes& notes() const { return recorder_.notes(); }

    /// With the commands that wait for the next tick, so that they show while the game is paused.
    const World& world() const { return preview_ ? *preview_ : world_; }
    float blend() const { return speed_ > 0 ? clock_.blend() : 1; }
    bool is_scored() const { return notes().scored; }
    bool has_bot() const { return !bots_.empty(); }
    const std::optional<Rival>& rival() const { return rival_; }
    Cues take_cues() { return scene_.take_cues(); }
    float take_jolt() { return scene_.take_jolt(); }

    /// Whether time runs fast, because the player can only watch.
    bool is_hurrying() const;

private:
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
    bool has_own_rules_ = false; ///< Whether they came from a replay, not from the content.
};

/// One for each player who plays at a time; none without a skill.
std::vector<Bot> bots_for(const BotSkill* skill, const World& world);

} // namespace flakfall::play
