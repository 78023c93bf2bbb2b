#pragma once

#include "content/content.hpp"

namespace flakfall {

/// One tree from the stock assets, each mod and each `--set`, in that order. Their images, sounds
/// and fonts go into `media`. Nothing, with a problem, if there are no stock assets at all.
std::optional<Node> merge_layers(const DataSources& sources, const Mods& mods, MediaLibrary& media,
                                 Problems& problems);

} // namespace flakfall
