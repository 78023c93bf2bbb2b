#pragma once

#include "storage/stored_file.hpp"

#include <cstdint>
#include <map>
#include <set>

namespace flakfall::storage {

/// What a player has done, by the names in the data. A set only gains names and a figure only
/// rises, so records can be merged in any order, and any number of times.
struct CareerRecord {
    using Names = std::set<std::string, std::less<>>;
    using Bests = std::map<std::string, std::int64_t, std::less<>>;

    Names goals{};    ///< The goals reached.
    Bests progress{}; ///< By goal: the most that one run has done toward it.
    Bests waves{};    ///< By battery: the furthest wave reached.
    Bests alerts{};   ///< By battery: the highest alert level won.
    Bests threats{};  ///< By threat met: the most shot down in one game.
    Names bosses{};   ///< The bosses beaten.
    Names cards_seen{};
    Names cards_held{};
    Names days{}; ///< The dates whose daily game was played on the day itself.

    void merge(const CareerRecord& other);

    friend bool operator==(const CareerRecord&, const CareerRecord&) = default;
};

/// The figure stored under `name`, if there is one.
std::optional<std::int64_t> best_of(const CareerRecord::Bests& bests, std::string_view name);

/// The player's record, in career.json.
class Career {
public:
    explicit Career(const std::optional<std::filesystem::path>& folder);

    const CareerRecord& record() const { return record_; }
    /// Merges `deeds` into the record, and saves at once if anything is new.
    void add(const CareerRecord& deeds);

    /// The text of career.json, including changes not yet saved.
    std::string text() const;
    /// Merges in another profile's career.json, and returns whether the result was saved. Throws as
    /// `StoredFile::read_copy` does.
    bool merge(std::string_view text);
    /// Takes in what other copies of the game have saved.
    void refresh();
    /// Retries a failed save. Returns whether everything is now saved.
    bool save_unsaved();

    std::vector<text::Message> take_messages() { return file_.take_messages(); }

private:
    void absorb(const nlohmann::json& document);

    StoredFile file_;
    CareerRecord record_;
    bool has_unsaved_ = false;
};

} // namespace flakfall::storage
