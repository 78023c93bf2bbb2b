#pragma once

#include "content/defaults.hpp"
#include "content/files/layer.hpp"
#include "content/files/media_library.hpp"
#include "content/goal.hpp"
#include "content/mod.hpp"
#include "content/mod_changes.hpp"
#include "content/tree/node.hpp"
#include "draw/look.hpp"
#include "sim/rules/bot_skill.hpp"
#include "sim/rules/rules.hpp"

namespace flakfall {

/// The layers of the data, lowest first.
struct DataSources {
    std::filesystem::path assets{};
    std::vector<std::filesystem::path> mods{};
    std::vector<std::string> sets{}; ///< The `--set` arguments, each `KEY=VALUE`.
    FileQueries queries = standard_file_queries;
    /// The looks, pictures and sounds of the program's own screens: a layer under `assets`.
    std::filesystem::path interface_assets{};
    StockTrust trust = StockTrust::none;
    /// Whether to read `assets`' folder of languages, which is as large as all the other data.
    bool with_languages = false;
    bool has_own_assets = false; ///< `assets` is not the game's folder, so nothing is trusted.
};

/// All the data, merged and checked.
struct Content {
    std::shared_ptr<const Rules> rules;
    Look look;
    Media media;
    std::vector<MediaEntry> media_entries;
    Defaults defaults;
    std::vector<BotSkill> bots;
    std::vector<Goal> goals; ///< Sorted by rank.
    std::vector<CodexEntry> codex;
    std::vector<std::shared_ptr<const text::Language>> languages; ///< Sorted by code.
    std::set<Name> texts;             ///< Every text of the data that a player may read.
    std::shared_ptr<const Node> tree; ///< The merged data, with `extends` resolved.

    /// A hash of every key that affects play, and of no image, colour or sound.
    std::uint64_t rules_fingerprint = 0;
    ModChanges mod_changes;
    DataSources sources; ///< What was loaded, with every mod that is in use.

    /// The hash that a game's score is filed under: of the mods that change anything in the game's
    /// reach, `--set` included. 0 if there are none.
    std::uint64_t mods_fingerprint(const Setup& setup) const;

    /// The title in a prefab's codex entry, or else its title as a boss, or else its default one.
    Name title_of(Name prefab) const;

    /// The language with this code. English if the data has none with it.
    std::shared_ptr<const text::Language> language(std::string_view code) const;

    /// The code of the language that suits the earliest of `wanted`: "pt-BR" if the data has it, or
    /// else "pt". English if none does.
    std::string first_language_of(const std::vector<std::string>& wanted) const;
};

/// Loads, merges and checks the data. Reports every problem, and returns null if any is an error.
std::shared_ptr<const Content> load_content(const DataSources& sources, const MediaCheck& check,
                                            Problems& problems);

/// Loads the data with mods that are already read, in place of `sources.mods`.
std::shared_ptr<const Content> load_content(const DataSources& sources, const Mods& mods,
                                            const MediaCheck& check, Problems& problems);

} // namespace flakfall
