#include "replay/recorder.hpp"

#include "content/value_text.hpp"
#include "core/overloaded.hpp"
#include "replay/input_coding.hpp"
#include "replay/rules_change.hpp"
#include "replay/write_rules.hpp"
#include "sim/state_hash.hpp"

#include <fmt/format.h>

namespace flakfall {

Recorder::Recorder(const World& world)
    : last_input_(world.input), rules_in_force_(write_rules(*world.rules, world.setup)) {
    const NameBook& names = world.rules->names;
    const Setup& setup = world.setup;
    replay_.notes = {std::string{names.spell(setup.mode)},
                     std::string{names.spell(setup.difficulty)},
                     std::string{names.spell(setup.mission)},
                     setup.seed,
                     setup.wave,
                     setup.players,
                     std::string{names.spell(setup.battery)},
                     setup.alert};
    replay_.notes.place = names.spell(setup.place);
    replay_.notes.second_battery = names.spell(setup.second_battery);
    for (const Name card : setup.locked) {
        replay_.notes.locked.emplace_back(names.spell(card));
    }
    replay_.rules.push_back(rules_in_force_);
    mark_end(world);
}

Recorder::Recorder(Replay so_far, const World& world)
    : replay_(std::move(so_far)), last_input_(world.input),
      rules_in_force_(write_rules(*world.rules, world.setup)) {
    mark_end(world);
}

void Recorder::mark_end(const World& world) {
    GameNotes& notes = replay_.notes;
    notes.ticks = world.tick;
    notes.hash = state_hash(world);
    notes.score = world.score;
    notes.wave = world.wave;
    input_bytes_ = replay_.inputs.size();
    over_ = world.outcome != Outcome::playing;
}

void Recorder::record(const World& world, std::span<const Command> commands) {
    if (over_ && world.outcome == Outcome::lost) {
        return;
    }
    for (const Command& command : commands) {
        note(world, command);
    }
    put_input(replay_.inputs, std::exchange(last_input_, world.input), world.input);
    if (world.tick % ticks_per_second == 0) {
        replay_.hashes.push_back(state_hash(world));
    }
    if (!over_ || world.outcome == Outcome::playing) {
        mark_end(world);
    }
}

/// Records a command, unless it changes only looks.
void Recorder::note(const World& world, const Command& command) {
    const NameBook& names = world.rules->names;
    const auto add = [&](std::string_view kind, std::uint64_t number = 0,
                         std::string_view name = "") -> RecordedCommand& {
        return replay_.commands.emplace_back(
            RecordedCommand{world.tick - 1, std::string{kind}, number, std::string{name}});
    };
    std::visit(
        Overloaded{
            [&](const SpawnCommand& spawn) {
                add("spawn", 0, names.spell(spawn.prefab)).value =
                    fmt::format("[{}, {}]", spawn.position.x, spawn.position.y);
            },
            [&](const ReloadCommand& reload) {
                std::string text = write_rules(*reload.rules, world.setup);
                if (std::string change = rules_change(rules_in_force_, text); !change.empty()) {
                    add("reload", place_of_change(replay_.rules, std::move(change)));
                    rules_in_force_ = std::move(text);
                }
            },
            [&](const EditCommand& edit) {
                if (!edit.type->only_look && edit.field->role != Role::look) {
                    RecordedCommand& recorded = add("edit", edit.id, edit.type->name);
                    recorded.entry = names.spell(edit.entry);
                    recorded.field = edit.field->name;
                    recorded.value = write_value(*edit.field, edit.value, names);
                }
            },
            [&](const SwitchCommand& order) {
                if (!order.type->only_look) {
                    add("switch", order.id, order.type->name).value = order.on ? "true" : "false";
                }
            },
            [&](const GoOnCommand&) { add("go_on"); },
        },
        command);
}

Replay Recorder::replay(const ReplayEnd& from) const {
    return part_of(replay_, from, replay_.notes, input_bytes_);
}

} // namespace flakfall
