#pragma once

#include "app/profile.hpp"
#include "app/screens/page_screen.hpp"
#include "missions/files/own_sets.hpp"
#include "ui/widgets/text_fields.hpp"

#include <functional>
#include <string>
#include <utility>
#include <vector>

namespace flakfall::app {

/// The player's own missions, set by set: to edit, rename, order and delete.
class OwnMissionsScreen final : public PageScreen {
public:
    OwnMissionsScreen(ui::UiContext& ui, Navigator& screens, Profile& profile)
        : PageScreen(ui, screens), profile_(profile) {
        read_sets();
    }

    void choose(const std::filesystem::path& file, const std::string& key);

    void handle(const platform::WindowEvent& event) override;
    void uncovered() override { read_sets(); }
    bool edits_the_data() const override { return true; }
    bool takes_text() const override { return fields_.is_typing(); }

private:
    void read_sets();

    /// Changes files, and tells the player if that fails.
    void change_files(const std::function<void()>& change);

    std::size_t open_set() const;
    void new_mission();
    void new_set();
    void shift_mission(int direction);
    void ask_to_delete();
    ui::Widget title_field(const missions::OwnSet& set, const std::string& table,
                           const std::string& key, const std::string& title);
    ui::Widget mission_panel(const missions::OwnSet& set, const text::Translator& say);
    ui::Widget set_panel(const missions::OwnSet& set, const text::Translator& say);
    ui::Widget describe(const text::Translator& say) override;

    Profile& profile_;
    std::vector<missions::OwnSet> sets_;
    std::pair<std::filesystem::path, std::string> set_; ///< The open set's file and key.
    std::size_t chosen_ = 0;
    ui::TextFields fields_;
};

} // namespace flakfall::app
