#include "view/hud/chain_counters.hpp"

#include "core/utf8.hpp"
#include "sim/components/boss.hpp"
#include "sim/components/sprite.hpp"
#include "view/effects/effect_player.hpp"
#include "view/hud/hud.hpp"
#include "view/lettering.hpp"

#include <algorithm>

namespace flakfall::view {

namespace {

constexpr std::size_t most_counters = 12;
constexpr float gathering_reach = 150;
constexpr Vec2 counter_room{130, 56};
constexpr float glide_a_tick = 0.08F;
constexpr int long_chain = 5;

/// A counter's position: beside the kill, clear of any boss and of the top edge where threats
/// enter.
Vec2 place_for_counter(const World& world, Vec2 kill) {
    const Vec2 field = world.mode().field;
    const float margin = std::min(counter_room.x / 2, field.x / 2);
    Vec2 place{std::clamp(kill.x, margin, field.x - margin), kill.y - counter_room.y};
    if (place.y < 2 * top_bar_height + counter_room.y / 2) {
        place.y = std::max(kill.y, top_bar_height) + 1.5F * counter_room.y;
    }
    world.entities.each<Boss, Sprite, Transform>([&](const Boss&, const Sprite& sprite,
                                                     const Transform& transform) {
        const Rect taken =
            Rect::around(transform.position, sprite.size * transform.full_scale() + counter_room);
        place.y = taken.contains(place) ? taken.bottom() : place.y;
    });
    return place;
}

} // namespace

void ChainCounters::count(const World& world, const Event& event) {
    const auto gap = [&](const Counter& counter) {
        return distance(counter.last_kill, event.where);
    };
    auto nearest = std::ranges::min_element(counters_, {}, gap);
    if (nearest == counters_.end() ||
        (gap(*nearest) > gathering_reach && counters_.size() < most_counters)) {
        nearest =
            counters_.insert(counters_.end(), {event.where, place_for_counter(world, event.where)});
    }
    nearest->last_kill = event.where;
    nearest->points += event.amount;
    nearest->chain = std::max(nearest->chain, event.by.chain);
    nearest->grew_at = world.tick;
}

void ChainCounters::join_those_that_meet() {
    for (std::size_t later = counters_.size(); later-- > 1;) {
        const Counter one = counters_[later];
        for (std::size_t earlier = 0; earlier < later; ++earlier) {
            if (Counter& other = counters_[earlier];
                Rect::around(other.position, counter_room * 2).contains(one.position)) {
                other.points += one.points;
                other.chain = std::max(other.chain, one.chain);
                other.grew_at = std::max(other.grew_at, one.grew_at);
                counters_.erase(counters_.begin() + static_cast<std::ptrdiff_t>(later));
                break;
            }
        }
    }
}

void ChainCounters::observe(const World& world, const Look& look, Cues& cues) {
    const auto is_over = [&](const Counter& counter) {
        return world.tick - counter.grew_at > to_ticks(look.feel.popup);
    };
    for (Counter& counter : counters_) {
        counter.position =
            mix(counter.position, place_for_counter(world, counter.last_kill), glide_a_tick);
        if (is_over(counter) && counter.chain >= long_chain) {
            cues.push_back({.sound = look.sounds.chain_ended,
                            .pan = pan_of(world, counter.position),
                            .priority = 4});
        }
    }
    std::erase_if(counters_, is_over);
    for (const Event& event : world.events) {
        if (event.kind == EventKind::scored) {
            count(world, event);
        }
    }
    join_those_that_meet();
}

void ChainCounters::draw(const DrawContext& context) const {
    const Palette& colors = context.look.colors;
    for (const Counter& counter : counters_) {
        const float share =
            clamp01(context.seconds_since(counter.grew_at) / context.look.feel.popup);
        const float opacity = clamp01((1 - share) * 3);
        const Vec2 place = counter.position - Vec2{0, 14 * share * share};
        const auto length = static_cast<float>(std::min(counter.chain, 8));
        const Color color = mix(colors.reward, colors.warning, (length - 1) / 7);
        // A shadow keeps the counter readable in front of fire.
        context.list.add(Picture{.image = context.look.images.glow,
                                 .position = place - Vec2{0, length},
                                 .size = Vec2{110, 50} + Vec2{10, 6} * length,
                                 .tint = colors.border.faded(0.7F * opacity),
                                 .detail = {96, 96},
                                 .decoration = 0.05F});
        if (counter.chain > 1) {
            add_shadowed(context.list, colors,
                         {upper_case(context.say("Chain {length}"_t, {{"length", counter.chain}})),
                          place - Vec2{0, 15 + length},
                          {14, true, 0.14F},
                          colors.text.faded(opacity),
                          Align::centre});
        }
        add_shadowed(context.list, colors,
                     {'+' + context.say.number(counter.points),
                      place,
                      {14 + 2 * length, true},
                      color.faded(opacity),
                      Align::centre});
    }
}

} // namespace flakfall::view
