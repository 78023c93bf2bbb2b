#include "content/read/modes.hpp"

#include "content/read/blueprints.hpp"
#include "content/read/overrides.hpp"
#include "sim/components/mode.hpp"

#include <fmt/format.h>

namespace flakfall {
namespace {

bool is_wave_number(std::string_view key) {
    return !key.empty() && key.find_first_not_of("0123456789") == std::string_view::npos;
}

std::vector<Wave> read_numbered_waves(Reader& reader, const Node& table) {
    std::vector<Wave> waves;
    Words unread = table.keys();
    std::erase_if(unread, [](std::string_view key) { return !is_wave_number(key); });
    for (std::string key = "1"; std::erase(unread, key) > 0;
         key = std::to_string(waves.size() + 1)) {
        const Node& wave = *table.find(key);
        waves.push_back(reader.is_table(wave) ? read_with_overrides<Wave>(reader, wave) : Wave{});
    }
    for (const std::string_view key : unread) {
        reader.missing(
            *table.find(key),
            fmt::format("there is a wave {} but no wave {}", excerpt(key), waves.size() + 1),
            "Number the waves 1, 2, 3 and so on, without gaps.");
    }
    return waves;
}

Attack read_attack(Reader& reader, const Node& table) {
    Attack attack;
    reader.for_each_table(table.find("roster"), [&](std::string_view key, const Node& entry) {
        if (reader.check_name("prefab", key, entry.key_place)) {
            attack.roster.push_back(reader.read<RosterEntry>(entry, {reader.names.add(key)}));
        }
    });
    if (const Node* supply = table.find("supply")) {
        Node alone;
        alone.children.emplace("supply", *supply);
        attack = reader.read(alone, attack);
    }
    reader.for_each_table(table.find("acts"), [&](std::string_view, const Node& entry) {
        attack.acts.push_back(read_with_overrides<Act>(reader, entry));
    });
    attack.waves = read_numbered_waves(reader, table);
    if (const Node* endless = table.find("endless");
        endless != nullptr && reader.is_table(*endless)) {
        attack.endless = read_with_overrides<Wave>(reader, *endless);
    }
    if (attack.wave(1) == nullptr) {
        reader.missing(
            table, fmt::format("{} has no wave", table.path),
            fmt::format("Add [{0}.1] or [{0}.endless], or write waves = false.", table.path));
    }
    return attack;
}

void read_waves(Reader& reader, const Node& table, ModeRules& mode) {
    Words attack_keys{"roster", "supply", "acts", "endless"};
    for (const auto& [key, node] : table.children) {
        if (is_wave_number(key)) {
            attack_keys.emplace_back(key);
        }
    }
    read_component(reader, component_type<Waves>(), table, mode.director, attack_keys);
    mode.attack = read_attack(reader, table);
}

void check_layout(Reader& reader, const Mode& mode, const Node& definition) {
    const Node* ground = definition.find("ground");
    if (ground != nullptr && mode.ground > mode.field.y) {
        reader.missing(*ground,
                       fmt::format("the ground is at {}, below a field that is {} high",
                                   mode.ground, mode.field.y),
                       "Make ground smaller, or field higher.");
    }
    for (const std::string_view key : {"outer_turret", "middle_turret"}) {
        const Node* given = definition.find(key);
        const bool empty =
            given == nullptr || (given->kind == Node::Kind::text && given->text.empty());
        if (empty && mode.turrets > (key == "outer_turret" ? 0 : 2)) {
            reader.missing(definition,
                           fmt::format("{} has turrets but no {}", definition.path, key),
                           "Name a prefab for it, or extend a mode that does.");
        }
    }
}

ModeRules read_mode(Reader& reader, Name name, const Node& definition) {
    ModeRules mode{.name = name, .director = {name}};
    Words other_keys = component_names(Scope::mode);
    for (const std::string_view key : other_keys) {
        const Node* table = definition.find(key);
        if (table == nullptr || !reader.is_table(*table)) {
            continue;
        }
        if (const ComponentType& type = *find_component_type(key); type.id == type_id<Waves>) {
            read_waves(reader, *table, mode);
        } else {
            read_component(reader, type, *table, mode.director);
        }
    }
    other_keys.emplace_back("extends");
    std::ranges::copy(reader.override_keys(), std::back_inserter(other_keys));
    read_component(reader, component_type<Mode>(), definition, mode.director, other_keys);
    check_needs(reader, mode.director, definition);
    check_layout(reader, *mode.director.find<Mode>(), definition);
    mode.overrides = read_overrides(reader, definition);
    return mode;
}

/// A table without `extends` or a field is no mode of its own, so its name is likely misspelt.
bool is_misspelt(Reader& reader, std::string_view name, const Node& definition) {
    Words others = reader.root.find("mode")->keys();
    std::erase(others, name);
    if (definition.find("extends") != nullptr || definition.find("field") != nullptr ||
        definition.key_place.source->layer == 0) {
        return false;
    }
    reader.missing(definition,
                   fmt::format("there is no mode named \"{}\" to change", excerpt(name)),
                   suggest(name, others) + " A new mode needs extends, or a field and a ground.");
    return true;
}

} // namespace

std::vector<ModeRules> read_modes(Reader& reader) {
    std::vector<ModeRules> modes;
    reader.for_each_definition("mode", [&](Name name, const Node& definition) {
        if (!is_misspelt(reader, reader.names.spell(name), definition)) {
            modes.push_back(read_mode(reader, name, definition));
        }
    });
    return modes;
}

std::vector<Formation> read_formations(Reader& reader) {
    std::vector<Formation> formations;
    reader.for_each_definition("formation", [&](Name name, const Node& definition) {
        Formation formation = reader.read<Formation>(definition, {name}, {"extends", "squads"});
        reader.for_each_table(definition.find("squads"), [&](std::string_view, const Node& squad) {
            formation.squads.push_back(reader.read<Squad>(squad));
        });
        formations.push_back(std::move(formation));
    });
    return formations;
}

} // namespace flakfall
