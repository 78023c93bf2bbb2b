#include "content/tree/write_toml.hpp"

#include "content/value_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <string_view>
#include <utility>

namespace flakfall {
namespace {

bool is_within(std::string_view path, std::string_view outer) {
    return path.starts_with(outer) && (path.size() == outer.size() || path[outer.size()] == '.');
}

/// Whether a table can be written as its children alone.
bool can_be_opened(const Node& node) {
    return node.is_table() && !node.replaces && !node.children.empty();
}

bool holds_only_tables(const Node& node) {
    return can_be_opened(node) && std::ranges::all_of(node.children, [](const auto& child) {
               return child.second.is_table();
           });
}

class TomlWriter {
public:
    TomlWriter(const Words& key_order, std::vector<Comment> comments)
        : key_order_(key_order), comments_(std::move(comments)) {}

    std::string write(const Node& tree) {
        text_ = take_comments(
            Comment::Side::top_of_file, [](std::string_view) { return true; }, "", "\n");
        for (const Entry* entry : in_order(tree)) {
            if (!entry->second.is_table()) {
                add_line(entry->first, write_key(entry->first), entry->second);
            }
        }
        for (const Entry* entry : in_order(tree)) {
            const auto& [key, table] = *entry;
            if (holds_only_tables(table)) {
                for (const Entry* definition : in_order(table)) {
                    add_section(key + '.' + definition->first,
                                write_key(key) + '.' + write_key(definition->first),
                                definition->second);
                }
            } else if (table.is_table()) {
                add_section(key, write_key(key), table);
            }
        }
        for (const Comment& comment : comments_) {
            text_ += comment.text + '\n';
        }
        return std::move(text_);
    }

private:
    using Entry = decltype(Node::children)::value_type;

    /// Entries of one kind, such as missions or sorties, go by their `rank` or their time.
    std::vector<const Entry*> in_order(const Node& table) const {
        std::vector<const Entry*> entries;
        for (const Entry& entry : table.children) {
            entries.push_back(&entry);
        }
        std::ranges::stable_sort(entries, {}, [this](const Entry* entry) {
            const Node* place = entry->second.find("rank");
            place = place != nullptr ? place : entry->second.find("at");
            return std::pair{std::ranges::find(key_order_, entry->first),
                             place != nullptr ? place->number : 0};
        });
        return entries;
    }

    std::string value_of(const Node& node) const {
        std::vector<std::string> items;
        for (const Node& item : node.items) {
            items.push_back(value_of(item));
        }
        if (node.replaces) {
            items.emplace_back("replace = true");
        }
        for (const Entry* entry : in_order(node)) {
            items.push_back(write_key(entry->first) + " = " + value_of(entry->second));
        }
        switch (node.kind) {
        case Node::Kind::table:
            return items.empty() ? "{}" : fmt::format("{{ {} }}", fmt::join(items, ", "));
        case Node::Kind::list: return fmt::format("[{}]", fmt::join(items, ", "));
        case Node::Kind::flag: return node.flag ? "true" : "false";
        case Node::Kind::number: return fmt::format("{}", node.number);
        default: return write_text(node.text);
        }
    }

    template <typename Belongs>
    std::string take_comments(Comment::Side side, Belongs belongs, std::string_view before,
                              std::string_view after) {
        std::string taken;
        std::erase_if(comments_, [&](const Comment& comment) {
            const bool is_taken = comment.side == side && belongs(comment.path);
            taken += is_taken ? fmt::format("{}{}{}", before, comment.text, after) : "";
            return is_taken;
        });
        return taken;
    }

    void add_with_comments(const std::string& path, bool is_heading, const std::string& words) {
        const auto belongs = [&](std::string_view own) {
            return is_within(path, own) || (!is_heading && is_within(own, path));
        };
        text_ += take_comments(Comment::Side::above, belongs, "", "\n") + words;
        text_ += take_comments(Comment::Side::beside, belongs, "  ", "") + '\n';
    }

    void add_line(const std::string& path, const std::string& key, const Node& value) {
        add_with_comments(path, false, key + " = " + value_of(value));
    }

    /// `target` is the path so far below `set` or `percent`, which is `operation`.
    void add_overrides(const std::string& owner, const std::string& operation,
                       const std::string& target, const Node& node) {
        if (!can_be_opened(node)) {
            add_line(fmt::format("{}.{}.{}", owner, operation, target),
                     operation + '.' + write_text(target), node);
            return;
        }
        for (const Entry* entry : in_order(node)) {
            add_overrides(owner, operation, (target.empty() ? "" : target + '.') + entry->first,
                          entry->second);
        }
    }

    void add_section(const std::string& path, const std::string& heading, const Node& table) {
        text_ += text_.empty() ? "" : "\n";
        add_with_comments(path, true, '[' + heading + ']');
        text_ += table.replaces ? "replace = true\n" : "";
        for (const Entry* entry : in_order(table)) {
            const auto& [key, value] = *entry;
            if ((key == "set" || key == "percent") && can_be_opened(value)) {
                add_overrides(path, key, "", value);
            } else if (holds_only_tables(value)) {
                for (const Entry* item : in_order(value)) {
                    add_line(fmt::format("{}.{}.{}", path, key, item->first),
                             write_key(key) + '.' + write_key(item->first), item->second);
                }
            } else {
                add_line(fmt::format("{}.{}", path, key), write_key(key), value);
            }
        }
    }

    const Words& key_order_;
    std::vector<Comment> comments_;
    std::string text_;
};

} // namespace

std::string write_toml(const Node& tree, const Words& key_order, std::vector<Comment> comments) {
    return TomlWriter{key_order, std::move(comments)}.write(tree);
}

} // namespace flakfall
