#include "replay/replay.hpp"

#include <algorithm>
#include <iterator>

namespace flakfall {

ReplayEnd end_of(const Replay& part, const ReplayEnd& from) {
    return {part.notes.ticks, part.notes.hash, from.input_bytes + part.inputs.size(),
            from.rules + part.rules.size()};
}

Replay part_of(const Replay& replay, const ReplayEnd& from, const GameNotes& notes,
               std::size_t input_bytes) {
    const auto command_at = [&](std::int64_t tick) {
        return std::ranges::lower_bound(replay.commands, tick, {}, &RecordedCommand::tick);
    };
    const auto hash_at = [&](std::int64_t tick) {
        return replay.hashes.begin() + static_cast<std::ptrdiff_t>(tick / ticks_per_second);
    };
    Replay part{.notes = notes,
                .inputs = replay.inputs.substr(from.input_bytes, input_bytes - from.input_bytes),
                .commands{command_at(from.ticks), command_at(notes.ticks)},
                .hashes{hash_at(from.ticks), hash_at(notes.ticks)}};
    std::size_t rules_used = 1;
    for (const RecordedCommand& command : part.commands) {
        if (command.kind == "reload") {
            rules_used = std::max(rules_used, static_cast<std::size_t>(command.number) + 1);
        }
    }
    for (std::size_t place = from.rules; place < rules_used; ++place) {
        part.rules.push_back(replay.rules[place]);
    }
    return part;
}

void join(Replay& replay, const Replay& part) {
    replay.notes = part.notes;
    replay.inputs += part.inputs;
    std::ranges::copy(part.rules, std::back_inserter(replay.rules));
    std::ranges::copy(part.commands, std::back_inserter(replay.commands));
    std::ranges::copy(part.hashes, std::back_inserter(replay.hashes));
}

} // namespace flakfall
