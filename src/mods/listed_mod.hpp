#pragma once

#include "content/problem.hpp"
#include "core/name.hpp"
#include "mods/mod_copy.hpp"

namespace flakfall::mods {

enum class ModState {
    off,
    loaded,
    skipped,   ///< Switched on, but cannot be loaded.
    outranked, ///< Another copy of the mod takes precedence.
};

/// A key or file that this mod and another set differently.
struct Dispute {
    std::string key;
    std::string other; ///< The other mod's title.
    bool is_won = false;
};

/// An entry of the mods folder, and the result of loading it.
struct ListedMod {
    std::string name; ///< The file's or folder's name.
    ModState state = ModState::off;
    std::string identity{};
    /// The file that is used instead, if this copy is outranked or skipped; otherwise empty.
    std::string used_copy{};
    Precedence precedence{}; ///< Why `used_copy` wins, if this copy is outranked.
    std::string title{};
    std::string author{};
    std::string version{};
    std::string description{};
    std::vector<std::string> needs{};
    Name picture{};
    std::vector<Problem> problems{}; ///< Errors first.
    std::vector<Dispute> disputes{};
};

} // namespace flakfall::mods
