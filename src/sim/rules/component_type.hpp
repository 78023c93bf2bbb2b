#pragma once

#include "core/field.hpp"
#include "ecs/entity_manager.hpp"

#include <cstddef>
#include <cstring>
#include <functional>
#include <optional>

namespace flakfall {

/// Where the data may list a component.
enum class Scope { prefab, mode, both };

/// For a component that is a table keyed by name, such as `children`: its fields are an entry's.
struct EntryAccess {
    std::size_t capacity = 0;
    std::vector<Name> (*names)(const void* component) = nullptr;
    void* (*find)(void* component, Name name) = nullptr;
    void* (*ensure)(void* component, Name name) = nullptr; ///< Null when the table is full.
    void (*erase)(void* component, Name name) = nullptr;
};

/// A component class, for code that handles any of them: the loader, overrides, the inspector.
struct ComponentType {
    std::string_view name;
    std::string_view help;
    Fields fields{};
    std::vector<std::string_view> needs{};
    Scope scope = Scope::prefab;
    bool only_look = false; ///< Whether the game plays the same with and without it.

    /// Sets the first state of a new component from its settings.
    std::function<void(void* component)> begin{};
    /// Makes the state agree with settings that have just changed.
    std::function<void(const void* before, void* component)> settle{};

    std::optional<EntryAccess> entries{};
    std::size_t id = 0;
    std::vector<std::byte> defaults{};
    void* (*add)(EntityManager&, Entity, const void* value) = nullptr;
    void (*remove)(EntityManager&, Entity) = nullptr;
    const void* (*stored)(const EntityManager&, Entity) = nullptr;
    bool (*is_on)(const EntityManager&, Entity) = nullptr;
    void (*switch_to)(EntityManager&, Entity, bool on) = nullptr;

    void* edit(EntityManager& entities, Entity entity) const {
        return const_cast<void*>(stored(entities, entity));
    }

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
template <typename Component>
ComponentType describe(ComponentType type, void (*begin)(Component&) = nullptr,
                       void (*settle)(const Component& before, Component&) = nullptr) {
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
    type.is_on = [](const EntityManager& entities, Entity entity) {
        return entities.has<Component>(entity);
    };
    type.switch_to = [](EntityManager& entities, Entity entity, bool on) {
        entities.switch_to<Component>(entity, on);
    };
    if (begin != nullptr) {
        type.begin = [begin](void* component) { begin(*static_cast<Component*>(component)); };
    }
    if (settle != nullptr) {
        type.settle = [settle](const void* before, void* component) {
            settle(*static_cast<const Component*>(before), *static_cast<Component*>(component));
        };
    }
    if constexpr (requires { defaults.entries; }) {
        type.entries = entry_access<Component>();
    }
    return type;
}

} // namespace flakfall
