#include "mods/file_watch.hpp"

#include "content/files/layer.hpp"
#include "mods/native_file_queries.hpp"
#include "platform/files/native_files.hpp"

namespace flakfall::mods {

namespace {

namespace fs = std::filesystem;

/// Some file systems do not update a folder's time, so all is listed again after this many
/// rotations.
constexpr std::size_t turns_between_listings = 8;

bool has_its_time(const MediaFile& file) {
    return platform::time_written(file.path) == file.written;
}

} // namespace

int FileWatch::look(const DataSources& sources, std::vector<std::string> others) {
    std::vector<fs::path> roots{sources.assets};
    roots.insert(roots.end(), sources.mods.begin(), sources.mods.end());
    const int before = version_;
    if (roots != roots_ || others != others_) {
        others_ = std::move(others);
        roots_ = std::move(roots);
        ++version_;
    }
    if (version_ != before || files_.size() <= files_a_look || has_just_changed_ ||
        !is_all_as_it_was()) {
        list_all();
    }
    has_just_changed_ = version_ != before;
    return version_;
}

bool FileWatch::is_all_as_it_was() {
    for (std::size_t left = files_a_look; left > 0; --left) {
        if (!has_its_time(files_[seen_in_turn_++ % files_.size()])) {
            return false;
        }
    }
    return seen_in_turn_ < turns_between_listings * files_.size() &&
           std::ranges::all_of(always_seen_, has_its_time);
}

void FileWatch::list_all() {
    std::vector<MediaFile> files;
    Problems problems;
    always_seen_.clear();
    int number = 0;
    for (const fs::path& root : roots_) {
        Layer layer;
        if (is_zip(root)) {
            // A zip is watched as one file.
            layer.data.push_back({root, platform::time_written(root)});
        } else {
            layer = scan_layer(root, number++, native_file_queries, problems);
        }
        if (layer.folders.empty()) {
            always_seen_.push_back({root, platform::time_written(root)});
        }
        std::ranges::copy(layer.folders, std::back_inserter(always_seen_));
        std::ranges::copy(layer.data, std::back_inserter(always_seen_));
        std::ranges::copy(layer.data, std::back_inserter(files));
        std::ranges::copy(layer.strays, std::back_inserter(files));
        std::ranges::copy(layer.paperwork, std::back_inserter(files));
        std::ranges::transform(layer.media, std::back_inserter(files), &MediaEntry::file);
    }
    seen_in_turn_ = 0;
    if (files != files_ || problems.errors() != errors_) {
        ++version_;
        note_busy_files(files);
        files_ = std::move(files);
        errors_ = problems.errors();
    }
    std::ranges::copy_if(files_, std::back_inserter(always_seen_),
                         [this](const MediaFile& file) { return busy_.contains(file.path); });
}

/// Remembers the files whose time has changed. New files are left out: a mod that was just switched
/// on or copied in is not being edited.
void FileWatch::note_busy_files(const std::vector<MediaFile>& files) {
    std::map<fs::path, fs::file_time_type> before;
    for (const MediaFile& file : files_) {
        before.emplace(file.path, file.written);
    }
    for (const MediaFile& file : files) {
        if (const auto old = before.find(file.path);
            old != before.end() && old->second != file.written) {
            if (busy_.size() == files_a_look) {
                busy_.clear();
            }
            busy_.insert(file.path);
        }
    }
}

} // namespace flakfall::mods
