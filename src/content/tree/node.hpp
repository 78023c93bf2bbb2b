#pragma once

#include "content/problem.hpp"
#include "content/suggest.hpp"

#include <map>
#include <span>

namespace flakfall {

constexpr std::size_t deepest_key = 32;

/// A value or table of the data, which remembers where it was written. The TOML library's own
/// nodes forget that when they are copied.
struct Node {
    enum class Kind { table, list, flag, number, text, date };

    Kind kind = Kind::table;
    bool flag = false;
    double number = 0;
    std::string text{};
    std::vector<Node> items{};
    std::map<std::string, Node, std::less<>> children{};
    bool hides_another = false; ///< The node replaced a node of an earlier layer.
    /// The table has `replace = true`, and so keeps nothing of the table it is merged over.
    bool replaces = false;

    std::string path{}; ///< The dotted key under which the node was written.
    Location key_place{};
    Location place{};

    bool is_table() const { return kind == Kind::table; }

    /// `false` where a table or a number belongs takes away what was there.
    bool is_removal() const { return kind == Kind::flag && !flag; }

    const Node* find(std::string_view key) const;
    const Node* find(std::span<const std::string_view> keys) const;

    /// The keys of a table, without those that were removed.
    Words keys() const;

    /// Describes the value for a message: `the text "60"`, `a list of 3`.
    std::string describe() const;
};

/// Whether `node` was written in a later layer than `place`, and so is to blame if they disagree.
bool is_later_than(const Node* node, const Location& place);

Words split_path(std::string_view dotted);

/// Lays `upper` over `lower`: tables merge key by key unless `upper` replaces, and anything else is
/// replaced whole.
void merge_over(Node& lower, Node upper);

/// Joins two files of one layer, in which no key may be given twice.
void merge_beside(Node& first, Node second, Problems& problems);

} // namespace flakfall
