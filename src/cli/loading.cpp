#include "cli/loading.hpp"

#include "missions/sharing/shared_mission.hpp"
#include "platform/media/media_checker.hpp"
#include "platform/os/console.hpp"
#include "sim/siege/daily.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace flakfall::cli {
namespace {

template <typename Items>
const auto& choose(const Content& content, const Items& items, std::string_view kind,
                   const std::string& name) {
    if (const auto* found = find_named(items, Name{name})) {
        return *found;
    }
    Words known;
    for (const auto& item : items) {
        known.push_back(content.rules->names.spell(item.name));
    }
    throw UsageError(
        fmt::format("there is no {} named \"{}\". {}", kind, name, suggest(name, known)));
}

/// Warns of each given option that the mode or mission overrides.
void warn_of_overruled(const Content& content, const GameOptions& game,
                       const play::GameChoice& choice) {
    const Setup setup = play::setup_for(choice, *content.rules, content.defaults.difficulty, 0);
    for (const auto& [option, overruled] :
         {std::pair{"--mode",
                    !game.mode.empty() && choice.mission && Name{game.mode} != setup.mode},
          {"--difficulty", choice.difficulty != setup.difficulty},
          {"--seed", game.seed.value_or(setup.seed) != setup.seed},
          {"--wave", game.wave.value_or(setup.wave) != setup.wave},
          {"--battery", choice.battery && choice.battery != setup.battery},
          {"--second-battery", choice.second_battery &&
                                   choice.second_battery != setup.second_battery &&
                                   choice.second_battery != setup.battery},
          {"--alert", choice.alert != setup.alert},
          {"--place", choice.place != setup.place},
          {"--players", game.players != setup.players}}) {
        if (overruled) {
            platform::print_error(
                fmt::format("flakfall: {} is not used, as this {} has its own. Leave it out.\n",
                            option, choice.mission ? "mission" : "mode"));
        }
    }
}

/// The mode itself if it is a daily one, or else its daily counterpart.
Name daily_mode(const Content& content, const ModeRules& mode) {
    if (mode.director.find<Daily>() != nullptr) {
        return mode.name;
    }
    if (mode.name != content.defaults.mode) {
        throw UsageError(
            fmt::format("--date is for a daily game, which \"{}\" is not. Leave out --mode.",
                        content.rules->names.spell(mode.name)));
    }
    return content.defaults.daily;
}

} // namespace

std::shared_ptr<const Content> load_headless(const DataSources& sources, Problems& problems) {
    // Opening a sound device, even a silent one, takes a third of a load that tries no file.
    std::optional<platform::Speaker> speaker;
    std::optional<platform::MediaChecker> checker;
    const auto check = [&](MediaKind kind, const MediaFile& file) {
        if (!checker) {
            checker.emplace(speaker.emplace(platform::Speaker::Output::none));
        }
        return (*checker)(kind, file);
    };
    std::shared_ptr<const Content> content = load_content(sources, check, problems);
    platform::print_error(problems.describe());
    return content;
}

DataSources trusting_stock_media(DataSources sources) {
    sources.trust = StockTrust::media;
    return sources;
}

Playback authors_win(const Content& content, std::string_view code) {
    const missions::SharedMission shared = missions::open_code(content, code);
    if (shared.result.medal == 0) {
        throw missions::ShareError("the win in this code does not win in this version of Flakfall. "
                                   "The mission can still be played, with flakfall play CODE.");
    }
    return Playback{missions::record(shared.playable, shared.win), shared.playable.rules.get()};
}

std::shared_ptr<const text::Language> language_from(const Content& content,
                                                    const std::string& code) {
    std::set<std::string> known{text::Language{}.code};
    for (const auto& language : content.languages) {
        known.insert(language->code);
    }
    if (!code.empty() && !known.contains(code)) {
        throw UsageError(
            fmt::format("there is no language \"{}\". Choose from {}, or add it with --mod.", code,
                        fmt::join(known, ", ")));
    }
    return content.language(code);
}

std::string counted(std::int64_t number, std::string_view noun) {
    return fmt::format("{} {}{}", text::Translator{text::Language{}, NameBook{}}.number(number),
                       noun, number == 1 ? "" : "s");
}

play::GameChoice choice_from(const Content& content, const GameOptions& game) {
    const Rules& rules = *content.rules;
    const auto name_or = [&](const auto& items, std::string_view kind, const std::string& name,
                             Name otherwise) {
        return name.empty() ? otherwise : choose(content, items, kind, name).name;
    };
    play::GameChoice choice{
        .mode = name_or(rules.modes, "mode", game.mode, content.defaults.mode),
        .difficulty =
            name_or(rules.difficulties, "difficulty", game.difficulty, content.defaults.difficulty),
        .players = game.players,
        .mission = name_or(rules.missions, "mission", game.mission, {}),
        .wave = game.wave,
        .seed = game.seed,
        .date = game.date,
        .bot = name_or(content.bots, "bot", game.bot, {}),
        .battery = name_or(rules.batteries, "battery", game.battery, {}),
        .alert = game.alert,
        .place = name_or(rules.places, "place", game.place, {}),
        .second_battery = name_or(rules.batteries, "battery", game.second_battery, {})};

    if (choice.second_battery && game.players < 2) {
        throw UsageError("--second-battery is for two players. Add --players 2.");
    }
    if (game.date) {
        choice.mode = daily_mode(content, *find_named(rules.modes, choice.mode));
    }
    warn_of_overruled(content, game, choice);
    return choice;
}

} // namespace flakfall::cli
