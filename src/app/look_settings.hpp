#pragma once

#include "content/content.hpp"
#include "storage/settings/settings.hpp"

namespace flakfall::app {

/// The content with its look changed as the settings ask.
std::shared_ptr<const Content> apply_look_settings(const Content& content,
                                                   const storage::Settings& settings);

/// Whether `apply_look_settings` gives the same result for both.
bool give_same_look(const storage::Settings& one, const storage::Settings& other);

} // namespace flakfall::app
