#pragma once

#include "core/field.hpp"

namespace flakfall {

/// The human limits within which a bot plays.
struct BotSkill {
    Name name{};
    float reaction = 0;
    float pointer_speed = 1;
    float aim_error = 0;
    float lead_error = 0;
    float clicks = 1;
    float field_width = 0;
    float reading = 0;
    int crowd = 4;
    bool blind = false;
    float sweep = 0;
    Weights likes{};
    float likes_others = 1;
    bool builds = false;
    float mends_from = 0.5F;
    bool spends = true;
    float whims = 0;
    float dares = 50;
    float nerve = 0;
    int blind_from = 1;
};

template <>
const Fields& fields_of<BotSkill>();

} // namespace flakfall
