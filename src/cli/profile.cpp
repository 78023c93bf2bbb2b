#include "app/profile_file.hpp"
#include "cli/commands.hpp"
#include "core/utf8.hpp"
#include "platform/files/paths.hpp"
#include "platform/os/console.hpp"

#include <fmt/format.h>

namespace flakfall::cli {
namespace {

app::Profile stored_profile() {
    return {storage::Preferences{platform::user_settings_folder()}, platform::user_data_folder()};
}

/// Prints `problems` and the stored files' own messages, and gives the exit status.
int report_problems(app::Profile& profile, const std::vector<text::Message>& problems) {
    const auto print = [](const text::Message& message) {
        platform::print_error(fmt::format("flakfall: {}\n", text::in_english(message)));
    };
    for (const auto& messages :
         {profile.preferences.take_messages(), profile.records.take_messages()}) {
        for (const text::Message& message : messages) {
            print(message);
        }
    }
    std::ranges::for_each(problems, print);
    return problems.empty() ? exit_success : exit_bad_content;
}

} // namespace

int run_export(const Options& options) {
    const std::filesystem::path& file = options.profile_file;
    if (!app::is_profile_file(file)) {
        throw UsageError(
            fmt::format("{} does not end in {}, so the game would not open it. Give another name.",
                        to_utf8(file), app::profile_extension));
    }
    platform::refuse_other_kind(file, "PK", "a Flakfall profile");
    app::Profile profile = stored_profile();
    const app::ProfileExport exported = app::export_profile(profile);
    platform::replace_file(file, exported.bytes);
    platform::print_output(
        fmt::format("Wrote {}\nTo import it, drop it on the game.\n", to_utf8(file)));
    return report_problems(profile, exported.problems);
}

int run_import(const Options& options) {
    app::Profile profile = stored_profile();
    const app::ProfileImport imported = app::import_profile(profile, options.profile_file);
    platform::print_output(text::in_english(app::describe_import(imported)) + '\n');
    return report_problems(profile, imported.problems);
}

} // namespace flakfall::cli
