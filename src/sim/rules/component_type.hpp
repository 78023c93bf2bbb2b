#pragma once

#include "core/field.hpp"
#include "ecs/entity_manager.hpp"

#include <cstddef>
#include <cstring>
#include <optional>

namespace flakfall {

/// Where the data may list a component.
enum class Scope { prefab, mode, both };

/// Access to the entries of a component that is a table keyed by name, such as `children`. Such a
/// component's field list describes one entry.
struct EntryAccess {
    std::size_t capacity = 0;
    std::vector<Name> (*names)(const void* component) = nullptr;
    void* (*find)(void* component, Name name) = nullptr;
    void* (*ensure)(void* component, Name name) = nullptr; ///< Null when the table is full.
    void (*erase)(void* component, Name name) = nullptr;
};

struct World;
struct Blast;

/// How a shot travels.
struct Ballistics {
    float speed = 0; ///< Units a second.
    Name bursts_into{};
};

/// What guns, bots and the view may learn from a component that they do not know by name. This is
/// how a ruleset's own shots, blasts and threats work with the shared game.
struct ComponentTraits {
    /// Sets the entity on a course to a point.
    void (*aim)(World&, Entity, Vec2 target) = nullptr;
    /// How the component flies as a shot from the turret with that number.
    Ballistics (*ballistics)(const void* component, int turret) = nullptr;
    /// The average velocity of an entity that does not move on every tick.
    Vec2 (*velocity)(const World&, Entity) = nullptr;
    /// The `Blast` that best approximates the component.
    Blast (*as_blast)(const void* component) = nullptr;
    bool dodges = false;
    bool is_prize = false; ///< Shooting the entity down brings more than points.

    friend bool operator==(const ComponentTraits&, const ComponentTraits&) = default;
};

/// A component class, for code that handles any of them: the loader, overrides, the inspector.
struct ComponentType {
    std::string_view name;
    std::string_view help;
    Fields fields{};
    std::vector<std::string_view> needs{};
    Scope scope = Scope::prefab;
    bool only_look = false; ///< Whether the game plays the same with and without it.

    ComponentTraits traits{};

    /// Sets the initial state of a new component from its settings.
    void (*begin)(void* component) = nullptr;
    /// Makes the state agree with settings that have just changed.
    void (*settle)(const void* before, void* component) = nullptr;

    std::optional<EntryAccess> entries{};
    std::size_t id = 0;
    std::vector<std::byte> defaults{};
    void* (*add)(EntityManager&, Entity, const void* value) = nullptr;
    void (*remove)(EntityManager&, Entity) = nullptr;
    const void* (*stored)(const EntityManager&, Entity) = nullptr;
    void* (*edit)(EntityManager&, Entity) = nullptr;
    bool (*is_on)(const EntityManager&, Entity) = nullptr;
    void (*switch_to)(EntityManager&, Entity, bool on) = nullptr;

    /// The struct that the fields belong to: the component, or its entry of that name if any.
    void* record(void* component, Name entry) const {
        return entries ? entries->find(component, entry) : component;
    }
    const void* record(const void* component, Name entry) const {
        return record(const_cast<void*>(component), entry);
    }

    /// The names of a component's entries; for an ordinary component, just the empty name.
    std::vector<Name> record_names(const void* component) const {
        return entries ? entries->names(component) : std::vector<Name>{Name{}};
    }
};

using ComponentTypes = std::vector<ComponentType>;

template <typename Component>
EntryAccess entry_access() {
    using List = decltype(Component::entries);
    static constexpr auto list = [](void* component) -> List& {
        return static_cast<Component*>(component)->entries;
    };
    return {
        .capacity = List::capacity,
        .names =
            [](const void* component) {
                std::vector<Name> names;
                for (const auto& entry : static_cast<const Component*>(component)->entries) {
                    names.push_back(entry.name);
                }
                return names;
            },
        .find = [](void* component, Name name) -> void* {
            return find_named(list(component), name);
        },
        .ensure = [](void* component, Name name) -> void* {
            auto* entry = find_named(list(component), name);
            return entry != nullptr || list(component).full()
                       ? entry
                       : &list(component).push_back({.name = name});
        },
        .erase =
            [](void* component, Name name) {
                if (auto* entry = find_named(list(component), name)) {
                    list(component).erase(entry);
                }
            },
    };
}

/// Completes a description with the code that depends on the class.
/// `Begin(component)` and `Settle(before, component)` become its `begin` and `settle`.
template <typename Component, auto Begin = nullptr, auto Settle = nullptr>
ComponentType describe(ComponentType type) {
    static_assert(std::is_trivially_copyable_v<Component>, "components are plain data");
    const Component defaults{};
    type.id = type_id<Component>;
    type.defaults.resize(sizeof defaults);
    std::memcpy(type.defaults.data(), &defaults, sizeof defaults);
    type.add = [](EntityManager& entities, Entity entity, const void* value) -> void* {
        return &entities.add(entity, *static_cast<const Component*>(value));
    };
    type.remove = [](EntityManager& entities, Entity entity) {
        entities.remove<Component>(entity);
    };
    type.stored = [](const EntityManager& entities, Entity entity) -> const void* {
        return entities.stored<Component>(entity);
    };
    type.edit = [](EntityManager& entities, Entity entity) -> void* {
        return entities.stored<Component>(entity);
    };
    type.is_on = [](const EntityManager& entities, Entity entity) {
        return entities.has<Component>(entity);
    };
    type.switch_to = [](EntityManager& entities, Entity entity, bool on) {
        entities.switch_to<Component>(entity, on);
    };
    if constexpr (!std::is_null_pointer_v<decltype(Begin)>) {
        type.begin = [](void* component) { Begin(*static_cast<Component*>(component)); };
    }
    if constexpr (!std::is_null_pointer_v<decltype(Settle)>) {
        type.settle = [](const void* before, void* component) {
            Settle(*static_cast<const Component*>(before), *static_cast<Component*>(component));
        };
    }
    if constexpr (requires { defaults.entries; }) {
        type.entries = entry_access<Component>();
    }
    return type;
}

} // namespace flakfall
