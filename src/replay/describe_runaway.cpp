#include "replay/describe_runaway.hpp"

#include "sim/actions/limits.hpp"
#include "sim/rules/rules.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace flakfall {

namespace {

constexpr std::size_t most_makers = 4;

/// The keys of living entities' prefabs that spawn the runaway prefab, the commonest first.
std::vector<std::string> makers_of_runaway(const World& world) {
    std::multimap<int, std::string, std::greater<>> makers;
    for (const auto& [name, count] : count_prefabs(world)) {
        const Blueprint* prefab = world.prefab(name);
        for (const Part& part : prefab != nullptr ? prefab->parts : std::span<const Part>{}) {
            if (std::ranges::count(prefabs_named_by(part), world.runaway) > 0) {
                makers.emplace(count, fmt::format("prefab.{}.{}", world.rules->names.spell(name),
                                                  part.type->name));
            }
        }
    }
    std::vector<std::string> keys;
    for (auto maker = makers.begin(); maker != makers.end() && keys.size() < most_makers; ++maker) {
        keys.push_back(maker->second);
    }
    return keys;
}

} // namespace

std::string describe_runaway(const World& world) {
    const Mode& mode = world.mode();
    const NameBook& names = world.rules->names;
    const std::string_view table = world.prefab(world.runaway) != nullptr ? "prefab" : "mode";
    if (const auto& [type, entry] = world.left_out; type != nullptr) {
        return fmt::format("The game stopped because the {0} \"{1}\" has no room for {2}.{3}: an "
                           "entity holds at most {4} entries under {2}. Give it fewer at one time.",
                           table, names.spell(world.runaway), type->name, names.spell(entry),
                           type->entries->capacity);
    }
    if (world.reactions.looping) {
        return fmt::format("The game stopped because the reaction on.{} of the {} \"{}\" is in a "
                           "loop: more than {} reactions in a row each set off the next. Give it "
                           "once, a chance or another condition, or raise mode.{}.most_in_a_row.",
                           names.spell(world.reactions.looping), table, names.spell(world.runaway),
                           mode.most_in_a_row, names.spell(world.setup.mode));
    }
    const bool overworked = world.checks > mode.most_checks;
    const std::vector<std::string> makers = makers_of_runaway(world);
    return fmt::format(
        "The game stopped because the prefab \"{}\" {} (the limit is {} {}). Look at {}, or raise "
        "mode.{}.{}.",
        world.rules->names.spell(world.runaway),
        overworked ? "has multiplied until a tick is too much work" : "spawns without end",
        overworked ? mode.most_checks : mode.most_entities, overworked ? "checks" : "entities",
        makers.empty() ? "the timer, explosion or children that make it"
                       : fmt::format("what makes it: {}", fmt::join(makers, ", ")),
        world.rules->names.spell(world.setup.mode), overworked ? "most_checks" : "most_entities");
}

} // namespace flakfall
