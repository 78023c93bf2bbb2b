#include "sim/siege/entry.hpp"

#include "sim/actions/land.hpp"
#include "sim/actions/places.hpp"
#include "sim/actions/refresh.hpp"
#include "sim/components/boss.hpp"
#include "sim/components/gravity.hpp"
#include "sim/components/threat.hpp"
#include "sim/rules/rules.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace flakfall {
namespace {

constexpr float beside_the_field = 20; // So that a threat is out of view when it starts.
constexpr float reach_of_target = 20;  // Land this near to a target is the land that it stands on.
constexpr int tries = 8;

Entries entries_of(const World& world) {
    const ModeRules* mode = mode_rules(world);
    const Wave* wave = mode != nullptr ? mode->attack.wave(world.wave) : nullptr;
    const Place* place = current_place(world);
    return wave != nullptr && wave->entries.is_given() ? wave->entries
           : place != nullptr                          ? place->entries
                                                       : Entries{};
}

Entry draw_entry(const Entries& entries, float roll) {
    const std::array weights{
        std::pair{Entry::top, entries.top}, std::pair{Entry::left, entries.left},
        std::pair{Entry::right, entries.right}, std::pair{Entry::sea, entries.sea}};
    const auto* drawn = pick_by_weight(weights, roll, [](const auto& way) { return way.second; });
    return drawn != nullptr ? drawn->first : Entry::top;
}

/// A point on the ground that no land covers, if one is found.
std::optional<Vec2> open_sea(const World& world, Random& random) {
    const Mode& mode = world.mode();
    for (int attempt = 0; attempt < 8 * tries; ++attempt) {
        const Vec2 surface{random.between(0, mode.field.x), mode.ground - 1};
        if (has_clear_line(world, surface, surface)) {
            return surface;
        }
    }
    return std::nullopt;
}

} // namespace

Approach approach_for(const World& world, const Launch& order, Vec2 top, Vec2 target) {
    const auto* threat = world.prefab_part<Threat>(order.prefab);
    if (world.prefab_part<Gravity>(order.prefab) == nullptr ||
        world.prefab_part<Boss>(order.prefab) != nullptr) {
        return {order.start.value_or(top)};
    }
    // The draws come from a copy, so they do not disturb the threat's own.
    Random random = Random{order.random}.split().split();
    const Entries entries = entries_of(world);
    const float height = random.between(entries.heights.x, entries.heights.y);
    if (order.start) {
        const bool rises = order.entry == Entry::sea;
        return {{order.start->x,
                 rises ? std::min(order.start->y, world.mode().ground - 1) : order.start->y},
                order.entry > Entry::top,
                rises ? std::optional{entries.heights.x} : std::nullopt};
    }
    Entry entry = threat != nullptr && threat->entry != Entry::any
                      ? threat->entry
                      : draw_entry(entries, random.share());
    if ((threat == nullptr || threat->entry == Entry::any) && entries.left > 0 &&
        entries.right > 0 && (entry == Entry::left || entry == Entry::right)) {
        entry = target.x > world.mode().field.x / 2 ? Entry::left
                                                    : Entry::right; // So that it crosses the sky.
    }
    if (const std::optional<Vec2> surface =
            entry == Entry::sea ? open_sea(world, random) : std::nullopt) {
        return {*surface, true, height};
    }
    const bool from_side = entry >= Entry::side && entry <= Entry::right;
    entry = entry != Entry::side ? entry : random.chance(0.5F) ? Entry::left : Entry::right;
    const float outside =
        beside_the_field + (threat != nullptr ? threat->lead_in + threat->pack_spread / 2 : 0);
    const Vec2 first = !from_side
                           ? top
                           : Vec2{entry == Entry::left ? -outside : world.mode().field.x + outside,
                                  std::min(height, target.y - 1)};
    // A line that land blocks is made steeper, step by step.
    const Vec2 steepest =
        from_side ? Vec2{first.x, std::min(entries.heights.x, first.y)} : Vec2{target.x, first.y};
    Vec2 start = first;
    for (int step = 1; step <= tries && !has_clear_line(world, start, target, reach_of_target);
         ++step) {
        start = mix(first, steepest, static_cast<float>(step) / tries);
    }
    return {start, from_side};
}

} // namespace flakfall
