#pragma once

#include <nlohmann/json_fwd.hpp>

namespace flakfall::storage {

/// Brings the `bindings` table of settings format 1 up to date. That format's defaults had Shift,
/// which opens Windows' Sticky Keys, and Ctrl, which with another player's W closes a browser's
/// tab. Keys that the player chose stay, and so does anything that is not a list of controls.
void migrate_bindings_of_format_1(nlohmann::json& bindings);

} // namespace flakfall::storage
