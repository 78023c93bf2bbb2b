#include "mods/language_file.hpp"

#include "content/value_text.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace flakfall::mods {
namespace {

constexpr std::string_view instructions =
    R"(# A language for Flakfall. Put this file in your mods folder, and choose the language under Settings.
# Write each translation between the quotes on the right. One that stays "" is shown in English.
# Copy each {placeholder} untranslated. Words after a | are a note for you: leave them out.
)";

std::string quoted_text(const Node* node) {
    return write_text(node != nullptr ? node->text : "");
}

/// The language's plural forms, and any others that `given` has, as an inline table.
std::string plural_table(std::string_view code, const Node* given) {
    const std::vector<text::Plural> needed = text::plural_forms(code);
    std::vector<std::string> forms;
    for (std::size_t place = 0; place < text::plural_names.size(); ++place) {
        const Node* form = given != nullptr ? given->find(text::plural_names[place]) : nullptr;
        if (form != nullptr || std::ranges::count(needed, static_cast<text::Plural>(place)) > 0) {
            forms.push_back(fmt::format("{} = {}", text::plural_names[place], quoted_text(form)));
        }
    }
    return fmt::format("{{ {} }}", fmt::join(forms, ", "));
}

} // namespace

std::string language_file(const Content& content, std::string_view code) {
    const std::shared_ptr<const text::Language> loaded = content.language(code);
    const text::Language language = loaded->code == code ? *loaded : text::blank_language(code);
    std::string file = fmt::format("{0}\n[language.{1}]\ntitle = {2}\nthousands_separator = "
                                   "{3}\ndecimal_separator = {4}\n\n[language.{1}.phrases]\n",
                                   instructions, code, write_text(language.title),
                                   write_text(language.thousands_separator),
                                   write_text(language.decimal_separator));

    const Node* translations = content.tree->find(Words{"language", code, "phrases"});
    std::set<std::string_view> written;
    const auto add_section = [&](std::string_view heading, Words keys, bool may_count) {
        std::ranges::sort(keys);
        std::string lines;
        for (const std::string_view key : keys) {
            if (!written.insert(key).second) {
                continue;
            }
            const Node* given = translations != nullptr ? translations->find(key) : nullptr;
            const bool has_forms = may_count && text::placeholders_in(key).contains("count") &&
                                   (given == nullptr || given->text.empty());
            lines += fmt::format("{} = {}\n", write_text(key),
                                 has_forms ? plural_table(code, given) : quoted_text(given));
        }
        file += lines.empty() ? "" : fmt::format("\n# {}\n{}", heading, lines);
    };
    add_section("The program's phrases.", text::program_phrases(), true);
    Words of_data;
    for (const Name data_text : content.texts) {
        of_data.push_back(content.rules->names.spell(data_text));
    }
    add_section("The data's texts.", of_data, false);
    add_section("Phrases that neither the program nor the loaded data has.",
                translations != nullptr ? translations->keys() : Words{}, true);
    return file;
}

} // namespace flakfall::mods
