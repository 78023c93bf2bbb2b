#include "view/field/trims.hpp"

#include "sim/components/site.hpp"

#include <cmath>

namespace flakfall::view {

namespace {

/// The trims' clock wraps after this long, to keep floats precise. A trim skips at the wrap.
constexpr std::int64_t trim_cycle_ticks = std::int64_t{4 * 3600} * ticks_per_second;

void add_trim(const DrawContext& context, const Picture& owner, const Trim& trim, float seconds,
              bool other_side) {
    const float span = 1 + trim.size.x;
    const float drifted = trim.at.x + trim.size.x / 2 + trim.drift * seconds;
    const float x =
        trim.drift != 0 ? drifted - std::floor(drifted / span) * span - trim.size.x / 2 : trim.at.x;
    const bool mirrored = owner.mirrored != other_side;
    const Vec2 share = Vec2{mirrored ? 1 - x : x, trim.at.y} - owner.pivot;
    const Vec2 size{trim.size.x * owner.size.x, trim.size.y * owner.size.y};
    Picture picture{.image = trim.image,
                    .position =
                        owner.position +
                        rotated({share.x * owner.size.x, share.y * owner.size.y}, owner.rotation),
                    .size = size,
                    .rotation = owner.rotation + (mirrored ? -trim.rotation : trim.rotation),
                    .tint = tinted(trim.tint, owner.tint),
                    .blend = trim.blend,
                    .mirrored = mirrored,
                    .decoration = trim.drift != 0 ? 0.4F : 0,
                    .animation = trim.animation};
    picture.animation.time = context.look.accessibility.calm ? 0 : seconds;
    context.list.add(picture);
}

} // namespace

Name variant_of(const Look& look, Name image, const World& world, Entity entity) {
    const PictureLook* picture = find_named(look.pictures, image);
    if (picture == nullptr || picture->variants.empty()) {
        return image;
    }
    // A city's picture goes by its position, as its job does.
    const auto* site = world.entities.try_get<Site>(entity);
    const std::uint64_t turn =
        site != nullptr && site->is_city ? site->index : world.entities.serial(entity);
    return picture->variants[static_cast<std::size_t>(turn % picture->variants.size())];
}

void add_with_trims(const DrawContext& context, const Picture& picture, Serial serial) {
    const PictureLook* look = find_named(context.look.pictures, picture.image);
    if (look == nullptr) {
        context.list.add(picture);
        return;
    }
    const float seconds =
        context.seconds_since(context.world.tick / trim_cycle_ticks * trim_cycle_ticks) +
        0.37F * static_cast<float>(serial % 16);
    const auto add_trims = [&](bool behind) {
        for (const Trim& trim : look->trims) {
            if (trim.behind == behind) {
                add_trim(context, picture, trim, seconds, false);
            }
            if (trim.behind == behind && trim.both_sides) {
                add_trim(context, picture, trim, seconds, true);
            }
        }
    };
    add_trims(true);
    context.list.add(picture);
    add_trims(false);
}

} // namespace flakfall::view
