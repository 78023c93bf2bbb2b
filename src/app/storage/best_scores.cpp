#include "app/storage/best_scores.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace flakfall {
namespace {

using nlohmann::json;

constexpr int scores_format = 1;
constexpr std::size_t most_entries = 10;

} // namespace

std::string ScoreTable::key() const {
    return fmt::format("mode={} difficulty={} mods={:016x}", mode, difficulty, mods);
}

BestScores::BestScores(const std::optional<std::filesystem::path>& folder)
    : file_(folder, "scores.json", scores_format) {
    file_.read([this](const json& document) { absorb(document); });
}

void BestScores::absorb(const json& document) {
    std::map<std::string, std::int64_t> merged = best_;
    for (const auto& [key, entries] : document.at("tables").get_ref<const json::object_t&>()) {
        for (const json& entry : entries.get_ref<const json::array_t&>()) {
            merged[key] = std::max(merged[key], entry.at("score").get<std::int64_t>());
        }
    }
    best_ = std::move(merged);
}

std::int64_t BestScores::best(const ScoreTable& table) const {
    const auto found = best_.find(table.key());
    return found != best_.end() ? found->second : 0;
}

bool BestScores::offer(const ScoreTable& table, std::int64_t score, int wave) {
    if (score <= best(table)) {
        return false;
    }
    bool is_best = false;
    file_.update([this](const json& document) { absorb(document); },
                 [&](json& document) {
                     is_best = score > best(table);
                     json& entries = document["tables"][table.key()];
                     entries.push_back({{"score", score}, {"wave", wave}});
                     auto& list = entries.get_ref<json::array_t&>();
                     std::stable_sort(list.begin(), list.end(), [](const json& a, const json& b) {
                         return a.at("score") > b.at("score");
                     });
                     list.resize(std::min(list.size(), most_entries));
                     absorb(document);
                 });
    return is_best;
}

} // namespace flakfall
