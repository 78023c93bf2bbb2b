#include "content/typed_value.hpp"

#include "content/read/values.hpp"
#include "content/tree/parse.hpp"

namespace flakfall {

std::optional<Value> read_typed_value(const Content& content, const Field& field,
                                      std::string_view text, NameBook& names, Problems& problems) {
    const auto parsed =
        parse_assignment(std::string{field.name} + "=" + std::string{text}, 1, problems);
    if (!parsed) {
        return std::nullopt;
    }
    MediaLibrary media{{}, problems};
    media.add({.media = content.media_entries}, 0);
    const std::map<std::string_view, Inheritance> no_inheritance;
    Reader reader{*content.tree, no_inheritance, media, names, problems};
    const std::optional<Value> value = read_value(reader, field, *parsed->find(field.name));
    return problems.errors() == 0 ? value : std::nullopt;
}

} // namespace flakfall
