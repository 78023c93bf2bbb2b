#include "content/files/text_file.hpp"

#include "core/utf8.hpp"

#include <fmt/format.h>
#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <fstream>

namespace flakfall {
namespace {

/// Converts text to UTF-8. Each invalid code unit, of `unit` bytes, becomes U+FFFD.
std::string convert(std::string bytes, const char* encoding, std::size_t unit) {
    const std::unique_ptr<std::remove_pointer_t<iconv_t>, int (*)(iconv_t)> converter{
        iconv_open("UTF-8", encoding), iconv_close};
    constexpr std::string_view replacement = "\ufffd";
    std::string text(bytes.size() * replacement.size(), '\0');
    char* in = bytes.data();
    char* out = text.data();
    std::size_t left = bytes.size();
    std::size_t room = text.size();
    while (iconv(converter.get(), &in, &left, &out, &room), left >= unit) {
        out = std::ranges::copy(replacement, out).out;
        room -= replacement.size();
        in += unit;
        left -= unit;
    }
    text.resize(text.size() - room);
    return text;
}

/// Keeps what is UTF-8 and reads every other byte as Windows-1252, so a mixed file works too.
std::string from_bytes(std::string_view bytes) {
    std::string text;
    while (!bytes.empty()) {
        const std::string_view before = bytes;
        const bool is_utf8 = take_letter(bytes).has_value();
        const std::string letter{before.substr(0, before.size() - bytes.size())};
        text += is_utf8 ? letter : convert(letter, "CP1252", 1);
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
    const std::string text = little || big
                                 ? convert(std::string{bytes}, big ? "UTF-16BE" : "UTF-16LE", 2)
                                 : from_bytes(bytes);
    const std::string_view byte_order_mark = "\xef\xbb\xbf";
    return with_line_feeds(std::string_view{text}.substr(
        text.starts_with(byte_order_mark) ? byte_order_mark.size() : 0));
}

std::shared_ptr<Source> read_text_file(const MediaFile& file, Problems& problems) {
    constexpr std::size_t most_bytes = most_file_mebibytes << 20;
    const std::string name = to_utf8(file.path);
    std::string bytes = file.unzipped ? file.unzipped->substr(0, most_bytes + 1) : "";
    std::ifstream stream;
    if (!file.unzipped) {
        stream.open(file.path, std::ios::binary);
    }
    std::array<char, 1 << 14> block{};
    while (stream && bytes.size() <= most_bytes) {
        stream.read(block.data(), block.size());
        bytes.append(block.data(), static_cast<std::size_t>(stream.gcount()));
    }
    if (bytes.size() > most_bytes) {
        problems.error(Location::whole_file(name),
                       fmt::format("the file is larger than {} MiB", most_file_mebibytes),
                       "Split it into smaller files.");
        return nullptr;
    }
    if (!file.unzipped && !stream.eof()) {
        problems.error(Location::whole_file(name),
                       "the file cannot be read: " + std::generic_category().message(errno),
                       "Check its name, and that you may read it.");
        return nullptr;
    }
    return std::make_shared<Source>(Source{name, decode_text(bytes)});
}

} // namespace flakfall
