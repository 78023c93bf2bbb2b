#pragma once

#include "content/files/text_file.hpp"
#include "content/input_script.hpp"
#include "missions/attempt.hpp"
#include "support/loading.hpp"

namespace flakfall {

inline const Content& stock_game() {
    static const std::shared_ptr<const Content> content = load().content;
    return *content;
}

inline missions::PlayableMission playable_in(const Content& content, std::string_view mission) {
    return {content.rules, Name{mission}, content.defaults.difficulty};
}

/// The input of a script, until the script has ended.
inline missions::Attempt attempt_of(const std::string& script) {
    Problems problems;
    const InputScript parsed = InputScript::parse(
        std::make_shared<Source>(Source{"script", script}), *stock_game().rules, problems);
    REQUIRE(problems.empty());
    missions::Attempt attempt;
    Input input = Input::aiming_at({640, 360});
    for (std::int64_t tick = 0; tick < 100 * ticks_per_second; ++tick) {
        input.players[0] = input.players[0].continued();
        std::vector<Command> none;
        parsed.play(tick, input, none);
        attempt.push_back(input.players[0]);
    }
    return attempt;
}

inline missions::Attempt gold_solution(std::string_view mission) {
    return attempt_of(
        read_whole(project_root / "tests/fixtures/solutions" / (std::string{mission} + ".txt")));
}

} // namespace flakfall
