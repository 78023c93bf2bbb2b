#pragma once

#include "replay/replay.hpp"
#include "sim/rules/rules.hpp"
#include "storage/lifetime.hpp"
#include "storage/stored_file.hpp"

#include <limits>
#include <map>
#include <set>

namespace flakfall::storage {

/// The key of a top-ten table: games with equal keys are ranked together. No stock value but the
/// mode's edition is part of the key, so a rebalancing hides no score.
struct ScoreTable {
    std::string mode{};
    std::string difficulty{}; ///< Empty for a mode that offers no choice.
    int players = 1;
    bool assisted = false;
    std::string mods{};    ///< The fingerprint of the mods that change the mode, if there are any.
    std::string date{};    ///< The date of a daily game; otherwise empty.
    std::string battery{}; ///< Empty for a game from before its mode had batteries.
    int edition = 1;       ///< The mode's `edition` when the game began.
    std::string second_battery{};

    friend auto operator<=>(const ScoreTable&, const ScoreTable&) = default;
};

ScoreTable table_for(const GameNotes& notes, const Rules& rules);

/// Whether a table's mode has since had a new edition.
bool is_from_earlier_game(const ScoreTable& table, const Rules& rules);

struct ScoreEntry {
    std::string id{}; ///< The id of the game, and so of its replay.
    std::string name{};
    std::int64_t score = 0;
    int wave = 0;
    std::string date{};
    int alert = 0;
};

/// The top ten of each table, and the lifetime statistics, in scores.json.
class Scores {
public:
    using Tables = std::map<ScoreTable, std::vector<ScoreEntry>>;
    static constexpr std::int64_t no_replay = std::numeric_limits<std::int64_t>::max();

    explicit Scores(const std::optional<std::filesystem::path>& folder);

    const Tables& tables() const { return tables_; }

    /// Friends' scores. They are shown among the player's, and count toward nothing.
    const Tables& guests() const { return guests_; }

    const Totals& lifetime() const { return lifetime_.totals(); }
    /// Whether one of the latest games has that id, and lasted at least that long.
    bool has_counted(const std::string& id, std::int64_t ticks) const {
        return lifetime_.has_counted(id, ticks);
    }
    std::int64_t best(const ScoreTable& table) const;
    /// A game's rank in a table, from 1; 0 if it is not in the top ten.
    int rank_of(const ScoreTable& table, const std::string& id) const;

    /// Counts a game, and enters it in its table if it has one. A game that is given again replaces
    /// its earlier figures. Says whether it was saved. `replay_order` is the `order` of its replay.
    bool add(const std::optional<ScoreTable>& table, const ScoreEntry& entry, const Totals& totals,
             std::int64_t replay_order = no_replay);

    /// Enters a friend's score, if it is among the ten best of the table's guests.
    void add_guest(const ScoreTable& table, const ScoreEntry& entry);
    void remove_guests(const ScoreTable& table);

    void rename(const std::string& id, const std::string& name);

    /// The text of scores.json, including changes not yet saved.
    std::string text() const;
    /// Merges in another profile's scores.json, and returns whether the result was saved. Throws as
    /// `StoredFile::read_copy` does.
    bool merge(std::string_view text);

    /// Retries a failed save. Returns whether everything is now saved.
    bool save_unsaved();

    /// The `order` of the first replay since the file was begun. An earlier one may belong to a
    /// score in a file that was lost.
    std::int64_t first_known_replay() const { return first_known_replay_; }
    /// Takes in what other copies of the game have saved.
    void refresh();

    std::vector<text::Message> take_messages() { return file_.take_messages(); }

private:
    using Change = std::function<void(Scores&)>;

    void absorb(const nlohmann::json& document);
    void write(nlohmann::json& document) const;
    void enter(const ScoreTable& table, const ScoreEntry& entry);
    void enter_guest(const ScoreTable& table, const ScoreEntry& entry);
    /// Enters a game, unless the table has it already, at least as far on and perhaps renamed.
    void enter_if_further(const ScoreTable& table, const ScoreEntry& entry);

    StoredFile file_;
    Tables tables_;
    Tables guests_;
    Lifetime lifetime_;
    std::int64_t first_known_replay_ = no_replay;
    std::vector<Change> unsaved_;
};

} // namespace flakfall::storage
