#pragma once

#include "sim/rules/catalogue.hpp"

namespace flakfall {

/// One component of a blueprint, with the values that the data gave it.
struct Part {
    const ComponentType* type = nullptr;
    std::vector<std::byte> bytes;

    static Part copy_of(const ComponentType& type, const void* component) {
        const auto* first = static_cast<const std::byte*>(component);
        return {&type, {first, first + type.defaults.size()}};
    }

    void* data() { return bytes.data(); }
    const void* data() const { return bytes.data(); }
};

/// The components of a prefab or a mode, ready to be copied onto an entity.
struct Blueprint {
    Name name{};
    std::vector<Part> parts{};

    const Part* find(const ComponentType& type) const {
        const auto found = std::ranges::find(parts, &type, &Part::type);
        return found == parts.end() ? nullptr : &*found;
    }

    template <typename Component>
    const Component* find() const {
        for (const Part& part : parts) {
            if (part.type->id == type_id<Component>) {
                return static_cast<const Component*>(part.data());
            }
        }
        return nullptr;
    }

    /// The part of that type, which is added with its defaults if there is none.
    Part& ensure(const ComponentType& type) {
        const auto found = std::ranges::find(parts, &type, &Part::type);
        return found != parts.end() ? *found : parts.emplace_back(Part{&type, type.defaults});
    }

    template <typename Component>
    Component& ensure() {
        return *static_cast<Component*>(ensure(component_type<Component>()).data());
    }

    void erase(const ComponentType& type) {
        std::erase_if(parts, [&](const Part& part) { return part.type == &type; });
    }
};

/// What entities are made from at one moment of a game.
struct Blueprints {
    Blueprint mode;
    std::vector<Blueprint> prefabs;
};

/// The prefabs that a part's fields name: what it spawns, fires or leaves behind.
inline std::vector<Name> prefabs_named_by(const Part& part) {
    std::vector<Name> named;
    for (const Name entry : part.type->record_names(part.data())) {
        for (const Field& field : part.type->fields) {
            const Value value = field.get(part.type->record(part.data(), entry));
            if (const auto* one = std::get_if<Scalar>(&value);
                one != nullptr && field.accepts.domain == "prefab") {
                named.push_back(std::get<Name>(*one));
            }
        }
    }
    return named;
}

} // namespace flakfall
