#pragma once

#include "core/shapes.hpp"
#include "sim/world.hpp"

#include <cstddef>
#include <optional>
#include <vector>

namespace flakfall::view {

/// What can be pointed at while cards are on offer: a pick, or an item of the build, which is only
/// there to be read. A default `OfferItem` is neither.
struct OfferItem {
    Pick pick{};
    std::optional<std::size_t> build_index{}; ///< An index into `summarize_build`'s list.

    friend bool operator==(const OfferItem&, const OfferItem&) = default;
};

struct OfferSpot {
    OfferItem item{};
    Rect box{};
};

/// Lays out three rows, each left to right: the build, the cards and the shop.
std::vector<OfferSpot> offer_spots(const World& world);

/// The item at a point of the overlay, or a default `OfferItem` if none is there.
OfferItem offer_item_at(const World& world, Vec2 point);

/// The item that an arrow key in direction `way` moves to from `item`.
OfferItem offer_item_beside(const World& world, OfferItem item, Vec2 way);

} // namespace flakfall::view
