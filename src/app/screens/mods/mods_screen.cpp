#include "app/screens/mods/mods_screen.hpp"

#include "app/screens/mods/mod_details.hpp"
#include "app/screens/question_screen.hpp"
#include "core/utf8.hpp"
#include "mods/starter_mod.hpp"
#include "platform/error.hpp"
#include "ui/widgets/settings.hpp"

#include <algorithm>
#include <utility>

namespace flakfall::app {

ModsScreen::ModsScreen(ui::UiContext& ui, Navigator& screens, Profile& profile,
                       const std::string& selected)
    : PageScreen(ui, screens), profile_(profile),
      choices_({}, profile_.settings()), names_{selected} {
    list_again();
}

void ModsScreen::list_again() {
    const std::string selected = selected_ < names_.size() ? names_[selected_] : "";
    choices_ = profile_.mods.choices(profile_.listed_mods, profile_.settings());
    names_ = choices_.files();
    const auto found = std::ranges::find(names_, selected);
    select(found != names_.end() ? static_cast<std::size_t>(found - names_.begin()) : selected_);
}

void ModsScreen::select(std::size_t row) {
    selected_ = std::min(row, std::max<std::size_t>(names_.size(), 1) - 1);
}

mods::ListedMod ModsScreen::mod_at(std::size_t row) const {
    const auto found = std::ranges::find(profile_.listed_mods, names_[row], &mods::ListedMod::name);
    return found != profile_.listed_mods.end()
               ? *found
               : mods::ListedMod{.name = names_[row], .title = names_[row]};
}

void ModsScreen::change_choices(const std::function<void(mods::ModChoices&)>& edit) {
    profile_.mods.change_choices(profile_.listed_mods, profile_.preferences, edit);
    profile_.mods_have_changed = true;
    list_again();
}

void ModsScreen::toggle(std::size_t row) {
    select(row);
    const std::string file = names_[selected_];
    change_choices(
        [&](mods::ModChoices& choices) { choices.switch_mod(file, !choices.is_on(file)); });
}

void ModsScreen::move(int direction) {
    change_choices([&](mods::ModChoices& choices) { choices.move(names_[selected_], direction); });
}

void ModsScreen::make_new() try {
    const std::string name = profile_.mods.free_name("my-mod", "");
    const std::filesystem::path file = mods::start_mod(profile_.mods, name);
    change_choices([&](mods::ModChoices& choices) { choices.put_last(name); });
    select(names_.size());
    ui_.notices.add_news(
        {"Open {file} in a text editor. The game shows each change as you save it."_t,
         {{"file", to_utf8(file)}}});
    open_folder(file.parent_path());
} catch (const platform::PlatformError& error) {
    ui_.notices.add_problem(error);
}

void ModsScreen::open_folder(const std::filesystem::path& folder) try {
    profile_.mods.make();
    const text::Arguments place{{"folder", to_utf8(folder)}};
    if (!ui_.host.open_folder(folder)) {
        ui_.notices.add_problem(
            {"No file manager could be started. Open {folder} yourself."_t, place});
    } else if (folder == profile_.mods.path()) {
        // The path is shown too, as a desktop without a file manager still reports success.
        ui_.notices.add_news({"Your mods are in {folder}"_t, place});
    }
} catch (const platform::PlatformError& error) {
    ui_.notices.add_problem(error);
}

void ModsScreen::ask_to_remove() {
    screens_.open<QuestionScreen>(
        ui_, screens_,
        QuestionScreen::Words{
            "Remove this mod?"_t,
            {"{mod} will be deleted from this browser."_t, {{"mod", names_[selected_]}}},
            "Keep it|the mod"_t,
            "Remove"_t},
        [this, name = names_[selected_]] {
            std::error_code error;
            std::filesystem::remove(profile_.mods.path() / to_path(name), error);
            profile_.mods_have_changed = true;
            screens_.pop();
        });
}

void ModsScreen::update(double /*seconds*/) {
    ui_.notices.drop_warnings();
    list_again();
}

std::vector<ui::Button> ModsScreen::footer(const text::Translator& say) {
    const auto if_selected = [&](const ui::Action& press) {
        return names_.empty() ? nullptr : press;
    };
    const auto mover = [&](int direction) {
        return !names_.empty() && choices_.can_move(names_[selected_], direction)
                   ? [this, direction] { move(direction); }
                   : ui::Action{};
    };
    const auto open_details = [this] {
        screens_.open<ModDetailsScreen>(ui_, screens_, profile_.mods, mod_at(selected_));
    };
    const bool has_files = ui_.host.shows_files;
    return {has_files ? ui::Button{say("New mod"_t), [this] { make_new(); }, {"key:N", "pad:y"}}
                      : ui::Button{say("Add a mod"_t), ui_.host.ask_for_file, {"key:N"}},
            has_files ? ui::Button{say("Folder"_t),
                                   [this] { open_folder(profile_.mods.path()); },
                                   {"key:O", "pad:back"}}
                      : ui::Button{say("Remove"_t),
                                   if_selected([this] { ask_to_remove(); }),
                                   {"key:Delete", "pad:y"}},
            {say("Details"_t), if_selected(open_details), {"key:I", "pad:x"}},
            {say("Earlier"_t), mover(-1), {"key:Q", "pad:leftshoulder"}},
            {say("Later"_t), mover(1), {"key:E", "pad:rightshoulder"}},
            back_button()};
}

/// A click on the row selects its mod, and a click on the switch also toggles it.
ui::Widget ModsScreen::mod_row(std::size_t row, const text::Translator& say) {
    const mods::ListedMod mod = mod_at(row);
    const Color mark = mod.problems.empty()                   ? Color{}.faded(0)
                       : mod.state == mods::ModState::skipped ? colors().danger
                                                              : colors().warning;
    return ui::setting_row(
               colors(), mod.title, ui::line(summary_of(mod, say), {14}, colors().muted).cut_to(1),
               ui::on_off_switch(ui_, choices_.is_on(mod.name))
                   .named("switch " + mod.name)
                   .repeats()
                   .on_press([this, row] { toggle(row); }, &InterfaceSounds::menu_toggle))
        .height(59)
        .named(mod.name)
        .choice(row == selected_, [this, row] { select(row); })
        .painted([mark](const ui::Canvas& canvas) {
            ui::button_face(canvas);
            canvas.list.add(Panel{{canvas.box.corner, {6, canvas.box.size.y}}, mark});
        });
}

ui::Widget ModsScreen::describe(const text::Translator& say) {
    ui::Page page{.heading = say("Mods"_t), .footer = footer(say)};
    if (names_.empty()) {
        page.body = ui::empty_list(
            colors(), say("No mods yet"_t),
            say(ui_.host.shows_files
                    ? "Drop one on this window, make a new one, or put one in {folder}"_t
                    : "Drop a .zip or .toml file on the game, or choose Add a mod."_t,
                {{"folder", to_utf8(profile_.mods.path())}}));
        return ui::page(ui_, std::move(page));
    }
    std::vector<ui::Widget> rows;
    while (rows.size() < names_.size()) {
        rows.push_back(mod_row(rows.size(), say));
    }
    page.subheading = ui::subheading(
        say("Where two mods disagree, the later one wins. Drop a mod on the game to add it."_t),
        colors().muted);
    page.body =
        ui::row(ui::list(colors(), std::move(rows)).width(700),
                mod_card(ui_, profile_.mods, mod_at(selected_)).width(470))
            .gap(30)
            .on_key(
                ui::confirm_key, [this] { toggle(selected_); }, &InterfaceSounds::menu_toggle);
    return ui::page(ui_, std::move(page));
}

} // namespace flakfall::app
