#pragma once

#include "content/read/reader.hpp"
#include "content/read/warnings/outlook.hpp"

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace flakfall {

/// Why some data can never act.
struct Finding {
    std::string cause; ///< Follows the data's path in the warning, as in "never runs: ...".
    std::string fix;
    std::string_view key{}; ///< The key to point at within the data's table, if it is written.
};

/// What the checks for data that can never act share: the rules, and the way back to their lines.
class Audit {
public:
    Audit(Reader& reader, const Rules& checked, Outlooks of_rules);

    const Rules& rules;
    const Outlooks outlooks;

    std::string_view spell(Name name) const { return reader_.names.spell(name); }
    /// A prefab or mode as the data names it, such as `prefab.missile`.
    std::string path_of(const Outlook& outlook) const;

    /// A definition, or what `within` leads to inside it. Null if there is none.
    const Node* node_of(std::string_view table, Name name, const Words& within = {}) const;
    /// A component or entry in the table of a prefab or mode. Null if there is none.
    const Node* node_of(const Outlook& holder, const ComponentType& type, Name entry = {}) const;
    /// The table in which an override's component or entry is written. Searches the whole tree.
    const Node* node_of(const Change& change);

    /// Warns of a node, unless it is null. A stock line gets no warning while a mod is loaded: a
    /// mod may leave stock data idle, and its author could not mend the line.
    void warn(const Node* node, const Finding& finding);

private:
    void index_tree(const Node& node);

    Reader& reader_;
    bool is_indexed_ = false;
    bool has_mods_ = false;
    std::vector<const Node*> layers_; ///< The tables that have `set` or `percent`.
};

/// Gathers one check's verdicts on lines that several prefabs or modes share, through `extends` or
/// an override's heirs. A line gets a warning only if it can act for none of them.
class Verdicts {
public:
    explicit Verdicts(Audit& audit) : audit_(audit) {}

    /// Records what was found of a holder's component or entry, wherever that is written.
    void record(const Outlook& holder, const ComponentType& type, Name entry,
                const std::optional<Finding>& finding);
    /// Like `record`, but an heir that gives a key its own value does not keep the inherited one
    /// alive.
    void record_each_key(const Outlook& holder, const ComponentType& type, Name entry,
                         const std::optional<Finding>& finding);
    void record(const Outlook& holder, const Change& change, const std::optional<Finding>& finding);
    void record(const Node* node, const std::optional<Finding>& finding);

    void warn();

private:
    struct Verdict {
        const Node* node = nullptr; ///< Null for an override.
        std::optional<Finding> finding{};
        bool can_act = false;

        /// The finding of the prefab or mode that the line is written for is kept over an heir's.
        void add(const Node* table, const std::optional<Finding>& found, bool is_of_author);
    };

    bool is_written_in(const Outlook& holder, const Node& node) const;

    Audit& audit_;
    std::map<std::string_view, Verdict> of_nodes_; ///< By the path under which each was written.
    std::map<const Change*, Verdict> of_changes_;
};

} // namespace flakfall
