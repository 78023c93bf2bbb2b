#pragma once

#include "content/content.hpp"
#include "core/utf8.hpp"

namespace flakfall {

/// `english` with accented letters in place of its own, and more words that make it 40% longer.
/// Placeholders stay as they are.
inline std::string lengthened(std::string_view english) {
    // Each of these has a capital that is not ASCII either.
    constexpr std::u32string_view look_alikes = U"áþçďéţğĥíĵķľмñöρğŕšťüνŵхýž";
    std::string text;
    std::size_t letters = 0;
    bool in_placeholder = false;
    while (!english.empty()) {
        const char32_t letter = take_letter(english).value_or(U'?');
        const bool is_capital = letter >= 'A' && letter <= 'Z';
        in_placeholder = in_placeholder || letter == '{';
        std::string written;
        append_letter(written, in_placeholder                   ? letter
                               : is_capital                     ? look_alikes[letter - 'A']
                               : letter >= 'a' && letter <= 'z' ? look_alikes[letter - 'a']
                                                                : letter);
        text += is_capital && !in_placeholder ? upper_case(written) : written;
        letters += in_placeholder ? 0 : 1;
        in_placeholder = in_placeholder && letter != '}';
    }
    // The first few letters lengthen the last word, and the rest are words of their own.
    constexpr std::u32string_view padding = U"éñ šťöŕá ľíñéš ";
    const std::size_t extra = (letters * 2 + 4) / 5;
    for (std::size_t place = 0; place < extra; ++place) {
        const char32_t letter = padding[place % padding.size()];
        append_letter(text, letter == ' ' && place + 1 == extra ? U'é' : letter);
    }
    return text;
}

/// A made-up language with every phrase of the program and of the data, each 40% longer and with
/// no ASCII letter. Any ASCII word on a screen in this language has bypassed the translator.
inline std::shared_ptr<const text::Language> long_language(const Content& content) {
    text::Language language{"long", lengthened("Long")};
    for (const Name data_text : content.texts) {
        language.phrases[data_text] = lengthened(content.rules->names.spell(data_text));
    }
    for (const std::string_view key : text::program_phrases()) {
        language.phrases[Name{key}] = lengthened(text::Phrase{key}.english());
    }
    return std::make_shared<text::Language>(std::move(language));
}

} // namespace flakfall
