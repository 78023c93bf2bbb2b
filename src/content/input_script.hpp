#pragma once

#include "content/problem.hpp"
#include "sim/commands.hpp"

namespace flakfall {

/// What `flakfall sim --input` plays: a line for each action, `TICK [p2] ACTION`.
class InputScript {
public:
    /// Reports every bad line, and leaves it out.
    static InputScript parse(const std::shared_ptr<const Source>& source, const Rules& rules,
                             Problems& problems);

    /// Adds the actions of one tick, in the order in which they were written.
    void play(std::int64_t tick, Input& input, std::vector<Command>& commands) const;

    bool has_pick_from(std::int64_t tick) const { return tick <= last_pick_; }

    struct Action {
        enum class Kind { aim, fire, hold, release, special, pick, spawn };

        std::int64_t tick = 0;
        Kind kind = Kind::aim;
        int player = 0;
        int number = 0; ///< The turret or pick; 0 is the best turret, or no offer.
        Name prefab{};
        Vec2 point{};
    };

private:
    std::vector<Action> actions_; ///< By tick.
    std::int64_t last_pick_ = -1;
};

} // namespace flakfall
