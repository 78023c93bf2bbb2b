#include "app/screens/settings/import_screen.hpp"

#include "app/profile_file.hpp"
#include "core/utf8.hpp"
#include "platform/files/native_files.hpp"
#include "play/game_choice.hpp"

#include <fmt/format.h>

namespace flakfall::app {

ImportScreen::ImportScreen(ui::UiContext& ui, Navigator& screens, Profile& profile)
    : PageScreen(ui, screens), profile_(profile),
      files_(platform::list_folder(profile.exports_folder)) {
    std::erase_if(files_, std::not_fn(is_profile_file));
    std::ranges::sort(files_, std::greater{}, platform::time_written);
}

ui::Widget ImportScreen::describe(const text::Translator& say) {
    ui::Page page{.heading = say("Import profile"_t), .width = 960, .footer{back_button()}};
    std::vector<ui::Widget> rows;
    for (const std::filesystem::path& file : files_) {
        rows.push_back(
            ui::list_row(ui::row(ui::cell(colors(), to_utf8(file.filename()), 900)), [this, file] {
                screens_.pop();
                import_profile_and_tell(ui_, screens_, profile_, file);
            }));
    }
    if (rows.empty()) {
        page.body =
            ui::empty_list(colors(), say("No profiles found"_t),
                           say("Drop a {ending} file on this window, or put one in {folder}"_t,
                               {{"ending", std::string{profile_extension}},
                                {"folder", to_utf8(profile_.exports_folder)}}));
    } else {
        page.subheading =
            ui::subheading(say("Choose a profile, or drop one on this window."_t), colors().muted);
        page.body = ui::list(colors(), std::move(rows));
    }
    return ui::page(ui_, std::move(page));
}

void export_profile_and_tell(ui::UiContext& ui, ScreenStack& screens, Profile& profile) try {
    screens.save();
    ProfileExport exported = export_profile(profile);
    ui.notices.add_all(std::move(exported.problems));
    const std::string stem = "flakfall-" + write_date(date_at(play::seconds_since_1970()));
    if (ui.host.download) {
        ui.host.download(fmt::format("{}{}", stem, profile_extension), exported.bytes);
        ui.notices.add_news({"Your profile is being downloaded."_t});
        return;
    }
    std::filesystem::path file =
        profile.exports_folder / fmt::format("{}{}", stem, profile_extension);
    for (int number = 2; std::filesystem::exists(file); ++number) {
        file.replace_filename(fmt::format("{}-{}{}", stem, number, profile_extension));
    }
    platform::replace_file(file, exported.bytes);
    ui.notices.add_news({"Your profile is exported to {file}"_t, {{"file", to_utf8(file)}}});
} catch (const std::runtime_error& error) {
    ui.notices.add_problem(
        {"Your profile was not exported: {cause}. Check the folder's permissions and free space."_t,
         {{"cause", ui.translator()(text::message_of(error))}}});
}

void import_profile_and_tell(ui::UiContext& ui, ScreenStack& screens, Profile& profile,
                             const std::filesystem::path& file) try {
    if (screens.holds_a_run()) {
        ui.notices.add_problem(
            {"A profile can bring mods, which would spoil this run. Save and leave, then import it."_t});
        return;
    }
    ProfileImport imported = import_profile(profile, file);
    profile.mods_have_changed = true;
    screens.reload();
    ui.notices.add_news(describe_import(imported));
    ui.notices.add_all(std::move(imported.problems));
} catch (const std::runtime_error& error) {
    ui.notices.add_problem(error);
}

} // namespace flakfall::app
