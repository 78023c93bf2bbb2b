#include "app/game_saver.hpp"

#include "app/play/game_choice.hpp"
#include "sim/siege/medals.hpp"
#include "storage/replay_files.hpp"

#include <fmt/format.h>

#include <random>

namespace flakfall {
namespace {

using Kept = ReplayStore::Kind;

constexpr int ticks_between_saves = 2 * ticks_per_second;

Totals totals_of(const World& world) {
    const Statistics& done = world.statistics;
    return {1,
            world.outcome == Outcome::won ? 1 : 0,
            world.tick,
            done.shots,
            done.kills,
            done.power_ups,
            done.longest_chain};
}

std::set<std::string> ids_in(const Scores& scores) {
    std::set<std::string> ids;
    for (const auto& [table, entries] : scores.tables()) {
        for (const ScoreEntry& entry : entries) {
            ids.insert(entry.id);
        }
    }
    return ids;
}

} // namespace

GameSaver::GameSaver(Records& records, Match& match, std::filesystem::path copy)
    : records_(records), match_(match), copy_(std::move(copy)), saved_tick_(match.world().tick) {
    if (GameNotes& notes = match.notes(); notes.id.empty()) {
        notes.began = seconds_since_1970();
        const std::int64_t minutes = notes.began / 60;
        notes.id = fmt::format("{}-{:02}{:02}{:02}-{:08x}", date_at(notes.began), minutes / 60 % 24,
                               minutes % 60, notes.began % 60, std::random_device{}());
    } else {
        claim();
    }
}

void GameSaver::claim() {
    if (!claim_) {
        claim_ = records_.replays.claim(match_.notes().id);
    }
}

void GameSaver::wait() {
    if (saving_.valid()) {
        records_.replays.report(saving_.get());
    }
}

void GameSaver::save_if_due() {
    const bool busy =
        saving_.valid() && saving_.wait_for(std::chrono::seconds{0}) != std::future_status::ready;
    if (busy || match_.has_bot()) {
        return;
    }
    wait();

    if (match_.world().tick >= saved_tick_ + ticks_between_saves) {
        claim();
        saved_tick_ = match_.world().tick;
        saving_ =
            std::async(std::launch::async, [&store = records_.replays, replay = match_.replay()] {
                return store.write(Kept::suspended, replay);
            });
    }
}

void GameSaver::write_copy(const Replay& replay) {
    try {
        if (!copy_.empty()) {
            write_replay_file(copy_, replay);
        }
    } catch (const std::runtime_error& error) {
        records_.replays.report(error.what());
    }
}

void GameSaver::suspend() {
    wait();
    const Replay replay = match_.replay();
    write_copy(replay);
    saved_tick_ = replay.notes.ticks;
    if (!match_.has_bot()) {
        claim();
        records_.replays.report(records_.replays.write(Kept::suspended, replay));
    }
}

/// The replay is written before the score that points at it, and the suspended run goes last.
Placing GameSaver::finish(const std::string& player_name) {
    wait();
    const World& world = match_.world();
    const Replay replay = match_.replay();
    const GameNotes& notes = replay.notes;
    write_copy(replay);
    const std::string fault = records_.replays.write(Kept::finished, replay);
    records_.replays.report(fault);

    Placing placing;
    if (medal_of(world) > records_.medals.of(notes.mission) && notes.scored) {
        records_.medals.award(notes.mission, medal_of(world));
        placing.new_best = true;
    }
    bool knows_scores = false;
    if (notes.scored) {
        const ScoreTable table = table_for(notes, *world.rules);
        knows_scores =
            records_.scores.add(notes.mission.empty() ? std::optional{table} : std::nullopt,
                                {notes.id, player_name, notes.score, notes.wave,
                                 write_date(date_at(seconds_since_1970()))},
                                totals_of(world));
        placing.rank = records_.scores.rank_of(table, notes.id);
        placing.new_best = placing.new_best || placing.rank == 1;
    } else {
        knows_scores = records_.scores.add(std::nullopt, {notes.id}, {});
    }
    if (fault.empty()) {
        records_.replays.remove(Kept::suspended, notes.id);
    }
    claim_.reset();
    if (knows_scores) {
        records_.replays.prune(ids_in(records_.scores));
    }
    return placing;
}

} // namespace flakfall
