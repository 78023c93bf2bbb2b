#include "sim/actions/players.hpp"

#include "sim/components/children.hpp"
#include "sim/components/owner.hpp"

namespace flakfall {

int player_of(const World& world, Entity entity) {
    if (const auto* owner = world.entities.try_get<Owner>(entity)) {
        return owner->player;
    }
    const auto* parent = world.entities.try_get<Parent>(entity);
    return parent != nullptr ? player_of(world, parent->entity) : 0;
}

Vec2 within_aim(const World& world, Vec2 point) {
    const Mode& mode = world.mode();
    const Vec2 last = clamp(mode.aim_to, {}, mode.field);
    return clamp(point, clamp(mode.aim_from, {}, last), last);
}

Vec2 aim_of(const World& world, int player) {
    return within_aim(world, world.input.players[static_cast<std::size_t>(player)].aim());
}

} // namespace flakfall
