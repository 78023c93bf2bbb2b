#pragma once

#include "app/storage/stored_file.hpp"

#include <cstdint>
#include <map>

namespace flakfall {

/// Which games are compared with each other.
struct ScoreTable {
    std::string mode;
    std::uint64_t mods = 0; ///< The fingerprint of the mods' changes to the rules.
    std::string difficulty{};

    std::string key() const;
};

/// The best score of each table, in scores.json.
class BestScores {
public:
    explicit BestScores(const std::optional<std::filesystem::path>& folder);

    std::int64_t best(const ScoreTable& table) const;

    /// Saves the score if it is the table's best, and says whether it is.
    bool offer(const ScoreTable& table, std::int64_t score, int wave);

    std::vector<std::string> take_messages() { return file_.take_messages(); }

private:
    void absorb(const nlohmann::json& document);

    StoredFile file_;
    std::map<std::string, std::int64_t> best_;
};

} // namespace flakfall
