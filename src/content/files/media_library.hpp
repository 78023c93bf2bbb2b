#pragma once

#include "content/files/layer.hpp"
#include "content/suggest.hpp"

#include <functional>

namespace flakfall {

/// Says what is wrong with an image, sound or font file, if anything. Decoding needs SDL, so the
/// application supplies it.
using MediaCheck = std::function<MediaVerdict(MediaKind, const MediaFile&)>;

/// The images, sounds and fonts of all layers, by name.
class MediaLibrary {
public:
    MediaLibrary(MediaCheck check, Problems& problems)
        : check_(std::move(check)), problems_(problems) {}

    /// Layers are added in order, and a file replaces an earlier one of the same name.
    void add(const Layer& layer, int number);

    /// Looks a name up for the line at `place`, and reports a file that is missing or broken.
    /// A font that is missing may yet be on the system.
    bool use(MediaKind kind, const std::string& name, const Place& place);

    /// Warns of each file in a mod that no line asked for.
    void report_unused();

    /// Reports it if the sounds in use are too long to hold.
    void check_sounds_together();
    /// Reports layers of one piece of music that are too long to hold. Each has been through `use`.
    void check_layers(const Words& layers, const Place& place);

    /// Unused ones too, which the inspector may yet name.
    MediaFiles files(MediaKind kind) const;
    /// The sounds in use, and as many of the others as are within the limits.
    MediaFiles sounds_to_hold() const;
    std::vector<MediaEntry> entries() const;
    const MediaFile* find(MediaKind kind, const std::string& name) const;

    /// Of a file that there is.
    int layer_of(MediaKind kind, const std::string& name) const {
        return items_.at({kind, name}).entry.layer;
    }

private:
    struct Item {
        MediaEntry entry;
        bool used = false;
        double seconds = 0;
    };

    Words names(MediaKind kind, bool used_only) const;
    bool has_guessed_name(MediaKind kind) const;
    std::string advice(MediaKind kind, const std::string& name) const;

    MediaCheck check_;
    Problems& problems_;
    std::map<std::pair<MediaKind, std::string>, Item> items_;
    double sound_seconds_ = 0; ///< Of all sounds in use.
};

} // namespace flakfall
