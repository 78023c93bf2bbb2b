#pragma once

#include "core/angle.hpp"
#include "draw/look.hpp"
#include "sim/actions/light.hpp"
#include "sim/rules/rules.hpp"
#include "sim/world.hpp"
#include "view/effects/glare.hpp"

namespace flakfall::view {

/// What drawing any part of a game needs.
struct DrawContext {
    const World& world;
    const Look& look;
    float blend; ///< Interpolation from the previous tick (0) to the latest (1).
    DrawList& list;
    const Glare* glare = nullptr; ///< If given, glows are weak where the field is crowded.
    bool is_cramped =
        false; ///< Text has a least size, as on a phone, so lesser labels are left out.
    text::Translator say = look.translator(world.rules->names);
    bool is_dark = world.mode_part<Darkness>() != nullptr;

    /// Calls `draw`, and fades all that it adds to how well `entity` can be seen.
    template <typename Draw>
    void as_seen(Entity entity, Draw draw) const {
        const float visibility = is_dark ? visibility_of(world, entity) : 1;
        std::size_t item = list.items.size();
        if (visibility > 0) {
            draw();
        }
        for (; visibility < 1 && item < list.items.size(); ++item) {
            transform(list.items[item], 1, {}, visibility);
        }
    }

    Vec2 position(const Transform& transform) const {
        return mix(transform.previous_position, transform.position, blend);
    }

    float rotation(const Transform& transform) const {
        return transform.rotation +
               turn_between(transform.rotation, transform.previous_rotation) * (1 - blend);
    }

    /// The seconds from `tick` to the moment that this frame shows.
    float seconds_since(std::int64_t tick) const {
        return std::max(static_cast<float>(world.tick - tick) - 1 + blend, 0.0F) * tick_seconds;
    }

    /// Oscillates between 0 and 1, `rate` times a second. A steady 0.5 with reduced flashing.
    float pulse(float rate) const {
        if (look.accessibility.calm) {
            return 0.5F;
        }
        constexpr std::int64_t minute = std::int64_t{60} * ticks_per_second;
        return 0.5F + direction_of(seconds_since(world.tick / minute * minute) * rate * 360).x / 2;
    }

    /// The brightness factor for flashes: below 1 with reduced flashing.
    float flash_strength() const { return look.accessibility.calm ? 0.3F : 1; }

    Color color_of(int player) const {
        return player == 0 ? look.colors.accent : look.colors.partner;
    }

    void glow(Vec2 centre, Vec2 size, Color color, float decoration = 0.2F) const {
        constexpr Vec2 detail{96, 96};
        constexpr float weakest = 0.25F;
        list.add(Picture{.image = look.images.glow,
                         .position = centre,
                         .size = size,
                         .tint = glare != nullptr
                                     ? color.faded(mix(weakest, 1, glare->vigour_at(centre)))
                                     : color,
                         .blend = Blend::add,
                         .detail = detail,
                         .decoration = decoration});
    }
};

} // namespace flakfall::view
