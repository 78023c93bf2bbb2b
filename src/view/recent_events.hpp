#pragma once

#include "view/draw_context.hpp"

namespace flakfall {

/// The moment after something happened to an entity, for a recoil or a flash.
class Jolts {
public:
    void observe(const World& world) {
        std::erase_if(jolts_,
                      [&](const Jolt& jolt) { return world.tick - jolt.tick > to_ticks(seconds); });
        for (const Event& event : world.events) {
            if (event.kind == EventKind::fired) {
                jolts_.push_back({event.barrel, event.kind, world.tick});
            } else if (event.kind == EventKind::damaged || event.kind == EventKind::refused ||
                       event.kind == EventKind::deflected) {
                jolts_.push_back({event.entity, event.kind, world.tick});
            }
        }
    }

    /// 1 as it happens, dying away to 0.
    float strength(const Stage& stage, Entity entity, EventKind kind) const {
        float left = 0;
        for (const Jolt& jolt : jolts_) {
            if (jolt.entity == entity && jolt.kind == kind) {
                left = clamp01(1 - stage.seconds_since(jolt.tick) / seconds);
            }
        }
        return left * left;
    }

private:
    static constexpr float seconds = 0.35F;

    struct Jolt {
        Entity entity;
        EventKind kind;
        std::int64_t tick;
    };

    std::vector<Jolt> jolts_;
};

} // namespace flakfall
