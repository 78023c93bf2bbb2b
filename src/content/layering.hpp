#pragma once

#include "content/content.hpp"

namespace flakfall {

/// One tree from the stock assets, each mod and each `--set`, in that order. Their images, sounds
/// and fonts go into `media`. Nothing, with a problem, if there are no stock assets at all. The key
/// `left_out` is taken from the stock assets alone.
std::optional<Node> merge_layers(const DataSources& sources, const Mods& mods, MediaLibrary& media,
                                 Problems& problems, std::string_view left_out = "");

} // namespace flakfall
