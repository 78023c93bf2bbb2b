#include "core/utf8.hpp"

#include <utf8proc.h>

#include <array>
#include <cstdlib>
#include <memory>
#include <span>

namespace flakfall {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return static_cast<const utf8proc_uint8_t*>(static_cast<const void*>(text.data()));
}

/// Some small letters have no single capital: ß becomes SS. Folding their case spells them out.
void append_capital(std::string& text, utf8proc_int32_t letter) {
    std::array<utf8proc_int32_t, 4> spelt{};
    const auto count = utf8proc_decompose_char(letter, spelt.data(), std::ssize(spelt),
                                               UTF8PROC_CASEFOLD, nullptr);
    const bool is_spelt_out = count > 1 && utf8proc_category(letter) == UTF8PROC_CATEGORY_LL;
    for (const utf8proc_int32_t part : is_spelt_out
                                           ? std::span{spelt}.first(static_cast<std::size_t>(count))
                                           : std::span{&letter, 1}) {
        append_letter(text, static_cast<char32_t>(utf8proc_toupper(part)));
    }
}

} // namespace

std::optional<char32_t> take_letter(std::string_view& text) {
    utf8proc_int32_t letter = 0;
    const auto length = utf8proc_iterate(bytes_of(text), std::ssize(text), &letter);
    text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
    return length > 0 ? std::optional{static_cast<char32_t>(letter)} : std::nullopt;
}

std::string_view take_word(std::string_view& text) {
    const std::string_view whole = text;
    const auto take = [](std::string_view& from) {
        return static_cast<utf8proc_int32_t>(take_letter(from).value_or('?'));
    };
    for (utf8proc_int32_t last = text.empty() ? 0 : take(text); !text.empty(); last = take(text)) {
        std::string_view rest = text;
        const utf8proc_int32_t next = take(rest);
        const auto is_any = [](utf8proc_int32_t letter, auto... kinds) {
            return ((utf8proc_category(letter) == kinds) || ...);
        };
        const bool is_by_wide = utf8proc_charwidth(last) == 2 || utf8proc_charwidth(next) == 2;
        const bool clings = is_any(last, UTF8PROC_CATEGORY_PS, UTF8PROC_CATEGORY_PI) ||
                            is_any(next, UTF8PROC_CATEGORY_PE, UTF8PROC_CATEGORY_PF,
                                   UTF8PROC_CATEGORY_PO, UTF8PROC_CATEGORY_PD);
        if (next != ' ' && (last == ' ' || (is_by_wide && !clings))) {
            break;
        }
    }
    return whole.substr(0, whole.size() - text.size());
}

std::size_t count_letters(std::string_view text) {
    std::size_t count = 0;
    for (; !text.empty(); ++count) {
        take_letter(text);
    }
    return count;
}

void append_letter(std::string& text, char32_t letter) {
    std::array<utf8proc_uint8_t, 4> bytes{};
    const auto length = utf8proc_encode_char(static_cast<utf8proc_int32_t>(letter), bytes.data());
    for (const utf8proc_uint8_t byte : std::span{bytes}.first(static_cast<std::size_t>(length))) {
        text += static_cast<char>(byte);
    }
}

std::string lower_case(std::string_view text) {
    std::string result{text};
    for (char& letter : result) {
        letter = letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
    }
    return result;
}

std::string upper_case(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        const char first_byte = text.front();
        if (const std::optional<char32_t> letter = take_letter(text)) {
            append_capital(result, static_cast<utf8proc_int32_t>(*letter));
        } else {
            result += first_byte;
        }
    }
    return result;
}

std::string capitalised(std::string_view text) {
    std::string_view rest = text;
    if (!rest.empty()) {
        take_letter(rest);
    }
    return upper_case(text.substr(0, text.size() - rest.size())).append(rest);
}

std::string with_accents_joined(std::string_view text) {
    utf8proc_uint8_t* joined = nullptr;
    const auto length = utf8proc_map(bytes_of(text), std::ssize(text), &joined, UTF8PROC_COMPOSE);
    const std::unique_ptr<void, void (*)(void*)> owner{joined, std::free};
    return length < 0 ? std::string{text}
                      : std::string{static_cast<const char*>(owner.get()),
                                    static_cast<std::size_t>(length)};
}

std::string to_utf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

std::filesystem::path to_path(std::string_view utf8) {
    return std::u8string{utf8.begin(), utf8.end()};
}

} // namespace flakfall
