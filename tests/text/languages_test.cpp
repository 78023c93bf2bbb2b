#include "support/loading.hpp"

using namespace flakfall;

TEST_CASE("the game starts in the first language that it has of those that the system asks for") {
    const Content& content = *stock_with_languages();
    CHECK(content.first_language_of({"de-AT"}) == "de");
    CHECK(content.first_language_of({"fr-FR", "pt-BR", "en"}) == "pt");
    CHECK(content.first_language_of({"en-GB", "ru"}) == "en");
    CHECK(content.first_language_of({"zh-CN"}) == "zh");
    CHECK(content.first_language_of({"dsb", "fr"}) == "en");
    CHECK(content.first_language_of({}) == "en");
}

TEST_CASE("a mod's regional variant of a language is chosen where it suits") {
    const auto content = content_of("language.pt.title = 'Um'\nlanguage.pt-PT.title = 'Outro'");
    CHECK(content->first_language_of({"pt-PT"}) == "pt-PT");
    CHECK(content->first_language_of({"pt-BR"}) == "pt");
}
