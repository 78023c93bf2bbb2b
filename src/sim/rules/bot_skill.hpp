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
    Weights likes{};
    float likes_others = 1;
};

template <>
const Fields& fields_of<BotSkill>();

} // namespace flakfall
