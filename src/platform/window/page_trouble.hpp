#pragma once

#include "platform/window/window_event.hpp"

namespace flakfall::platform {

/// The trouble that the web page's scripts report as `kind`, about `file` if it concerns one. Every
/// build has these phrases, so that `flakfall language` lists them.
Trouble page_trouble(std::string_view kind, std::string file);

} // namespace flakfall::platform
