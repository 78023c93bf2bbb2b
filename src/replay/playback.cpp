#include "replay/playback.hpp"

#include "content/typed_value.hpp"
#include "core/accepts.hpp"
#include "replay/describe_runaway.hpp"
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
    throw ReplayError(
        fmt::format("has rules that cannot be played: {}. {} The replay is damaged, or needs a "
                    "newer Flakfall.",
                    first.what, first.fix),
        "{file} has rules that cannot be played. It is damaged, or needs a newer Flakfall."_t);
}

/// Turns a replay's texts into rules and commands.
class Interpreter {
public:
    Interpreter(const Replay& replay, const Rules* local) : texts_(replay.rules), local_(local) {}

    /// The rules that the game begins with. Call before `interpret`.
    std::shared_ptr<const Rules> first_rules() {
        Rules rules = read(texts_.front()).rules;
        return local_ != nullptr ? apply_local_looks(std::move(rules), *local_)
                                 : std::make_shared<const Rules>(std::move(rules));
    }

    /// Turns a recorded command into an order. Pass the commands in their recorded order.
    Playback::Order interpret(const RecordedCommand& command) {
        if (command.kind != "reload" || command.number == 0 || command.number >= texts_.size()) {
            return as_command(command);
        }
        RulesPatch patch = read(texts_[static_cast<std::size_t>(command.number)]);
        if (local_ != nullptr) {
            add_local_looks(patch.rules, *local_);
        }
        return patch;
    }

private:
    RulesPatch read(const std::string& text) {
        Problems problems;
        std::optional<RulesPatch> patch =
            reader_.read(std::make_shared<Source>(Source{"rules", text}), problems);
        if (!patch) {
            refuse_rules(problems);
        }
        return std::move(*patch);
    }

    Command as_command(const RecordedCommand& command) const {
        if (command.kind == "go_on") {
            return GoOnCommand{};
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

    Value value_of(const Field& field, const RecordedCommand& command, NameBook& spellings) const {
        Problems problems;
        Content in_force;
        in_force.tree = reader_.tree();
        const auto value = read_typed_value(in_force, field, command.value, spellings, problems);
        if (!value) {
            refuse_rules(problems);
        }
        return *value;
    }

    const std::vector<std::string>& texts_;
    const Rules* local_;
    RulesReader reader_;
};

} // namespace

Playback::Playback(Replay replay, const Rules* local) {
    Interpreter interpreter{replay, local};
    const Setup setup = replay.notes.setup();
    const std::shared_ptr<const Rules> rules = interpreter.first_rules();
    if (find_named(rules->modes, setup.mode) == nullptr) {
        refuse_as_damaged("its rules lack its mode");
    }
    std::vector<Order> orders;
    orders.reserve(replay.commands.size());
    for (const RecordedCommand& command : replay.commands) {
        orders.push_back(interpreter.interpret(command));
    }
    std::string_view inputs = replay.inputs;
    for (std::int64_t tick = 0; tick < replay.notes.ticks; ++tick) {
        take_input(inputs, {});
    }
    prepared_ = std::make_shared<Prepared>(Prepared{std::move(replay), std::move(orders)});
    world_ = new_game(rules, setup);
}

std::vector<Command> Playback::take_due_commands() {
    const std::vector<RecordedCommand>& recorded = replay().commands;
    std::vector<Command> due;
    std::shared_ptr<const Rules> rules = world_.rules;
    for (; commands_done_ < recorded.size() && recorded[commands_done_].tick <= world_.tick;
         ++commands_done_) {
        const Order& order = prepared_->orders[commands_done_];
        if (const auto* patch = std::get_if<RulesPatch>(&order)) {
            rules = patched(*rules, *patch);
            due.emplace_back(ReloadCommand{rules});
        } else {
            due.push_back(std::get<Command>(order));
        }
    }
    return due;
}

void Playback::advance() {
    const Replay& recorded = replay();
    std::string_view rest = std::string_view{recorded.inputs}.substr(input_bytes_);
    const Input input = take_input(rest, world_.input);
    input_bytes_ = recorded.inputs.size() - rest.size();
    step(world_, input, take_due_commands());

    const std::int64_t second = (world_.tick + ticks_per_second - 1) / ticks_per_second;
    if ((world_.runaway && world_.tick < recorded.notes.ticks) ||
        (world_.tick % ticks_per_second == 0 &&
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

float Playback::progress() const {
    // A late, crowded wave takes a hundred times the work of an early one, and scores to match.
    constexpr float weight_of_score = 0.85F;
    const auto share = [](std::int64_t part, std::int64_t all) {
        return all > 0 ? clamp01(static_cast<float>(part) / static_cast<float>(all)) : 1;
    };
    const GameNotes& notes = replay().notes;
    return mix(share(world_.tick, notes.ticks), share(world_.score, notes.score),
               notes.score > 0 ? weight_of_score : 0);
}

Replay Playback::so_far() const {
    GameNotes notes = replay().notes;
    notes.ticks = world_.tick;
    return part_of(replay(), {}, notes, input_bytes_);
}

text::Message Playback::replay_difference() const {
    return {
        world_.runaway
            ? "This replay stops at {time}, as its rules run away without end."_t
            : "This replay differs from its recording at {time}. It was altered, or this build has a fault."_t,
        {{"time", time_of_difference()}}};
}

text::Message Playback::run_difference() const {
    return {
        world_.runaway
            ? "The run stops at {time}, as its rules run away without end. It is left as it is."_t
            : "The run differs from its recording at {time}, and is left as it is. It was altered, or this build has a fault."_t,
        {{"time", time_of_difference()}}};
}

std::string Playback::time_of_difference() const {
    const std::int64_t second = differs_at_.value_or(0);
    return fmt::format("{}:{:02}", second / 60, second % 60);
}

std::string Playback::describe_difference() const {
    const std::string when =
        fmt::format("in second {} ({})", differs_at_.value_or(0), time_of_difference());
    return world_.runaway
               ? fmt::format("stops {}. {}", when, describe_runaway(world_))
               : fmt::format(
                     "differs from its recording {}. It was altered, or this build has a fault.",
                     when);
}

} // namespace flakfall
