#include "content/read/languages.hpp"

#include "text/phrase.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace flakfall {
namespace {

std::string describe_placeholders(const std::set<std::string_view>& names) {
    return names.empty() ? "no placeholder" : fmt::format("{{{}}}", fmt::join(names, "}, {"));
}

/// Whether a node is a translation. An empty text and `false` both mean English.
bool is_translation(Reader& reader, std::string_view key, const Node& node) {
    if (node.kind != Node::Kind::text && !node.is_removal()) {
        reader.problems.error(
            node.place,
            fmt::format("the translation of \"{}\" is {}", excerpt(key), node.describe()),
            "Expected text in quotes. Only a phrase with {count} takes a table of plural forms.");
    }
    return !node.text.empty();
}

/// A plural form may spell its number out, as in "a city", and so `may_omit_count`.
void check_placeholders(Reader& reader, std::string_view key, const Node& node,
                        bool may_omit_count) {
    const std::set<std::string_view> wanted = text::placeholders_in(text::Phrase{key}.english());
    const std::set<std::string_view> given = text::placeholders_in(node.text);
    std::set<std::string_view> counted = given;
    if (may_omit_count) {
        counted.insert("count");
    }
    if (counted != wanted) {
        reader.problems.warning(
            node.place,
            fmt::format("the translation of \"{}\" has {}", excerpt(key),
                        describe_placeholders(given)),
            fmt::format("Its phrase has {}. Copy each placeholder as it is, untranslated.",
                        describe_placeholders(wanted)));
    }
}

void read_plural_forms(Reader& reader, std::string_view key, const Node& table,
                       text::Language& language) {
    std::map<text::Plural, std::string> forms;
    for (const auto& [name, node] : table.children) {
        const auto place = std::ranges::find(text::plural_names, name) - text::plural_names.begin();
        if (place == std::ssize(text::plural_names)) {
            reader.unknown_key(node, name, "plural form",
                               {text::plural_names.begin(), text::plural_names.end()});
        } else if (is_translation(reader, key, node)) {
            const auto form = static_cast<text::Plural>(place);
            check_placeholders(reader, key, node, form <= text::Plural::two);
            forms[form] = node.text;
        }
    }
    if (forms.empty()) {
        return;
    }
    Words lacking;
    for (const text::Plural form : text::plural_forms(language.code)) {
        if (!forms.contains(form)) {
            lacking.push_back(text::plural_names[static_cast<std::size_t>(form)]);
        }
    }
    if (!lacking.empty()) {
        reader.problems.warning(
            table.key_place,
            fmt::format("the translation of \"{}\" has no form for {}", excerpt(key),
                        fmt::join(lacking, ", ")),
            fmt::format("Add each form that the language \"{}\" needs.", excerpt(language.code)));
    }
    language.plurals[Name{key}] = std::move(forms);
}

text::Language read_language(Reader& reader, std::string_view code, const Node& table) {
    text::Language language = text::blank_language(code);
    const auto keys = reader.read<LanguageKeys>(table, {}, {"phrases"});
    if (keys.title) {
        language.title = reader.names.spell(keys.title);
    }
    if (table.find("thousands_separator") != nullptr) {
        language.thousands_separator = reader.names.spell(keys.thousands_separator);
    }
    if (keys.decimal_separator) {
        language.decimal_separator = reader.names.spell(keys.decimal_separator);
    }
    const Node* phrases = table.find("phrases");
    if (phrases == nullptr || !reader.is_table(*phrases)) {
        return language;
    }
    for (const auto& [key, node] : phrases->children) {
        if (node.is_table() && text::placeholders_in(key).contains("count")) {
            read_plural_forms(reader, key, node, language);
        } else if (is_translation(reader, key, node)) {
            check_placeholders(reader, key, node, false);
            language.phrases[Name{key}] = node.text;
        }
    }
    return language;
}

} // namespace

// These keys are not looks, because a look's text is offered for translation.
template <>
const Fields& fields_of<LanguageKeys>() {
    static const Fields fields{
        setting<&LanguageKeys::title>(
            "title", any_text(),
            "The language's own name for itself, shown in the settings. Its translations go in the "
            "table `phrases`."),
        setting<&LanguageKeys::thousands_separator>(
            "thousands_separator", any_text(),
            "What stands between groups of three digits. If left out, the usual one for the code."),
        setting<&LanguageKeys::decimal_separator>(
            "decimal_separator", any_text(),
            "What stands before a fraction's digits. If left out, the usual one for the code."),
    };
    return fields;
}

std::vector<std::shared_ptr<const text::Language>> read_languages(Reader& reader) {
    std::vector<std::shared_ptr<const text::Language>> languages;
    reader.for_each_table(reader.root.find("language"), [&](std::string_view code,
                                                            const Node& table) {
        languages.push_back(std::make_shared<text::Language>(read_language(reader, code, table)));
    });
    return languages;
}

} // namespace flakfall
