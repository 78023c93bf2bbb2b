#pragma once

#include "content/content.hpp"

namespace flakfall::mods {

/// A mod that holds the language `code`: every phrase of the program and of the content, each with
/// the translation that the content has, or else with an empty one.
std::string language_file(const Content& content, std::string_view code);

} // namespace flakfall::mods
