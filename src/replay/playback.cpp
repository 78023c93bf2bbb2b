#include "replay/playback.hpp"

#include "content/typed_value.hpp"
#include "core/accepts.hpp"
#include "replay/input_coding.hpp"
#include "replay/local_looks.hpp"
#include "replay/read_rules.hpp"
#include "sim/new_game.hpp"
#include "sim/state_hash.hpp"
#include "sim/step.hpp"

#include <fmt/format.h>

namespace flakfall {
namespace {

[[noreturn]] void refuse_rules(const Problems& problems) {
    const Problem first = problems.sorted().front();
    throw ReplayError(fmt::format(
        "has rules that cannot be played: {}. {} The replay is damaged, or needs a newer Flakfall.",
        first.what, first.fix));
}

/// Turns a replay's texts into rules and commands.
class Interpreter {
public:
    Interpreter(const Replay& replay, const Rules* local) {
        for (const std::string& text : replay.rules) {
            Problems problems;
            bare_.push_back(read_rules(std::make_shared<Source>(Source{"rules", text}), problems));
            if (!bare_.back()) {
                refuse_rules(problems);
            }
            rules_.push_back(local != nullptr ? apply_local_looks(*bare_.back()->rules, *local)
                                              : bare_.back()->rules);
        }
    }

    const std::shared_ptr<const Rules>& first_rules() const { return rules_.front(); }

    /// Give them in order.
    Command interpret(const RecordedCommand& command) {
        if (command.kind == "go_on") {
            return GoOnCommand{};
        }
        if (command.kind == "reload" && command.number < rules_.size()) {
            in_force_ = command.number;
            return ReloadCommand{rules_[in_force_]};
        }
        NameBook spellings;
        if (command.kind == "spawn") {
            static const Field position =
                setting<&SpawnCommand::position>("position", accepts::position(), "");
            SpawnCommand spawn{Name{command.name}, {}};
            position.set(&spawn, value_of(position, command, spellings));
            return spawn;
        }
        const ComponentType* type = find_component_type(command.name);
        if (command.kind == "switch" && type != nullptr) {
            return SwitchCommand{command.number, type, command.value == "true"};
        }
        const Field* field = type != nullptr ? find_field(type->fields, command.field) : nullptr;
        if (command.kind != "edit" || field == nullptr) {
            refuse_as_damaged(fmt::format("it has an unknown command at tick {}", command.tick));
        }
        const Value value = value_of(*field, command, spellings);
        return EditCommand{command.number, type, Name{command.entry}, field, value, spellings};
    }

private:
    Value value_of(const Field& field, const RecordedCommand& command, NameBook& spellings) const {
        Problems problems;
        const auto value =
            read_typed_value(*bare_[in_force_], field, command.value, spellings, problems);
        if (!value) {
            refuse_rules(problems);
        }
        return *value;
    }

    std::vector<std::shared_ptr<const Content>> bare_;
    std::vector<std::shared_ptr<const Rules>> rules_;
    std::size_t in_force_ = 0;
};

} // namespace

Playback::Playback(Replay replay, const Rules* local) {
    Interpreter interpreter{replay, local};
    const Setup setup = replay.notes.setup();
    if (find_named(interpreter.first_rules()->modes, setup.mode) == nullptr) {
        refuse_as_damaged("its rules lack its mode");
    }
    std::vector<Command> commands;
    for (const RecordedCommand& command : replay.commands) {
        commands.push_back(interpreter.interpret(command));
    }
    std::string_view inputs = replay.inputs;
    for (std::int64_t tick = 0; tick < replay.notes.ticks; ++tick) {
        take_input(inputs, {});
    }
    prepared_ = std::make_shared<Prepared>(Prepared{std::move(replay), std::move(commands)});
    world_ = new_game(interpreter.first_rules(), setup);
}

void Playback::advance() {
    const Replay& recorded = replay();
    std::string_view rest = std::string_view{recorded.inputs}.substr(input_bytes_);
    const Input input = take_input(rest, world_.input);
    input_bytes_ = recorded.inputs.size() - rest.size();
    const std::size_t first = commands_done_;
    while (commands_done_ < recorded.commands.size() &&
           recorded.commands[commands_done_].tick <= world_.tick) {
        ++commands_done_;
    }
    step(world_, input, std::span{prepared_->commands}.subspan(first, commands_done_ - first));

    const std::int64_t second = (world_.tick + ticks_per_second - 1) / ticks_per_second;
    if ((world_.tick % ticks_per_second == 0 &&
         state_hash(world_) != recorded.hashes[static_cast<std::size_t>(second - 1)]) ||
        (world_.tick == recorded.notes.ticks && state_hash(world_) != recorded.notes.hash)) {
        differs_at_ = second;
    }
}

void Playback::run_to_end() {
    while (!at_end()) {
        advance();
    }
}

Replay Playback::so_far() const {
    Replay part = replay();
    part.notes.ticks = world_.tick;
    cut_short(part, input_bytes_);
    return part;
}

std::string describe_difference(std::int64_t second) {
    return fmt::format("differs from its recording in second {} ({}:{:02}). It was altered, or "
                       "this build has a fault.",
                       second, second / 60, second % 60);
}

} // namespace flakfall
