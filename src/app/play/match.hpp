#pragma once

#include "app/play/input_queue.hpp"
#include "bot/bot.hpp"
#include "content/content.hpp"
#include "sim/commands.hpp"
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

    void draw(Showing showing, TextMeasure& measure, Frame& frame) const;

    InputQueue& input() { return input_; }
    const World& world() const { return world_; }
    bool has_bot() const { return bot_.has_value(); }
    Cues take_cues() { return scene_.take_cues(); }

    /// Whether time runs fast, because the player can only watch.
    bool is_hurrying() const;

private:
    std::shared_ptr<const Content> content_;
    World world_;
    Scene scene_;
    FixedStepClock clock_;
    InputQueue input_;
    std::optional<Bot> bot_;
    double frozen_seconds_ = 0;
};

/// What to say when a world has stopped because something spawns without end.
std::string describe_runaway(const World& world);

} // namespace flakfall
