#pragma once

#include <nlohmann/json_fwd.hpp>

#include <cstdint>
#include <map>
#include <string>

namespace flakfall::storage {

/// The statistics of one game, or of many.
struct Totals {
    std::int64_t games = 0;
    std::int64_t wins = 0;
    std::int64_t ticks = 0;
    std::int64_t shots = 0;
    std::int64_t kills = 0;
    std::int64_t power_ups = 0;
    std::int64_t longest_chain = 0;
};

/// The statistics of all the player's games, kept so that no game is counted twice: not when it is
/// entered again, and not when profiles are imported back and forth.
class Lifetime {
public:
    Lifetime() = default;
    /// Reads the lifetime statistics from scores.json. Throws a JSON exception if they are damaged.
    explicit Lifetime(const nlohmann::json& document);
    void write(nlohmann::json& document) const;

    const Totals& totals() const { return totals_; }

    /// Adds a game to the totals. A game counted before adds only what has grown since.
    void count(const std::string& id, const Totals& game);
    /// Whether one of the latest games has that id, and lasted at least that long.
    bool has_counted(const std::string& id, std::int64_t ticks) const;

    /// Adds the games of another profile that are not counted here yet.
    void merge(const Lifetime& other);

private:
    Totals own_share() const;
    bool may_have_forgotten(const std::string& id) const;
    Totals& remember(const std::string& id);

    Totals totals_;
    std::string origin_; ///< This profile's identity: the id of a game that was first counted here.
    std::map<std::string, Totals> imported_; ///< Other profiles' shares of the totals, by origin.
    std::map<std::string, Totals> counted_;  ///< What each of the latest games has added, by id.
};

} // namespace flakfall::storage
