#include "cli/commands.hpp"
#include "cli/loading.hpp"
#include "content/value_text.hpp"
#include "mods/language_file.hpp"
#include "platform/os/console.hpp"

#include <fmt/format.h>

namespace flakfall::cli {

int run_language(const Options& options) {
    if (write_key(options.language) != options.language) {
        throw UsageError(fmt::format(
            "\"{}\" is not a language's code. Give one such as de or pt-BR.", options.language));
    }
    Problems problems;
    const std::shared_ptr<const Content> content = load_headless(options.data, problems);
    if (!content) {
        return exit_bad_content;
    }
    platform::print_output(mods::language_file(*content, options.language));
    return exit_success;
}

} // namespace flakfall::cli
