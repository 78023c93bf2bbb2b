#include "app/storage/preferences.hpp"

#include <nlohmann/json.hpp>

namespace flakfall {
namespace {

using nlohmann::json;

constexpr int settings_format = 1;

} // namespace

Preferences::Preferences(const std::optional<std::filesystem::path>& folder)
    : file_(folder, "settings.json", settings_format) {
    file_.read([this](const json& document) { absorb(document); });
}

void Preferences::absorb(const json& document) {
    one_button_ = document.value("one_button", false);
    mods_off_ = document.value("mods_off", std::set<std::string>{});
}

void Preferences::save(const std::function<void()>& change) {
    file_.update([this](const json& document) { absorb(document); },
                 [&](json& document) {
                     change();
                     document["one_button"] = one_button_;
                     document["mods_off"] = mods_off_;
                 });
}

void Preferences::set_one_button(bool on) {
    save([&] { one_button_ = on; });
}

void Preferences::switch_mod(const std::string& name, bool on) {
    save([&] {
        if (on) {
            mods_off_.erase(name);
        } else {
            mods_off_.insert(name);
        }
    });
}

} // namespace flakfall
