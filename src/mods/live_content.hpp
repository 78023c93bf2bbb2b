#pragma once

#include "mods/file_watch.hpp"
#include "mods/mod_loader.hpp"
#include "mods/native_file_queries.hpp"

#include <future>

namespace flakfall::mods {

/// Loads the data, and loads it again whenever a file of it is saved, added or removed.
class LiveContent {
public:
    /// The player's mods come before those of the command line. With `async`, the files are looked
    /// at on another thread.
    LiveContent(DataSources sources, ModsFolder mods, MediaCheck check,
                std::launch looking = std::launch::deferred)
        : sources_(std::move(sources)), mods_(std::move(mods)), check_(std::move(check)),
          looking_(looking) {
        sources_.queries = native_file_queries;
    }

    /// Null if it has errors that skipping the player's own mods does not avoid.
    std::shared_ptr<const Content> load_first(const storage::Preferences& preferences);

    struct Reload {
        std::shared_ptr<const Content> content; ///< Null if it has errors.
    };

    /// Call it every frame. It gives something once changed files have come to rest.
    std::optional<Reload> poll(double seconds, const storage::Preferences& preferences);

    /// Whether or not anything has changed. A mod in use that an edit has broken is not skipped:
    /// there is no content then, so that the last good data stays.
    Reload reload(const storage::Preferences& preferences);

    double seconds_to_next_look() const;

    /// Those of the files as they are now.
    const Problems& problems() const { return problems_; }
    const std::vector<ListedMod>& listed_mods() const { return listed_; }
    const DataSources& sources() const { return sources_; }
    const MediaCheck& media_check() const { return check_; }

private:
    int look(const storage::Preferences& preferences);

    DataSources sources_;
    ModsFolder mods_;
    MediaCheck check_;
    std::launch looking_;
    Problems problems_;
    std::vector<ListedMod> listed_;
    std::set<std::string> in_use_;     ///< The mods in the last content that was given.
    std::vector<std::string> were_on_; ///< At that time.
    FileWatch watch_;                  ///< Only the look that is under way may touch it.
    int loaded_ = 0;                   ///< A number from `watch_`.
    int last_seen_ = 0;
    double since_look_ = 0;
    std::future<int> look_; ///< Last, as it waits for its thread.
};

} // namespace flakfall::mods
