#include "content/read/modes.hpp"

#include "content/read/blueprints.hpp"
#include "content/read/overrides.hpp"
#include "sim/components/mode.hpp"

#include <fmt/format.h>

namespace flakfall {
namespace {

void check_layout(Reader& reader, const Mode& mode, const Node& definition) {
    const Node* ground = definition.find("ground");
    if (ground != nullptr && mode.ground > mode.field.y) {
        const Node* field = definition.find("field");
        reader.missing(is_later_than(field, ground->place) ? *field : *ground,
                       fmt::format("the ground is at {}, below a field that is {} high",
                                   mode.ground, mode.field.y),
                       "Make ground smaller, or field higher.");
    }
    for (const std::string_view key : {"outer_turret", "middle_turret"}) {
        const Node* given = definition.find(key);
        const bool empty =
            given == nullptr || (given->kind == Node::Kind::text && given->text.empty());
        if (empty && mode.turrets > (key == "outer_turret" ? 0 : 2)) {
            reader.missing(is_later_than(given, definition.place) ? *given : definition,
                           fmt::format("{} has turrets but no {}", definition.path, key),
                           "Name a prefab for it, or extend a mode that does.");
        }
    }
}

Poster read_poster(Reader& reader, const Node& definition) {
    const Node* table = definition.find("poster");
    if (table == nullptr || !reader.is_table(*table)) {
        return {};
    }
    Node own = *table;
    std::erase_if(own.children, [&](const auto& entry) {
        return !entry.second.path.starts_with(definition.path + ".");
    });
    return reader.read<Poster>(own);
}

ModeRules read_mode(Reader& reader, Name name, const Node& definition,
                    ModeTableReader read_own_way) {
    ModeRules mode{.name = name, .director = {name}};
    Words other_keys = component_names(Scope::mode);
    for (const std::string_view key : other_keys) {
        const Node* table = definition.find(key);
        if (table == nullptr || !reader.is_table(*table)) {
            continue;
        }
        if (const ComponentType& type = *find_component_type(key);
            !read_own_way(reader, type, *table, mode)) {
            read_component(reader, type, *table, mode.director);
        }
    }
    other_keys.insert(other_keys.end(), {"extends", "poster"});
    std::ranges::copy(reader.override_keys(), std::back_inserter(other_keys));
    read_component(reader, component_type<Mode>(), definition, mode.director, other_keys);
    check_needs(reader, mode.director, definition);
    check_layout(reader, *mode.director.find<Mode>(), definition);
    mode.overrides = read_overrides(reader, definition);
    mode.poster = read_poster(reader, definition);
    return mode;
}

/// Reports a mod's mode that has neither `extends` nor `field`, which is probably a misspelling of
/// an existing mode.
bool is_misspelt(Reader& reader, std::string_view name, const Node& definition) {
    Words others = reader.root.find("mode")->keys();
    std::erase(others, name);
    if (definition.find("extends") != nullptr || definition.find("field") != nullptr ||
        definition.key_place.source->layer == 0) {
        return false;
    }
    reader.missing(definition,
                   fmt::format("there is no mode named \"{}\" to change", excerpt(name)),
                   suggest(name, others) + " A new mode needs extends, or a field and a ground.",
                   Diagnosis::unknown("mode", name));
    return true;
}

} // namespace

std::vector<ModeRules> read_modes(Reader& reader, ModeTableReader read_own_way) {
    std::vector<ModeRules> modes;
    reader.for_each_definition("mode", [&](Name name, const Node& definition) {
        if (!is_misspelt(reader, reader.names.spell(name), definition)) {
            modes.push_back(read_mode(reader, name, definition, read_own_way));
        }
    });
    return modes;
}

void add_heirs(const Reader& reader, ModeList& modes) {
    for (const Name mode : modes.named) {
        for (const std::string_view heir :
             reader.inheritance.at("mode").with_heirs(reader.names.spell(mode))) {
            modes.with_heirs.emplace_back(heir);
        }
    }
}

std::vector<Difficulty> read_difficulties(Reader& reader) {
    std::vector<Difficulty> difficulties;
    reader.for_each_definition("difficulty", [&](Name name, const Node& definition) {
        difficulties.push_back(
            read_with_overrides<Difficulty>(reader, definition, {name}, {"extends"}));
    });
    std::ranges::stable_sort(difficulties, {}, &Difficulty::rank);
    return difficulties;
}

} // namespace flakfall
