#include "view/effects/effect_player.hpp"

#include "sim/components/effects.hpp"
#include "view/field/status_looks.hpp"

namespace flakfall::view {
namespace {

constexpr float slowest_pace = 0.25F;
constexpr float widest_pan = 0.5F;

Name effect_for(const World& world, const Effects& effects, const Event& event) {
    switch (event.kind) {
    case EventKind::spawned: return effects.spawn;
    case EventKind::fired: return effects.fire;
    case EventKind::died: return effects.death;
    case EventKind::revived: return effects.revival;
    case EventKind::healed: return event.amount > 1 ? effects.heal : Name{};
    case EventKind::deflected: return effects.deflect;
    case EventKind::charging: return effects.charge;
    case EventKind::phase_began: return effects.phase;
    case EventKind::landed: return effects.landing;
    case EventKind::damaged:
        return world.entities.alive(event.entity) && !world.entities.has<Dead>(event.entity)
                   ? effects.damage
                   : Name{};
    default: return {};
    }
}

/// The component of the event's entity, or of its prefab once the entity is gone.
template <typename Component>
const Component* component_of(const World& world, const Event& event) {
    return world.entities.alive(event.entity) ? world.entities.try_get<Component>(event.entity)
                                              : world.prefab_part<Component>(event.prefab);
}

} // namespace

float pan_of(const World& world, Vec2 where) {
    return mix(-widest_pan, widest_pan, clamp01(where.x / world.mode().field.x));
}

void EffectPlayer::observe(const World& world, const Look& look, const BuildFires& build,
                           Cues& cues) {
    particles_.advance(world);
    fireballs_.observe(world, look, build);
    wrecks_.advance(world);
    shake_.advance();
    slow_seconds_left_ = std::max(slow_seconds_left_ - tick_seconds, 0.0F);
    for (const Event& event : world.events) {
        play_event(world, look, event, cues);
    }
    play_repeating(world, look, cues);
}

float EffectPlayer::pace() const {
    const float over = slow_seconds_left_ > 0 ? 1 - slow_seconds_left_ / slow_seconds_ : 1;
    return mix(slowest_pace, 1, over * over);
}

void EffectPlayer::play_event(const World& world, const Look& look, const Event& event,
                              Cues& cues) {
    const auto* effects = component_of<Effects>(world, event);
    const Name name = event.kind == EventKind::reacted ? event.subject
                      : effects != nullptr             ? effect_for(world, *effects, event)
                                                       : Name{};
    const Effect* effect = name ? find_named(look.effects, name) : nullptr;
    if (effect == nullptr) {
        return;
    }
    if (event.kind == EventKind::died && effect->pieces > 0) {
        wrecks_.break_up(world, event.entity, *effect);
    }
    const auto* body = component_of<Transform>(world, event);
    const auto* barrel = world.entities.try_get<Transform>(event.barrel);
    // Effects are drawn for one size, and an entity twice as long has four times the area.
    const float scale = body != nullptr ? std::sqrt(body->full_scale()) : 1;
    // An enemy's end is seen even in the dark, as there is nothing left to give away.
    const bool is_end = event.kind == EventKind::died || event.kind == EventKind::landed;
    play(world, look, *effect,
         {event.where, barrel != nullptr ? barrel->rotation : 0, scale, event.by.chain,
          is_end ? 1 : visibility_of(world, event.entity)},
         cues);
}

void EffectPlayer::play_repeating(const World& world, const Look& look, Cues& cues) {
    const auto repeat = [&](Entity entity, const Transform& transform, Name name, float rate) {
        const Effect* effect = name && rate > 0 ? find_named(look.effects, name) : nullptr;
        if (effect != nullptr &&
            (effect->steady ? world.tick % std::max(to_ticks(effect->every), 1) == 0
                            : random_.chance(rate * tick_seconds / effect->every))) {
            play(world, look, *effect,
                 {transform.position, transform.rotation, transform.full_scale(), 0,
                  visibility_of(world, entity)},
                 cues);
        }
    };
    world.entities.each<Effects, Transform>([&](Entity entity, const Effects& effects,
                                                const Transform& transform) {
        const auto* health = world.entities.try_get<Health>(entity);
        if (!world.entities.has<Inert>(entity)) {
            repeat(entity, transform, effects.always, 1);
            repeat(entity, transform, effects.hurt, health != nullptr ? 1 - health->share() : 0);
        } else if (health != nullptr && health->remains) {
            repeat(entity, transform, effects.ruin, 1);
        }
    });
    for (const Wrecks::Fragment& fragment : wrecks_.fragments()) {
        repeat({}, Transform{fragment.picture.position}, fragment.effect, 1);
    }
    world.entities.each<Statuses, Transform>([&](Entity entity, const Statuses&,
                                                 const Transform& transform) {
        for_each_status(world, entity,
                        [&](const Status& status) { repeat(entity, transform, status.effect, 1); });
    });
}

void EffectPlayer::play(const World& world, const Look& look, const Effect& effect,
                        const Occasion& occasion, Cues& cues) {
    // Slow-motion effects are rare, so glare does not tone them down.
    const float vigour = effect.slow > 0 && !look.accessibility.calm
                             ? 1
                             : fireballs_.glare().vigour_at(occasion.where);
    for (const Emitter& emitter : effect.particles) {
        particles_.emit(emitter, occasion.where, occasion.facing, occasion.scale,
                        vigour * occasion.visibility,
                        static_cast<std::size_t>(look.feel.most_particles));
    }
    if (occasion.visibility > 0.5F) {
        fireballs_.add(world, look, effect.fireballs, occasion.where, occasion.scale);
    }
    if (effect.shake > 0 && !look.accessibility.calm) {
        // The shake is mostly sideways, so that buildings stay on the ground.
        // In a crowd the shake dies away, as it would make every edge flicker.
        const float side = random_.chance(0.5F) ? 1 : -1;
        shake_.jolt(effect.shake * look.feel.shake * fireballs_.glare().vigour_at(occasion.where),
                    side * random_.between(95, 115));
    }
    if (effect.slow > slow_seconds_left_) {
        slow_seconds_ = slow_seconds_left_ = effect.slow;
    }
    jolt_ = std::max(jolt_, effect.shake);
    hit_stop_ = std::max(hit_stop_, effect.hit_stop);
    if (!effect.sound) {
        return;
    }
    const auto choices = 2 * static_cast<std::size_t>(effect.pitch_spread) + 1;
    int semitones = static_cast<int>(random_.below(choices)) - effect.pitch_spread;
    if (!effect.chain_pitch.empty() && occasion.chain > 0) {
        const auto step =
            std::min(static_cast<std::size_t>(occasion.chain), effect.chain_pitch.size());
        semitones += effect.chain_pitch[step - 1];
    }
    cues.push_back(
        {effect.sound, effect.volume, pan_of(world, occasion.where), semitones, effect.priority});
}

} // namespace flakfall::view
