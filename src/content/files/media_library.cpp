#include "content/files/media_library.hpp"

#include "core/utf8.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace flakfall {
namespace {

std::ptrdiff_t rank_of(const MediaEntry& entry) {
    const Words& extensions = extensions_of(entry.kind);
    return std::ranges::find(extensions, lower_case(to_utf8(entry.file.path.extension()))) -
           extensions.begin();
}

/// Whether a name was written as a path. In TOML's double quotes, `\n` and the like become
/// control characters.
bool looks_like_path(std::string_view name) {
    return std::ranges::any_of(name, [](char letter) {
        return letter == '/' || letter == '\\' || static_cast<unsigned char>(letter) < ' ';
    });
}

} // namespace

void MediaLibrary::add(const Layer& layer, int number) {
    for (MediaEntry entry : layer.media) {
        entry.layer = number;
        const auto [place, added] = items_.try_emplace({entry.kind, entry.name}, Item{entry});
        MediaEntry& held = place->second.entry;
        if (added) {
            continue;
        }
        if (held.layer != entry.layer) {
            held = entry;
            continue;
        }
        const bool replaces = rank_of(entry) < rank_of(held);
        const MediaEntry loser = replaces ? std::exchange(held, entry) : entry;
        problems_.warning(Location::whole_file(to_utf8(loser.file.path)),
                          fmt::format("{} has the same name, and is used instead",
                                      to_utf8(held.file.path.filename())),
                          "Remove or rename one of the two.");
    }
}

bool MediaLibrary::needs_trial(const MediaEntry& entry) const {
    const bool is_trusted = trust_ == StockTrust::media ||
                            (trust_ == StockTrust::pictures && entry.kind == MediaKind::image);
    return check_ && !(is_trusted && entry.layer <= 0);
}

bool MediaLibrary::use(MediaKind kind, const std::string& name, const Location& place) {
    const auto found = items_.find({kind, name});
    if (found == items_.end()) {
        if (kind == MediaKind::font && !looks_like_path(name)) {
            return true;
        }
        if (count_letters(name) < name.size() && has_guessed_name(kind)) {
            problems_.error(
                place,
                fmt::format("the {} \"{}\" cannot be found, as the zip's names are in an unknown "
                            "encoding",
                            word_for(kind), excerpt(name)),
                "Unpack the zip on the computer that made it, and make it again with flakfall "
                "pack.");
            return false;
        }
        problems_.error(place,
                        fmt::format("there is no {} named \"{}\"", word_for(kind), excerpt(name)),
                        problems_.is_full() ? "" : advice(kind, name),
                        Diagnosis::unknown(word_for(kind), name));
        return false;
    }
    Item& item = found->second;
    if (!std::exchange(item.used, true) && needs_trial(item.entry)) {
        const MediaVerdict verdict = check_(kind, item.entry.file);
        const std::string file = to_utf8(item.entry.file.path);
        if (const std::optional<Flaw>& fault = verdict.fault) {
            // A file that replaces another is at fault itself, and not the line that names both.
            const bool replaces = place.source && item.entry.layer > place.source->layer;
            problems_.error(replaces ? Location::whole_file(file) : place,
                            fmt::format("the {} {} cannot be used: {}", word_for(kind),
                                        replaces ? to_utf8(item.entry.file.path.filename()) : file,
                                        fault->what),
                            fault->fix.empty() ? fmt::format("Save it again, as one of {}.",
                                                             fmt::join(extensions_of(kind), " "))
                                               : fault->fix);
        }
        for (const Flaw& omission : verdict.omissions) {
            problems_.warning(Location::whole_file(file), omission.what, omission.fix);
        }
        item.seconds = verdict.seconds;
        sound_seconds_ += kind == MediaKind::sound ? verdict.seconds : 0;
    }
    return true;
}

void MediaLibrary::check_sounds_together() {
    if (!lasts_longer(sound_seconds_, most_held_minutes)) {
        return;
    }
    const Item& longest =
        std::ranges::max_element(items_, {}, [](const auto& entry) {
            return entry.first.first == MediaKind::sound ? entry.second.seconds : 0;
        })->second;
    problems_.error(Location::whole_file(to_utf8(longest.entry.file.path)),
                    fmt::format("all sounds together last {:.4g} minutes, and the limit is {}",
                                sound_seconds_ / 60, most_held_minutes),
                    "Shorten some, or use them as music. This one is the longest.");
}

void MediaLibrary::check_layers(const Words& layers, const Location& place) {
    double longest = 0;
    double together = 0;
    for (const std::string_view layer : layers) {
        const auto found = items_.find({MediaKind::music, std::string{layer}});
        const double seconds = found != items_.end() ? found->second.seconds : 0;
        longest = std::max(longest, seconds);
        together += seconds;
    }
    if (lasts_longer(longest, most_sound_minutes) || lasts_longer(together, most_held_minutes)) {
        problems_.error(
            place,
            fmt::format("the layers {} last up to {:.4g} minutes each and {:.4g} together, "
                        "and the limits are {} and {}",
                        fmt::join(layers, ", "), longest / 60, together / 60, most_sound_minutes,
                        most_held_minutes),
            "Shorten them. A layer repeats for as long as its piece plays.");
    }
}

bool MediaLibrary::has_guessed_name(MediaKind kind) const {
    return std::ranges::any_of(items_, [kind](const auto& item) {
        return item.second.entry.kind == kind && item.second.entry.is_name_guessed;
    });
}

std::string MediaLibrary::advice(MediaKind kind, const std::string& name) const {
    const std::string file = name.substr(name.find_last_of("/\\") + 1);
    const std::string stem = file.substr(0, file.rfind('.'));
    const Words known = names(kind, false);
    const auto closest = closest_word(stem, known);
    const std::string guess = closest ? fmt::format("Did you mean \"{}\"? ", *closest) : "";
    if (looks_like_path(name) || stem != name) {
        return fmt::format("{}Give the name alone, without a folder, slash, backslash or "
                           "extension; the file goes in {}/.",
                           guess, folder_of(kind));
    }
    return fmt::format("{}{} a file {}/{} ending in one of {}.", guess, closest ? "Or add" : "Add",
                       folder_of(kind), excerpt(name), fmt::join(extensions_of(kind), " "));
}

void MediaLibrary::report_unused() {
    std::map<MediaKind, Words> used;
    for (const auto& [key, item] : items_) {
        const MediaEntry& entry = item.entry;
        if (item.used || entry.layer <= 0) {
            continue;
        }
        if (!used.contains(entry.kind)) {
            used[entry.kind] = names(entry.kind, true);
        }
        const auto closest = closest_word(entry.name, used[entry.kind]);
        problems_.warning(
            Location::whole_file(to_utf8(entry.file.path)),
            fmt::format("nothing uses this {}", word_for(entry.kind)),
            closest ? fmt::format("Did you mean to name it \"{}\"?", *closest)
                    : fmt::format("Name \"{}\" in a .toml file, or give the file the name of the "
                                  "{} that it replaces.",
                                  entry.name, word_for(entry.kind)));
    }
}

std::vector<MediaEntry> MediaLibrary::entries() const {
    std::vector<MediaEntry> all;
    for (const auto& [key, item] : items_) {
        all.push_back(item.entry);
    }
    return all;
}

MediaFiles MediaLibrary::files(MediaKind kind) const {
    MediaFiles files;
    for (const std::string_view name : names(kind, false)) {
        files.emplace(Name{name}, *find(kind, std::string{name}));
    }
    return files;
}

MediaFiles MediaLibrary::sounds_to_hold() const {
    MediaFiles held;
    double seconds = sound_seconds_;
    for (const auto& [key, item] : items_) {
        if (key.first != MediaKind::sound) {
            continue;
        }
        const MediaVerdict unused = item.used || !needs_trial(item.entry)
                                        ? MediaVerdict{}
                                        : check_(key.first, item.entry.file);
        if (item.used ||
            (!unused.fault && !lasts_longer(seconds + unused.seconds, most_held_minutes))) {
            held.emplace(Name{key.second}, item.entry.file);
            seconds += unused.seconds;
        }
    }
    return held;
}

const MediaFile* MediaLibrary::find(MediaKind kind, const std::string& name) const {
    const auto found = items_.find({kind, name});
    return found != items_.end() ? &found->second.entry.file : nullptr;
}

Words MediaLibrary::names(MediaKind kind, bool used_only) const {
    Words words;
    for (const auto& [key, item] : items_) {
        if (key.first == kind && (item.used || !used_only)) {
            words.emplace_back(key.second);
        }
    }
    return words;
}

} // namespace flakfall
