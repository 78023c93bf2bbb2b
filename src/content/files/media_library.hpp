#pragma once

#include "content/files/layer.hpp"
#include "content/suggest.hpp"

#include <functional>

namespace flakfall {

/// Says what is wrong with an image, sound or font file, if anything. Decoding needs SDL, so the
/// application supplies it.
using MediaCheck = std::function<MediaVerdict(MediaKind, const MediaFile&)>;

/// What a load takes on trust of the game's own assets, as trying it takes most of the time. A
/// mod's files are always tried.
enum class StockTrust { none, pictures, media };

/// The images, sounds and fonts of all layers, by name.
class MediaLibrary {
public:
    MediaLibrary(MediaCheck check, Problems& problems, StockTrust trust = StockTrust::none)
        : check_(std::move(check)), problems_(problems), trust_(trust) {}

    /// Adds a layer's files, each replacing an earlier one of the same name. Add layers in order.
    void add(const Layer& layer, int number);

    /// Looks a name up for the line at `place`, and reports a file that is missing or broken.
    /// A font that is missing may yet be on the system.
    bool use(MediaKind kind, const std::string& name, const Location& place);

    /// Warns of each file in a mod that no line asked for.
    void report_unused();

    /// Reports an error if the sounds in use are together too long to hold in memory.
    void check_sounds_together();
    /// Reports an error if one piece's layers are too long to hold in memory. Call `use` on each
    /// first.
    void check_layers(const Words& layers, const Location& place);

    /// All files of a kind, including unused ones, which the inspector may yet name.
    MediaFiles files(MediaKind kind) const;
    /// The sounds in use, and as many of the others as are within the limits.
    MediaFiles sounds_to_hold() const;
    std::vector<MediaEntry> entries() const;
    const MediaFile* find(MediaKind kind, const std::string& name) const;

    /// The number of the layer that a file comes from. The file must exist.
    int layer_of(MediaKind kind, const std::string& name) const {
        return items_.at({kind, name}).entry.layer;
    }

private:
    struct Item {
        MediaEntry entry;
        bool used = false;
        double seconds = 0;
    };

    bool needs_trial(const MediaEntry& entry) const;
    Words names(MediaKind kind, bool used_only) const;
    bool has_guessed_name(MediaKind kind) const;
    std::string advice(MediaKind kind, const std::string& name) const;

    MediaCheck check_;
    Problems& problems_;
    StockTrust trust_;
    std::map<std::pair<MediaKind, std::string>, Item> items_;
    double sound_seconds_ = 0; ///< The total length of the sounds in use.
};

} // namespace flakfall
