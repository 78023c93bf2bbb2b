#include "app/screens/play/game_saver.hpp"

#include "platform/os/host.hpp"
#include "play/game_choice.hpp"
#include "replay/replay_file.hpp"
#include "sim/siege/medals.hpp"
#include "storage/replay_files.hpp"

#include <fmt/format.h>

#include <random>

namespace flakfall::app {
namespace {

using Kept = storage::ReplayStore::Kind;

constexpr int ticks_between_saves = 2 * ticks_per_second;

storage::Totals totals_of(const World& world) {
    const Statistics& done = world.statistics;
    return {1,
            world.outcome == Outcome::won ? 1 : 0,
            world.tick,
            done.shots,
            done.kills,
            done.power_ups,
            done.longest_chain};
}

} // namespace

GameSaver::GameSaver(storage::Records& records, play::Match& match, std::filesystem::path copy)
    : records_(records), match_(match), copy_(std::move(copy)), saved_tick_(match.world().tick) {
    if (GameNotes& notes = match.notes(); notes.id.empty()) {
        notes.began = play::seconds_since_1970();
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

std::function<storage::ReplayStore::Fault()> GameSaver::prepare_save(bool whole) {
    claim();
    saved_tick_ = match_.world().tick;
    suspended_.reset();
    const storage::ReplayStore& store = records_.replays;
    if (on_disk_ && !whole && store.has_room_in_journal(match_.notes().id)) {
        Replay part = match_.replay(*on_disk_);
        part.notes.order = order_;
        const ReplayEnd from = std::exchange(*on_disk_, end_of(part, *on_disk_));
        return [&store, from, part = std::move(part)] { return store.append(from, part); };
    }
    Replay replay = match_.replay();
    replay.notes.order = order_ = store.next_order(Kept::suspended);
    on_disk_ = end_of(replay);

    return [&store, replay = std::move(replay)] { return store.write(Kept::suspended, replay); };
}

bool GameSaver::settle(const storage::ReplayStore::Fault& fault) {
    records_.replays.report(fault);
    if (fault) {
        on_disk_.reset();
    }
    return !fault;
}

void GameSaver::wait() {
    if (saving_.valid()) {
        settle(saving_.get());
    }
}

void GameSaver::save_if_due() {
    const bool busy =
        saving_.valid() && saving_.wait_for(std::chrono::seconds{0}) == std::future_status::timeout;
    if (busy || match_.has_bot()) {
        return;
    }
    wait();

    if (match_.world().tick >= saved_tick_ + ticks_between_saves) {
        saving_ = std::async(platform::in_background(), prepare_save(false));
    }
}

void GameSaver::write_copy() {
    try {
        if (!copy_.empty()) {
            storage::write_replay_file(copy_, match_.replay());
        }
    } catch (const std::runtime_error& error) {
        records_.replays.report(text::message_of(error));
    }
}

void GameSaver::save_now() {
    wait();
    write_copy();
    if (!match_.has_bot()) {
        settle(prepare_save(false)());
    }
}

bool GameSaver::suspend() {
    wait();
    if (suspended_ == match_.notes()) {
        return true;
    }
    records_.replays.forget_reports();
    // If this game was won and played on, its unsaved ending still holds the run's claim.
    records_.save_unsaved();
    write_copy();
    if (!match_.has_bot() && !settle(prepare_save(true)())) {
        return false;
    }
    suspended_ = match_.notes();
    return true;
}

storage::Ending GameSaver::ending_of_game(const std::string& player_name,
                                          const storage::CareerRecord& deeds) {
    const World& world = match_.world();
    Replay replay = match_.replay();
    replay.notes.order = records_.replays.next_order(Kept::finished);
    replay.notes.player = player_name;
    const GameNotes& notes = replay.notes;
    storage::Ending ending{
        .entry{notes.id}, .deeds = deeds, .ticks = notes.ticks, .order = notes.order};
    if (notes.scored) {
        ending.entry = {notes.id,
                        player_name,
                        notes.score,
                        notes.wave,
                        write_date(date_at(play::seconds_since_1970())),
                        notes.alert};
        ending.totals = totals_of(world);
        ending.mission = notes.mission;
        ending.medal = medal_of(world);
        if (notes.mission.empty()) {
            ending.table = storage::table_for(notes, *world.rules);
        }
    }
    try {
        ending.replay = pack_replay(replay);
    } catch (const ReplayError&) {
        records_.replays.report(text::Message{
            "The replay ends at the last save, as the game is too large to record."_t});
    }
    return ending;
}

Placing GameSaver::finish(const std::string& player_name, const storage::CareerRecord& deeds) {
    wait();
    on_disk_.reset();
    suspended_.reset();
    const storage::Ending ending = ending_of_game(player_name, deeds);
    const bool has_better_medal = ending.medal > records_.medals.of(ending.mission);
    claim();
    records_.end_game(ending, std::move(claim_));
    write_copy();
    const int rank = ending.table ? records_.scores.rank_of(*ending.table, ending.entry.id) : 0;
    return {rank, has_better_medal || rank == 1};
}

} // namespace flakfall::app
