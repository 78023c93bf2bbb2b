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

Name chosen_mode(const Content& content, const GameOptions& game) {
    return game.mode.empty() ? content.defaults.mode
                             : choose(content, content.rules->modes, "mode", game.mode).name;
}

const BotSkill* chosen_bot(const Content& content, const GameOptions& game) {
    return game.bot.empty() ? nullptr : &choose(content, content.bots, "bot", game.bot);
}

} // namespace flakfall
