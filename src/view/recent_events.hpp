#pragma once

#include "view/draw_context.hpp"
#include "view/field/animator.hpp"

#include <algorithm>

namespace flakfall::view {

/// Remembers what just happened to each entity, for recoil, flashes and animations.
class RecentEvents {
public:
    const Animator& animator() const { return animator_; }

    void observe(const World& world) {
        animator_.observe(world);
        std::erase_if(moments_, [&](const Moment& moment) {
            return world.tick - moment.tick > to_ticks(seconds);
        });
        for (const Event& event : world.events) {
            if (event.kind == EventKind::fired) {
                moments_.push_back({event.barrel, event.kind, world.tick});
            } else if (event.kind == EventKind::damaged || event.kind == EventKind::refused ||
                       event.kind == EventKind::deflected) {
                // A flash does not restart until it is over, so that a stream of hits does not
                // strobe.
                const auto is_same = [&](const Moment& moment) {
                    return moment.entity == event.entity && moment.kind == event.kind;
                };
                if (std::ranges::none_of(moments_, is_same)) {
                    moments_.push_back({event.entity, event.kind, world.tick});
                }
            }
        }
    }

    /// 1 when an event of `kind` has just happened to the entity, decaying to 0.
    float strength(const DrawContext& context, Entity entity, EventKind kind) const {
        float left = 0;
        for (const Moment& moment : moments_) {
            if (moment.entity == entity && moment.kind == kind) {
                left = clamp01(1 - context.seconds_since(moment.tick) / seconds);
            }
        }
        return left * left;
    }

private:
    static constexpr float seconds = 0.35F;

    struct Moment {
        Entity entity;
        EventKind kind;
        std::int64_t tick;
    };

    std::vector<Moment> moments_;
    Animator animator_;
};

} // namespace flakfall::view
