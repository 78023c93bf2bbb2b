#pragma once

#include "content/content.hpp"

namespace flakfall {

/// Merges the stock assets, each mod and each `--set` into one tree, in that order, and adds their
/// images, sounds and fonts to `media`. Reports a problem and returns nothing if the stock assets
/// are missing. Mods and `--set` are ignored for the key `left_out`.
std::optional<Node> merge_layers(const DataSources& sources, const Mods& mods, MediaLibrary& media,
                                 Problems& problems, std::string_view left_out = "");

} // namespace flakfall
