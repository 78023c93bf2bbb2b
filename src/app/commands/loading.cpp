#include "app/commands/loading.hpp"

#include "platform/media_checker.hpp"

#include <fmt/format.h>

namespace flakfall {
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

} // namespace

std::shared_ptr<const Content> load_headless(const DataSources& sources, Problems& problems) {
    Speaker speaker{Speaker::Output::none};
    MediaChecker checker{speaker};
    std::shared_ptr<const Content> content = load_content(sources, std::ref(checker), problems);
    fmt::print(stderr, "{}", problems.describe());
    return content;
}

Setup chosen_setup(const Content& content, const GameOptions& game) {
    const Rules& rules = *content.rules;
    const Setup setup{game.mode.empty() ? content.defaults.mode
                                        : choose(content, rules.modes, "mode", game.mode).name,
                      game.seed.value_or(Setup{}.seed),
                      game.difficulty.empty()
                          ? content.defaults.difficulty
                          : choose(content, rules.difficulties, "difficulty", game.difficulty).name,
                      game.wave.value_or(Setup{}.wave), game.players};
    if (setup.players > 1 &&
        find_named(rules.modes, setup.mode)->director.find<Rounds>() == nullptr) {
        throw UsageError(fmt::format("the mode \"{}\" is for one player. Two can take turns in a "
                                     "mode with rounds, such as classic.",
                                     rules.names.spell(setup.mode)));
    }
    return setup;
}

const BotSkill* chosen_bot(const Content& content, const GameOptions& game) {
    return game.bot.empty() ? nullptr : &choose(content, content.bots, "bot", game.bot);
}

} // namespace flakfall
