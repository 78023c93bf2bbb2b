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

/// These change the letters A to Z alone, whatever the locale.
std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);

std::string to_utf8(const std::filesystem::path& path);
std::filesystem::path to_path(std::string_view utf8);

} // namespace flakfall
