#include "content/read/values.hpp"

#include "content/name_key.hpp"
#include "content/value_text.hpp"
#include "core/utf8.hpp"

#include <fmt/format.h>

#include <charconv>

namespace flakfall {
namespace {

std::optional<Color> parse_color(std::string_view text) {
    std::uint32_t bits = 0;
    const char* end = text.data() + text.size();
    if (!text.starts_with('#') || (text.size() != 7 && text.size() != 9) ||
        std::from_chars(text.data() + 1, end, bits, 16).ptr != end) {
        return std::nullopt;
    }
    bits = text.size() == 7 ? bits << 8 | 0xff : bits;
    const auto byte = [&](int shift) { return static_cast<std::uint8_t>(bits >> shift); };
    return Color{byte(24), byte(16), byte(8), byte(0)};
}

class ValueReader {
public:
    ValueReader(Reader& reader, const Field& field) : reader_(reader), field_(field) {}

    std::optional<Value> read(const Node& node) {
        if (field_.kind == ValueKind::weights) {
            return weights(node);
        }
        if (!field_.is_list()) {
            const std::optional<Scalar> value = scalar(node);
            return value ? std::optional<Value>{*value} : std::nullopt;
        }
        if (node.kind != Node::Kind::list || node.items.size() > field_.most_items ||
            (node.items.empty() && field_.accepts.required)) {
            return refuse(node);
        }
        Scalars items;
        for (const Node& item : node.items) {
            if (const auto value = scalar(item)) {
                items.push_back(*value);
            }
        }
        return items;
    }

private:
    std::nullopt_t refuse(const Node& node, std::string_view hint = "") {
        reader_.problems.error(node.place,
                               fmt::format("{} is {}", excerpt(node.path), node.describe()),
                               fmt::format("Expected {}.{}{}", describe_expected(field_),
                                           hint.empty() ? "" : " ", hint));
        return std::nullopt;
    }

    std::optional<Scalar> scalar(const Node& node) {
        switch (field_.kind) {
        case ValueKind::flag:
            if (node.kind == Node::Kind::flag) {
                return node.flag;
            }
            return refuse(node,
                          node.kind == Node::Kind::text ? "Use lower case, and no quotes." : "");
        case ValueKind::whole:
        case ValueKind::number: return number(node);
        case ValueKind::vector: return vector(node);
        default: return node.kind == Node::Kind::text ? from_text(node) : refuse_as_text(node);
        }
    }

    std::nullopt_t refuse_as_text(const Node& node) {
        if (node.kind == Node::Kind::list && !field_.is_list()) {
            return refuse(
                node,
                field_.accepts.domain == "image"
                    ? "Give one, not a list. To animate it, make it a GIF or a sheet of frames."
                    : "Give one, not a list.");
        }
        if (node.is_table()) {
            return refuse(node);
        }
        const bool optional_name = field_.kind == ValueKind::name && !field_.accepts.required;
        return refuse(node,
                      optional_name ? R"(Put it in quotes; "" is none.)" : "Put it in quotes.");
    }

    std::optional<double> number(const Node& node) {
        if (node.kind != Node::Kind::number) {
            const bool quoted_number =
                node.kind == Node::Kind::text && node.text.find_first_of("-.0123456789") == 0;
            return refuse(node, quoted_number ? "Write it without quotes." : "");
        }
        const bool in_range =
            node.number >= field_.accepts.least && node.number <= field_.accepts.most;
        if (!in_range ||
            (field_.kind == ValueKind::whole && node.number != std::floor(node.number))) {
            return refuse(node);
        }
        return node.number;
    }

    std::optional<Scalar> vector(const Node& node) {
        if (node.kind != Node::Kind::list || node.items.size() != 2) {
            return refuse(node);
        }
        const auto x = number(node.items[0]);
        const auto y = number(node.items[1]);
        if (!x || !y) {
            return std::nullopt;
        }
        return Vec2{static_cast<float>(*x), static_cast<float>(*y)};
    }

    std::optional<Scalar> from_text(const Node& node) {
        if (field_.kind == ValueKind::color) {
            const auto color = parse_color(node.text);
            return color ? std::optional<Scalar>{*color} : refuse(node);
        }
        if (field_.kind == ValueKind::choice) {
            const Words& choices = field_.accepts.choices;
            const auto found = std::ranges::find(choices, node.text);
            if (found == choices.end()) {
                return refuse(node,
                              closest_word(node.text, choices) ? suggest(node.text, choices) : "");
            }
            return static_cast<double>(found - choices.begin());
        }
        if (count_letters(node.text) > longest_text ||
            (node.text.empty() && field_.accepts.required)) {
            return refuse(node);
        }
        if (field_.kind == ValueKind::text && field_.role == Role::look) {
            reader_.texts.emplace(node.text);
        }
        if (field_.kind == ValueKind::text || node.text.empty()) {
            return reader_.names.add(node.text);
        }
        return name(node.text, node.place);
    }

    std::optional<Name> name(const std::string& text, const Location& place) {
        for (const MediaKind kind : media_kinds) {
            if (field_.accepts.domain == word_for(kind)) {
                const std::string file = name_key(text);
                return reader_.media.use(kind, file, place) ? std::optional{reader_.names.add(file)}
                                                            : std::nullopt;
            }
        }
        return reader_.check_name(field_.accepts.domain, text, place)
                   ? std::optional{reader_.names.add(text)}
                   : std::nullopt;
    }

    std::optional<Value> weights(const Node& node) {
        if (!node.is_table() && !node.is_removal()) {
            return refuse(node, "Write each as key.name = number.");
        }
        Weights weights;
        for (const std::string_view key : node.keys()) {
            const Node& child = *node.find(key);
            const auto named = name(std::string{key}, child.key_place);
            const auto weight = number(child);
            if (named && weight) {
                weights.push_back({*named, static_cast<float>(*weight)});
            }
        }
        return weights;
    }

    Reader& reader_;
    const Field& field_;
};

} // namespace

std::optional<Value> read_value(Reader& reader, const Field& field, const Node& node) {
    return ValueReader{reader, field}.read(node);
}

} // namespace flakfall
