#include "app/modding/live_content.hpp"

#include <utility>

namespace flakfall {
namespace {

namespace fs = std::filesystem;

/// A change is loaded when two looks in a row agree, so that a file is not read half written.
constexpr double seconds_between_looks = 0.25;
constexpr double seconds_to_settle = 0.06;
constexpr double seconds_for_a_look = 0.02;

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
    last_seen_ = watch_.look(sources);
    if (std::shared_ptr<const Content> content = load(sources)) {
        return content;
    }
    Problems without_own_mods;
    return load_content(sources_, check_, without_own_mods);
}

std::optional<LiveContent::Reload> LiveContent::poll(double seconds,
                                                     const Preferences& preferences) {
    since_look_ += seconds;
    if (!look_.valid() && seconds_to_next_look() <= 0) {
        since_look_ = 0;
        look_ =
            std::async(looking_, [this, preferences] { return watch_.look(with(preferences)); });
    }
    if (!look_.valid() || look_.wait_for(std::chrono::seconds{0}) == std::future_status::timeout) {
        return std::nullopt;
    }
    const int before = std::exchange(last_seen_, look_.get());
    if (last_seen_ != before || last_seen_ == loaded_) {
        return std::nullopt;
    }
    return Reload{load(with(preferences))};
}

double LiveContent::seconds_to_next_look() const {
    if (look_.valid()) {
        return seconds_for_a_look;
    }
    return std::max(
        (last_seen_ == loaded_ ? seconds_between_looks : seconds_to_settle) - since_look_, 0.0);
}

} // namespace flakfall
