#include "replay/write_rules.hpp"
#include "support/loading.hpp"

using namespace flakfall;

namespace {

constexpr std::string_view german_mod = R"([language.de]
title = "Deutsch"
[language.de.phrases]
"Tinder" = "Zunder"
"Stop. Say \"when\"... Now." = "Halt. Sag \"wann\"."
"Wave {wave}" = "Welle {wave}"
"Score" = ""
"{count} cities" = { one = "eine Stadt", other = "{count} Städte" }
)";

std::string said_in_german(const Loaded& loaded, std::string_view key, std::int64_t number = 0) {
    REQUIRE_MESSAGE(loaded.content, loaded.report);
    return text::Translator{*loaded.content->language("de"), loaded.content->rules->names}(
        text::Phrase{key}, {{"wave", number}, {"count", number}});
}

} // namespace

TEST_CASE("a mod brings a language, whose keys may hold dots, quotes and braces") {
    const TempFolder folder;
    const Loaded loaded = load({folder.write("de.toml", german_mod)});
    CHECK(loaded.report == "");
    CHECK(said_in_german(loaded, "Stop. Say \"when\"... Now.") == "Halt. Sag \"wann\".");
    CHECK(said_in_german(loaded, "Wave {wave}", 1000) == "Welle 1.000");
    CHECK(said_in_german(loaded, "Score") == "Score");
    CHECK(said_in_german(loaded, "{count} cities", 1) == "eine Stadt");
    CHECK(loaded.content->languages.at(0)->title == "Deutsch");
    CHECK_FALSE(loaded.content->texts.contains(Name{"Deutsch"}));
    CHECK(loaded.content->language("fr")->code == "en");

    const auto stock = load().content;
    CHECK(fingerprint_of(*loaded.content) == 0);
    CHECK(loaded.content->rules_fingerprint == stock->rules_fingerprint);
    CHECK(write_rules(*loaded.content->rules, {Name{"siege"}}) ==
          write_rules(*stock->rules, {Name{"siege"}}));
}

TEST_CASE("a later mod corrects one phrase, one plural form or a separator of a language") {
    const TempFolder folder;
    const std::string long_key = std::string(300, 'a') + std::string(50, '.');
    const Loaded loaded = load(
        {folder.write("de.toml", german_mod), folder.write("fix.toml", R"(
        language.de.thousands_separator = "'"
        language.de.phrases."Stop. Say \"when\"... Now." = "Stopp."
        "language.de.phrases" = { "{count} cities".one = "1 Stadt", ")" + long_key +
                                                                           R"(" = "lang" })")});
    CHECK(said_in_german(loaded, "Stop. Say \"when\"... Now.") == "Stopp.");
    CHECK(said_in_german(loaded, "{count} cities", 1) == "1 Stadt");
    CHECK(said_in_german(loaded, "{count} cities", 2000) == "2'000 Städte");
    CHECK(said_in_german(loaded, "Tinder") == "Zunder");
    CHECK(said_in_german(loaded, long_key) == "lang");
}

TEST_CASE("a translation that would show wrongly loads, with a warning") {
    const Loaded loaded = load_text(R"([language.ru.phrases]
"Wave {wave}" = "Волна {волна}"
"{count} cities" = { one = "{count} город", other = "{count} городов" }
"{count} shots" = { one = "", few = "", many = "" })");
    CHECK(loaded.errors == 0);
    check_says(loaded, {"mod.toml:2:17", "has {волна}", "Its phrase has {wave}", "mod.toml:3:1",
                        "has no form for few, many"});
    CHECK_FALSE(contains(loaded.report, "shots"));
}

TEST_CASE("a mistake in a language is located") {
    check_refused("[language.de.phrases]\nPlay = 3", {"mod.toml:2:8", "Expected text in quotes"});
    check_refused("language.de.phrases.Play.one = 'x'", {"Only a phrase with {count}"});
    check_refused("language.de.phrases.'{count} cities'.othr = 'x'", {"Did you mean \"other\"?"});
    check_refused("language.de.phrase.Play = 'x'", {"Did you mean \"phrases\"?"});
}
