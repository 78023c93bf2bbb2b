#pragma once

#include "content/problem.hpp"
#include "core/name.hpp"
#include "mods/mod_copy.hpp"

namespace flakfall::mods {

enum class ModState {
    off,
    loaded,
    skipped,   ///< It is on, and cannot be loaded.
    outranked, ///< Another copy of the mod takes precedence.
};

/// A key or file that another mod gives differently.
struct Dispute {
    std::string key;
    std::string other; ///< That mod's title.
    bool is_won = false;
};

/// What has become of something in the mods folder.
struct ListedMod {
    std::string name; ///< Of its file or folder.
    ModState state = ModState::off;
    std::string identity{};
    /// The file that serves in place of this one, which is outranked or skipped; else empty.
    std::string used_copy{};
    Precedence precedence{}; ///< That `used_copy` has, if this one is outranked.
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
