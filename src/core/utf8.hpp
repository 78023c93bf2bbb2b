#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace flakfall {

/// Takes the first letter off the text. For bytes that are not UTF-8, takes one and gives nothing.
std::optional<char32_t> take_letter(std::string_view& text);

std::size_t count_letters(std::string_view text);

void append_letter(std::string& text, char32_t letter);

/// Takes off the text what must stay on one line: a word with the spaces after it or, in Chinese,
/// one character with its punctuation.
std::string_view take_word(std::string_view& text);

/// Changes only A to Z, for comparing keywords and the names of files.
std::string lower_case(std::string_view text);

/// The text in capitals, in any script, for showing to a player.
std::string upper_case(std::string_view text);
/// The text with only its first letter made a capital.
std::string capitalised(std::string_view text);

/// Unicode's form NFC, in which a letter and its accent are one. Text that is not UTF-8 stays as it
/// is.
std::string with_accents_joined(std::string_view text);

std::string to_utf8(const std::filesystem::path& path);
std::filesystem::path to_path(std::string_view utf8);

} // namespace flakfall
