#pragma once

#include "content/content.hpp"
#include "storage/settings/settings.hpp"

namespace flakfall::app {

/// The content with its look changed as the settings ask.
std::shared_ptr<const Content> apply_look_settings(const Content& content,
                                                   const storage::Settings& settings);

} // namespace flakfall::app
