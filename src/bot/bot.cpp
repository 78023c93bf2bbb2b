#include "bot/bot.hpp"

#include "bot/offer_choice.hpp"
#include "core/shapes.hpp"
#include "sim/actions/land.hpp"
#include "sim/actions/traits.hpp"
#include "sim/components/boss.hpp"
#include "sim/components/darkness.hpp"
#include "sim/components/gravity.hpp"
#include "sim/components/payload.hpp"
#include "sim/components/special.hpp"
#include "sim/components/threat.hpp"
#include "sim/components/wind.hpp"

namespace flakfall {
namespace {

constexpr std::uint64_t bot_stream = ~std::uint64_t{0}; // Waves use the streams from 1 up.
constexpr float detour = 1.3F; // Multiplies the flight time of a homing shot.
/// Seconds of holding the trigger before the bot looks for a more urgent threat.
constexpr float longest_hold = 0.8F;
constexpr float searching_pace = 0.5F; // A share of the pointer's top speed.
constexpr float close_enough = 3;
constexpr float glance = 0.5F; // The share of its time for cards that a bot takes over two attacks.
/// The seconds that a bot with `nerve` allows for each further threat, and how many it counts.
constexpr float seconds_a_threat = 0.25F;
constexpr int most_threats_counted = 4;
constexpr float seconds_to_strike = 0.6F; // From choosing a threat to the burst, roughly.
/// The share of the aiming error that is left after each shot with the trigger held.
constexpr float steadying = 0.7F;
/// The share of a blast's radius within which the bot counts on a hit.
constexpr float sure_share = 0.8F;
constexpr float seconds_to_doubt = 0.2F; // How long after a hit was due the bot tries again.

/// How far ahead of a threat to burst, in seconds of its travel.
float lead_for(const Sighting& sighting, const Weapon& weapon) {
    const Blast& blast = weapon.blast;
    if (sighting.shielded && !sighting.gap) {
        return -blast.radius / 2 / std::max(length(sighting.velocity), 1.0F);
    }
    return weapon.lies_for > 0                      ? weapon.lies_for
           : sighting.dodges || weapon.forgives > 0 ? 0
                                                    : blast.grow;
}

bool is_behind_land(const World& world, int player, Vec2 point) {
    return world.entities.count<Land>() > 0 && best_turret(world, player, point).blocked_at;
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
    if (world.is_choosing()) {
        const float share = world.play_state().offers_attacks ? glance : 1;
        const bool has_read = world.play_state().offer_ticks >= to_ticks(skill_.reading * share);
        input.pick = has_read ? choose_offer(world, skill_, random_.share()) : Pick{};
    } else if (!world.ceases_fire()) {
        const Deed deed = !skill_.blind || std::max(world.wave, 1) < skill_.blind_from ? hunt(world)
                          : skill_.sweep > 0 ? sweep(world)
                                             : click_blindly(world);
        input.best_turret = deed == Deed::click;
        input.special = deed == Deed::special;
        input.held = deed == Deed::hold || world.tick < holds_until_;
        if (input.best_turret || input.special) {
            next_click_ = std::max(world.tick + to_ticks(1 / skill_.clicks), holds_until_ + 2);
        }
    }
    input.aim_at(pointer_);
    return input;
}

Bot::Deed Bot::click_blindly(const World& world) {
    pointer_.x = random_.between(0, world.mode().field.x);
    pointer_.y = random_.between(0, world.mode().ground);
    return world.tick >= next_click_ ? Deed::click : Deed::nothing;
}

Bot::Deed Bot::sweep(const World& world) {
    const std::int64_t crossing = std::max(to_ticks(skill_.sweep), 1);
    const std::int64_t from_left = std::abs(world.tick % (2 * crossing) - crossing);
    const Vec2 field = world.mode().field;
    pointer_ = {field.x * static_cast<float>(from_left) / static_cast<float>(crossing),
                field.y / 2};
    // Fire only while there are threats, to waste less ammunition.
    return world.entities.count<Threat>(Without<Inert>{}) > 0 ? Deed::hold : Deed::nothing;
}

/// Chooses a threat if there is no plan, and otherwise pursues the planned one.
Bot::Deed Bot::hunt(const World& world) {
    if (!plan_) {
        plan_ = choose(world);
        if (!plan_ && world.mode_part<Darkness>() != nullptr) {
            search(world);
        }
        return Deed::nothing;
    }
    const std::optional<Sighting> sighting = sight(world, plan_->entity);
    const bool wanted = sighting && !is_dealt_with(*sighting);
    const Deed deed = wanted && --plan_->wait_ticks <= 0 ? pursue(world, *sighting) : Deed::nothing;
    const bool looks_up = deed == Deed::hold && ++plan_->held_ticks >= to_ticks(longest_hold);
    if (!wanted || looks_up || deed == Deed::special || deed == Deed::give_up ||
        (deed == Deed::click && !plan_->is_holding)) {
        plan_.reset();
    }
    return deed;
}

/// With nothing in sight in the dark, carries the lamp to and fro across the upper sky.
void Bot::search(const World& world) {
    const Vec2 field = world.mode().field;
    const Vec2 goal{field.x * (searches_right_ ? 0.9F : 0.1F), field.y / 4};
    pointer_ = move_toward(pointer_, goal, skill_.pointer_speed * searching_pace * tick_seconds);
    searches_right_ = searches_right_ != (pointer_ == goal);
}

bool Bot::is_dealt_with(const Sighting& sighting) const {
    int expected = 0;
    for (const Claim& claim : claims_) {
        expected += claim.entity == sighting.entity ? claim.damage : 0;
    }
    return expected >= sighting.health;
}

/// Whether to let a threat come lower: into reach of the aim, or for a close call.
bool Bot::can_wait_for(const World& world, const Sighting& sighting, int in_sight) const {
    const float y_at_burst = sighting.after(seconds_to_strike).y;
    if (y_at_burst < world.mode().aim_from.y && world.mode().skyline > 0) {
        return true;
    }
    const bool only_falls = world.entities.has<Gravity>(sighting.entity) &&
                            sighting.velocity.y > 1 &&
                            !world.entities.has<Payload>(sighting.entity);
    const float margin =
        seconds_a_threat * static_cast<float>(std::min(in_sight - 1, most_threats_counted));
    return skill_.nerve > 0 && only_falls && y_at_burst < world.mode().skyline &&
           time_left(world, sighting) > skill_.nerve + margin;
}

std::optional<Bot::Plan> Bot::choose(const World& world) {
    const int in_sight = world.entities.count<Threat>(Without<Inert>{});
    std::optional<std::pair<float, Serial>> soonest;
    Plan plan;
    world.entities.each<Hitbox>([&](Entity entity, const Hitbox& hitbox) {
        const auto sighting = hitbox.side == Side::enemy ? sight(world, entity) : std::nullopt;
        if (!sighting || is_dealt_with(*sighting) || can_wait_for(world, *sighting, in_sight)) {
            return;
        }
        const float x_soon = sighting->after(1).x;
        if (sighting->position.y > world.mode().aim_to.y || x_soon < 0 ||
            x_soon > world.mode().field.x) {
            return;
        }
        const bool partners =
            world.sides() > 1 && (x_soon > world.mode().field.x / 2) != (player_ == 1);
        if (partners && best_turret(world, 1 - player_, {}).refusal < Refusal::empty &&
            !is_behind_land(world, 1 - player_, sighting->position)) {
            return;
        }
        const std::pair rank{time_left(world, *sighting), world.entities.serial(entity)};
        if (rank.first > skill_.reaction + seconds_to_doubt && (!soonest || rank < *soonest) &&
            !is_behind_land(world, player_, sighting->after(1))) {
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

/// Moves the pointer toward where the threat will be.
Bot::Deed Bot::pursue(const World& world, const Sighting& sighting) {
    const Vec2 corner{world.mode().field.x, world.mode().ground};
    const auto goal_for = [&](float seconds) {
        return clamp(sighting.after(seconds * plan_->lead) + plan_->slip, {}, corner);
    };
    const TurretChoice choice = best_turret(world, player_, goal_for(flight_seconds_));
    const Weapon weapon = weapon_of(world, choice.turret);
    const float guess = std::exchange(flight_seconds_, choice.seconds + lead_for(sighting, weapon));
    Vec2 goal = goal_for(flight_seconds_);
    if (const auto* wind = world.mode_part<Wind>()) {
        goal.x -= wind->at(goal.y / corner.y) * lead_for(sighting, weapon); // The burst will drift.
    }
    if (choice.blocked_at && distance(*choice.blocked_at, goal) > weapon.blast.radius) {
        return Deed::give_up;
    }
    pointer_ = move_toward(pointer_, goal, skill_.pointer_speed * tick_seconds);
    const bool settled = distance(pointer_, goal) < close_enough + weapon.forgives &&
                         std::abs(guess - flight_seconds_) < 0.1F;
    if (settled && world.tick >= next_click_ && is_worth_the_special(world, choice)) {
        return Deed::special;
    }
    const bool was_holding = plan_->is_holding;
    const bool fires =
        was_holding
            ? best_turret(world, player_, pointer_, Firing::by_holding).refusal == Refusal::none
            : settled && world.tick >= next_click_ && choice.refusal == Refusal::none;
    if (fires) {
        expect_hits(world, choice, weapon);
        holds_until_ =
            weapon.until_release
                ? world.tick + 1 +
                      to_ticks(choice.seconds + error() * skill_.lead_error * skill_.reaction)
                : 0;
        plan_->is_holding = weapon.repeat > 0 && weapon.repeat < 1 / skill_.clicks;
        plan_->slip = was_holding ? plan_->slip * steadying : plan_->slip;
    }
    return was_holding ? Deed::hold : fires ? Deed::click : Deed::nothing;
}

/// Whether to use the special now. If so, briefly claims every threat that the special may reach.
bool Bot::is_worth_the_special(const World& world, const TurretChoice& choice) {
    const auto* special = world.mode_part<Special>();
    const std::optional<Turns>& turns = world.play_state().turns;
    if (special == nullptr || special->charge_of(turns ? turns->player : player_) < 1) {
        return false;
    }
    const std::optional<float> reach = reach_of_special(world);
    std::vector<Claim> crowd;
    bool has_boss = false;
    world.entities.each_in_order<Hitbox>([&](Entity entity, const Hitbox&) {
        const auto other = sight(world, entity);
        if (other && (!reach || distance(other->position, pointer_) <= *reach + other->radius)) {
            crowd.push_back({entity, 1, world.tick + to_ticks(seconds_to_doubt)});
            has_boss = has_boss || world.entities.has<Boss>(entity);
        }
    });
    if (std::ssize(crowd) < skill_.crowd && !has_boss &&
        (crowd.empty() || choice.refusal < Refusal::empty)) {
        return false;
    }
    claims_.insert(claims_.end(), crowd.begin(), crowd.end());
    return true;
}

/// Claims a hit on the planned threat, and on any other that will fly into the same blast or line.
void Bot::expect_hits(const World& world, const TurretChoice& choice, const Weapon& weapon) {
    const Blast& blast = weapon.blast;
    const float opens = choice.seconds * (weapon.homes ? detour : 1) + blast.grow + weapon.lies_for;
    claims_.push_back(
        {plan_->entity, blast.damage, world.tick + to_ticks(opens + seconds_to_doubt)});
    const Vec2 muzzle = next_muzzle(world, choice.turret, pointer_).tip;
    world.entities.each<Hitbox>([&](Entity entity, const Hitbox&) {
        const auto other = entity != plan_->entity ? sight(world, entity) : std::nullopt;
        if (!other || other->shielded || other->dodges) {
            return;
        }
        if (weapon.line_hits > 1 &&
            first_touch(muzzle, pointer_,
                        {other->after(choice.seconds), other->radius + weapon.line_margin})) {
            claims_.push_back(
                {entity, weapon.line_damage, world.tick + to_ticks(opens + seconds_to_doubt)});
        }
        const Circle sure{pointer_, blast.radius * sure_share + other->radius};
        if (const auto share =
                first_touch(other->after(opens), other->after(opens + blast.linger), sure)) {
            const float due = opens + *share * blast.linger + seconds_to_doubt;
            claims_.push_back({entity, blast.damage, world.tick + to_ticks(due)});
        }
    });
}

/// A random error, bell-shaped around 0, with a standard deviation of 1.
float Bot::error() {
    float sum = 0;
    for (int draw = 0; draw < 3; ++draw) {
        sum += random_.between(-1, 1);
    }
    return sum;
}

} // namespace flakfall
