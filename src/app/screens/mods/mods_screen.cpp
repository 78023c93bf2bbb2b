#include "app/screens/mods/mods_screen.hpp"

#include "app/screens/mods/mod_details.hpp"
#include "app/screens/question_screen.hpp"
#include "core/utf8.hpp"
#include "mods/starter_mod.hpp"
#include "platform/error.hpp"
#include "view/lettering.hpp"

#include <fmt/format.h>

namespace flakfall::app {
namespace {

constexpr std::size_t mod_rows = 7;
constexpr float mod_row_step = 67;
constexpr Rect mod_list_area{ui::page_area.corner, {700, ui::page_area.size.y}};
constexpr Rect mod_details_area{{ui::page_area.right() - 470, ui::page_area.corner.y},
                                {470, ui::page_area.size.y}};

Rect mod_row_box(std::size_t place) {
    return {mod_list_area.corner + Vec2{0, mod_row_step * static_cast<float>(place)},
            {mod_list_area.size.x, mod_row_step - 7}};
}

} // namespace

ModsScreen::ModsScreen(ui::UiContext& ui, Navigator& screens, Profile& profile,
                       const std::string& selected)
    : ui_(ui), screens_(screens), profile_(profile),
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
    first_shown_ =
        std::clamp(std::min(first_shown_, names_.size() - std::min(names_.size(), mod_rows)),
                   selected_ - std::min(selected_, mod_rows - 1), selected_);
}

mods::ListedMod ModsScreen::mod_at(std::size_t row) const {
    const auto found = std::ranges::find(profile_.listed_mods, names_[row], &mods::ListedMod::name);
    return found != profile_.listed_mods.end()
               ? *found
               : mods::ListedMod{.name = names_[row], .title = names_[row]};
}

std::vector<ui::Shortcut> ModsScreen::buttons() {
    const auto when = [](bool possible, std::function<void()> press) {
        return possible ? std::move(press) : nullptr;
    };
    const bool has_one = !names_.empty();
    std::vector<ui::Shortcut> row;
    if (ui_.host.shows_files) {
        row.push_back({"New mod", {"key:N", "pad:y"}, [this] { make_new(); }});
        row.push_back(
            {"Folder", {"key:O", "pad:back"}, [this] { open_folder(profile_.mods.path()); }});
    } else {
        row.push_back({"Add a mod", {"key:N"}, ui_.host.ask_for_file});
        row.push_back(
            {"Remove", {"key:Delete", "pad:y"}, when(has_one, [this] { ask_to_remove(); })});
    }
    row.push_back({"Details", {"key:I", "pad:x"}, when(has_one, [this] {
                       screens_.open<ModDetailsScreen>(ui_, screens_, profile_.mods,
                                                       mod_at(selected_));
                   })});
    row.push_back(
        {"Earlier",
         {"key:Q", "pad:leftshoulder"},
         when(has_one && choices_.can_move(names_[selected_], -1), [this] { move(-1); })});
    row.push_back({"Later",
                   {"key:E", "pad:rightshoulder"},
                   when(has_one && choices_.can_move(names_[selected_], 1), [this] { move(1); })});
    row.push_back({"Back", ui::back_key, [this] { screens_.pop(); }});
    return row;
}

void ModsScreen::change_choices(const std::function<void(mods::ModChoices&)>& edit) {
    profile_.mods.change_choices(profile_.listed_mods, profile_.preferences, edit);
    profile_.mods_have_changed = true;
    list_again();
}

void ModsScreen::toggle() {
    ui_.play(ui_.look().sounds.menu_toggle);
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
    ui_.notices.add_news(fmt::format(
        "Open {} in a text editor. The game shows each change as you save it.", to_utf8(file)));
    open_folder(file.parent_path());
} catch (const platform::PlatformError& error) {
    ui_.notices.add_problem(error.what());
}

void ModsScreen::open_folder(const std::filesystem::path& folder) try {
    profile_.mods.make();
    if (!ui_.host.open_folder(folder)) {
        ui_.notices.add_problem(
            fmt::format("No file manager could be started. Open {} yourself.", to_utf8(folder)));
    } else if (folder == profile_.mods.path()) {
        // The path is shown too, as a desktop without a file manager still reports success.
        ui_.notices.add_news(fmt::format("Your mods are in {}", to_utf8(folder)));
    }
} catch (const platform::PlatformError& error) {
    ui_.notices.add_problem(error.what());
}

void ModsScreen::ask_to_remove() {
    screens_.open<QuestionScreen>(
        ui_, screens_,
        QuestionScreen::Words{
            "REMOVE THIS MOD?",
            fmt::format("{} will be deleted from this browser.", names_[selected_]), "Keep it",
            "Remove"},
        [this, name = names_[selected_]] {
            std::error_code error;
            std::filesystem::remove(profile_.mods.path() / to_path(name), error);
            profile_.mods_have_changed = true;
            screens_.pop();
        });
}

/// A click selects a mod. A click on the mod's switch also toggles it.
void ModsScreen::click(const platform::WindowEvent& event) {
    for (std::size_t row = first_shown_; row < std::min(names_.size(), first_shown_ + mod_rows);
         ++row) {
        const Rect box = mod_row_box(row - first_shown_);
        if (!ui::is_click_on(ui_, event, box)) {
            continue;
        }
        select(row);
        if (ui_.pointer_on(overlay_size).x > box.right() - 130) {
            toggle();
        } else {
            ui_.play(ui_.look().sounds.menu_move);
        }
    }
}

void ModsScreen::handle(const platform::WindowEvent& event) {
    if (ui::handle_shortcuts(ui_, buttons(), event) || names_.empty()) {
        return;
    }
    const ui::Nudge nudge = ui::nudge_in(event);
    if (nudge.down != 0) {
        ui_.play(ui_.look().sounds.menu_move);
        select(nudge.down < 0 ? std::max<std::size_t>(selected_, 1) - 1 : selected_ + 1);
    } else if (ui::confirm_key.is_pressed_in(event)) {
        toggle();
    } else {
        click(event);
    }
}

void ModsScreen::update(double /*seconds*/) {
    ui_.notices.drop_warnings();
    list_again();
}

void ModsScreen::draw_row(DrawList& list, std::size_t row) const {
    const mods::ListedMod mod = mod_at(row);
    const Rect box = mod_row_box(row - first_shown_);
    const bool is_on = choices_.is_on(mod.name);
    const Palette& colors = ui_.look().colors;
    ui::draw_menu_item(list, ui_,
                       {.label = mod.title,
                        .turn = [](int) {},
                        .detail = summary_of(mod),
                        .is_on = [is_on] { return is_on; }},
                       box, row == selected_);
    if (!mod.problems.empty()) {
        list.add(Panel{{box.corner, {6, box.size.y}},
                       mod.state == mods::ModState::skipped ? colors.danger : colors.warning});
    }
}

void ModsScreen::draw(Frame& frame, bool on_top) {
    if (!on_top) {
        return;
    }
    DrawList& list = frame.overlay;
    const Palette& colors = ui_.look().colors;
    ui::draw_backdrop(list, ui_, "MODS");
    ui::draw_shortcuts(list, ui_, buttons());
    if (names_.empty()) {
        const std::string advice =
            ui_.host.shows_files
                ? fmt::format("Drop one on this window, make a new one, or put one in {}",
                              to_utf8(profile_.mods.path()))
                : "Drop a .zip or .toml file on the game, or choose Add a mod.";
        list.add(Label{
            "No mods yet", {overlay_middle, 270}, view::figure_style, colors.text, Align::centre});
        view::add_paragraph(list, ui_.measure,
                            {advice, {overlay_middle, 320}, view::body_style, colors.muted}, 900);
        return;
    }
    ui::draw_subheading(
        list, ui_, "Where two mods disagree, the later one wins. Drop a mod on the game to add it.",
        colors.muted);
    for (std::size_t row = first_shown_; row < std::min(names_.size(), first_shown_ + mod_rows);
         ++row) {
        draw_row(list, row);
    }
    ui::add_scroll_bar(
        list, colors,
        {{mod_list_area.right() + 12, mod_list_area.corner.y}, {6, mod_list_area.size.y}},
        static_cast<int>(first_shown_), mod_rows, static_cast<int>(names_.size()));
    draw_mod_card(list, ui_, profile_.mods, mod_at(selected_), mod_details_area);
}

} // namespace flakfall::app
