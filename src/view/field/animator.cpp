#include "view/field/animator.hpp"

#include "sim/actions/blasts.hpp"
#include "sim/components/animations.hpp"
#include "sim/components/reactions.hpp"
#include "sim/components/timer.hpp"

namespace flakfall::view {
namespace {

/// The animation clock wraps after this long, to keep floats precise. A loop skips at the wrap.
constexpr std::int64_t longest_loop_ticks = std::int64_t{3600} * ticks_per_second;

float share_of_life(const EntityManager& entities, Entity entity) {
    if (const auto* blast = entities.try_get<Blast>(entity)) {
        return static_cast<float>(blast->ticks) / static_cast<float>(blast_life(*blast));
    }
    if (const auto* timer = entities.try_get<Timer>(entity)) {
        return to_seconds(timer->ticks) / std::max(timer->seconds, tick_seconds);
    }
    const auto* health = entities.try_get<Health>(entity);
    return health != nullptr ? 1 - health->share() : 0;
}

const EventAnimation* animation_for(const World& world, Entity entity, Name event) {
    const auto* animations = world.entities.try_get<Animations>(entity);
    return animations != nullptr ? find_named(animations->entries, event) : nullptr;
}

} // namespace

void Animator::start(const World& world, Entity entity, Name event) {
    if (animation_for(world, entity, event) != nullptr) {
        std::erase_if(started_, [&](const Started& one) { return one.entity == entity; });
        started_.push_back({entity, event, world.tick});
    }
}

void Animator::observe(const World& world) {
    std::erase_if(started_, [&](const Started& one) {
        const EventAnimation* playing = animation_for(world, one.entity, one.event);
        const auto* health = world.entities.try_get<Health>(one.entity);
        const bool is_fading = health != nullptr && !health->remains && one.event == Name{"died"};
        return playing == nullptr ||
               (world.tick - one.tick >= to_ticks(playing->seconds) && !is_fading);
    });
    if (world.entities.count<Animations>() == 0) {
        return;
    }
    for (const Event& event : world.events) {
        for (const Trigger& trigger : triggers()) {
            if (!trigger.is_set_off_by(event.kind)) {
                continue;
            }
            const Name name{trigger.name};
            if (event.entity == Entity{}) {
                world.entities.each<Animations>(
                    [&](Entity entity, const Animations&) { start(world, entity, name); });
            }
            start(world, trigger.is_its_doing ? event.by.source : event.entity, name);
            start(world, trigger.is_its_doing ? event.by.attacker : event.barrel, name);
        }
    }
}

void Animator::animate(const DrawContext& context, Entity entity, const Sprite& sprite,
                       Picture& picture) const {
    const World& world = context.world;
    picture.hard_edges = sprite.hard_edges;
    const auto started = std::ranges::find(started_, entity, &Started::entity);
    if (const EventAnimation* playing =
            started != started_.end() ? animation_for(world, entity, started->event) : nullptr) {
        picture.image = playing->image;
        picture.animation = playing->animation;
        picture.animation.plays = Playing::life;
        picture.animation.time =
            context.seconds_since(started->tick - 1) / std::max(playing->seconds, tick_seconds);
        return;
    }
    // Damaged and ruin images are not sprite sheets, but may be GIFs.
    picture.animation = picture.image == sprite.image ? sprite.animation : Animation{};
    const auto* origin = world.entities.try_get<Origin>(entity);
    const std::int64_t age = world.tick - (origin != nullptr ? origin->tick : 0);
    const std::int64_t began =
        world.tick - (picture.animation.plays == Playing::loop ? age % longest_loop_ticks : age);
    picture.animation.time = picture.animation.plays == Playing::life
                                 ? share_of_life(world.entities, entity)
                                 : context.seconds_since(began);
}

} // namespace flakfall::view
