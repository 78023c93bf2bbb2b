#include "storage/mission_shelf.hpp"

#include "core/hash.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <utility>

namespace flakfall::storage {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(MissionShelf::Received, code, title, medal)

namespace {

constexpr int shelf_format = 1;

} // namespace

MissionShelf::MissionShelf(const std::optional<std::filesystem::path>& folder)
    : file_(folder, "missions.json", shelf_format) {
    refresh();
}

void MissionShelf::absorb(const nlohmann::json& document) {
    auto received = document.at("received").get<std::vector<Received>>();
    tries_ = document.at("tries").get<decltype(tries_)>();
    received_ = std::move(received);
    for (const auto& edit : unsaved_) {
        edit();
    }
}

void MissionShelf::write(nlohmann::json& document) const {
    document["received"] = received_;
    document["tries"] = tries_;
}

void MissionShelf::refresh() {
    file_.read([this](const nlohmann::json& document) { absorb(document); });
    file_.merge_conflicts([this](std::string_view text) { return merge(text); });
}

bool MissionShelf::save_unsaved() {
    if (!unsaved_.empty() &&
        file_.update([this](const nlohmann::json& document) { absorb(document); },
                     [this](nlohmann::json& document) { write(document); })) {
        unsaved_.clear();
    }
    return unsaved_.empty();
}

void MissionShelf::change(std::function<void()> edit) {
    unsaved_.emplace_back(std::move(edit))();
    save_unsaved();
}

void MissionShelf::enter(const Received& mission) {
    if (const auto known = std::ranges::find(received_, mission.code, &Received::code);
        known != received_.end()) {
        known->medal = std::max(known->medal, mission.medal);
    } else {
        received_.push_back(mission);
    }
}

void MissionShelf::keep(const Received& mission) {
    change([this, mission] { enter(mission); });
}

void MissionShelf::forget(const std::string& code) {
    change([this, code] {
        std::erase_if(received_, [&](const Received& mission) { return mission.code == code; });
        tries_.erase(key_of(code));
    });
}

std::string MissionShelf::best_try(const std::string& key) const {
    const auto found = tries_.find(key);
    return found != tries_.end() ? found->second : "";
}

void MissionShelf::keep_try(const std::string& key, const std::string& attempt) {
    change([this, key, attempt] { tries_[key] = attempt; });
}

std::string MissionShelf::key_of(const std::string& code) {
    return fmt::format("code {:016x}", Hash{}.add_text(code).value());
}

std::string MissionShelf::text() const {
    nlohmann::json document;
    write(document);
    return file_.text_of(std::move(document));
}

bool MissionShelf::merge(std::string_view text) {
    file_.read_copy(text, [this](const nlohmann::json& document) {
        change([this, received = document.at("received").get<std::vector<Received>>(),
                tries = document.at("tries").get<decltype(tries_)>()] {
            std::ranges::for_each(received, [this](const Received& mission) { enter(mission); });
            tries_.insert(tries.begin(), tries.end());
        });
    });
    return unsaved_.empty();
}

} // namespace flakfall::storage
