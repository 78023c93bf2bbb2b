#include "view/effects/wrecks.hpp"

#include "sim/actions/land.hpp"
#include "sim/components/children.hpp"
#include "sim/components/sprite.hpp"
#include "view/render_system.hpp"

#include <algorithm>

namespace flakfall::view {

namespace {

constexpr std::size_t most_fragments = 200;
constexpr float fragment_gravity = 300; // Units per second squared.
constexpr float seconds_to_char = 0.8F;
constexpr Color charred{120, 84, 84};

Picture whole_picture(const World& world, Entity entity) {
    const auto& sprite = world.entities.get<Sprite>(entity);
    const auto& transform = world.entities.get<Transform>(entity);
    const Name image = image_of(sprite, world.entities.try_get<Health>(entity));
    const Vec2 size = sprite.size * transform.full_scale();
    return {.image = image,
            .position = transform.position,
            .size = size,
            .pivot = sprite.pivot,
            .rotation = transform.rotation,
            .tint = sprite.tint,
            .animation = image == sprite.image ? sprite.animation : Animation{}};
}

/// How far a point is above the land or the ground under it. At most 0 once it has reached them.
float height_over_floor(const World& world, Vec2 point) {
    const Vec2 ground{point.x, world.mode().ground};
    return (ground.y - point.y) * first_land(world, point, ground).value_or(1);
}

} // namespace

void Wrecks::add(const World& world, const Picture& picture, Vec2 middle, Name effect) {
    if (fragments_.size() < most_fragments) {
        const Vec2 outward = picture.position - middle;
        fragments_.push_back(
            {picture, outward * 0.7F + Vec2{random_.between(-25, 25), random_.between(-90, -20)},
             outward.x * 0.5F + random_.between(-70, 70),
             world.tick + to_ticks(random_.between(0.15F, 0.5F)), effect});
    }
}

void Wrecks::break_up(const World& world, Entity entity, const Effect& effect) {
    if (!world.entities.has<Sprite>(entity) || !world.entities.has<Transform>(entity)) {
        return;
    }
    broken_.push_back(entity);
    const Picture whole = whole_picture(world, entity);
    const float across = 1 / static_cast<float>(effect.pieces);
    for (int column = 0; column < effect.pieces; ++column) {
        const float left = across * static_cast<float>(column);
        const float crack = random_.between(0.35F, 0.65F);
        for (const Rect part :
             {Rect{{left, 0}, {across, crack}}, Rect{{left, crack}, {across, 1 - crack}}}) {
            const Vec2 from_pivot = part.centre() - whole.pivot;
            Picture piece = whole;
            piece.part = part;
            piece.pivot = {0.5F, 0.5F};
            piece.size = {whole.size.x * part.size.x, whole.size.y * part.size.y};
            piece.detail = piece.size;
            piece.position +=
                rotated({from_pivot.x * whole.size.x, from_pivot.y * whole.size.y}, whole.rotation);
            add(world, piece, whole.position, effect.piece_effect);
        }
    }
    world.entities.each_in_order<Parent, Sprite, Transform>(
        [&](Entity child, const Parent& parent, const Sprite&, const Transform&) {
            if (parent.entity == entity) {
                Picture piece = whole_picture(world, child);
                piece.detail = piece.size;
                add(world, piece, whole.position, effect.piece_effect);
            }
        });
}

void Wrecks::advance(const World& world) {
    for (Fragment& fragment : fragments_) {
        if (world.tick > fragment.breaks_off) {
            fragment.velocity.y += fragment_gravity * tick_seconds;
            fragment.picture.position += fragment.velocity * tick_seconds;
            fragment.picture.rotation += fragment.spin * tick_seconds;
        }
    }
    std::erase_if(fragments_, [&](const Fragment& fragment) {
        return height_over_floor(world, fragment.picture.position) <= 0;
    });
    std::erase_if(broken_, [&](Entity entity) { return !world.entities.has<Dead>(entity); });
}

void Wrecks::draw(const DrawContext& context) const {
    for (const Fragment& fragment : fragments_) {
        Picture picture = fragment.picture;
        if (context.world.tick > fragment.breaks_off) {
            const float early = (1 - context.blend) * tick_seconds;
            picture.position -= fragment.velocity * early;
            picture.rotation -= fragment.spin * early;
        }
        const float burnt = clamp01(context.seconds_since(fragment.breaks_off) / seconds_to_char);
        picture.tint = tinted(picture.tint, mix(Color{}, charred, burnt))
                           .faded(height_over_floor(context.world, picture.position) / 60);
        context.list.add(picture);
    }
}

bool Wrecks::has_broken(Entity entity) const {
    return std::ranges::count(broken_, entity) > 0;
}

} // namespace flakfall::view
