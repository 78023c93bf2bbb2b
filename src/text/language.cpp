#include "text/language.hpp"

#include "core/utf8.hpp"

#include <algorithm>

namespace flakfall::text {

Language blank_language(std::string_view code) {
    Language language{std::string{code}, std::string{code}};
    if (is_code_among(code, "es-mx es-us es-419")) {
        return language;
    }
    if (is_code_among(code, "be bg cs eo et fi fr hu kk lt lv nb nn no pl pt-pt ru sk sv uk")) {
        language.thousands_separator = "\u00a0"; // A space at which no line breaks.
        language.decimal_separator = ",";
    } else if (is_code_among(code, "bs ca da de el es eu gl hr id is it mk nl pt ro sl sr tr vi")) {
        language.thousands_separator = ".";
        language.decimal_separator = ",";
    }
    return language;
}

bool is_code_among(std::string_view code, std::string_view codes) {
    std::string plain = lower_case(code) + '-';
    std::ranges::replace(plain, '_', '-');
    while (!codes.empty()) {
        const std::string_view listed = codes.substr(0, codes.find(' '));
        if (plain.starts_with(listed) && plain[listed.size()] == '-') {
            return true;
        }
        codes.remove_prefix(std::min(listed.size() + 1, codes.size()));
    }
    return false;
}

} // namespace flakfall::text
