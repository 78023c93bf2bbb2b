#pragma once

#include "content/defaults.hpp"
#include "content/files/layer.hpp"
#include "content/files/media_library.hpp"
#include "content/goal.hpp"
#include "content/mod.hpp"
#include "content/tree/node.hpp"
#include "draw/look.hpp"
#include "sim/rules/bot_skill.hpp"
#include "sim/rules/rules.hpp"

namespace flakfall {

/// The layers of the data, lowest first.
struct DataSources {
    std::filesystem::path assets{};
    std::vector<std::filesystem::path> mods{};
    std::vector<std::string> sets{}; ///< Each is `KEY=VALUE`.
    FileQueries queries = standard_file_queries;
    /// The looks, pictures and sounds of the program's own screens: a layer under `assets`.
    std::filesystem::path interface_assets{};
};

/// All the data, merged and checked.
struct Content {
    std::shared_ptr<const Rules> rules;
    Look look;
    Media media;
    std::vector<MediaEntry> media_entries;
    Defaults defaults;
    std::vector<BotSkill> bots;
    std::vector<Goal> goals; ///< By rank.
    std::vector<CodexEntry> codex;
    std::shared_ptr<const Node> tree; ///< With `extends` resolved.

    /// Changes with any key that affects play, and with no image, colour or sound.
    std::uint64_t rules_fingerprint = 0;
    /// The same for the mods' and `--set`'s keys alone; 0 if they change no rule.
    std::uint64_t mods_fingerprint = 0;
};

/// Reports every problem that it finds, and gives null if any is an error.
std::shared_ptr<const Content> load_content(const DataSources& sources, const MediaCheck& check,
                                            Problems& problems);

/// The same with mods that have been read, in place of those that `sources` names.
std::shared_ptr<const Content> load_content(const DataSources& sources, const Mods& mods,
                                            const MediaCheck& check, Problems& problems);

} // namespace flakfall
