#pragma once

#include "replay/replay.hpp"
#include "sim/rules/rules.hpp"
#include "text/translator.hpp"

#include <string>

namespace flakfall::app {

// Scores and replays store the names of things. If the data no longer has the thing, as when its
// mod is off, the name is shown as it was stored.

template <typename Things>
std::string title_among(const Things& things, const std::string& name,
                        const text::Translator& say) {
    const auto* thing = find_named(things, Name{name});
    return thing != nullptr ? say(thing->title) : name;
}

inline std::string title_of_mode(const Rules& rules, const std::string& name,
                                 const text::Translator& say) {
    const ModeRules* mode = find_named(rules.modes, Name{name});
    return mode != nullptr ? say(mode->poster.title) : name;
}

/// A game's label, such as "Siege · Flak · Wave 7", or its mission's title.
inline std::string describe_game(const GameNotes& notes, const Rules& rules,
                                 const text::Translator& say) {
    if (!notes.mission.empty()) {
        return title_among(rules.missions, notes.mission, say);
    }
    return text::side_by_side(
        {title_of_mode(rules, notes.mode, say), notes.players > 1 ? say("2 players"_t) : "",
         title_among(rules.batteries, notes.battery, say),
         title_among(rules.batteries, notes.second_battery, say),
         notes.alert > 0 ? say("Alert {level}"_t, {{"level", notes.alert}}) : "",
         notes.wave > 0 ? say("Wave {wave}"_t, {{"wave", notes.wave}}) : ""});
}

inline std::string describe_points(std::int64_t score, const text::Translator& say) {
    return say("{count} points"_t.or_one("{count} point"), {{"count", score}});
}

} // namespace flakfall::app
