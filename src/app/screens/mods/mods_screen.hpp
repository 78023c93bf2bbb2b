#pragma once

#include "app/profile.hpp"
#include "app/screens/page_screen.hpp"

#include <functional>
#include <string>
#include <vector>

namespace flakfall::app {

/// Lists the player's mods, switches them and orders them. Changes apply at once.
class ModsScreen final : public PageScreen {
public:
    ModsScreen(ui::UiContext& ui, Navigator& screens, Profile& profile,
               const std::string& selected = "");

    void update(double seconds) override;
    bool is_static() const override { return false; }

private:
    mods::ListedMod mod_at(std::size_t row) const;
    void list_again();
    void select(std::size_t row);

    void change_choices(const std::function<void(mods::ModChoices&)>& edit);
    void toggle(std::size_t row);
    void move(int direction);
    void make_new();
    void open_folder(const std::filesystem::path& folder);
    void ask_to_remove();

    std::vector<ui::Button> footer(const text::Translator& say);
    ui::Widget mod_row(std::size_t row, const text::Translator& say);
    ui::Widget describe(const text::Translator& say) override;

    Profile& profile_;
    mods::ModChoices choices_;
    std::vector<std::string> names_; ///< The file of each row.
    std::size_t selected_ = 0;
};

} // namespace flakfall::app
