#pragma once

#include "sim/input.hpp"
#include "sim/rules/component_type.hpp"

namespace flakfall {

struct Special {
    static constexpr std::string_view default_title = "Special";

    float recharge = 0;
    bool starts_charged = true;
    Name title{default_title};
    Name second_title{};
    SmallList<float, most_players> charge{}; ///< Each player's, from 0 to 1.

    Name title_for(int player) const { return player == 1 && second_title ? second_title : title; }

    float charge_of(int player) const {
        const auto place = static_cast<std::size_t>(player);
        return place < charge.size() ? charge[place] : starts_charged ? 1.0F : 0.0F;
    }
};

ComponentType special_component();

} // namespace flakfall
