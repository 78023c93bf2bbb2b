#pragma once

#include "storage/career.hpp"
#include "storage/scores.hpp"

#include <nlohmann/json.hpp>

// The keys under which records are stored. docs/stored-data.md describes the files.

namespace flakfall::storage {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ScoreTable, mode, difficulty, players, assisted, mods, date,
                                   battery, edition, second_battery)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(ScoreEntry, id, name, score, wave, date, alert)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Totals, games, wins, ticks, shots, kills, power_ups,
                                   longest_chain)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(CareerRecord, goals, progress, waves, alerts, threats, bosses,
                                   cards_seen, cards_held, days)

} // namespace flakfall::storage
