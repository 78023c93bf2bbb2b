#include "content/input_script.hpp"

#include <fmt/format.h>

#include <array>
#include <sstream>

namespace flakfall {
namespace {

using Action = InputScript::Action;

constexpr double furthest = 100'000;
constexpr double last_tick = 1e12;

/// A pick that a script writes as a verb and a number.
struct NumberedPick {
    std::string_view verb;
    Pick::Kind kind;
    std::string_view meaning;
    std::size_t most;
};

constexpr std::array numbered_picks{
    NumberedPick{"buy", Pick::Kind::buy, "a ware", most_wares},
    NumberedPick{"purchase", Pick::Kind::purchase, "an offer", most_offers},
    NumberedPick{"reserve", Pick::Kind::reserve, "an offer", most_offers},
    NumberedPick{"banish", Pick::Kind::banish, "an offer", most_offers},
    NumberedPick{"sell", Pick::Kind::sell, "a slot", most_slots},
    NumberedPick{"improve", Pick::Kind::improve, "a city", most_jobs},
    NumberedPick{"travel", Pick::Kind::travel, "a place", most_destinations},
    NumberedPick{"attack", Pick::Kind::attack, "an attack", 2},
};

/// Parses one line of a script, word by word. Only the line's first problem is reported.
class LineParser {
public:
    LineParser(Location place, std::string_view line, Problems& problems)
        : place_(std::move(place)), line_(line.substr(0, line.find('#'))), problems_(problems) {}

    std::optional<Action> parse(const Rules& rules) {
        if (at_end()) {
            return std::nullopt;
        }
        Action action;
        action.tick = static_cast<std::int64_t>(number("a tick", 0, last_tick, true));
        std::string_view verb = word();
        if (verb == "p1" || verb == "p2") {
            action.player = verb == "p2" ? 1 : 0;
            verb = word();
        }
        parse_action(verb, rules, action);
        if (!at_end()) {
            fail(fmt::format("\"{}\" is left over", excerpt(word())),
                 "Write one action a line. A comment starts with #.");
        }
        return failed_ ? std::nullopt : std::optional{action};
    }

private:
    void parse_action(std::string_view verb, const Rules& rules, Action& action) {
        if (verb == "aim") {
            action.point = point();
        } else if (verb == "fire") {
            action.kind = Action::Kind::fire;
            action.turret =
                at_end() ? 0 : static_cast<int>(number("a turret", 1, most_turrets, true));
        } else if (verb == "hold" || verb == "release") {
            action.kind = verb == "hold" ? Action::Kind::hold : Action::Kind::release;
        } else if (verb == "special") {
            action.kind = Action::Kind::special;
        } else if (verb == "pick") {
            action.kind = Action::Kind::pick;
            const int card = static_cast<int>(number("an offer", 0, 9, true));
            action.pick = card > 0 ? Pick::take(card) : Pick::decline();
        } else if (const auto numbered =
                       std::ranges::find(numbered_picks, verb, &NumberedPick::verb);
                   numbered != numbered_picks.end()) {
            action.kind = Action::Kind::pick;
            action.pick = {numbered->kind,
                           static_cast<int>(number(numbered->meaning, 1,
                                                   static_cast<double>(numbered->most), true))};
        } else if (verb == "reroll") {
            action.kind = Action::Kind::pick;
            action.pick = Pick::reroll();
        } else if (verb == "spawn") {
            action.kind = Action::Kind::spawn;
            action.prefab = prefab(rules);
            action.point = point();
        } else {
            Words verbs{"aim", "fire", "hold", "release", "special", "pick", "reroll", "spawn"};
            std::ranges::transform(numbered_picks, std::back_inserter(verbs), &NumberedPick::verb);
            fail(fmt::format("unknown action \"{}\"", excerpt(verb)), suggest(verb, verbs));
        }
    }

    bool at_end() const { return line_.find_first_not_of(" \t", next_) == std::string_view::npos; }

    std::string_view word() {
        const std::size_t first = std::min(line_.find_first_not_of(" \t", next_), line_.size());
        next_ = std::min(line_.find_first_of(" \t", first), line_.size());
        place_.column = static_cast<int>(first) + 1;
        return line_.substr(first, next_ - first);
    }

    double number(std::string_view meaning, double least, double most, bool whole) {
        const std::string_view text = word();
        std::istringstream stream{std::string{text}};
        stream.imbue(std::locale::classic());
        double value = 0;
        if (stream >> value && stream.eof() && value >= least && value <= most &&
            (!whole || value == std::floor(value))) {
            return value;
        }
        fail(text.empty() ? fmt::format("the line ends before {}", meaning)
                          : fmt::format("\"{}\" is not {}", excerpt(text), meaning),
             fmt::format("Expected a {}number from {} to {}.", whole ? "whole " : "", least, most));
        return least;
    }

    Vec2 point() {
        const double x = number("an x position", -furthest, furthest, false);
        const double y = number("a y position", -furthest, furthest, false);
        return {static_cast<float>(x), static_cast<float>(y)};
    }

    Name prefab(const Rules& rules) {
        const std::string_view text = word();
        if (find_named(rules.prefabs, Name{text}) == nullptr) {
            Words known;
            for (const Blueprint& blueprint : rules.prefabs) {
                known.push_back(rules.names.spell(blueprint.name));
            }
            fail(fmt::format("there is no prefab named \"{}\"", excerpt(text)),
                 suggest(text, known));
        }
        return Name{text};
    }

    void fail(std::string what, std::string fix) {
        if (!std::exchange(failed_, true)) {
            problems_.error(place_, std::move(what), std::move(fix));
        }
    }

    Location place_;
    std::string_view line_;
    Problems& problems_;
    std::size_t next_ = 0;
    bool failed_ = false;
};

} // namespace

std::string script_action(Pick pick) {
    const auto numbered = std::ranges::find(numbered_picks, pick.kind, &NumberedPick::kind);
    return pick.kind == Pick::Kind::none ? ""
           : pick.kind == Pick::Kind::reroll
               ? "reroll"
               : fmt::format("{} {}", numbered != numbered_picks.end() ? numbered->verb : "pick",
                             pick.number);
}

InputScript InputScript::parse(const std::shared_ptr<const Source>& source, const Rules& rules,
                               Problems& problems) {
    InputScript script;
    std::istringstream lines{source->text};
    int number = 0;
    for (std::string line; std::getline(lines, line);) {
        if (const auto action = LineParser{{source, ++number}, line, problems}.parse(rules)) {
            script.actions_.push_back(*action);
        }
    }
    std::ranges::stable_sort(script.actions_, {}, &Action::tick);
    return script;
}

bool InputScript::will_choose(const World& world) const {
    const PlayState& state = world.play_state();
    return std::any_of(std::ranges::lower_bound(actions_, world.tick, {}, &Action::tick),
                       actions_.end(), [&](const Action& action) {
                           return action.kind == Action::Kind::pick &&
                                  (action.pick.kind == Pick::Kind::travel) !=
                                      state.destinations.empty() &&
                                  (action.pick.kind == Pick::Kind::attack) == state.offers_attacks;
                       });
}

void InputScript::play(std::int64_t tick, Input& input, std::vector<Command>& commands) const {
    for (auto action = std::ranges::lower_bound(actions_, tick, {}, &Action::tick);
         action != actions_.end() && action->tick == tick; ++action) {
        PlayerInput& player = input.players[static_cast<std::size_t>(action->player)];
        switch (action->kind) {
        case Action::Kind::aim: player.aim_at(action->point); break;
        case Action::Kind::hold: player.held = true; break;
        case Action::Kind::release: player.held = false; break;
        case Action::Kind::special: player.special = true; break;
        case Action::Kind::pick: player.pick = action->pick; break;
        case Action::Kind::spawn:
            commands.emplace_back(SpawnCommand{action->prefab, action->point});
            break;
        case Action::Kind::fire:
            if (action->turret == 0) {
                player.best_turret = true;
            } else {
                player.fire_turret(action->turret);
            }
            break;
        }
    }
}

} // namespace flakfall
