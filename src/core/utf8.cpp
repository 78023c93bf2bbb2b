#include "core/utf8.hpp"

#include <array>
#include <bit>

namespace flakfall {
namespace {

/// The first letter that needs 1, 2, 3 and 4 bytes, and the first that does not exist.
constexpr std::array<char32_t, 5> first_letter_of_size{0, 0x80, 0x800, 0x10000, 0x110000};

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
    const auto lead = static_cast<unsigned char>(text.front());
    const auto size = static_cast<std::size_t>(std::countl_one(lead));
    const std::string_view bytes = text.substr(0, size);
    text.remove_prefix(1);
    if (size == 0) {
        return lead;
    }
    if (size == 1 || size > 4 || bytes.size() < size) {
        return std::nullopt;
    }
    char32_t letter = lead & (0x7fU >> size);
    for (const char byte : bytes.substr(1)) {
        if ((byte & 0xc0) != 0x80) {
            return std::nullopt;
        }
        letter = letter << 6 | static_cast<char32_t>(byte & 0x3f);
    }
    const bool surrogate = letter >= 0xd800 && letter < 0xe000;
    if (letter < first_letter_of_size[size - 1] || letter >= first_letter_of_size[4] || surrogate) {
        return std::nullopt;
    }
    text.remove_prefix(size - 1);
    return letter;
}

void append_letter(std::string& text, char32_t letter) {
    std::size_t size = 1;
    while (size < 4 && letter >= first_letter_of_size[size]) {
        ++size;
    }
    const char32_t lead = size == 1 ? 0 : 0xff00U >> size;
    text += static_cast<char>(lead | letter >> (6 * (size - 1)));
    for (std::size_t left = size - 1; left > 0; --left) {
        text += static_cast<char>(0x80U | (letter >> (6 * (left - 1)) & 0x3fU));
    }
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
