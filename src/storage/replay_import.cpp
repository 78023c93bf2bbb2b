#include "storage/replay_import.hpp"

#include "core/hash.hpp"
#include "platform/error.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace flakfall::storage {
namespace {

using GameKind = ReplayStore::Kind;

/// Whether `later` is the game `earlier`, at the same tick or further on.
bool continues(const Replay& later, const Replay& earlier) {
    return later.notes.began == earlier.notes.began && later.notes.seed == earlier.notes.seed &&
           (later.notes.ticks == earlier.notes.ticks ? later.notes.hash == earlier.notes.hash
                                                     : later.notes.ticks > earlier.notes.ticks) &&
           std::ranges::mismatch(earlier.hashes, later.hashes).in1 == earlier.hashes.end();
}

/// A run may now be played on in both profiles, to two different ends, so each needs its own id.
/// The new id keeps the time at the start of the old one, and is the same at every import.
std::string id_for_imported_run(const GameNotes& run) {
    const std::uint64_t hash =
        Hash{}.add_text(run.id).add_whole(run.ticks).add_whole(run.hash).value();
    return fmt::format("{}-{:08x}", run.id.substr(0, run.id.rfind('-')), hash >> 32);
}

/// Whether the store has this game, at the same tick or later. All ids of one game share a prefix,
/// so only games with that prefix are read.
bool holds_already(const ReplayStore& store, GameKind kind, const std::vector<std::string>& ids,
                   const Replay& game) {
    const std::string start = game.notes.id.substr(0, game.notes.id.rfind('-'));
    return std::ranges::any_of(ids, [&](const std::string& id) {
        const std::optional<Replay> own =
            id.starts_with(start) ? store.read(kind, id) : std::nullopt;
        return own && continues(*own, game);
    });
}

} // namespace

int import_replays(Records& records, GameKind kind, std::vector<Replay> games) {
    ReplayStore& store = records.replays;
    const std::vector<std::string> finished = store.ids(GameKind::finished);
    const std::vector<std::string> runs = store.ids(GameKind::suspended);
    std::int64_t order_of_run = store.next_order(GameKind::suspended);
    std::ranges::stable_sort(games, {}, [](const Replay& game) { return game.notes.order; });
    int added = 0;
    for (Replay& game : games) {
        GameNotes& notes = game.notes;
        if (kind == GameKind::suspended) {
            if (holds_already(store, kind, runs, game) ||
                holds_already(store, GameKind::finished, finished, game)) {
                continue;
            }
            notes.id = id_for_imported_run(notes);
            notes.order = order_of_run++;
            if (records.has_ended(notes)) {
                continue;
            }
        } else if (std::ranges::count(finished, notes.id) == 0) {
            notes.order = 0; // Sorts as oldest, so that it displaces none of the latest games.
        } else if (const std::optional<Replay> own = store.read(kind, notes.id);
                   own && notes.ticks > own->notes.ticks && continues(game, *own)) {
            notes.order = own->notes.order; // The game was won, and then played on.
        } else {
            continue;
        }
        if (const ReplayStore::Fault fault = store.write(kind, game)) {
            throw platform::PlatformError(*fault);
        }
        ++added;
    }
    return added;
}

} // namespace flakfall::storage
