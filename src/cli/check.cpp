#include "cli/commands.hpp"
#include "cli/loading.hpp"
#include "platform/os/console.hpp"
#include "replay/replay_file.hpp"
#include "replay/write_rules.hpp"

#include <fmt/format.h>

namespace flakfall::cli {

namespace {

/// Warns if a mode's rules are too large to save or record, and returns whether it warned.
bool warn_of_unsavable(const Content& content) {
    const Rules& rules = *content.rules;
    const auto too_large = std::ranges::find_if(rules.modes, [&](const ModeRules& mode) {
        return write_rules(rules, {.mode = mode.name, .difficulty = content.defaults.difficulty})
                   .size() > most_text_mebibytes << 20;
    });
    if (too_large != rules.modes.end()) {
        platform::print_error(fmt::format(
            "flakfall: warning: the rules of mode.{} take more than {} MiB, so its games cannot be "
            "saved or recorded\n  Remove prefabs, or split the mod in two.\n",
            rules.names.spell(too_large->name), most_text_mebibytes));
    }
    return too_large != rules.modes.end();
}

} // namespace

int run_check(const Options& options) {
    Problems problems;
    const std::shared_ptr<const Content> content = load_headless(options.data, problems);
    if (!content) {
        platform::print_error(fmt::format("{}.\n", counted(problems.errors(), "error")));
        return exit_bad_content;
    }
    const bool unsavable = warn_of_unsavable(*content);
    platform::print_output(fmt::format("{} in {} and {}.\n",
                                       problems.empty() && !unsavable ? "No problems" : "No errors",
                                       counted(std::ssize(content->rules->prefabs), "prefab"),
                                       counted(std::ssize(content->rules->modes), "mode")));
    return exit_success;
}

} // namespace flakfall::cli
