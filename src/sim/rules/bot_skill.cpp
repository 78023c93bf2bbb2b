#include "sim/rules/bot_skill.hpp"

#include "core/accepts.hpp"

namespace flakfall {

template <>
const Fields& fields_of<BotSkill>() {
    static const Fields fields{
        setting<&BotSkill::reaction>("reaction", accepts::seconds(),
                                     "The time from choosing a threat to moving the pointer."),
        setting<&BotSkill::pointer_speed>("pointer_speed",
                                          required({"units a second", 1, 1'000'000}),
                                          "The pointer's top speed."),
        setting<&BotSkill::aim_error>("aim_error", accepts::length(),
                                      "The typical miss, on each axis."),
        setting<&BotSkill::lead_error>("lead_error", accepts::share(),
                                       "The typical misjudgement of how far a threat will get."),
        setting<&BotSkill::clicks>("clicks", required({"a second", 0.01, 60}),
                                   "The fastest that the bot clicks."),
        setting<&BotSkill::field_width>("field_width", accepts::length(),
                                        "The width of field that `pointer_speed` and `aim_error` "
                                        "are given for. They scale with any other width."),
        setting<&BotSkill::reading>("reading", accepts::seconds(),
                                    "How long the bot looks at the cards before it picks."),
        setting<&BotSkill::crowd>("crowd", {"threats", 1, 1000},
                                  "The bot saves its special for this many threats within reach, a "
                                  "boss, or empty turrets."),
        setting<&BotSkill::blind>("blind", {},
                                  "Whether the bot clicks anywhere in the sky, without looking."),
        setting<&BotSkill::sweep>("sweep", accepts::seconds(),
                                  "If above 0, a blind bot holds the trigger instead of clicking, "
                                  "and sweeps across the sky in this time."),
        setting<&BotSkill::likes>("likes", {"weight", 0, 1e9, "upgrade"},
                                  "How likely the bot is to pick each card; 0 is never."),
        setting<&BotSkill::likes_others>(
            "likes_others", accepts::weight(),
            "How likely the bot is to pick a card that `likes` does not name."),
        setting<&BotSkill::builds>("builds", {},
                                   "Whether the bot takes the card that best serves an evolution "
                                   "or a family, and rerolls if none does."),
        setting<&BotSkill::spends>("spends", {}, "Whether the bot spends scrap at all."),
        setting<&BotSkill::whims>("whims", {"", 0, 10},
                                  "How much a bot that `builds` fancies some cards, and others in "
                                  "its next game. An evolution's pull is 3."),
        setting<&BotSkill::dares>("dares", {"percent", 0, 100},
                                  "How often the bot chooses the riskier attack. Below 100, it "
                                  "never does with much damage to mend."),
        setting<&BotSkill::nerve>(
            "nerve", accepts::seconds(),
            "If above 0, the bot waits for a close call: it lets a threat fall to the skyline, or "
            "until it is this long from landing. It allows more time in a crowded sky."),
        setting<&BotSkill::blind_from>("blind_from", {"wave", 1, 100'000},
                                       "The first wave in which a `blind` bot no longer looks."),
        setting<&BotSkill::mends_from>("mends_from", {"sites", 0, 100},
                                       "The bot buys a repair only if it restores at least this "
                                       "much; 1 is the full health of one turret or city."),
    };
    return fields;
}

} // namespace flakfall
