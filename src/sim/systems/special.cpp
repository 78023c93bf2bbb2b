#include "sim/actions/special.hpp"

#include "sim/actions/players.hpp"
#include "sim/components/special.hpp"
#include "sim/systems/systems.hpp"

namespace flakfall {

void special_system(World& world) {
    const auto* special = world.mode_part<Special>();
    if (special == nullptr || world.ceases_fire()) {
        return;
    }
    const std::optional<Turns>& turns = world.play_state().turns;
    for (int player = 0; player < world.setup.players; ++player) {
        // Players who take turns may share the controls.
        const bool plays = !turns || turns->player == player;
        const int hands = turns && world.input.players[0].special ? 0 : player;
        if (plays && world.input.players[static_cast<std::size_t>(hands)].special &&
            special->charge_of(player) == 1) {
            charge_special(world, player, -1);
            Event& event = world.report(EventKind::special);
            event.where = aim_of(world, hands);
            event.amount = turns ? 0 : player;
        } else if (plays) {
            charge_special(world, player, tick_seconds / std::max(special->recharge, tick_seconds));
        }
    }
}

} // namespace flakfall
