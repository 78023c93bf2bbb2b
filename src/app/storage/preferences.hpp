#pragma once

#include "app/storage/stored_file.hpp"

#include <set>

namespace flakfall {

/// The player's choices, in settings.json. Each change is saved at once.
class Preferences {
public:
    explicit Preferences(const std::optional<std::filesystem::path>& folder);

    /// Whether any button fires the best turret, in a mode that has a button for each.
    bool one_button() const { return one_button_; }
    void set_one_button(bool on);

    bool is_mod_on(const std::string& name) const { return !mods_off_.contains(name); }
    void switch_mod(const std::string& name, bool on);

    std::vector<std::string> take_messages() { return file_.take_messages(); }

private:
    void absorb(const nlohmann::json& document);
    void save(const std::function<void()>& change);

    StoredFile file_;
    bool one_button_ = false;
    std::set<std::string> mods_off_;
};

} // namespace flakfall
