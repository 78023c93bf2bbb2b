#include "content/tree/parse.hpp"

#include "content/files/text_file.hpp"
#include "content/tree/syntax_advice.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

namespace flakfall {
namespace {

void report_too_deep(const Location& place, Problems& problems) {
    problems.error(place, fmt::format("a key is more than {} levels deep", deepest_key),
                   "No key of the game's is that deep: remove it.");
}

/// Whether a table is a `language.CODE.phrases`, in whose keys a dot is only a full stop.
bool holds_phrases(const Node& table) {
    return table.path.starts_with("language.") && table.path.ends_with(".phrases") &&
           split_path(table.path).size() == 3;
}

class Converter {
public:
    Converter(std::shared_ptr<const Source> source, Problems& problems)
        : source_(std::move(source)), problems_(problems) {}

    std::optional<Location> too_deep;

    Node convert(const toml::node& value, const std::string& path, std::size_t depth) {
        Node node{.path = path, .place = place_of(value.source())};
        node.key_place = node.place;
        if (depth > deepest_key) {
            too_deep = node.place;
        } else if (const toml::table* table = value.as_table()) {
            for (const auto& [key, child] : *table) {
                add_child(node, key, child, depth);
            }
        } else if (const toml::array* list = value.as_array()) {
            node.kind = Node::Kind::list;
            for (const toml::node& item : *list) {
                node.items.push_back(convert(item, path, depth + 1));
            }
        } else {
            convert_scalar(value, node);
        }
        return node;
    }

private:
    Location place_of(const toml::source_region& region) const {
        return {source_, static_cast<int>(region.begin.line),
                static_cast<int>(region.begin.column)};
    }

    static void convert_scalar(const toml::node& value, Node& node) {
        node.kind = value.is_boolean()  ? Node::Kind::flag
                    : value.is_number() ? Node::Kind::number
                    : value.is_string() ? Node::Kind::text
                                        : Node::Kind::date;
        if (const auto* flag = value.as_boolean()) {
            node.flag = flag->get();
        } else if (const auto* whole = value.as_integer()) {
            node.number = static_cast<double>(whole->get());
        } else if (const auto* number = value.as_floating_point()) {
            node.number = number->get();
        } else if (const auto* text = value.as_string()) {
            node.text = text->get();
        }
    }

    void add_child(Node& table, const toml::key& key, const toml::node& value, std::size_t depth) {
        const Words parts = holds_phrases(table) ? Words{key.str()} : split_path(key.str());
        const Location place = place_of(key.source());
        if (depth + parts.size() > deepest_key) {
            too_deep = place;
            return;
        }
        std::string path = table.path + (depth == 0 ? "" : ".") + std::string{key.str()};
        Node node = convert(value, path, depth + parts.size());
        for (auto part = parts.rbegin(); part != parts.rend(); ++part) {
            node.key_place = place;
            path.resize(path.size() - std::min(path.size(), part->size() + 1));
            Node outer{.path = path, .key_place = place, .place = place};
            outer.replaces = *part == "replace" && node.flag && !path.empty();
            if (!outer.replaces) {
                outer.children.emplace(*part, std::move(node));
            }
            node = std::move(outer);
        }
        merge_beside(table, std::move(node), problems_);
    }

    std::shared_ptr<const Source> source_;
    Problems& problems_;
};

bool is_bare_word(std::string_view value) {
    return value.find_first_of("\"'[{+-.0123456789") != 0 && value != "true" && value != "false" &&
           value != "nan" && value != "inf";
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

} // namespace

std::optional<Node> parse_toml(const std::shared_ptr<const Source>& source, Problems& problems) {
    // The TOML library overflows its stack on a very long dotted key, so it must never see one.
    if (const int line = line_with_too_deep_key(source->text); line > 0) {
        report_too_deep({source, line, 1}, problems);
        return std::nullopt;
    }
    try {
        Converter converter{source, problems};
        Node tree = converter.convert(toml::parse(source->text), "", 0);
        if (converter.too_deep) {
            report_too_deep(*converter.too_deep, problems);
            return std::nullopt;
        }
        return tree;
    } catch (const toml::parse_error& error) {
        const toml::source_position where = error.source().begin;
        const Location place{source, static_cast<int>(where.line), static_cast<int>(where.column)};
        Advice advice = explain_syntax_error(source->line(place.line), error.description());
        problems.error(place, std::move(advice.what), std::move(advice.fix));
        return std::nullopt;
    }
}

std::optional<Node> parse_assignment(std::string_view assignment, int layer, Problems& problems) {
    const std::string text = decode_text(assignment);
    const std::size_t equals = text.find('=');
    const std::string_view key = trimmed(std::string_view{text}.substr(0, equals));
    const auto source = [&](std::string line) {
        return std::make_shared<Source>(Source{"--set", std::move(line), layer});
    };
    if (equals == std::string::npos || key.empty() || key.starts_with('#')) {
        problems.error({source(text), 1, 1}, "expected KEY=VALUE",
                       "For example: --set prefab.missile.gravity.speed=120");
        return std::nullopt;
    }
    const std::string_view value = trimmed(std::string_view{text}.substr(equals + 1));
    const std::string_view quote = !is_bare_word(value)                         ? ""
                                   : value.find('\'') == std::string_view::npos ? "'"
                                                                                : "'''";
    return parse_toml(source(fmt::format("{0} = {2}{1}{2}", key, value, quote)), problems);
}

} // namespace flakfall
