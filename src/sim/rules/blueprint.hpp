#pragma once

#include "sim/rules/catalogue.hpp"

#include <memory>

namespace flakfall {

/// One component of a blueprint, with the values that the data gave it. Copies share their bytes
/// until one is written to, as all prefabs are copied whenever an override comes or goes.
class Part {
public:
    Part(const ComponentType& of, const void* component)
        : type(&of), bytes_(copy_bytes(component)) {}

    static Part defaults_of(const ComponentType& type) { return {type, type.defaults.data()}; }

    const ComponentType* type;

    /// The component's bytes, for writing. The pointer is valid until the part is next copied.
    void* data() {
        if (bytes_.use_count() > 1) {
            bytes_ = copy_bytes(bytes_->data());
        }
        return bytes_->data();
    }
    const void* data() const { return bytes_->data(); }

    bool has_bytes_of(const Part& other) const {
        return bytes_ == other.bytes_ || *bytes_ == *other.bytes_;
    }

private:
    using Bytes = std::vector<std::byte>;

    std::shared_ptr<Bytes> copy_bytes(const void* component) const {
        const auto* first = static_cast<const std::byte*>(component);
        return std::make_shared<Bytes>(first, first + type->defaults.size());
    }

    std::shared_ptr<Bytes> bytes_;
};

/// An entry, such as a reaction or a status, for which its component had no room.
struct LeftOut {
    const ComponentType* type = nullptr; ///< Null if nothing was left out.
    Name entry{};
};

/// The components of a prefab or a mode, ready to be copied onto an entity.
struct Blueprint {
    Name name{};
    std::vector<Part> parts{};
    LeftOut left_out{}; ///< The last entry that an override could not add.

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
        return found != parts.end() ? *found : parts.emplace_back(Part::defaults_of(type));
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
