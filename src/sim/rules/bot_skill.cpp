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
        setting<&BotSkill::field_width>(
            "field_width", accepts::length(),
            "For which its speed and error are given; they scale with any other."),
        setting<&BotSkill::reading>("reading", accepts::seconds(),
                                    "How long it looks at the offers."),
        setting<&BotSkill::crowd>(
            "crowd", {"threats", 1, 1000},
            "It saves its special for this many within its reach, a boss, or empty turrets."),
        setting<&BotSkill::blind>("blind", {}, "It clicks anywhere in the sky, without looking."),
        setting<&BotSkill::sweep>(
            "sweep", accepts::seconds(),
            "If blind, it holds the trigger instead, and crosses the sky in this long."),
        setting<&BotSkill::likes>("likes", {"weight", 0, 1e9, "upgrade"},
                                  "How likely it is to pick an offer; 0 is never."),
        setting<&BotSkill::likes_others>("likes_others", accepts::weight(),
                                         "The same for every upgrade not named there."),
        setting<&BotSkill::builds>("builds", {},
                                   "It takes the card that best serves an evolution or a family, "
                                   "and rerolls if none does."),
        setting<&BotSkill::mends_from>("mends_from", {"sites", 0, 100},
                                       "It buys a repair that would give back at least this much."),
    };
    return fields;
}

} // namespace flakfall
