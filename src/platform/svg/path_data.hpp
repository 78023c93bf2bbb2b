#pragma once

#include <string>
#include <string_view>

namespace flakfall {

/// A path's `d`, with a space after each flag of an arc, which optimisers leave out, and with a
/// little length in each `h0` and `v0`, which they write for a dot.
std::string spell_out_path(std::string_view data);

/// A `stroke-dasharray`, with a little length in a first dash that has none, which is a dot too.
std::string spell_out_dashes(std::string_view dashes);

} // namespace flakfall
