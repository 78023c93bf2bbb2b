#include "mods/live_content.hpp"

#include <fmt/format.h>

#include <utility>

namespace flakfall::mods {
namespace {

namespace fs = std::filesystem;

/// A change is loaded only when two polls in a row agree, so that no file is read half written.
constexpr double seconds_between_looks = 0.25;
constexpr double seconds_to_settle = 0.06;
constexpr double seconds_for_a_look = 0.02;

} // namespace

int LiveContent::look(const storage::Preferences& preferences) {
    DataSources sources = sources_;
    const std::vector<fs::path> own = mods_.paths();
    sources.mods.insert(sources.mods.begin(), own.begin(), own.end());
    const storage::Settings& settings = preferences.settings();
    std::vector<std::string> choices = settings.mod_order;
    choices.emplace_back();
    choices.insert(choices.end(), settings.mods_off.begin(), settings.mods_off.end());
    return watch_.look(sources, std::move(choices));
}

bool LiveContent::finds_a_faulty_picture() {
    return std::ranges::any_of(std::exchange(untried_pictures_, {}), [&](const auto& picture) {
        const MediaVerdict verdict =
            check_ ? check_(MediaKind::image, picture.second) : MediaVerdict{};
        return verdict.fault || !verdict.omissions.empty();
    });
}

LiveContent::Reload LiveContent::reload(const storage::Preferences& preferences) {
    loaded_ = last_seen_;
    LoadedMods loaded = load_with_mods(sources_, mods_, preferences, check_);
    problems_ = std::move(loaded.problems);
    listed_ = std::move(loaded.listed);
    const ModChoices choices = mods_.choices(listed_, preferences.settings());
    std::vector<std::string> are_on = choices.files();
    std::erase_if(are_on, [&](const std::string& file) { return !choices.is_on(file); });
    std::set<std::string> usable;
    for (const ListedMod& mod : listed_) {
        if (mod.state == ModState::loaded) {
            usable.insert(mod.name);
        } else if (mod.state == ModState::skipped && in_use_.contains(mod.name) &&
                   are_on == were_on_) {
            for (const Problem& problem : mod.problems) {
                problems_.add(problem);
            }
        } else if (mod.state == ModState::skipped) {
            const Problem& first = mod.problems.front();
            problems_.warning(first.place,
                              mod.used_copy.empty()
                                  ? fmt::format("the mod is skipped: {}", first.what)
                                  : fmt::format("this copy is skipped, and {} is used: {}",
                                                mod.used_copy, first.what),
                              first.fix, {Diagnosis::Kind::skipped_mod, "mod", mod.name});
        }
    }
    if (problems_.errors() > 0) {
        return {};
    }
    in_use_ = std::move(usable);
    were_on_ = are_on;
    return {std::move(loaded.content)};
}

std::shared_ptr<const Content> LiveContent::load_first(const storage::Preferences& preferences) {
    last_seen_ = look(preferences);
    sources_.trust = StockTrust::pictures;
    std::shared_ptr<const Content> content = reload(preferences).content;
    if (Problems without_own_mods; !content && !listed_.empty()) {
        content = load_content(sources_, check_, without_own_mods);
    }
    sources_.trust = StockTrust::none;
    if (content) {
        untried_pictures_ = content->media.images;
    }
    return content;
}

std::optional<LiveContent::Reload> LiveContent::poll(double seconds,
                                                     const storage::Preferences& preferences) {
    since_look_ += seconds;
    if (!look_.valid() && seconds_to_next_look() <= 0) {
        since_look_ = 0;
        look_ = std::async(looking_, [this, preferences] {
            return Sighting{look(preferences), finds_a_faulty_picture()};
        });
    }
    if (!look_.valid() || look_.wait_for(std::chrono::seconds{0}) == std::future_status::timeout) {
        return std::nullopt;
    }
    const Sighting sighting = look_.get();
    const int before = std::exchange(last_seen_, sighting.version);
    if (!sighting.has_faulty_picture && (last_seen_ != before || last_seen_ == loaded_)) {
        return std::nullopt;
    }
    return reload(preferences);
}

double LiveContent::seconds_to_next_look() const {
    if (look_.valid()) {
        return seconds_for_a_look;
    }
    return std::max(
        (last_seen_ == loaded_ ? seconds_between_looks : seconds_to_settle) - since_look_, 0.0);
}

} // namespace flakfall::mods
