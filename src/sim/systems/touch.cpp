#include "core/shapes.hpp"
#include "sim/actions/damage.hpp"
#include "sim/actions/limits.hpp"
#include "sim/components/children.hpp"
#include "sim/components/reactions.hpp"
#include "sim/systems/systems.hpp"

#include <algorithm>
#include <utility>
#include <vector>

namespace flakfall {
namespace {

constexpr int checks_a_contact = 10;

/// The entity's topmost ancestor below the director, or the entity itself.
Entity whole_body_of(const World& world, Entity entity) {
    const auto* parent = world.entities.try_get<Parent>(entity);
    return parent == nullptr || parent->entity == world.director
               ? entity
               : whole_body_of(world, parent->entity);
}

/// Fills the grid with a circle for each hitbox that covers all of its path in this tick.
void gather_touchable(World& world) {
    world.grid.clear();
    world.entities.each<Transform, Hitbox>(
        Without<Inert>{}, [&](Entity entity, const Transform& path, const Hitbox& hitbox) {
            if (hitbox.side == Side::player || !world.mode().shelters(path.position)) {
                const float travel = distance(path.previous_position, path.position);
                world.grid.add({path.position, hit_radius(path, hitbox) + travel}, entity);
            }
        });
    world.grid.sort_into_cells(1);
}

void add_contacts(World& world, Entity entity, const Transform& path,
                  std::vector<Contact>& contacts) {
    const EntityManager& entities = world.entities;
    const auto* hitbox = entities.try_get<Hitbox>(entity);
    const float radius = hitbox != nullptr ? hit_radius(path, *hitbox) : 0;
    const Entity body = whole_body_of(world, entity);
    world.grid.for_each_near(path.previous_position, path.position, radius, [&](const auto& found) {
        ++world.checks;
        const Entity other = found.item;
        const auto& other_path = entities.get<Transform>(other);
        const float reach = radius + hit_radius(other_path, entities.get<Hitbox>(other));
        // The path is taken relative to the other entity, so that two fast ones cannot miss.
        if (first_touch(path.previous_position - other_path.previous_position,
                        path.position - other_path.position, {{}, reach}) &&
            whole_body_of(world, other) != body) {
            world.checks += checks_a_contact;
            contacts.push_back({{entities.serial(entity), entities.serial(other)}, entity, other});
        }
    });
}

} // namespace

void touch_system(World& world) {
    static const When touched = when_named("touched");
    std::vector<Contact> contacts;
    bool is_gathered = false; // The grid is filled lazily: most games have no such reaction.
    world.entities.each<Reactions>(
        Without<Inert>{}, [&](Entity entity, const Reactions& reactions) {
            if (std::ranges::count(reactions.entries, touched, &Reaction::when) == 0 ||
                !world.entities.has<Transform>(entity) || !afford_checks(world, 1)) {
                return;
            }
            if (!std::exchange(is_gathered, true)) {
                gather_touchable(world);
            }
            add_contacts(world, entity, world.entities.get<Transform>(entity), contacts);
        });
    if (!afford_checks(world, 0)) {
        return;
    }
    std::ranges::sort(contacts, {}, &Contact::ids);
    const auto is_same = [](const Contact& a, const Contact& b) { return a.ids == b.ids; };
    contacts.erase(std::unique(contacts.begin(), contacts.end(), is_same), contacts.end());
    for (const Contact& contact : contacts) {
        if (!std::ranges::binary_search(world.reactions.contacts, contact.ids, {}, &Contact::ids)) {
            world.report(EventKind::touched, contact.entity).by = {
                .id = contact.ids.second,
                .prefab = world.prefab_of(contact.other),
                .attacker = contact.other};
        }
    }
    world.reactions.contacts = std::move(contacts);
}

} // namespace flakfall
