#include "content/value_text.hpp"

#include "core/overloaded.hpp"
#include "core/utf8.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace flakfall {
namespace {

std::string describe_one(const Field& field) {
    const Accepts& accepts = field.accepts;
    const std::string range =
        fmt::format("from {} to {}{}", accepts.least, accepts.most,
                    accepts.unit.empty() ? "" : fmt::format(" ({})", accepts.unit));
    switch (field.kind) {
    case ValueKind::flag: return "true or false";
    case ValueKind::whole: return "a whole number " + range;
    case ValueKind::number: return "a number " + range;
    case ValueKind::vector: return "two numbers in [ ], each " + range;
    case ValueKind::color: return R"(a colour, "#rrggbb" or "#rrggbbaa")";
    case ValueKind::name:
        return fmt::format("the name of {} {}",
                           accepts.domain == "music"                    ? "a piece of"
                           : accepts.domain.find_first_of("aeiou") == 0 ? "an"
                                                                        : "a",
                           accepts.domain);
    case ValueKind::text: return fmt::format("text of up to {} letters", longest_text);
    case ValueKind::choice:
        return fmt::format("one of \"{}\"", fmt::join(accepts.choices, "\", \""));
    case ValueKind::weights: break;
    }
    return fmt::format("for each {} named, a number {}", accepts.domain, range);
}

std::string write_scalar(const Field& field, const Scalar& scalar, const NameBook& names) {
    return std::visit(Overloaded{
                          [](bool flag) { return fmt::format("{}", flag); },
                          [&](double number) {
                              if (field.kind == ValueKind::choice) {
                                  return write_text(
                                      field.accepts.choices[static_cast<std::size_t>(number)]);
                              }
                              return field.kind == ValueKind::whole
                                         ? fmt::format("{}", number)
                                         : fmt::format("{}", static_cast<float>(number));
                          },
                          [](Vec2 vector) { return fmt::format("[{}, {}]", vector.x, vector.y); },
                          [](Color color) { return write_text(write_color(color)); },
                          [&](Name name) { return write_text(names.spell(name)); },
                      },
                      scalar);
}

} // namespace

std::string describe_expected(const Field& field) {
    return field.is_list() ? fmt::format("a list in [ ] of up to {}, each {}", field.most_items,
                                         describe_one(field))
                           : describe_one(field);
}

std::string write_color(Color color) {
    return fmt::format("#{:02x}{:02x}{:02x}{}", color.red, color.green, color.blue,
                       color.alpha == Color{}.alpha ? "" : fmt::format("{:02x}", color.alpha));
}

std::string write_text(std::string_view text) {
    std::string result = "\"";
    for (const char letter : text) {
        if (static_cast<unsigned char>(letter) < ' ' || letter == '\x7f') {
            result += fmt::format("\\u{:04x}", int{letter});
        } else {
            result +=
                letter == '"' || letter == '\\' ? std::string{'\\', letter} : std::string{letter};
        }
    }
    return result + '"';
}

std::string write_key(std::string_view key) {
    const bool bare = lower_case(key).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") ==
                      std::string::npos;
    return bare && !key.empty() ? std::string{key} : write_text(key);
}

std::string write_value(const Field& field, const Value& value, const NameBook& names) {
    if (const auto* scalar = std::get_if<Scalar>(&value)) {
        return write_scalar(field, *scalar, names);
    }
    std::vector<std::string> items;
    if (const auto* scalars = std::get_if<Scalars>(&value)) {
        for (const Scalar& scalar : *scalars) {
            items.push_back(write_scalar(field, scalar, names));
        }
        return fmt::format("[{}]", fmt::join(items, ", "));
    }
    for (const Weight& weight : std::get<Weights>(value)) {
        items.push_back(
            fmt::format("{} = {}", write_text(names.spell(weight.name)), weight.weight));
    }
    return fmt::format("{{{}}}", fmt::join(items, ", "));
}

} // namespace flakfall
