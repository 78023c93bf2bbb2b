#include "app/profile_file.hpp"
#include "cli/commands.hpp"
#include "core/utf8.hpp"
#include "platform/files/paths.hpp"
#include "platform/os/console.hpp"

#include <fmt/format.h>

namespace flakfall::cli {
namespace {

struct StoredProfile {
    storage::Preferences preferences{platform::user_settings_folder()};
    storage::Records records{platform::user_data_folder()};
    mods::ModsFolder mods{platform::user_data_folder()};

    app::Profile parts() { return {preferences, records, mods}; }

    /// Prints `problems` and the stored files' own messages, and gives the exit status.
    int report(const std::vector<std::string>& problems) {
        for (const auto& messages :
             {preferences.take_messages(), records.take_messages(), problems}) {
            for (const std::string& message : messages) {
                platform::print_error(fmt::format("flakfall: {}\n", message));
            }
        }
        return problems.empty() ? exit_success : exit_bad_content;
    }
};

} // namespace

int run_export(const Options& options) {
    const std::filesystem::path& file = options.profile_file;
    if (!app::is_profile_file(file)) {
        throw UsageError(
            fmt::format("{} does not end in {}, so the game would not open it. Give another name.",
                        to_utf8(file), app::profile_extension));
    }
    platform::refuse_other_kind(file, "PK", "a Flakfall profile");
    StoredProfile profile;
    const app::ProfileExport exported = app::export_profile(profile.parts());
    platform::replace_file(file, exported.bytes);
    platform::print_output(
        fmt::format("Wrote {}\nTo import it, drop it on the game.\n", to_utf8(file)));
    return profile.report(exported.problems);
}

int run_import(const Options& options) {
    StoredProfile profile;
    const app::ProfileImport imported = app::import_profile(profile.parts(), options.profile_file);
    platform::print_output(app::describe_import(imported) + '\n');
    return profile.report(imported.problems);
}

} // namespace flakfall::cli
