#include "app/commands/commands.hpp"
#include "app/commands/loading.hpp"
#include "view/lettering.hpp"

#include <fmt/format.h>

namespace flakfall {

int run_check(const Options& options) {
    Problems problems;
    const std::shared_ptr<const Content> content = load_headless(options.data, problems);
    if (!content) {
        fmt::print(stderr, "{}.\n", counted(problems.errors(), "error", "errors"));
        return exit_bad_content;
    }
    fmt::print("{} in {} and {}.\n", problems.empty() ? "No problems" : "No errors",
               counted(std::ssize(content->rules->prefabs), "prefab", "prefabs"),
               counted(std::ssize(content->rules->modes), "mode", "modes"));
    return exit_success;
}

} // namespace flakfall
