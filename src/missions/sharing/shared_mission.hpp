#pragma once

#include "content/content.hpp"
#include "missions/attempt.hpp"
#include "missions/sharing/share_code.hpp"

#include <memory>
#include <string>
#include <string_view>

namespace flakfall::missions {

/// The mission in a share code. It is loaded over the stock data alone, whatever mods the game has.
struct SharedMission {
    std::string code; ///< Without any link or spaces.
    Node tree;        ///< The definitions in the code.
    std::shared_ptr<const Content> content;
    PlayableMission playable;
    Attempt win;
    AttemptResult
        result; ///< What `win` earns now. It has no medal if the game's balance has changed.
};

/// Opens the code in `text`, and plays its author's win through. Throws a `ShareError`.
SharedMission open_code(const Content& game, std::string_view text);

/// The code of one of the content's missions, with all that mods add to it. Throws a `ShareError`
/// unless `win` wins it.
std::string make_code(const Content& content, Name mission, const Attempt& win);

} // namespace flakfall::missions
