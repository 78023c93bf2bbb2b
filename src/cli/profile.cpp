#include "app/profile_file.hpp"
#include "cli/commands.hpp"
#include "core/utf8.hpp"
#include "platform/files/paths.hpp"
#include "platform/os/console.hpp"

#include <fmt/format.h>

namespace flakfall {
namespace {

struct StoredProfile {
    Preferences preferences{user_settings_folder()};
    Records records{user_data_folder()};
    ModsFolder mods{user_data_folder()};

    Profile parts() { return {preferences, records, mods}; }

    /// Prints `problems` and the stored files' own messages, and gives the exit status.
    int report(const std::vector<std::string>& problems) {
        for (const auto& messages :
             {preferences.take_messages(), records.take_messages(), problems}) {
            for (const std::string& message : messages) {
                print_error(fmt::format("flakfall: {}\n", message));
            }
        }
        return problems.empty() ? exit_success : exit_bad_content;
    }
};

} // namespace

int run_export(const Options& options) {
    const std::filesystem::path& file = options.profile_file;
    if (!is_profile_file(file)) {
        throw UsageError(
            fmt::format("{} does not end in {}, so the game would not open it. Give another name.",
                        to_utf8(file), profile_extension));
    }
    refuse_other_kind(file, "PK", "a Flakfall profile");
    StoredProfile profile;
    const ProfileExport exported = export_profile(profile.parts());
    replace_file(file, exported.bytes);
    print_output(fmt::format("Wrote {}\nTo import it, drop it on the game.\n", to_utf8(file)));
    return profile.report(exported.problems);
}

int run_import(const Options& options) {
    StoredProfile profile;
    const ProfileImport imported = import_profile(profile.parts(), options.profile_file);
    print_output(describe(imported) + '\n');
    return profile.report(imported.problems);
}

} // namespace flakfall
