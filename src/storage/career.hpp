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

    Names goals{};    ///< Those reached.
    Bests progress{}; ///< By goal: the most that one run has done toward it.
    Bests waves{};    ///< By battery: the furthest reached.
    Bests alerts{};   ///< By battery: the highest won.
    Bests threats{};  ///< Those met, and the most of each shot down in one game.
    Names bosses{};   ///< Those beaten.
    Names cards_seen{};
    Names cards_held{};
    Names days{}; ///< On which that day's daily game was played.

    void merge(const CareerRecord& other);

    friend bool operator==(const CareerRecord&, const CareerRecord&) = default;
};

/// The figure of that name, if there is one.
std::optional<std::int64_t> best_of(const CareerRecord::Bests& bests, std::string_view name);

/// The player's record, in career.json.
class Career {
public:
    explicit Career(const std::optional<std::filesystem::path>& folder);

    const CareerRecord& record() const { return record_; }
    /// Saves at once, if any of it is new.
    void add(const CareerRecord& deeds);

    /// What the file holds once all is saved.
    std::string text() const;
    /// Adds another profile's career.json, and says whether that was saved. Throws as
    /// `StoredFile::read_copy` does.
    bool merge(std::string_view text);
    /// Takes in what other copies of the game have saved.
    void refresh();
    /// Tries again with what could not be saved, and says whether all is saved now.
    bool save_unsaved();

    std::vector<std::string> take_messages() { return file_.take_messages(); }

private:
    void absorb(const nlohmann::json& document);

    StoredFile file_;
    CareerRecord record_;
    bool has_unsaved_ = false;
};

} // namespace flakfall::storage
