#pragma once

#include "replay/bytes.hpp"
#include "sim/input.hpp"

namespace flakfall {

/// Appends one tick's input, as a change from the last. A tick in which nothing happens is one
/// byte.
void put_input(std::string& bytes, const Input& last, const Input& input);

/// The reverse. Throws a `ReplayError`.
Input take_input(std::string_view& bytes, const Input& last);

} // namespace flakfall
