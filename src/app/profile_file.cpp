#include "app/profile_file.hpp"

#include "content/files/zip_file.hpp"
#include "core/utf8.hpp"
#include "mods/mod_transfer.hpp"
#include "mods/native_file_queries.hpp"
#include "platform/error.hpp"
#include "replay/replay_file.hpp"
#include "storage/replay_import.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <algorithm>

namespace flakfall::app {
namespace {

namespace fs = std::filesystem;

constexpr int profile_format = 1;
constexpr std::string_view profile_marker = "profile.json";
constexpr std::string_view mods_in_profile = "mods/";
constexpr std::array game_folders{std::pair{storage::ReplayStore::Kind::finished, "replays/"},
                                  std::pair{storage::ReplayStore::Kind::suspended, "runs/"}};

/// Calls `visit(name, store)` for each JSON file of a profile.
void for_each_store(Profile& profile, const auto& visit) {
    visit("settings.json", profile.preferences);
    visit("scores.json", profile.records.scores);
    visit("progress.json", profile.records.medals);
    visit("career.json", profile.records.career);
    visit("missions.json", profile.records.missions);
}

/// The files of a profile's zip, kept within the limits that `read_zip` sets.
class ProfileZip {
public:
    void add(std::string name, std::string bytes) {
        if (bytes.size() > room_ || files_.size() == most_files_in_a_mod) {
            throw platform::PlatformError(
                text::Message{"A profile holds at most {size} MiB in {files} files."_t,
                              {{"size", most_unzipped_mebibytes}, {"files", most_files_in_a_mod}}});
        }
        room_ -= bytes.size();
        files_.push_back({std::move(name), std::move(bytes)});
    }

    std::string bytes() const { return write_zip(files_); }

private:
    std::vector<ZippedFile> files_;
    /// The bytes left. One MiB is reserved for the zip's own tables.
    std::uint64_t room_ = (most_unzipped_mebibytes - 1) << 20;
};

std::vector<ZippedFile> read_profile_zip(const fs::path& file) {
    Problems problems;
    std::optional<std::vector<ZippedFile>> files = read_zip(file, problems);
    if (!files) {
        throw platform::PlatformError(
            text::Message{"{file} cannot be imported: {cause}. Export the profile again."_t,
                          {{"file", to_utf8(file)}, {"cause", problems.sorted().front().what}}});
    }
    const auto marker = std::ranges::find(*files, profile_marker, &ZippedFile::name);
    int format = 0;
    try {
        format = storage::parse_stored(marker != files->end() ? marker->bytes : "").at("format");
    } catch (const nlohmann::json::exception&) {
        throw platform::PlatformError(text::Message{
            "{file} is not a Flakfall profile. Give a file that Export profile wrote."_t,
            {{"file", to_utf8(file)}}});
    }
    if (format > profile_format) {
        throw platform::PlatformError(text::Message{
            "{file} is from a newer Flakfall. Update the game."_t, {{"file", to_utf8(file)}}});
    }
    return std::move(*files);
}

/// Unpacks a replay from a profile, and checks its id, which will become a file name.
Replay unpack_game(const ZippedFile& file) try {
    Replay game = unpack_replay(file.bytes);
    const std::string& id = game.notes.id;
    if (id.empty() || id.size() > 64 || id.find_first_not_of("0123456789abcdef-") != id.npos) {
        refuse_as_damaged("its id is not one that the game gives");
    }
    return game;
} catch (const ReplayError& error) {
    throw platform::PlatformError(fmt::format("its {} {}", excerpt(file.name), error.what()));
}

} // namespace

/// Some browsers append ".zip" to the name of a downloaded zip.
bool is_profile_file(const fs::path& file) {
    const std::string name = lower_case(to_utf8(file.filename()));
    return name.ends_with(profile_extension) ||
           name.ends_with(fmt::format("{}.zip", profile_extension));
}

ProfileExport export_profile(Profile& profile) {
    profile.preferences.refresh();
    profile.records.refresh();
    ProfileZip zip;
    ProfileExport exported;
    zip.add(std::string{profile_marker}, nlohmann::json{{"format", profile_format}}.dump());
    for_each_store(profile,
                   [&](const char* name, const auto& store) { zip.add(name, store.text()); });
    const auto try_adding = [&](const std::string& name, const std::function<void()>& add) {
        try {
            add();
        } catch (const std::runtime_error& error) {
            exported.problems.push_back({"{name} is left out of the profile: {cause}"_t,
                                         {{"name", name}, {"cause", error.what()}}});
        }
    };
    for (const auto& [kind, folder] : game_folders) {
        for (const std::string& id : profile.records.replays.ids(kind)) {
            const std::string name = fmt::format("{}{}.replay", folder, id);
            // A replay whose file name differs from its id was put there by hand, and is not the
            // player's.
            if (const std::optional<Replay> game = profile.records.replays.read(kind, id); !game) {
                exported.problems.push_back(
                    {"{name} is left out of the profile, as it cannot be read."_t,
                     {{"name", name}}});
            } else if (game->notes.id == id) {
                try_adding(name, [&] { zip.add(name, pack_replay(*game)); });
            }
        }
    }
    for (const std::string& name : profile.mods.names()) {
        try_adding(name, [&] {
            ZippedFile mod = mods::mod_as_one_file(profile.mods.path() / to_path(name));
            zip.add(fmt::format("{}{}", mods_in_profile, mod.name), std::move(mod.bytes));
        });
    }
    exported.bytes = zip.bytes();
    return exported;
}

ProfileImport import_profile(Profile& profile, const fs::path& file) {
    const std::vector<ZippedFile> files = read_profile_zip(file);
    ProfileImport imported;
    const auto try_taking = [&](const std::function<void()>& take) {
        try {
            take();
        } catch (const std::runtime_error& error) {
            imported.problems.push_back(
                {"A part of {file} was not imported: {cause}"_t,
                 {{"file", to_utf8(file.filename())}, {"cause", error.what()}}});
        }
    };
    const mods::ModChoices own_choices = mods::choices_for(
        profile.mods.read_all(mods::native_file_queries), profile.preferences.settings());
    profile.records.refresh();
    for_each_store(profile, [&](const char* name, auto& store) {
        try_taking([&] {
            if (const auto found = std::ranges::find(files, name, &ZippedFile::name);
                found != files.end() && !store.merge(found->bytes)) {
                throw platform::PlatformError(fmt::format("its {} could not be saved here.", name));
            }
        });
    });
    for (const auto& [kind, folder] : game_folders) {
        std::vector<Replay> games;
        for (const ZippedFile& game : files) {
            if (game.name.starts_with(folder)) {
                try_taking([&] { games.push_back(unpack_game(game)); });
            }
        }
        try_taking([&, taken = kind] {
            (taken == storage::ReplayStore::Kind::finished ? imported.replays : imported.runs) =
                storage::import_replays(profile.records, taken, std::move(games));
        });
    }
    for (const ZippedFile& mod : files) {
        if (mod.name.starts_with(mods_in_profile)) {
            try_taking([&] {
                const ZippedFile named{mod.name.substr(mods_in_profile.size()), mod.bytes};
                imported.mods += mods::import_mod(profile.mods, named) ? 1 : 0;
            });
        }
    }
    profile.preferences.change([&](storage::Settings& settings) {
        mods::ModChoices choices =
            mods::choices_for(profile.mods.read_all(mods::native_file_queries), settings);
        choices.follow(own_choices);
        choices.store(settings);
    });
    return imported;
}

text::Message describe_import(const ProfileImport& imported) {
    return {
        "The profile's career, medals and scores are merged with yours. New replays: {replays}. New runs: {runs}. New mods: {mods}."_t,
        {{"replays", imported.replays}, {"runs", imported.runs}, {"mods", imported.mods}}};
}

} // namespace flakfall::app
