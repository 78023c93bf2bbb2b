#pragma once

#include "content/problem.hpp"
#include "core/name.hpp"

namespace flakfall {

enum class ModState {
    off,
    loaded,
    skipped,  ///< It is on, and cannot be loaded.
    unpacked, ///< A zip whose own folder lies beside it, and serves in its place.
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
    std::string title{};
    std::string author{};
    std::string version{};
    std::string description{};
    std::vector<std::string> needs{};
    Name picture{};
    std::vector<Problem> problems{}; ///< Errors first.
    std::vector<Dispute> disputes{};
};

} // namespace flakfall
