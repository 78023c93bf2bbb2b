#include "missions/sharing/attempt_coding.hpp"

#include "missions/sharing/share_code.hpp"
#include "replay/bytes.hpp"
#include "replay/input_coding.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <utility>

namespace flakfall::missions {
namespace {

// The first byte says how the aim gets from one place to the next. Then, for each tick in which the
// input is new: how many ticks went before it since the last such tick, and the input as a replay
// has it.
constexpr char aim_jumps = 0;
constexpr char aim_glides = 1;
constexpr std::int64_t longest_glide =
    20; // Ticks. Share codes rely on it, so it must never change.

std::string pack_changes(char movement, const Attempt& attempt) {
    std::string bytes{movement};
    PlayerInput last;
    std::uint64_t idle = 0;
    for (const PlayerInput& input : attempt) {
        if (input == last.continued()) {
            ++idle;
        } else {
            put_varying(bytes, std::exchange(idle, 0));
            put_input(bytes, {{last}}, {{input}});
        }
        last = input;
    }
    return bytes;
}

/// Moves the aim evenly toward `goal` over the attempt's last `ticks` ticks.
void glide(Attempt& attempt, std::int64_t ticks, const PlayerInput& goal) {
    std::int64_t done = 0;
    for (PlayerInput& input : std::span{attempt}.last(static_cast<std::size_t>(ticks))) {
        ++done;
        const auto between = [&](std::int64_t from, std::int64_t to) {
            return static_cast<std::int32_t>(from + (to - from) * done / (ticks + 1));
        };
        input.aim_x = between(input.aim_x, goal.aim_x);
        input.aim_y = between(input.aim_y, goal.aim_y);
    }
}

/// The attempt with an aim that moves only in ticks in which something is fired. While the trigger
/// is held, the aim moves every `held_ticks`.
Attempt with_aim_only_for_shots(Attempt attempt, std::size_t held_ticks) {
    for (std::size_t tick = 1; tick < attempt.size(); ++tick) {
        PlayerInput& input = attempt[tick];
        const PlayerInput& last = attempt[tick - 1];
        if (!input.best_turret && input.turrets == 0 && !input.special && input.held == last.held &&
            (!input.held || tick % held_ticks != 0)) {
            input = last.continued();
        }
    }
    return attempt;
}

} // namespace

std::string pack_attempt(const Attempt& attempt) {
    return pack_changes(aim_jumps, attempt);
}

std::string pack_attempt_tightly(const PlayableMission& mission, const Attempt& attempt) {
    const AttemptResult result = result_of(play_through(mission, attempt));
    for (const std::size_t held_ticks :
         {std::size_t{longest_glide}, std::size_t{4}, std::size_t{1}}) {
        for (const char movement : {aim_glides, aim_jumps}) {
            std::string bytes =
                pack_changes(movement, with_aim_only_for_shots(attempt, held_ticks));
            if (const AttemptResult thinned =
                    result_of(play_through(mission, unpack_attempt(bytes)));
                !thinned.beats(result) && !result.beats(thinned)) {
                return bytes;
            }
        }
    }
    return pack_attempt(attempt);
}

std::string write_attempt(const PlayableMission& mission, const Attempt& attempt) {
    return to_letters(pack_attempt_tightly(mission, attempt));
}

Attempt read_attempt(std::string_view text) try {
    return unpack_attempt(from_letters(text));
} catch (const ReplayError&) {
    return {};
}

Attempt unpack_attempt(std::string_view bytes) {
    const bool glides = take_bytes(bytes, 1).front() == aim_glides;
    Attempt attempt;
    for (PlayerInput last; !bytes.empty();) {
        const std::uint64_t idle = take_varying(bytes);
        if (idle >= longest_attempt - attempt.size()) {
            refuse_as_damaged(
                fmt::format("its win lasts more than {} minutes", longest_attempt_minutes));
        }
        attempt.insert(attempt.end(), static_cast<std::size_t>(idle), last.continued());
        last = take_input(bytes, {{last}}).players[0];
        if (glides) {
            glide(attempt, std::min(static_cast<std::int64_t>(idle), longest_glide), last);
        }
        attempt.push_back(last);
    }
    return attempt;
}

} // namespace flakfall::missions
