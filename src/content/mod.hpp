#pragma once

#include "content/files/layer.hpp"
#include "content/tree/node.hpp"
#include "core/field.hpp"
#include "core/small_list.hpp"

namespace flakfall {

/// A mod's `[mod]` table. It is no part of the rules.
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
    Node tree{}; ///< Without the manifest.
    std::vector<std::shared_ptr<Source>> sources{};
    Manifest manifest{};
    NameBook words{};       ///< Spells the manifest.
    Place manifest_place{}; ///< Of the key `mod`; without a source if there is none.
    Place needs_place{};    ///< Of `requires`.
    Problems problems{};    ///< Those that it has whatever it is loaded with.
    /// What other copies of the mod are called, by which older mods may require it.
    std::vector<std::string> other_names{};

    /// The name of its folder or file, with any ending.
    std::string file_name() const;
    /// The manifest's `name`, or else what the file's name suggests.
    std::string name() const;
    /// The same for all copies of one mod: `name_key` of its name.
    std::string identity() const;
    /// From the manifest, or else its name.
    std::string title() const;
    std::string_view version() const { return words.spell(manifest.version); }
    /// Whether an entry of `requires` can mean this mod: by its name, its file or its zip's folder.
    bool answers_to(std::string_view wanted) const;
    /// Its `preview` picture, if it has one.
    const MediaFile* preview() const;
};

Mod read_mod(const std::filesystem::path& path, const FileQueries& queries);

/// The same for files that have been listed.
void read_data_files(Mod& mod);

/// Takes the `format` key out of a file, as each file may give its own.
bool has_known_format(Node& file, Problems& problems);

using Mods = std::vector<const Mod*>;

/// In their order, but each after those that it requires.
Mods with_requirements_first(const Mods& mods);

/// The first thing that a mod requires and that is none of these; empty if there is none.
std::string_view unmet_requirement(const Mod& mod, const Mods& mods);

} // namespace flakfall
