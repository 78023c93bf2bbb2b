#include "cli/commands.hpp"
#include "content/files/layer.hpp"
#include "core/utf8.hpp"
#include "mods/starter_mod.hpp"
#include "platform/files/paths.hpp"
#include "platform/os/console.hpp"

#include <fmt/format.h>

namespace flakfall::cli {

int run_new_mod(const Options& options) {
    const std::filesystem::path name = to_path(options.mod_name);
    if (name.empty() || options.mod_name.find_first_of("/\\:*?\"<>|") != std::string::npos ||
        is_litter(name) || is_paperwork(name)) {
        throw UsageError(fmt::format(
            "\"{}\" cannot be a mod's name. Give a plain name, such as my-mod.", options.mod_name));
    }
    const std::filesystem::path file =
        mods::start_mod(mods::ModsFolder{platform::user_data_folder()}, name);
    platform::print_output(fmt::format(
        "Wrote {}\nThe game loads it by itself, and shows each change as you save it.\n",
        to_utf8(file)));
    return exit_success;
}

} // namespace flakfall::cli
