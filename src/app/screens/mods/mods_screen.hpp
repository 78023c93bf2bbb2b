#pragma once

#include "app/navigator.hpp"
#include "app/profile.hpp"
#include "ui/footer.hpp"
#include "ui/ui_context.hpp"

namespace flakfall::app {

/// Lists the player's mods, switches them and orders them. Changes apply at once.
class ModsScreen final : public Screen {
public:
    ModsScreen(ui::UiContext& ui, Navigator& screens, Profile& profile,
               const std::string& selected = "");

    void handle(const platform::WindowEvent& event) override;
    void update(double seconds) override;
    void draw(Frame& frame, bool on_top) override;

private:
    mods::ListedMod mod_at(std::size_t row) const;
    std::vector<ui::Shortcut> buttons();
    void list_again();
    void select(std::size_t row);
    void click(const platform::WindowEvent& event);
    void change_choices(const std::function<void(mods::ModChoices&)>& edit);
    void toggle();
    void move(int direction);
    void make_new();
    void open_folder(const std::filesystem::path& folder);
    void ask_to_remove();
    void draw_row(DrawList& list, std::size_t row) const;

    ui::UiContext& ui_;
    Navigator& screens_;
    Profile& profile_;
    mods::ModChoices choices_;
    std::vector<std::string> names_; ///< The file of each row.
    std::size_t selected_ = 0;
    std::size_t first_shown_ = 0;
};

} // namespace flakfall::app
