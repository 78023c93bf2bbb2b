#pragma once

#include "content/problem.hpp"
#include "sim/commands.hpp"
#include "sim/world.hpp"

namespace flakfall {

/// A pick as a script writes it; empty for no pick.
std::string script_action(Pick pick);

/// The script that `flakfall sim --input` plays. Each line is one action: `TICK [p2] ACTION`.
class InputScript {
public:
    /// Reads a script. Each bad line is reported to `problems` and left out.
    static InputScript parse(const std::shared_ptr<const Source>& source, const Rules& rules,
                             Problems& problems);

    /// Adds one tick's actions to `input` and `commands`, in the order in which they were written.
    void play(std::int64_t tick, Input& input, std::vector<Command>& commands) const;

    /// Whether the script has a pick, now or later, for the kind of choice that is open.
    bool will_choose(const World& world) const;

    struct Action {
        enum class Kind { aim, fire, hold, release, special, pick, spawn };

        std::int64_t tick = 0;
        Kind kind = Kind::aim;
        int player = 0;
        int turret = 0; ///< The turret to fire, from 1; 0 is the best turret.
        Pick pick{};
        Name prefab{};
        Vec2 point{};
    };

private:
    std::vector<Action> actions_; ///< Sorted by tick.
};

} // namespace flakfall
