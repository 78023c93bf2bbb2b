#pragma once

#include "content/files/media_library.hpp"
#include "content/tree/inheritance.hpp"
#include "core/field.hpp"

#include <functional>

namespace flakfall {

/// The context for reading the merged tree, with the checks that all its tables share.
struct Reader {
    const Node& root;
    /// The resolved `extends` of each top-level table.
    const std::map<std::string_view, Inheritance>& inheritance;
    MediaLibrary& media;
    NameBook& names;
    Problems& problems;
    /// The keys that were read as looks, and so do not change the rules.
    std::set<std::string> look_paths{};
    /// The definitions that something names, as `prefab.missile`.
    std::set<std::string> mentioned{};
    /// Whether the `extends` of the definition being read is broken, so that missing keys go
    /// unreported.
    bool in_orphan = false;
    /// Whether the tree is a replay's rules, which have no looks and list their overrides under
    /// `changes`.
    bool from_replay = false;
    /// The texts that were read as looks, which are those that a player reads.
    std::set<Name> texts{};

    /// The keys under which a table holds its overrides.
    Words override_keys() const { return from_replay ? Words{"changes"} : Words{"set", "percent"}; }

    /// Whether a node is a table. Reports any other value except `false`, which removes a table.
    bool is_table(const Node& node);

    /// Calls `visit(key, table)` for each table within a table that may be absent.
    template <typename Visit>
    void for_each_table(const Node* table, Visit visit) {
        if (table != nullptr && is_table(*table)) {
            for (const auto& [key, child] : table->children) {
                if (is_table(child)) {
                    visit(std::string_view{key}, child);
                }
            }
        }
    }

    /// Calls `visit(name, definition)` for each definition in a top-level table such as `mode`.
    template <typename Visit>
    void for_each_definition(std::string_view table, Visit visit) {
        for_each_table(root.find(table), [&](std::string_view key, const Node& definition) {
            in_orphan = inheritance.at(table).is_orphan(key);
            visit(names.add(key), definition);
            in_orphan = false;
        });
    }

    /// Fills a struct from a table. `other_keys` are allowed too, and left to the caller.
    void read_fields(const Fields& fields, const Node& table, void* record,
                     const Words& other_keys = {});

    template <typename Record>
    Record read(const Node& table, Record record = {}, const Words& other_keys = {}) {
        read_fields(fields_of<Record>(), table, &record, other_keys);
        return record;
    }

    /// Finds a table that the game cannot do without. Reports a problem and returns null if it is
    /// missing.
    const Node* required_table(const Words& path);

    template <typename Record>
    Record read_required(const Words& path, Record record = {}) {
        const Node* table = required_table(path);
        return table != nullptr ? read(*table, record) : record;
    }

    /// Calls `visit` with the field that a key gives. A key such as `near` is a table, and gives
    /// the fields `near.radius` and so on.
    void for_each_setting(const Fields& fields, std::string_view key, const Node& node,
                          const Words& other_keys,
                          const std::function<void(const Field&, const Node&)>& visit);

    /// The field named `key`. Reports a problem and returns null if there is none that the data may
    /// set.
    const Field* settable_field(const Fields& fields, std::string_view key, const Node& node,
                                const Words& other_keys = {});

    void unknown_key(const Node& node, std::string_view key, std::string_view noun,
                     const Words& known);
    void missing(const Node& table, std::string what, std::string fix, Diagnosis diagnosis = {});

    /// Whether a top-level table such as `prefab` defines a name; reports it if not.
    bool check_name(std::string_view table, std::string_view name, const Location& place);
};

} // namespace flakfall
