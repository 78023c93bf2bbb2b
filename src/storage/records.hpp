#pragma once

#include "storage/career.hpp"
#include "storage/medals.hpp"
#include "storage/replay_store.hpp"
#include "storage/scores.hpp"

namespace flakfall {

/// All that is kept of the player's games.
struct Records {
    explicit Records(const std::optional<std::filesystem::path>& folder)
        : scores(folder), medals(folder), career(folder), replays(folder) {}

    void save_unsaved() {
        scores.save_unsaved();
        medals.save_unsaved();
        career.save_unsaved();
    }

    std::vector<std::string> take_messages() {
        std::vector<std::string> all = scores.take_messages();
        std::ranges::move(medals.take_messages(), std::back_inserter(all));
        std::ranges::move(career.take_messages(), std::back_inserter(all));
        std::ranges::move(replays.take_messages(), std::back_inserter(all));
        return all;
    }

    Scores scores;
    Medals medals;
    Career career;
    ReplayStore replays;
};

} // namespace flakfall
