#pragma once

#include "bot/sighting.hpp"
#include "bot/weapon.hpp"
#include "core/random.hpp"
#include "sim/actions/fire.hpp"
#include "sim/components/blast.hpp"
#include "sim/rules/bot_skill.hpp"

namespace flakfall {

/// Plays as a person does, one threat at a time: notices it, moves the pointer ahead of it, and
/// clicks. It has only the ordinary input.
class Bot {
public:
    /// With a partner, it minds its own half of the field.
    Bot(const BotSkill& skill, const World& world, int player = 0);

    /// Call it once before each step.
    PlayerInput play(const World& world);

private:
    struct Plan {
        Entity entity{};
        int wait_ticks = 0;
        Vec2 slip{};
        float lead = 1;
        bool is_holding = false; ///< It has fired, and keeps the trigger down while it follows.
        int held_ticks = 0;
    };

    /// A hit that it expects from a shot already fired.
    struct Claim {
        Entity entity;
        int damage;
        std::int64_t until;
    };

    enum class Deed { nothing, click, hold, special };

    Deed click_blindly(const World& world);
    Deed sweep(const World& world);
    Deed hunt(const World& world);
    bool is_dealt_with(const Sighting& sighting) const;
    std::optional<Plan> choose(const World& world);
    Deed pursue(const World& world, const Sighting& sighting);
    bool is_worth_the_special(const World& world, const TurretChoice& choice);
    void expect_hits(const World& world, const TurretChoice& choice, const Weapon& weapon);
    float error();

    BotSkill skill_;
    int player_;
    Random random_;
    Vec2 pointer_;
    float flight_seconds_ = 0; ///< Of a shot to where it last aimed.
    std::optional<Plan> plan_;
    std::vector<Claim> claims_;
    std::int64_t next_click_ = 0;
};

} // namespace flakfall
