#pragma once

#include "replay/bytes.hpp"
#include "sim/input.hpp"

namespace flakfall {

/// Appends one tick's input to `bytes`, coded as a change from `last`, the previous tick's input.
/// A tick in which nothing happens takes one byte.
void put_input(std::string& bytes, const Input& last, const Input& input);

/// Removes one tick's input from the front of `bytes`, as `put_input` wrote it. Throws a
/// `ReplayError` if the bytes are damaged or end too soon.
Input take_input(std::string_view& bytes, const Input& last);

} // namespace flakfall
