#include "bot/bot.hpp"

#include "bot/offer_choice.hpp"
#include "core/shapes.hpp"
#include "sim/actions/traits.hpp"

namespace flakfall {
namespace {

constexpr std::uint64_t bot_stream = ~std::uint64_t{0}; // Waves use the streams from 1 up.
constexpr float close_enough = 3;
constexpr float sure_share = 0.8F;       // Of a blast's radius, within which it counts on a hit.
constexpr float seconds_to_doubt = 0.2F; // After a hit was due, before it tries again.

/// The blast that a turret's shot makes, as any player soon knows it.
Blast blast_from(const World& world, Entity turret) {
    const auto* gun = world.entities.try_get<Turret>(turret);
    return gun != nullptr
               ? blast_of(world, ballistics_of(world, gun->fires, gun->number).bursts_into)
               : Blast{};
}

/// How far ahead of a threat to burst, in seconds of its travel.
float lead_for(const Sighting& sighting, const Blast& blast) {
    if (sighting.shielded) {
        return -blast.radius / 2 / std::max(length(sighting.velocity), 1.0F);
    }
    return sighting.dodges ? 0 : blast.grow;
}

} // namespace

Bot::Bot(const BotSkill& skill, const World& world, int player)
    : skill_(skill), player_(player),
      random_(world.setup.seed, bot_stream - static_cast<std::uint64_t>(player)),
      pointer_(world.mode().field / 2) {
    const float scale = skill.field_width > 0 ? world.mode().field.x / skill.field_width : 1;
    skill_.pointer_speed *= scale;
    skill_.aim_error *= scale;
}

PlayerInput Bot::play(const World& world) {
    std::erase_if(claims_, [&](const Claim& claim) {
        return claim.until <= world.tick || world.entities.has<Damaged>(claim.entity);
    });
    PlayerInput input;
    if (!world.offers().empty()) {
        const bool has_read = world.rulings().offer_ticks >= to_ticks(skill_.reading);
        input.pick = has_read ? choose_offer(world, skill_, random_.share()) : 0;
    } else if (!world.ceases_fire() && (skill_.blind ? click_blindly(world) : hunt(world))) {
        input.best_turret = true;
        next_click_ = world.tick + to_ticks(1 / skill_.clicks);
    }
    input.aim_at(pointer_);
    return input;
}

bool Bot::click_blindly(const World& world) {
    pointer_.x = random_.between(0, world.mode().field.x);
    pointer_.y = random_.between(0, world.mode().ground);
    return world.tick >= next_click_;
}

/// Works on its plan, and says whether to click.
bool Bot::hunt(const World& world) {
    if (!plan_) {
        plan_ = choose(world);
        return false;
    }
    const std::optional<Sighting> sighting = sight(world, plan_->entity);
    const bool wanted = sighting && !is_dealt_with(*sighting);
    const bool clicks = wanted && --plan_->wait_ticks <= 0 && pursue(world, *sighting);
    if (clicks || !wanted) {
        plan_.reset();
    }
    return clicks;
}

bool Bot::is_dealt_with(const Sighting& sighting) const {
    int expected = 0;
    for (const Claim& claim : claims_) {
        expected += claim.entity == sighting.entity ? claim.damage : 0;
    }
    return expected >= sighting.health;
}

std::optional<Bot::Plan> Bot::choose(const World& world) {
    std::optional<std::pair<float, Serial>> soonest;
    Plan plan;
    world.entities.each<Hitbox>([&](Entity entity, const Hitbox& hitbox) {
        const auto sighting = hitbox.side == Side::enemy ? sight(world, entity) : std::nullopt;
        if (!sighting || is_dealt_with(*sighting)) {
            return;
        }
        const float x_soon = sighting->after(1).x;
        if (sighting->position.y > world.mode().aim_to.y || x_soon < 0 ||
            x_soon > world.mode().field.x) {
            return;
        }
        const bool partners =
            world.sides() > 1 && (x_soon > world.mode().field.x / 2) != (player_ == 1);
        if (partners && best_turret(world, 1 - player_, {}).refusal < Refusal::empty) {
            return;
        }
        const std::pair rank{time_left(world, *sighting), world.entities.serial(entity)};
        if (rank.first > skill_.reaction + seconds_to_doubt && (!soonest || rank < *soonest)) {
            soonest = rank;
            plan.entity = entity;
        }
    });
    if (!soonest) {
        return std::nullopt;
    }
    plan.wait_ticks = to_ticks(skill_.reaction);
    plan.slip.x = error() * skill_.aim_error;
    plan.slip.y = error() * skill_.aim_error;
    plan.lead = 1 + error() * skill_.lead_error;
    return plan;
}

/// Moves the pointer toward where the threat will be, and says whether to click.
bool Bot::pursue(const World& world, const Sighting& sighting) {
    const Vec2 corner{world.mode().field.x, world.mode().ground};
    const auto goal_for = [&](float seconds) {
        return clamp(sighting.after(seconds * plan_->lead) + plan_->slip, {}, corner);
    };
    const TurretChoice choice = best_turret(world, player_, goal_for(flight_seconds_));
    const Blast blast = blast_from(world, choice.turret);
    const float guess = std::exchange(flight_seconds_, choice.seconds + lead_for(sighting, blast));
    const Vec2 goal = goal_for(flight_seconds_);
    pointer_ = move_toward(pointer_, goal, skill_.pointer_speed * tick_seconds);
    const bool settled =
        distance(pointer_, goal) < close_enough && std::abs(guess - flight_seconds_) < 0.1F;
    if (!settled || world.tick < next_click_ || choice.refusal != Refusal::none) {
        return false;
    }
    claims_.push_back({sighting.entity, blast.damage,
                       world.tick + to_ticks(choice.seconds + blast.grow + seconds_to_doubt)});
    expect_hits(world, choice, blast);
    return true;
}

/// Leaves alone whatever else is going to fly into the same blast.
void Bot::expect_hits(const World& world, const TurretChoice& choice, const Blast& blast) {
    const float opens = choice.seconds + blast.grow;
    world.entities.each<Hitbox>([&](Entity entity, const Hitbox&) {
        const auto other = entity != plan_->entity ? sight(world, entity) : std::nullopt;
        if (!other || other->shielded || other->dodges) {
            return;
        }
        const Circle sure{pointer_, blast.radius * sure_share + other->radius};
        if (const auto share =
                first_touch(other->after(opens), other->after(opens + blast.linger), sure)) {
            const float due = opens + *share * blast.linger + seconds_to_doubt;
            claims_.push_back({entity, blast.damage, world.tick + to_ticks(due)});
        }
    });
}

/// Bell-shaped around 0, with a standard deviation of 1.
float Bot::error() {
    float sum = 0;
    for (int draw = 0; draw < 3; ++draw) {
        sum += random_.between(-1, 1);
    }
    return sum;
}

} // namespace flakfall
