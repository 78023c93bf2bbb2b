#pragma once

#include "text/language.hpp"
#include "text/message.hpp"

namespace flakfall::text {

/// Puts the program's phrases and the data's texts into one language. All that a player reads goes
/// through one of these, which is called `say` wherever it is used.
class Translator {
public:
    /// `names` spells the data's texts. Both arguments must outlive the translator.
    Translator(const Language& language, const NameBook& names)
        : language_(language), names_(names) {}

    /// `say("Wave {wave}"_t, {{"wave", 3}})`
    std::string operator()(Phrase phrase, const Arguments& arguments = {}) const;
    std::string operator()(const Message& message) const {
        return (*this)(message.phrase, message.arguments);
    }

    /// A text from the data, such as `say(card.title)`. It has no placeholders.
    std::string operator()(Name text) const;

    /// Writes 48250 as "48,250", in English.
    std::string number(std::int64_t whole) const;
    /// Writes a number with at most `places` decimals: "1.25".
    std::string decimal(double value, int places) const;
    /// Writes a list as "A, B and C".
    std::string list(const std::vector<std::string>& items) const;

private:
    /// The wording of a phrase for these arguments, with its placeholders still in it.
    std::string_view wording(Phrase phrase, const Arguments& arguments) const;

    const Language& language_;
    const NameBook& names_;
};

/// A message in English, for the command line.
std::string in_english(const Message& message);

/// Facts that each stand alone, in a row: "Siege · Flak · Wave 7". Empty ones are left out.
std::string side_by_side(std::vector<std::string> facts);

} // namespace flakfall::text
