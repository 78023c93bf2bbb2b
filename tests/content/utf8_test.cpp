#include "content/files/text_file.hpp"
#include "core/utf8.hpp"

#include <doctest/doctest.h>

using namespace flakfall;

TEST_CASE("letters of every length survive UTF-8, and bad bytes are refused") {
    for (const char32_t letter : {U'a', U'é', U'€', U'\U0001f680'}) {
        std::string text;
        append_letter(text, letter);
        std::string_view rest = text;
        CHECK((take_letter(rest) == letter));
        CHECK(rest.empty());
    }
    for (std::string_view bad : {"\x80", "\xc0\x80", "\xe2\x82", "\xed\xa0\x80", "\xe9 x"}) {
        CHECK_FALSE(take_letter(bad));
    }
}

TEST_CASE("what is no letter in its encoding becomes U+FFFD, and the rest of the text stays") {
    using namespace std::string_view_literals;
    CHECK(decode_text("caf\xe9 \xe2\x82\xac \x80\x81\x9f") == "café € €\ufffdŸ");
    CHECK(decode_text("\xed\xa0\x80\xc0\xaf\xe2\x82") == "í\u00a0€À¯â‚");
    CHECK(decode_text("\xff\xfe=\xd8\x80\xde!\0"sv) == "\U0001f680!");
    CHECK(decode_text("\xff\xfe=\xd8!\0\x80\xde=\xd8"sv) == "\ufffd!\ufffd\ufffd");
    CHECK(decode_text("\0a\0b\0"sv) == "ab");
}

TEST_CASE("capitals are right in any script") {
    CHECK(upper_case("Dämmerung, Straße") == "DÄMMERUNG, STRASSE");
    CHECK(upper_case("щит λόγος İzmir 山田") == "ЩИТ ΛΌΓΟΣ İZMIR 山田");
    CHECK(upper_case("a\xff") == "A\xff");
    CHECK(capitalised("élan vital") == "Élan vital");
    CHECK(capitalised("").empty());
}
