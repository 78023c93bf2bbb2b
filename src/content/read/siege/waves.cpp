#include "content/read/siege/waves.hpp"

#include "content/read/blueprints.hpp"
#include "content/read/overrides.hpp"
#include "sim/siege/waves.hpp"

#include <fmt/format.h>

#include <set>
#include <string>
#include <string_view>

namespace flakfall {
namespace {

bool is_wave_number(std::string_view key) {
    return !key.empty() && key.find_first_not_of("0123456789") == std::string_view::npos;
}

Wave read_wave(Reader& reader, const Node& table) {
    if (const Node* threats = table.find("threats");
        threats != nullptr && !threats->keys().empty() && table.find("budget") == nullptr &&
        !reader.from_replay) {
        reader.problems.warning(
            threats->key_place,
            fmt::format("{} has no budget, so it sends none of its threats", excerpt(table.path)),
            "Add one, as in budget = 12. The numbers in threats are weights, not counts.");
    }
    return read_with_overrides<Wave>(reader, table);
}

std::vector<Wave> read_numbered_waves(Reader& reader, const Node& table) {
    std::vector<Wave> waves;
    Words unread = table.keys();
    std::erase_if(unread, [](std::string_view key) { return !is_wave_number(key); });
    for (std::string key = "1"; std::erase(unread, key) > 0;
         key = std::to_string(waves.size() + 1)) {
        const Node& wave = *table.find(key);
        waves.push_back(reader.is_table(wave) ? read_wave(reader, wave) : Wave{});
    }
    if (unread.empty()) {
        return waves;
    }
    const std::string_view next = *std::ranges::min_element(unread, {}, [](std::string_view key) {
        return std::pair{key.size(), key};
    });
    if (const Node* removal = table.find(std::to_string(waves.size() + 1))) {
        reader.missing(
            *removal,
            fmt::format("wave {} is removed, but wave {} follows it", waves.size() + 1,
                        excerpt(next)),
            fmt::format("To win after wave {0}, write victory.wave = {0} instead. To keep none of "
                        "the waves, write waves.replace = true, and give your own.",
                        std::max<std::size_t>(waves.size(), 1)));
    } else {
        reader.missing(
            *table.find(next),
            fmt::format("there is a wave {} but no wave {}", excerpt(next), waves.size() + 1),
            "Number the waves 1, 2, 3 and so on, without gaps.");
    }
    return waves;
}

std::vector<Theme> read_themes(Reader& reader, const Node* table) {
    std::vector<Theme> themes;
    reader.for_each_table(table, [&](std::string_view key, const Node& entry) {
        themes.push_back(read_with_overrides<Theme>(reader, entry, {reader.names.add(key)}));
    });
    return themes;
}

/// Leaves out the waves that `skip` lists, but never all, and renumbers whatever names a wave.
void skip_waves(Attack& attack) {
    std::set<int> skipped{attack.skip.begin(), attack.skip.end()};
    attack.skip = {};
    std::erase_if(skipped, [&](int number) { return number > std::ssize(attack.waves); });
    if (skipped.empty() || skipped.size() == attack.waves.size()) {
        return;
    }
    const auto skipped_before = [&](int number) {
        return static_cast<int>(std::distance(skipped.begin(), skipped.lower_bound(number)));
    };
    for (const int number : skipped) {
        attack.waves.erase(attack.waves.begin() + (number - 1 - skipped_before(number)));
    }
    for (Act& act : attack.acts) {
        act.from -= skipped_before(act.from);
    }
    for (RosterEntry& entry : attack.roster) {
        entry.from -= skipped_before(entry.from);
    }
    for (std::vector<Theme>* themes : {&attack.pool, &attack.twists}) {
        for (Theme& theme : *themes) {
            theme.from -= skipped_before(theme.from);
            theme.to = std::max(theme.to - skipped_before(theme.to + 1), 1);
        }
    }
}

Attack read_attack(Reader& reader, const Node& table) {
    Attack attack;
    reader.for_each_table(table.find("roster"), [&](std::string_view key, const Node& entry) {
        if (reader.check_name("prefab", key, entry.key_place)) {
            attack.roster.push_back(reader.read<RosterEntry>(entry, {reader.names.add(key)}));
        }
    });
    Node weights;
    for (const Field& field : fields_of<Attack>()) {
        if (const Node* given = table.find(field.name)) {
            weights.children.emplace(field.name, *given);
        }
    }
    attack = reader.read(weights, attack);
    attack.pool = read_themes(reader, table.find("pool"));
    attack.twists = read_themes(reader, table.find("twists"));
    if (const Node* layer = table.find("for_two"); layer != nullptr && reader.is_table(*layer)) {
        reader.read_fields({}, *layer, nullptr, reader.override_keys());
        attack.for_two = read_overrides(reader, *layer);
    }
    reader.for_each_table(table.find("acts"), [&](std::string_view, const Node& entry) {
        attack.acts.push_back(read_with_overrides<Act>(reader, entry));
    });
    attack.waves = read_numbered_waves(reader, table);
    if (const Node* endless = table.find("endless");
        endless != nullptr && reader.is_table(*endless)) {
        attack.endless = read_wave(reader, *endless);
    }
    if (attack.wave(1) == nullptr && std::ranges::none_of(table.keys(), is_wave_number)) {
        reader.missing(
            table, fmt::format("{} has no wave", table.path),
            fmt::format("Add [{0}.1] or [{0}.endless], or write waves = false.", table.path));
    }
    skip_waves(attack);
    return attack;
}

} // namespace

bool read_waves(Reader& reader, const ComponentType& type, const Node& table, ModeRules& mode) {
    if (type.id != type_id<Waves>) {
        return false;
    }
    Words attack_keys{"roster", "supply", "elite",   "skip",   "acts",
                      "pool",   "twists", "for_two", "endless"};
    for (const auto& [key, node] : table.children) {
        if (is_wave_number(key)) {
            attack_keys.emplace_back(key);
        }
    }
    read_component(reader, type, table, mode.director, attack_keys);
    mode.attack = read_attack(reader, table);
    return true;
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
