#include "content/files/text_file.hpp"

#include "core/utf8.hpp"

#include <fmt/format.h>

#include <array>
#include <cerrno>
#include <fstream>

namespace flakfall {
namespace {

constexpr char32_t replacement_letter = 0xfffd;

/// Where Windows-1252 differs from Unicode: the bytes 0x80 to 0x9f.
constexpr std::u32string_view windows_letters = U"€\ufffd‚ƒ„…†‡ˆ‰Š‹Œ\ufffdŽ\ufffd"
                                                U"\ufffd‘’“”•–—˜™š›œ\ufffdžŸ";

std::string from_utf16(std::string_view bytes, bool big_endian) {
    const auto unit = [&](std::size_t at) -> char32_t {
        const auto high = static_cast<unsigned char>(bytes[at + (big_endian ? 0 : 1)]);
        const auto low = static_cast<unsigned char>(bytes[at + (big_endian ? 1 : 0)]);
        return static_cast<char32_t>(high << 8 | low);
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t letter = unit(at);
        if (letter >> 10 == 0xd800 >> 10 && at + 3 < bytes.size() &&
            unit(at + 2) >> 10 == 0xdc00 >> 10) {
            at += 2;
            letter = 0x10000 + ((letter & 0x3ff) << 10 | (unit(at) & 0x3ff));
        }
        append_letter(text, letter >> 11 == 0xd800 >> 11 ? replacement_letter : letter);
    }
    return text;
}

/// Keeps what is UTF-8 and reads every other byte as Windows-1252, so a mixed file works too.
std::string from_bytes(std::string_view bytes) {
    std::string text;
    while (!bytes.empty()) {
        const auto byte = static_cast<unsigned char>(bytes.front());
        const auto letter = take_letter(bytes);
        append_letter(text, letter ? *letter : byte < 0xa0 ? windows_letters[byte - 0x80U] : byte);
    }
    return text;
}

std::string with_line_feeds(std::string_view text) {
    std::string result;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '\r') {
            result += text[at];
        } else if (text.substr(at + 1, 1) != "\n") {
            result += '\n';
        }
    }
    return result;
}

} // namespace

std::string decode_text(std::string_view bytes) {
    const bool two_bytes = bytes.size() >= 2;
    const bool little = bytes.starts_with("\xff\xfe") || (two_bytes && bytes[1] == '\0');
    const bool big = bytes.starts_with("\xfe\xff") || (two_bytes && bytes[0] == '\0');
    const std::string text = little || big ? from_utf16(bytes, big) : from_bytes(bytes);
    const std::string_view byte_order_mark = "\xef\xbb\xbf";
    return with_line_feeds(std::string_view{text}.substr(
        text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0));
}

std::shared_ptr<const Source> read_text_file(const std::filesystem::path& path, int layer,
                                             Problems& problems) {
    constexpr std::size_t most_bytes = most_file_mebibytes << 20;
    const std::string name = to_utf8(path);
    std::ifstream file{path, std::ios::binary};
    std::string bytes;
    std::array<char, 1 << 14> block{};
    while (file && bytes.size() <= most_bytes) {
        file.read(block.data(), block.size());
        bytes.append(block.data(), static_cast<std::size_t>(file.gcount()));
    }
    if (bytes.size() > most_bytes) {
        problems.error(Place::whole_file(name),
                       fmt::format("the file is larger than {} MiB", most_file_mebibytes),
                       "Split it into smaller files.");
        return nullptr;
    }
    if (!file.eof()) {
        problems.error(Place::whole_file(name),
                       "the file cannot be read: " + std::generic_category().message(errno),
                       "Check its name, and that you may read it.");
        return nullptr;
    }
    return std::make_shared<Source>(Source{name, decode_text(bytes), layer});
}

} // namespace flakfall
