#pragma once

#include "content/files/layer.hpp"
#include "content/tree/node.hpp"
#include "core/field.hpp"
#include "core/small_list.hpp"

namespace flakfall {

/// A mod's `[mod]` table, which is no part of the rules.
struct Manifest {
    Name name{};
    Name title{};
    Name author{};
    Name version{};
    Name description{};
    SmallList<Name, 16> needs{};
};

template <>
const Fields& fields_of<Manifest>();

/// One layer of the data, read by itself.
struct Mod {
    std::filesystem::path path{};
    Layer files{};
    Node tree{}; ///< The mod's data, without its `[mod]` table.
    std::vector<std::shared_ptr<Source>> sources{};
    Manifest manifest{};
    NameBook words{}; ///< The texts of the names in `manifest`.
    Location
        manifest_place{};   ///< Where the key `mod` is written; without a source if there is none.
    Location needs_place{}; ///< Where the key `requires` is written.
    Problems problems{};    ///< The problems found in reading the mod by itself.
    /// What other copies of the mod are called, by which older mods may require it.
    std::vector<std::string> other_names{};

    /// The name of the mod's folder or file, with any extension.
    std::string file_name() const;
    /// The manifest's `name`, or else what the file's name suggests.
    std::string name() const;
    /// The `name_key` of the mod's name, which all copies of one mod share.
    std::string identity() const;
    /// The manifest's `title`, or else the mod's name.
    std::string title() const;
    std::string_view version() const { return words.spell(manifest.version); }
    /// Whether an entry of `requires` can mean this mod: by its name, its file or its zip's folder.
    bool answers_to(std::string_view wanted) const;
    /// The mod's `preview` image; null if there is none.
    const MediaFile* preview() const;
};

Mod read_mod(const std::filesystem::path& path, const FileQueries& queries);

/// The mod that a TOML file at `path` would be, if it held `text`.
Mod mod_from_text(const std::filesystem::path& path, std::string text);

/// Parses the TOML files listed in `mod.files` into the mod's tree and manifest.
void read_data_files(Mod& mod);

/// Removes the `format` key from a file's tree. Reports a problem and returns false if this version
/// cannot read that format.
bool has_known_format(Node& file, Problems& problems);

using Mods = std::vector<const Mod*>;

/// Reorders mods only as needed to put each after the mods that it requires.
Mods with_requirements_first(const Mods& mods);

/// The first entry of a mod's `requires` that matches none of `mods`; empty if all are met.
std::string_view unmet_requirement(const Mod& mod, const Mods& mods);

} // namespace flakfall
