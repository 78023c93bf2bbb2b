#pragma once

#include "missions/sharing/shared_mission.hpp"

#include <string>
#include <string_view>

namespace flakfall::missions {

// Each function gives the definitions of a new mission called `key`, for `add_mission`.

/// The modes of the missions that the editor makes: without the special, and with it.
constexpr std::string_view plain_mission_mode = "mission";
constexpr std::string_view special_mission_mode = "special_mission";

Node blank_mission(const std::string& key, const std::string& title);

/// A copy of one of the content's missions, and of the place that was made for it.
Node copy_of(const Content& content, Name mission, const std::string& key,
             const std::string& title);

/// A copy of a code's mission that changes no other game: what the code changes in the stock
/// prefabs and modes becomes the mission's overrides, and its own definitions get names of their
/// own.
Node copy_of(const Content& game, const SharedMission& shared, const std::string& key,
             const std::string& title);

} // namespace flakfall::missions
