#include "storage/medals.hpp"

#include "sim/siege/mission.hpp"

#include <nlohmann/json.hpp>

namespace flakfall::storage {
namespace {

constexpr int progress_format = 1;

} // namespace

Medals::Medals(const std::optional<std::filesystem::path>& folder)
    : file_(folder, "progress.json", progress_format) {
    refresh();
}

void Medals::refresh() {
    file_.read([this](const nlohmann::json& document) { absorb(document); });
    file_.merge_conflicts([this](std::string_view text) { return merge(text); });
}

std::string Medals::text() const {
    return file_.text_of({{"medals", medals_}});
}

bool Medals::merge(std::string_view text) {
    file_.read_copy(text, [this](const nlohmann::json& document) { absorb(document); });
    has_unsaved_ = true;
    return save_unsaved();
}

void Medals::absorb(const nlohmann::json& document) {
    for (const auto& [mission, medal] : document.at("medals").get<std::map<std::string, int>>()) {
        medals_[mission] =
            std::clamp(medal, medals_[mission], static_cast<int>(medal_names.size()));
    }
}

int Medals::of(std::string_view mission) const {
    const auto found = medals_.find(mission);
    return found != medals_.end() ? found->second : 0;
}

void Medals::award(const std::string& mission, int medal) {
    medals_[mission] = std::max(medals_[mission], medal);
    has_unsaved_ = true;
    save_unsaved();
}

bool Medals::save_unsaved() {
    has_unsaved_ =
        has_unsaved_ &&
        !file_.update([this](const nlohmann::json& document) { absorb(document); },
                      [this](nlohmann::json& document) { document["medals"] = medals_; });
    return !has_unsaved_;
}

} // namespace flakfall::storage
