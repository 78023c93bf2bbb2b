#include "app/screens/settings/import_screen.hpp"

#include "app/profile_file.hpp"
#include "core/utf8.hpp"
#include "platform/files/native_files.hpp"
#include "play/game_choice.hpp"
#include "ui/table_row.hpp"
#include "ui/widgets.hpp"
#include "view/lettering.hpp"

#include <fmt/format.h>

namespace flakfall::app {

ImportScreen::ImportScreen(ui::UiContext& ui, Navigator& screens, Profile& profile)
    : MenuScreen(ui, screens, "IMPORT PROFILE", {170, 960, 42, 9}), profile_(profile) {
    std::vector<std::filesystem::path> files = platform::list_folder(profile_.exports_folder);
    std::erase_if(files, std::not_fn(is_profile_file));
    std::ranges::sort(files, std::greater{}, platform::time_written);
    std::vector<ui::MenuItem> column;
    for (const std::filesystem::path& file : files) {
        const std::string name = to_utf8(file.filename());
        column.push_back({.label = name,
                          .choose =
                              [this, file] {
                                  screens_.pop();
                                  import_profile_and_tell(ui_, screens_, profile_, file);
                              },
                          .paint = ui::table_row(ui_, {{name, 0.03F, 0.94F}})});
    }
    has_files_ = !column.empty();
    menu_.replace(std::move(column), {back_item()});
}

void ImportScreen::draw_body(DrawList& list) {
    if (has_files_) {
        ui::draw_subheading(list, ui_, "Choose a profile, or drop one on this window.",
                            colors().muted);
        return;
    }
    list.add(Label{"No profiles found",
                   {overlay_middle, 270},
                   view::figure_style,
                   colors().text,
                   Align::centre});
    view::add_paragraph(list, ui_.measure,
                        {fmt::format("Drop a {} file on this window, or put one in {}",
                                     profile_extension, to_utf8(profile_.exports_folder)),
                         {overlay_middle, 320},
                         view::body_style,
                         colors().muted},
                        900);
}

void export_profile_and_tell(ui::UiContext& ui, ScreenStack& screens, Profile& profile) try {
    screens.save();
    ProfileExport exported = export_profile(profile);
    ui.notices.add_all(std::move(exported.problems));
    const std::string stem = "flakfall-" + write_date(date_at(play::seconds_since_1970()));
    if (ui.host.download) {
        ui.host.download(fmt::format("{}{}", stem, profile_extension), exported.bytes);
        ui.notices.add_news("Your profile is being downloaded.");
        return;
    }
    std::filesystem::path file =
        profile.exports_folder / fmt::format("{}{}", stem, profile_extension);
    for (int number = 2; std::filesystem::exists(file); ++number) {
        file.replace_filename(fmt::format("{}-{}{}", stem, number, profile_extension));
    }
    platform::replace_file(file, exported.bytes);
    ui.notices.add_news(fmt::format("Your profile is exported to {}", to_utf8(file)));
} catch (const std::runtime_error& error) {
    ui.notices.add_problem(fmt::format(
        "Your profile was not exported: {}. Check the folder's permissions and free space.",
        error.what()));
}

void import_profile_and_tell(ui::UiContext& ui, ScreenStack& screens, Profile& profile,
                             const std::filesystem::path& file) try {
    if (screens.holds_a_run()) {
        ui.notices.add_problem("A profile can bring mods, which would spoil this run. Save and "
                               "leave, then import it.");
        return;
    }
    ProfileImport imported = import_profile(profile, file);
    profile.mods_have_changed = true;
    screens.reload();
    ui.notices.add_news(describe_import(imported));
    ui.notices.add_all(std::move(imported.problems));
} catch (const std::runtime_error& error) {
    ui.notices.add_problem(error.what());
}

} // namespace flakfall::app
