#include "view/siege/offer_layout.hpp"

#include "draw/draw_list.hpp"
#include "view/siege/build_summary.hpp"

#include <algorithm>

namespace flakfall::view {
namespace {

/// Adds a centred row of spots, narrowed from `size` if they would not fit.
void add_row(std::vector<OfferSpot>& spots, const std::vector<OfferItem>& items, float y, Vec2 size,
             float gap) {
    constexpr float widest = 1240;
    const auto count = static_cast<float>(items.size());
    const float step = std::min(size.x + gap, widest / std::max(count, 1.0F));
    float x = overlay_middle - step * (count + 1) / 2;
    for (const OfferItem& item : items) {
        spots.push_back({item, Rect::around({x += step, y}, {step - gap, size.y})});
    }
}

} // namespace

std::vector<OfferSpot> offer_spots(const World& world) {
    constexpr std::size_t most_of_build = 100;
    std::vector<OfferSpot> spots;
    std::vector<OfferItem> row(
        std::min(summarize_build(world, {text::Language{}, NameBook{}}).size(), most_of_build));
    for (std::size_t index = 0; index < row.size(); ++index) {
        row[index].build_index = index;
    }
    add_row(spots, std::exchange(row, {}), 127, {40, 40}, 4);
    for (int card = 1; card <= std::ssize(world.offers()); ++card) {
        row.push_back({Pick::take(card)});
    }
    add_row(spots, std::exchange(row, {}), 343, {290, 366}, 18);
    if (world.play_state().reroll_price) {
        row.push_back({Pick::reroll()});
    }
    for (int ware = 1; ware <= std::ssize(world.play_state().wares); ++ware) {
        row.push_back({Pick::buy(ware)});
    }
    row.push_back({Pick::decline()});
    add_row(spots, row, 560, {226, 42}, 10);
    return spots;
}

OfferItem offer_item_at(const World& world, Vec2 point) {
    for (const OfferSpot& spot : offer_spots(world)) {
        if (spot.box.contains(point)) {
            return spot.item;
        }
    }
    return {};
}

OfferItem offer_item_beside(const World& world, OfferItem item, Vec2 way) {
    const std::vector<OfferSpot> spots = offer_spots(world);
    const auto from = std::ranges::find(spots, item, &OfferSpot::item);
    if (from == spots.end()) {
        return {way.y > 0 ? Pick::decline() : Pick::take(1)};
    }
    std::optional<std::pair<float, float>> nearest;
    for (const OfferSpot& spot : spots) {
        const Vec2 gap = spot.box.centre() - from->box.centre();
        const bool lies_that_way = way.y != 0 ? gap.y * way.y > 0 : gap.y == 0 && gap.x * way.x > 0;
        const std::pair rank{std::abs(gap.y), std::abs(gap.x)};
        if (lies_that_way && (!nearest || rank < *nearest)) {
            nearest = rank;
            item = spot.item;
        }
    }
    return item;
}

} // namespace flakfall::view
