#include "sim/rules/bot_skill.hpp"

#include "core/accepts.hpp"

namespace flakfall {

template <>
const Fields& fields_of<BotSkill>() {
    static const Fields fields{
        setting<&BotSkill::reaction>("reaction", accepts::seconds(),
                                     "From choosing a threat to moving the pointer."),
        setting<&BotSkill::pointer_speed>(
            "pointer_speed", required({"units a second", 1, 1'000'000}), "Its fastest."),
        setting<&BotSkill::aim_error>("aim_error", accepts::length(),
                                      "The typical miss, on each axis."),
        setting<&BotSkill::lead_error>("lead_error", accepts::share(),
                                       "The typical misjudgement of how far a threat will get."),
        setting<&BotSkill::clicks>("clicks", required({"a second", 0.01, 60}), "Its fastest."),
    };
    return fields;
}

} // namespace flakfall
