#include "missions/sharing/share_code.hpp"

#include "replay/bytes.hpp"
#include "replay/compression.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

namespace flakfall::missions {
namespace {

constexpr std::string_view code_name = "flakfall";
constexpr std::string_view code_version = "1";
constexpr std::string_view alphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";

struct FoundCode {
    std::string version;
    std::string letters; ///< To the end of the text.
};

/// Some programs write a link's colon as %3A, and some break its line with a space that is not
/// ASCII.
std::optional<FoundCode> find_code(std::string_view text) {
    std::string plain{text};
    std::erase_if(plain, [](unsigned char letter) { return letter <= ' ' || letter > '~'; });
    for (std::size_t at = plain.find(code_name); at != std::string::npos;
         at = plain.find(code_name, at + 1)) {
        const std::string_view rest = std::string_view{plain}.substr(at + code_name.size());
        const std::string_view version = rest.substr(0, rest.find_first_not_of("0123456789"));
        for (const std::string_view colon : {":", "%3A", "%3a"}) {
            // A server called flakfall2 may have a port, but no code begins with a digit.
            if (const std::string_view after = rest.substr(version.size());
                !version.empty() && after.starts_with(colon) &&
                after.substr(colon.size(), 1).find_first_of("0123456789") != 0) {
                return FoundCode{std::string{version}, std::string{after.substr(colon.size())}};
            }
        }
    }
    return std::nullopt;
}

[[noreturn]] void refuse_size() {
    throw ShareError(text::Message{
        "A code holds at most {letters} letters, which unpack to {size} KiB. Send so large a mission as a mod."_t,
        {{"letters", most_code_letters}, {"size", most_code_kibibytes}}});
}

} // namespace

std::string to_letters(std::string_view bytes) {
    std::string letters;
    unsigned bits = 0;
    int count = 0;
    for (const char byte : bytes) {
        bits = bits << 8 | static_cast<unsigned char>(byte);
        for (count += 8; count >= 6; count -= 6) {
            letters += alphabet[bits >> (count - 6) & 63];
        }
    }
    return count > 0 ? letters + alphabet[bits << (6 - count) & 63] : letters;
}

std::string from_letters(std::string_view letters) {
    std::string bytes;
    unsigned bits = 0;
    int count = 0;
    for (const char letter : letters.substr(0, letters.find_first_not_of(alphabet))) {
        bits = bits << 6 | static_cast<unsigned>(alphabet.find(letter));
        if (count += 6; count >= 8) {
            count -= 8;
            bytes += static_cast<char>(bits >> count & 0xff);
        }
    }
    return bytes;
}

std::string write_code(const CodeParts& parts) {
    std::string body;
    put_varying(body, parts.toml.size());
    body += parts.toml + parts.attempt;
    std::string sized;
    put_varying(sized, body.size());
    // The first letter is fixed, so that it is never a digit.
    const std::string letters = 'm' + to_letters(sized + compressed(body));
    if (body.size() > most_code_kibibytes << 10 || letters.size() > most_code_letters) {
        refuse_size();
    }
    return fmt::format("{}{}:{}", code_name, code_version, letters);
}

bool has_code(std::string_view text) {
    return find_code(text).has_value();
}

CodeParts read_code(std::string_view text) try {
    const std::optional<FoundCode> found = find_code(text);
    if (!found) {
        throw ShareError(text::Message{
            "That is not a mission's code. Copy a code that begins with flakfall1, or a link that has one."_t});
    }
    if (found->version != code_version) {
        throw ShareError(text::Message{"This code is from a newer Flakfall. Update the game."_t});
    }
    if (std::min(found->letters.find_first_not_of(alphabet), found->letters.size()) >
        most_code_letters) {
        refuse_size();
    }
    std::string_view letters = found->letters;
    const bool is_mission = take_bytes(letters, 1) == "m";
    const std::string bytes = from_letters(letters);
    std::string_view packed = bytes;
    const std::uint64_t size = take_varying(packed);
    if (is_mission && size > most_code_kibibytes << 10) {
        refuse_size();
    }
    const std::string body =
        is_mission ? decompressed(packed, static_cast<std::size_t>(size)).value_or("") : "";
    std::string_view rest = body;
    const std::string_view toml = take_bytes(rest, take_varying(rest));
    return {std::string{toml}, std::string{rest}};
} catch (const ReplayError&) {
    throw ShareError(text::Message{
        "This code is damaged or cut off. Copy all of it again, or ask for a new one."_t});
}

} // namespace flakfall::missions
