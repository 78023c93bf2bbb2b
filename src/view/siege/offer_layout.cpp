#include "view/siege/offer_layout.hpp"

#include "draw/draw_list.hpp"
#include "view/siege/build_summary.hpp"

#include <algorithm>

namespace flakfall::view {
namespace {

/// Adds a centred row of spots, narrowed from `size` if they would not fit.
void add_row(std::vector<OfferSpot>& spots, const std::vector<std::uint8_t>& picks, float y,
             Vec2 size, float gap) {
    constexpr float widest = 1240;
    const auto count = static_cast<float>(picks.size());
    const float step = std::min(size.x + gap, widest / std::max(count, 1.0F));
    float x = overlay_middle - step * (count + 1) / 2;
    for (const std::uint8_t pick : picks) {
        spots.push_back({pick, Rect::around({x += step, y}, {step - gap, size.y})});
    }
}

} // namespace

std::vector<OfferSpot> offer_spots(const World& world) {
    std::vector<OfferSpot> spots;
    std::vector<std::uint8_t> picks;
    const auto add_picks = [&](int first, std::size_t count) {
        for (int place = 0; place < static_cast<int>(count); ++place) {
            picks.push_back(static_cast<std::uint8_t>(first + place));
        }
    };
    add_picks(OfferSpot::first_of_build,
              std::min<std::size_t>(summarize_build(world).size(),
                                    PlayerInput::reroll - OfferSpot::first_of_build));
    add_row(spots, std::exchange(picks, {}), 127, {40, 40}, 4);
    add_picks(1, world.offers().size());
    add_row(spots, std::exchange(picks, {}), 343, {290, 366}, 18);
    add_picks(PlayerInput::reroll, world.play_state().reroll_price ? 1 : 0);
    add_picks(PlayerInput::first_ware, world.play_state().wares.size());
    picks.push_back(PlayerInput::decline);
    add_row(spots, picks, 560, {226, 42}, 10);
    return spots;
}

std::uint8_t pick_at(const World& world, Vec2 point) {
    for (const OfferSpot& spot : offer_spots(world)) {
        if (spot.box.contains(point)) {
            return spot.pick;
        }
    }
    return 0;
}

std::uint8_t pick_beside(const World& world, std::uint8_t pick, Vec2 way) {
    const std::vector<OfferSpot> spots = offer_spots(world);
    const auto from = std::ranges::find(spots, pick, &OfferSpot::pick);
    if (from == spots.end()) {
        return way.y > 0 ? PlayerInput::decline : std::uint8_t{1};
    }
    std::optional<std::pair<float, float>> nearest;
    for (const OfferSpot& spot : spots) {
        const Vec2 gap = spot.box.centre() - from->box.centre();
        const bool lies_that_way = way.y != 0 ? gap.y * way.y > 0 : gap.y == 0 && gap.x * way.x > 0;
        const std::pair rank{std::abs(gap.y), std::abs(gap.x)};
        if (lies_that_way && (!nearest || rank < *nearest)) {
            nearest = rank;
            pick = spot.pick;
        }
    }
    return pick;
}

} // namespace flakfall::view
