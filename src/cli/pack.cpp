#include "cli/commands.hpp"
#include "cli/loading.hpp"
#include "content/mod_identity.hpp"
#include "core/utf8.hpp"
#include "mods/mods_folder.hpp"
#include "mods/packing.hpp"
#include "platform/files/files.hpp"
#include "platform/files/paths.hpp"
#include "platform/os/console.hpp"

#include <fmt/format.h>

namespace flakfall::cli {

int run_pack(const Options& options) {
    std::filesystem::path path = options.pack.mod;
    if (std::error_code error; !std::filesystem::exists(path, error)) {
        const std::filesystem::path own =
            mods::ModsFolder{platform::user_data_folder()}.path() / path;
        path = std::filesystem::exists(own, error) ? own : path;
    }
    if (is_zip(path)) {
        throw UsageError(
            fmt::format("{} is a zip already. Give a mod's folder or .toml file.", to_utf8(path)));
    }
    if (!options.pack.output.empty() && !is_zip(options.pack.output)) {
        throw UsageError(fmt::format(
            "{} does not end in .zip, so the game would not open it. Give another name.",
            to_utf8(options.pack.output)));
    }
    DataSources sources = options.data;
    sources.mods.push_back(path);
    if (Problems problems; !load_headless(sources, problems)) {
        platform::print_error(
            fmt::format("{}, so no zip is written.\n", counted(problems.errors(), "error")));
        return exit_bad_content;
    }
    const Mod mod = read_mod(path, sources.queries);
    std::filesystem::path zip = options.pack.output;
    if (std::error_code error; zip.empty()) {
        zip = to_path(fmt::format("{}{}.zip",
                                  std::filesystem::equivalent(path, ".", error) ? "../" : "",
                                  without_mod_ending(mod.file_name())));
    }
    platform::refuse_other_kind(zip, "PK", "a zip");
    platform::replace_file(zip, mods::pack_mod(mod));
    platform::print_output(
        fmt::format("Wrote {}\nTo play with it, drop it on the game's window.\n", to_utf8(zip)));
    return exit_success;
}

} // namespace flakfall::cli
