#include "support/files.hpp"
#include "text/error.hpp"

#include <doctest/doctest.h>

#include <regex>

using namespace flakfall;

namespace {

std::string forms_for(std::string_view code, std::initializer_list<std::int64_t> counts) {
    std::string forms;
    for (const std::int64_t count : counts) {
        forms += forms.empty() ? "" : " ";
        forms += text::plural_names[static_cast<std::size_t>(text::plural_of(code, count))];
    }
    return forms;
}

/// The phrases in C++ source that count a plural noun, and are not followed by their singular.
std::vector<std::string> lacking_a_singular(const std::string& source) {
    static const std::regex counts_a_noun{R"(\{count\} ([a-z-]+ )?(?!is\b)[a-z-]+s\b)"};
    std::vector<std::string> phrases;
    for (std::size_t at = source.find("{count}"); at != std::string::npos;
         at = source.find("{count}", at + 1)) {
        std::size_t end = source.find('"', at);
        // A long phrase is written as several literals in a row.
        while (end != std::string::npos &&
               source[source.find_first_not_of(" \n", end + 1)] == '"') {
            end = source.find('"', source.find('"', end + 1) + 1);
        }
        if (end == std::string::npos || source.compare(end, 3, "\"_t") != 0) {
            continue;
        }
        const std::string rest = source.substr(at, end - at);
        if (std::regex_search(rest, counts_a_noun) &&
            source.compare(source.find_first_not_of(" \n", end + 3), 7, ".or_one") != 0) {
            phrases.push_back(rest);
        }
    }
    return phrases;
}

} // namespace

TEST_CASE("a phrase is said in English, without its note, unless the language has it") {
    text::Language german = text::blank_language("de");
    german.phrases[Name{"Fire|to shoot"}] = "Feuern";
    german.phrases[Name{"{a} beats {b}"}] = "{b} unterliegt {a}";
    NameBook names;
    const text::Translator say{german, names};
    CHECK(say("Fire|to shoot"_t) == "Feuern");
    CHECK(say("Fire|the element"_t) == "Fire");
    CHECK(say(names.add("Fire")) == "Fire");
    CHECK(say("{a} beats {b}"_t, {{"a", "{b}"}, {"b", 1200}}) == "1.200 unterliegt {b}");
    CHECK(std::ranges::count(text::program_phrases(), "Fire|the element") == 1);
}

TEST_CASE("a count chooses the plural form") {
    constexpr text::Phrase cities = "{count} cities"_t.or_one("{count} city");
    CHECK(text::in_english({cities, {{"count", 1}}}) == "1 city");
    CHECK(text::in_english({cities, {{"count", 0}}}) == "0 cities");

    text::Language polish = text::blank_language("pl");
    polish.plurals[Name{cities.key}] = {{text::Plural::one, "{count} miasto"},
                                        {text::Plural::few, "{count} miasta"}};
    const NameBook names;
    const text::Translator say{polish, names};
    CHECK(say(cities, {{"count", 1}}) == "1 miasto");
    CHECK(say(cities, {{"count", 22}}) == "22 miasta");
    CHECK(say(cities, {{"count", 5}}) == "5 cities");
    polish.plurals[Name{cities.key}][text::Plural::other] = "{count} miast";
    CHECK(say(cities, {{"count", 5}}) == "5 miast");
}

TEST_CASE("each language has its own plural rule") {
    for (const char* code : {"en", "de", "es", "pt_PT", "frr", "made-up"}) {
        CHECK(forms_for(code, {0, 1, 2, 21}) == "other one other other");
    }
    for (const char* code : {"fr", "pt", "pt-BR"}) {
        CHECK(forms_for(code, {0, 1, 2}) == "one one other");
    }
    CHECK(forms_for("ru", {0, 1, 2, 5, 11, 12, 21, 22, 111, -1}) ==
          "many one few many many many one few many one");
    CHECK(forms_for("pl", {1, 4, 14, 21, 24}) == "one few many many few");
    CHECK(forms_for("cs", {1, 4, 5, 22}) == "one few other other");
    CHECK(forms_for("ar", {0, 1, 2, 10, 11, 100, 103}) == "zero one two few many other few");
    CHECK(text::plural_forms("zh-Hans") == std::vector{text::Plural::other});
}

TEST_CASE("numbers have the language's separators") {
    const NameBook names;
    const auto written = [&](std::string_view code) {
        const text::Language language = text::blank_language(code);
        const text::Translator say{language, names};
        return text::side_by_side({say.number(999), say.number(-1'234'567), say.decimal(1200.5, 2),
                                   say.decimal(-0.256, 2), say.decimal(100, 2),
                                   say.decimal(-0.001, 1)});
    };
    CHECK(written("en") == "999 · -1,234,567 · 1,200.5 · -0.26 · 100 · 0");
    CHECK(written("de") == "999 · -1.234.567 · 1.200,5 · -0,26 · 100 · 0");
    CHECK(written("ru") == "999 · -1\u00a0234\u00a0567 · 1\u00a0200,5 · -0,26 · 100 · 0");
}

TEST_CASE("an error of ours carries its message, and any other is passed on as it is") {
    const text::Message message{"{file} is gone."_t, {{"file", "a.zip"}}};
    const text::Error error{message};
    CHECK(std::string{error.what()} == "a.zip is gone.");
    CHECK(text::message_of(error) == message);
    CHECK(text::in_english(text::message_of(std::runtime_error{"{odd}"})) == "{odd}");
}

TEST_CASE("each phrase that counts a noun has its English singular") {
    const std::string phrase = "\"{count} free shots\"";
    CHECK(lacking_a_singular(phrase + "_t;").size() == 1);
    CHECK(lacking_a_singular(phrase + "_t\n  .or_one(\"A free shot\");").empty());
    for (const auto& entry : std::filesystem::recursive_directory_iterator{project_root / "src"}) {
        if (entry.is_regular_file()) {
            for (const std::string& found : lacking_a_singular(read_whole(entry.path()))) {
                FAIL_CHECK(entry.path().filename().string() << ": " << found);
            }
        }
    }
}
