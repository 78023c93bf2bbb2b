#include "sim/siege/daily.hpp"

#include "sim/siege/lot.hpp"
#include "sim/world.hpp"

namespace flakfall {

ComponentType daily_component() {
    return describe<Daily>({
        .name = "daily",
        .help = "The date gives the seed, and the seed chooses twists.",
        .fields{setting<&Daily::twists>("twists", {"", 0, 8}, "How many twists each day has.")},
        .scope = Scope::mode,
    });
}

Twists twists_of(const Rules& rules, Name mode, std::uint64_t seed) {
    const ModeRules* played = find_named(rules.modes, mode);
    const Daily* daily = played != nullptr ? played->director.find<Daily>() : nullptr;
    const auto lot = [&](const Twist& twist) { return lot_of(twist.name, seed); };
    const Battery* battery = daily != nullptr ? battery_of(rules, {mode, seed}) : nullptr;
    Twists chosen;
    for (int left = daily != nullptr ? daily->twists : 0; left > 0; --left) {
        const Twist* best = nullptr;
        for (const Twist& twist : rules.twists) {
            const bool kind_is_free =
                std::ranges::find(chosen, twist.kind, &Twist::kind) == chosen.end();
            const bool suits =
                battery == nullptr || std::ranges::count(twist.not_with, battery->name) == 0;
            if (kind_is_free && suits && (best == nullptr || lot(twist) > lot(*best))) {
                best = &twist;
            }
        }
        if (best != nullptr) {
            chosen.push_back(best);
        }
    }
    return chosen;
}

} // namespace flakfall
