#include "content/mod_changes.hpp"

#include "content/name_key.hpp"
#include "content/read/rules.hpp"

#include <algorithm>

namespace flakfall {
namespace {

bool is_mission_table(std::string_view table) {
    return table == "mission" || table == "mission_set";
}

/// Whether a mod's key may have taken a definition out of a table that games draw from, as by
/// giving a stock card `modes`. No game reaches that definition now, though games have changed.
bool was_there_before(const Node& definition) {
    return definition.hides_another || definition.key_place.source->layer == 0;
}

} // namespace

ModChanges::ModChanges(std::shared_ptr<const Node> written, const Reader& reader, const Mods& mods)
    : written_(std::move(written)) {
    for (const Mod* mod : with_requirements_first(mods)) {
        mods_.emplace(static_cast<int>(mods_.size()) + 1, LoadedMod{mod->name(), mod->title()});
    }
    for (const auto& [name, table] : written_->children) {
        if (const auto known = std::ranges::find(rule_tables, name); known != rule_tables.end()) {
            add_table(*known, table, reader);
        }
    }
}

void ModChanges::add_table(std::string_view name, const Node& table, const Reader& reader) {
    for_each_rule_key(table, reader.look_paths, [&](const RuleKey& key) {
        const int layer = key.node.place.source->layer;
        if (layer > 0 && !is_mission_table(name)) {
            keys_.emplace_back(layer, key);
            if (&key.node == &table && table.hides_another) {
                layers_[layer].may_change_any_game = true;
            }
        }
    });
    for (const auto& entry : table.children) {
        const Node& definition = entry.second;
        std::set<int> layers;
        for_each_rule_key(definition, reader.look_paths,
                          [&](const RuleKey& key) { layers.insert(key.node.place.source->layer); });
        for (auto layer = layers.upper_bound(0); layer != layers.end(); ++layer) {
            LayerChanges& changes = layers_[*layer];
            for (const std::string_view heir :
                 reader.inheritance.at(name).with_heirs(entry.first)) {
                changes.changed.insert({name, Name{heir}});
            }
            if (was_there_before(definition)) {
                changes.changed.insert({name});
            }
            // The cards that were written for a removed prefab go with it.
            if (definition.is_removal() && name == "prefab") {
                changes.changed.insert({"upgrade"});
            }
        }
    }
}

bool ModChanges::LayerChanges::changes_any_of(const Definitions& used) const {
    return may_change_any_game || std::ranges::any_of(changed, [&](const Definition& definition) {
               return used.contains(definition);
           });
}

std::uint64_t ModChanges::fingerprint(const Definitions& used) const {
    std::set<int> counted;
    for (const auto& [layer, changes] : layers_) {
        if (changes.changes_any_of(used)) {
            counted.insert(layer);
        }
    }
    Hash hash;
    for (const auto& [layer, key] : keys_) {
        if (counted.contains(layer)) {
            add_to_fingerprint(hash, key);
        }
    }
    return hash.value() == Hash{}.value() ? 0 : hash.value();
}

ModTitles ModChanges::mods_changing(const Definitions& used) const {
    ModTitles titles;
    for (const auto& [layer, changes] : layers_) {
        if (const auto mod = mods_.find(layer);
            mod != mods_.end() && changes.changes_any_of(used)) {
            titles.emplace(mod->second.name, mod->second.title);
        }
    }
    return titles;
}

bool ModChanges::is_loaded(std::string_view mod_name) const {
    return std::ranges::any_of(
        mods_, [&](const auto& mod) { return name_key(mod.second.name) == name_key(mod_name); });
}

} // namespace flakfall
