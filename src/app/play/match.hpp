#pragma once

#include "app/play/input_queue.hpp"
#include "bot/bot.hpp"
#include "content/content.hpp"
#include "sim/step.hpp"
#include "view/scene.hpp"

namespace flakfall {

/// One game in real time: its world, whoever plays it, and what is seen of it.
class Match {
public:
    /// With a bot, the bot plays instead of `input()`.
    Match(std::shared_ptr<const Content> content, const Setup& setup, const BotSkill* bot);

    /// Runs the ticks that are due after a frame of that length.
    void advance(double seconds);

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

    void draw(Showing showing, TextMeasure& measure, Frame& frame) const;

    InputQueue& input() { return input_; }

    /// With the commands that wait for the next tick, so that they show while the game is paused.
    const World& world() const { return preview_ ? *preview_ : world_; }
    float blend() const { return speed_ > 0 ? clock_.blend() : 1; }
    bool is_scored() const { return scored_; }
    bool has_bot() const { return bot_.has_value(); }
    Cues take_cues() { return scene_.take_cues(); }

    /// Whether time runs fast, because the player can only watch.
    bool is_hurrying() const;

private:
    void queue(Command command);

    std::shared_ptr<const Content> content_;
    World world_;
    Scene scene_;
    FixedStepClock clock_;
    InputQueue input_;
    std::optional<Bot> bot_;
    std::vector<Command> commands_;
    std::optional<World> preview_;
    SystemRunner runner_;
    double speed_ = 1;
    double frozen_seconds_ = 0;
    bool scored_ = true;
};

/// What to say when a world has stopped because something spawns without end.
std::string describe_runaway(const World& world);

/// One for each player who plays at a time; none without a skill.
std::vector<Bot> bots_for(const BotSkill* skill, const World& world);

} // namespace flakfall
