#pragma once

#include "storage/career.hpp"
#include "storage/scores.hpp"

namespace flakfall::storage {

/// All that a finished game adds to the records. It is written as one file before anything else is
/// changed, so that an interrupted ending can be completed later. Entering one twice does no harm.
struct Ending {
    ScoreEntry entry{};
    std::optional<ScoreTable> table{}; ///< None for a mission, or a game that is not scored.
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

    /// The earliest first. A file that is cut off, damaged or from a newer version is passed over.
    std::vector<Ending> read_all() const;

private:
    std::filesystem::path path_of(const Ending& ending) const;

    std::filesystem::path folder_;
};

} // namespace flakfall::storage
