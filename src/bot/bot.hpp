#pragma once

#include "bot/sighting.hpp"
#include "bot/weapon.hpp"
#include "core/random.hpp"
#include "sim/actions/fire.hpp"
#include "sim/components/blast.hpp"
#include "sim/rules/bot_skill.hpp"

namespace flakfall {

/// Plays as a person does, one threat at a time: notices the threat, moves the pointer ahead of it,
/// and clicks. A bot acts only through `PlayerInput`.
class Bot {
public:
    /// With a partner, the bot defends its own half of the field.
    Bot(const BotSkill& skill, const World& world, int player = 0);

    /// The bot's input for the next tick. Call once before each step.
    PlayerInput play(const World& world);

private:
    struct Plan {
        Entity entity{};
        int wait_ticks = 0;
        Vec2 slip{};
        float lead = 1;
        /// The bot has fired, and holds the trigger while it tracks the threat.
        bool is_holding = false;
        int held_ticks = 0;
    };

    /// A hit that the bot expects from a shot already fired.
    struct Claim {
        Entity entity;
        int damage;
        std::int64_t until;
    };

    enum class Deed { nothing, click, hold, special, give_up };

    Deed click_blindly(const World& world);
    Deed sweep(const World& world);
    Deed hunt(const World& world);
    void search(const World& world);
    bool is_dealt_with(const Sighting& sighting) const;
    bool can_wait_for(const World& world, const Sighting& sighting, int in_sight) const;
    std::optional<Plan> choose(const World& world);
    Deed pursue(const World& world, const Sighting& sighting);
    bool is_worth_the_special(const World& world, const TurretChoice& choice);
    void expect_hits(const World& world, const TurretChoice& choice, const Weapon& weapon);
    float error();

    BotSkill skill_;
    int player_;
    Random random_;
    Vec2 pointer_;
    float flight_seconds_ = 0; ///< The flight time to the last aim, plus the lead.
    std::optional<Plan> plan_;
    std::vector<Claim> claims_;
    std::int64_t next_click_ = 0;
    std::int64_t holds_until_ = 0; ///< The tick at which to release a shot that waits for that.
    bool searches_right_ = true;
};

} // namespace flakfall
