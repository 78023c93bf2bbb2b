#include "content/tree/node.hpp"

#include <fmt/format.h>

namespace flakfall {

const Node* Node::find(std::string_view key) const {
    const auto found = children.find(key);
    return found != children.end() ? &found->second : nullptr;
}

const Node* Node::find(std::span<const std::string_view> keys) const {
    const Node* node = this;
    for (const std::string_view key : keys) {
        node = node != nullptr ? node->find(key) : nullptr;
    }
    return node;
}

Words Node::keys() const {
    Words words;
    for (const auto& [key, child] : children) {
        if (!child.is_removal()) {
            words.emplace_back(key);
        }
    }
    return words;
}

std::string Node::describe() const {
    switch (kind) {
    case Kind::table: return "a table";
    case Kind::list: return fmt::format("a list of {}", items.size());
    case Kind::flag: return flag ? "true" : "false";
    case Kind::number: return fmt::format("{}", number);
    case Kind::text: return fmt::format("the text \"{}\"", excerpt(text));
    case Kind::date: break;
    }
    return "a date or time";
}

bool is_later_than(const Node* node, const Location& place) {
    return node != nullptr && node->place.source && place.source &&
           node->place.source->layer > place.source->layer;
}

Words split_path(std::string_view dotted) {
    Words parts;
    for (std::size_t dot = dotted.find('.'); dot != std::string_view::npos;
         dot = dotted.find('.')) {
        parts.push_back(dotted.substr(0, dot));
        dotted.remove_prefix(dot + 1);
    }
    parts.push_back(dotted);
    return parts;
}

void merge_over(Node& lower, Node upper) {
    if (!lower.is_table() || !upper.is_table() || upper.replaces) {
        lower = std::move(upper);
        lower.hides_another = true;
        return;
    }
    for (auto& [key, child] : upper.children) {
        if (const auto found = lower.children.find(key); found != lower.children.end()) {
            merge_over(found->second, std::move(child));
        } else {
            lower.children.emplace(key, std::move(child));
        }
    }
}

void merge_beside(Node& first, Node second, Problems& problems) {
    if (!first.is_table() || !second.is_table()) {
        problems.error(second.key_place,
                       fmt::format("{} is given twice: here, and at {}", excerpt(second.path),
                                   first.key_place.describe()),
                       "Keep one of the two.");
        return;
    }
    first.replaces = first.replaces || second.replaces;
    for (auto& [key, child] : second.children) {
        if (const auto found = first.children.find(key); found != first.children.end()) {
            merge_beside(found->second, std::move(child), problems);
        } else {
            first.children.emplace(key, std::move(child));
        }
    }
}

} // namespace flakfall
