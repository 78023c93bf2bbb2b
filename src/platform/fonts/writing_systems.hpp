#pragma once

#include "core/utf8.hpp"

#include <algorithm>
#include <array>
#include <string_view>

namespace flakfall::platform {

/// A way of writing whose letters join or change places, and so cannot be drawn one at a time.
struct WritingSystem {
    char32_t first;
    char32_t last;
    const char* tag; ///< The script's ISO 15924 code.
    bool right_to_left = false;
};

/// The joining script that a letter belongs to; null for a letter that is drawn on its own.
inline const WritingSystem* joining_system_of(char32_t letter) {
    static constexpr std::array<WritingSystem, 17> scripts{{{0x590, 0x5ff, "Hebr", true},
                                                            {0x600, 0x6ff, "Arab", true},
                                                            {0x900, 0x97f, "Deva"},
                                                            {0x980, 0x9ff, "Beng"},
                                                            {0xa00, 0xa7f, "Guru"},
                                                            {0xa80, 0xaff, "Gujr"},
                                                            {0xb00, 0xb7f, "Orya"},
                                                            {0xb80, 0xbff, "Taml"},
                                                            {0xc00, 0xc7f, "Telu"},
                                                            {0xc80, 0xcff, "Knda"},
                                                            {0xd00, 0xd7f, "Mlym"},
                                                            {0xd80, 0xdff, "Sinh"},
                                                            {0xe00, 0xe7f, "Thai"},
                                                            {0xe80, 0xeff, "Laoo"},
                                                            {0xf00, 0xfff, "Tibt"},
                                                            {0x1000, 0x109f, "Mymr"},
                                                            {0x1780, 0x17ff, "Khmr"}}};
    const auto found = std::ranges::lower_bound(scripts, letter, {}, &WritingSystem::last);
    return found != scripts.end() && found->first <= letter ? &*found : nullptr;
}

inline bool is_space(char32_t letter) {
    return letter == ' ' || letter == 0xa0 || (letter >= 0x2000 && letter <= 0x200a) ||
           letter == 0x202f || letter == 0x205f || letter == 0x3000;
}

/// Whether a character has no width: joiners, direction marks and emoji variation selectors.
inline bool is_invisible(char32_t letter) {
    return (letter >= 0x200b && letter <= 0x200f) || (letter >= 0x2028 && letter <= 0x202e) ||
           (letter >= 0x2060 && letter <= 0x206f) || (letter >= 0xfe00 && letter <= 0xfe0f) ||
           letter == 0xfeff || (letter >= 0xe0000 && letter <= 0xe0fff);
}

inline bool is_blank(std::string_view text) {
    while (!text.empty()) {
        if (const char32_t letter = take_letter(text).value_or('?');
            !is_space(letter) && !is_invisible(letter)) {
            return false;
        }
    }
    return true;
}

/// Takes one letter off the text, or a run of words in one joining script.
inline std::string_view take_piece(std::string_view& text) {
    const std::string_view whole = text;
    const WritingSystem* script = joining_system_of(take_letter(text).value_or(0));
    for (std::string_view rest = text; script != nullptr && !rest.empty();) {
        const char32_t next = take_letter(rest).value_or(0);
        if (joining_system_of(next) == script) {
            text = rest;
        } else if (next != ' ') {
            break;
        }
    }
    return whole.substr(0, whole.size() - text.size());
}

} // namespace flakfall::platform
