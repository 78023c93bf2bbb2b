#include "sim/commands.hpp"

#include "sim/spawn.hpp"

namespace flakfall {
namespace {

void carry_out(World& world, const SpawnCommand& command) {
    spawn(world, command.prefab, command.position);
}

} // namespace

void obey(World& world, const Command& command) {
    std::visit([&](const auto& order) { carry_out(world, order); }, command);
}

} // namespace flakfall
