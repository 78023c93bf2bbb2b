#pragma once

#include "storage/career.hpp"
#include "storage/scores.hpp"

namespace flakfall::storage {

/// All that a finished game adds to the records. Written as one file before anything else changes,
/// so that an interrupted save can be completed later. Entering an ending twice does no harm.
struct Ending {
    ScoreEntry entry{};
    /// The score table to enter; none for a mission or an unscored game.
    std::optional<ScoreTable> table{};
    Totals totals{};
    std::string mission{};
    int medal = 0;
    CareerRecord deeds{};
    std::int64_t ticks = 0;
    std::int64_t order = 0; ///< The replay's place among the finished games.
    std::string replay{};   ///< The replay file's bytes; empty if the game is too large for one.
};

/// The endings that are not yet complete, in endings/.
class EndingFiles {
public:
    explicit EndingFiles(const std::optional<std::filesystem::path>& data_folder)
        : folder_(data_folder ? *data_folder / "endings" : std::filesystem::path{}) {}

    /// Says whether the ending reached the disk.
    bool write(const Ending& ending) const;
    void remove(const Ending& ending) const;

    /// Reads the pending endings, the earliest first. Skips files that are cut off, damaged or from
    /// a newer version.
    std::vector<Ending> read_all() const;

private:
    std::filesystem::path path_of(const Ending& ending) const;

    std::filesystem::path folder_;
};

} // namespace flakfall::storage
