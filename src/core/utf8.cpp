#include "core/utf8.hpp"

#include <utf8.h>

#include <iterator>

namespace flakfall {
namespace {

std::string shifted(std::string_view text, char from, char to) {
    std::string result{text};
    for (char& letter : result) {
        if (letter >= from && letter < from + 26) {
            letter = static_cast<char>(letter - from + to);
        }
    }
    return result;
}

} // namespace

std::optional<char32_t> take_letter(std::string_view& text) {
    constexpr std::size_t longest_letter = 4;
    const std::string_view start = text.substr(0, longest_letter);
    auto next = start.begin();
    if (utf8::find_invalid(start.begin(), start.end()) == next) {
        text.remove_prefix(1);
        return std::nullopt;
    }
    const char32_t letter = utf8::next(next, start.end());
    text.remove_prefix(static_cast<std::size_t>(next - start.begin()));
    return letter;
}

std::size_t count_letters(std::string_view text) {
    std::size_t count = 0;
    for (; !text.empty(); ++count) {
        take_letter(text);
    }
    return count;
}

void append_letter(std::string& text, char32_t letter) {
    utf8::append(letter, std::back_inserter(text));
}

std::string lower_case(std::string_view text) {
    return shifted(text, 'A', 'a');
}

std::string upper_case(std::string_view text) {
    return shifted(text, 'a', 'A');
}

std::string to_utf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::filesystem::path to_path(std::string_view utf8) {
    return std::u8string{utf8.begin(), utf8.end()};
}

} // namespace flakfall
