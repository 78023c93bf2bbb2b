#pragma once

#include "mods/file_watch.hpp"
#include "mods/mod_loader.hpp"
#include "mods/native_file_queries.hpp"

#include <future>

namespace flakfall::mods {

/// Loads the data, and loads it again whenever a file of it is saved, added or removed.
class LiveContent {
public:
    /// The player's mods load before the command line's. If `looking` is `std::launch::async`, the
    /// files are polled on another thread.
    LiveContent(DataSources sources, ModsFolder mods, MediaCheck check,
                std::launch looking = std::launch::deferred)
        : sources_(std::move(sources)), mods_(std::move(mods)), check_(std::move(check)),
          looking_(looking) {
        sources_.queries = native_file_queries;
    }

    /// Loads the content at startup. Null if there are errors even without the player's own mods.
    /// The stock pictures are left for the first `poll` to try, which reloads if one is faulty.
    std::shared_ptr<const Content> load_first(const storage::Preferences& preferences);

    struct Reload {
        std::shared_ptr<const Content> content; ///< Null if the data has errors.
    };

    /// Reloads once changed files have stopped changing, and otherwise returns nothing. Call every
    /// frame.
    std::optional<Reload> poll(double seconds, const storage::Preferences& preferences);

    /// Reloads now, changed or not. If an edit has broken a mod in use, the mod is not skipped: the
    /// content is null, so that the last good data stays.
    Reload reload(const storage::Preferences& preferences);

    double seconds_to_next_look() const;

    /// The problems found by the latest load, whether or not it succeeded.
    const Problems& problems() const { return problems_; }
    const std::vector<ListedMod>& listed_mods() const { return listed_; }
    const DataSources& sources() const { return sources_; }
    const MediaCheck& media_check() const { return check_; }

private:
    struct Sighting {
        int version = 0;
        bool has_faulty_picture = false;
    };

    int look(const storage::Preferences& preferences);
    bool finds_a_faulty_picture();

    DataSources sources_;
    ModsFolder mods_;
    MediaCheck check_;
    std::launch looking_;
    Problems problems_;
    std::vector<ListedMod> listed_;
    std::set<std::string> in_use_;     ///< The mods in the last good content.
    std::vector<std::string> were_on_; ///< The mods that were switched on at the last good load.
    FileWatch watch_;                  ///< Only the poll in progress may touch this.
    MediaFiles untried_pictures_;      ///< Touched only by the poll in progress.
    int loaded_ = 0;                   ///< The `watch_` version that was last loaded.
    int last_seen_ = 0;
    double since_look_ = 0;
    std::future<Sighting> look_; ///< Declared last, as its destructor waits for the thread.
};

} // namespace flakfall::mods
