#include "app/modding/live_content.hpp"

#include <utility>

namespace flakfall {
namespace {

namespace fs = std::filesystem;

/// A change is loaded when two looks in a row agree, so that a file is not read half written.
constexpr double seconds_between_looks = 0.25;
constexpr double seconds_to_settle = 0.06;

std::vector<MediaFile> list_files(const DataSources& sources) {
    std::vector<MediaFile> files;
    int number = 0;
    const auto add = [&](const fs::path& root) {
        Problems problems;
        const Layer layer = scan_layer(root, number++, problems);
        files.push_back({root, {}, static_cast<std::uintmax_t>(problems.errors())});
        files.insert(files.end(), layer.data.begin(), layer.data.end());
        files.insert(files.end(), layer.strays.begin(), layer.strays.end());
        for (const MediaEntry& entry : layer.media) {
            files.push_back(entry.file);
        }
    };
    add(sources.assets);
    std::ranges::for_each(sources.mods, add);
    return files;
}

} // namespace

DataSources LiveContent::with(const Preferences& preferences) const {
    DataSources sources = sources_;
    sources.mods = mods_.active(preferences);
    std::erase_if(sources.mods, [&](const fs::path& own) {
        return std::ranges::any_of(sources_.mods, [&](const fs::path& given) {
            std::error_code error;
            return fs::equivalent(own, given, error);
        });
    });
    sources.mods.insert(sources.mods.end(), sources_.mods.begin(), sources_.mods.end());
    return sources;
}

std::shared_ptr<const Content> LiveContent::load(const DataSources& sources) {
    loaded_ = last_seen_;
    problems_ = {};
    return load_content(sources, check_, problems_);
}

std::shared_ptr<const Content> LiveContent::load_first(const Preferences& preferences) {
    const DataSources sources = with(preferences);
    last_seen_ = list_files(sources);
    if (std::shared_ptr<const Content> content = load(sources)) {
        return content;
    }
    Problems without_own_mods;
    return load_content(sources_, check_, without_own_mods);
}

std::optional<LiveContent::Reload> LiveContent::poll(double seconds,
                                                     const Preferences& preferences) {
    since_look_ += seconds;
    if (seconds_to_next_look() > 0) {
        return std::nullopt;
    }
    since_look_ = 0;
    const DataSources sources = with(preferences);
    const Listing before = std::exchange(last_seen_, list_files(sources));
    if (last_seen_ != before || last_seen_ == loaded_) {
        return std::nullopt;
    }
    return Reload{load(sources)};
}

double LiveContent::seconds_to_next_look() const {
    return std::max(
        (last_seen_ == loaded_ ? seconds_between_looks : seconds_to_settle) - since_look_, 0.0);
}

} // namespace flakfall
