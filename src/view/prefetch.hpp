#pragma once

#include "draw/draw_list.hpp"
#include "draw/look.hpp"
#include "sim/world.hpp"

namespace flakfall::view {

/// The pictures that this wave and the next are likely to need, at the sizes that they will have.
/// `places` are those that the player may choose for the next wave.
std::vector<Picture> pictures_to_prefetch(const World& world, const Look& look,
                                          std::vector<Name> places = {});

} // namespace flakfall::view
