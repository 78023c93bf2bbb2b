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

ImportScreen::ImportScreen(AppContext& app) : MenuScreen(app, "IMPORT PROFILE", {170, 960, 42, 9}) {
    std::vector<std::filesystem::path> files = platform::list_folder(app.exports_folder);
    std::erase_if(files, std::not_fn(is_profile_file));
    std::ranges::sort(files, std::greater{}, platform::time_written);
    std::vector<ui::MenuItem> column;
    for (const std::filesystem::path& file : files) {
        const std::string name = to_utf8(file.filename());
        column.push_back({.label = name,
                          .choose =
                              [&app, file] {
                                  app.screens.pop();
                                  import_profile_and_tell(app, file);
                              },
                          .paint = ui::table_row(app, {{name, 0.03F, 0.94F}})});
    }
    has_files_ = !column.empty();
    menu_.replace(std::move(column), {back_item()});
}

void ImportScreen::open(AppContext& app) {
    if (app.abilities.ask_for_file) {
        app.abilities.ask_for_file();
    } else {
        app.screens.open<ImportScreen>(app);
    }
}

void ImportScreen::draw_body(DrawList& list) {
    if (has_files_) {
        ui::draw_subheading(list, app_, "Choose a profile, or drop one on this window.",
                            colors().muted);
        return;
    }
    list.add(Label{"No profiles found",
                   {overlay_middle, 270},
                   view::figure_style,
                   colors().text,
                   Align::centre});
    view::add_paragraph(list, app_.measure,
                        {fmt::format("Drop a {} file on this window, or put one in {}",
                                     profile_extension, to_utf8(app_.exports_folder)),
                         {overlay_middle, 320},
                         view::body_style,
                         colors().muted},
                        900);
}

void export_profile_and_tell(AppContext& app) try {
    app.screens.save();
    ProfileExport exported = export_profile({app.preferences, app.records, app.mods});
    app.notices.add_all(std::move(exported.problems));
    const std::string stem = "flakfall-" + write_date(date_at(play::seconds_since_1970()));
    if (app.abilities.download) {
        app.abilities.download(fmt::format("{}{}", stem, profile_extension), exported.bytes);
        app.notices.add_news("Your profile is being downloaded.");
        return;
    }
    std::filesystem::path file = app.exports_folder / fmt::format("{}{}", stem, profile_extension);
    for (int number = 2; std::filesystem::exists(file); ++number) {
        file.replace_filename(fmt::format("{}-{}{}", stem, number, profile_extension));
    }
    platform::replace_file(file, exported.bytes);
    app.notices.add_news(fmt::format("Your profile is exported to {}", to_utf8(file)));
} catch (const std::runtime_error& error) {
    app.notices.add_problem(fmt::format(
        "Your profile was not exported: {}. Check the folder's permissions and free space.",
        error.what()));
}

void import_profile_and_tell(AppContext& app, const std::filesystem::path& file) try {
    if (app.screens.holds_a_run()) {
        app.notices.add_problem("A profile can bring mods, which would spoil this run. Save and "
                                "leave, then import it.");
        return;
    }
    const storage::Settings before = app.settings();
    ProfileImport imported = import_profile({app.preferences, app.records, app.mods}, file);
    app.show_changed_saves(before, imported.mods > 0);
    app.notices.add_news(describe_import(imported));
    app.notices.add_all(std::move(imported.problems));
} catch (const std::runtime_error& error) {
    app.notices.add_problem(error.what());
}

} // namespace flakfall::app
