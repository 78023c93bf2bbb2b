#pragma once

#include "app/modding/mods_folder.hpp"
#include "content/content.hpp"

namespace flakfall {

/// Loads the data, and loads it again whenever a file of it is saved, added or removed. It compares
/// listings rather than watching files, so it does not matter how an editor saves.
class LiveContent {
public:
    /// The player's mods come before those of the command line.
    LiveContent(DataSources sources, ModsFolder mods, MediaCheck check)
        : sources_(std::move(sources)), mods_(std::move(mods)), check_(std::move(check)) {}

    /// Null if it has errors. If the player's own mods are to blame it loads without them, so that
    /// the game can open and show the problem.
    std::shared_ptr<const Content> load_first(const Preferences& preferences);

    struct Reload {
        std::shared_ptr<const Content> content; ///< Null if it has errors.
    };

    /// Call it every frame. It gives something once changed files have come to rest.
    std::optional<Reload> poll(double seconds, const Preferences& preferences);

    double seconds_to_next_look() const;

    /// Those of the files as they are now.
    const Problems& problems() const { return problems_; }

private:
    using Listing = std::vector<MediaFile>;

    DataSources with(const Preferences& preferences) const;
    std::shared_ptr<const Content> load(const DataSources& sources);

    DataSources sources_;
    ModsFolder mods_;
    MediaCheck check_;
    Problems problems_;
    Listing loaded_;
    Listing last_seen_;
    double since_look_ = 0;
};

} // namespace flakfall
