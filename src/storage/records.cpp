#include "storage/records.hpp"

#include <algorithm>
#include <iterator>

namespace flakfall::storage {
namespace {

std::set<std::string> ids_in(const Scores& scores) {
    std::set<std::string> ids;
    for (const Scores::Tables* tables : {&scores.tables(), &scores.guests()}) {
        for (const auto& [table, entries] : *tables) {
            for (const ScoreEntry& entry : entries) {
                ids.insert(entry.id);
            }
        }
    }
    return ids;
}

} // namespace

Records::Records(const std::optional<std::filesystem::path>& folder)
    : scores(folder), medals(folder), career(folder), missions(folder), replays(folder),
      ending_files_(folder) {
    resume_endings();
    close_ended_runs();
}

void Records::end_game(Ending ending, platform::OpenFile claim) {
    enter({std::move(ending), std::move(claim)});
    save_unsaved();
}

void Records::enter(OpenEnding open) {
    const Ending& ending = open.ending;
    replays.hide_run(ending.entry.id, ending.ticks);
    save_replay(open);
    scores.add(ending.table, ending.entry, ending.totals, ending.order);
    if (ending.medal > medals.of(ending.mission)) {
        medals.award(ending.mission, ending.medal);
    }
    career.add(ending.deeds);
    open_endings_.push_back(std::move(open));
}

/// Saves the ending file and the replay. The suspended run is removed as soon as either holds its
/// game.
void Records::save_replay(OpenEnding& open) {
    if (open.has_replay) {
        return;
    }
    const Ending& ending = open.ending;
    const std::string& id = ending.entry.id;
    const auto close_run = [&] {
        replays.close_run(id, ending.ticks);
        open.claim.reset();
    };
    open.is_on_disk = open.is_on_disk || ending_files_.write(ending);
    if (!open.is_on_disk) {
        // On a full disk, this frees about the room that the ending needs.
        replays.remove_backups_of_run(id);
        open.is_on_disk = ending_files_.write(ending);
    }
    if (ending.replay.empty()) {
        replays.file_run_as_finished(id);
        open.has_replay = true;
    } else {
        if (open.is_on_disk) {
            close_run();
        }
        open.has_replay = replays.write_finished(id, ending.ticks, ending.replay);
    }
    if (open.has_replay) {
        close_run();
    }
}

void Records::save_unsaved() {
    for (OpenEnding& open : open_endings_) {
        save_replay(open);
    }
    missions.save_unsaved();
    const std::array saved{scores.save_unsaved(), medals.save_unsaved(), career.save_unsaved()};
    if (std::ranges::count(saved, false) > 0) {
        return;
    }
    const auto completed = std::erase_if(open_endings_, [this](const OpenEnding& open) {
        if (open.has_replay) {
            ending_files_.remove(open.ending);
        }
        return open.has_replay;
    });
    if (completed > 0) {
        replays.prune(ids_in(scores), scores.first_known_replay());
    }
}

void Records::resume_endings() {
    for (Ending& ending : ending_files_.read_all()) {
        const bool is_open = std::ranges::any_of(open_endings_, [&](const OpenEnding& open) {
            return open.ending.entry.id == ending.entry.id && open.ending.ticks == ending.ticks;
        });
        if (platform::OpenFile claim = is_open ? nullptr : replays.claim(ending.entry.id)) {
            enter({std::move(ending), std::move(claim), true});
        }
    }
    save_unsaved();
}

/// Closes suspended runs of games that have ended. Such a run is left when the disk had room for a
/// score or a replay, but not for the ending.
void Records::close_ended_runs() {
    for (const std::string& id : replays.ids(ReplayStore::Kind::suspended)) {
        const std::optional<GameNotes> run = replays.notes(ReplayStore::Kind::suspended, id);
        if (const platform::OpenFile claim =
                run && run->id == id && has_ended(*run) ? replays.claim(id) : nullptr) {
            replays.file_run_as_finished(id);
        }
    }
}

bool Records::has_ended(const GameNotes& run) const {
    const std::optional<GameNotes> finished = replays.notes(ReplayStore::Kind::finished, run.id);
    return (finished && finished->ticks >= run.ticks) || scores.has_counted(run.id, run.ticks);
}

bool Records::has_played(const GameNotes& game) const {
    return std::ranges::any_of(
               std::array{ReplayStore::Kind::finished, ReplayStore::Kind::suspended},
               [&](ReplayStore::Kind kind) {
                   return std::ranges::count(replays.ids(kind), game.id) > 0;
               }) ||
           scores.has_counted(game.id, 0);
}

void Records::add_guest(const ScoreTable& table, const ScoreEntry& entry, const Replay& replay) {
    if (const ReplayStore::Fault fault = replays.write(ReplayStore::Kind::finished, replay)) {
        replays.report(fault);
    }
    scores.add_guest(table, entry);
}

void Records::refresh() {
    scores.refresh();
    medals.refresh();
    career.refresh();
    missions.refresh();
    resume_endings();
}

std::vector<text::Message> Records::take_messages() {
    std::vector<text::Message> all = scores.take_messages();
    std::ranges::move(medals.take_messages(), std::back_inserter(all));
    std::ranges::move(career.take_messages(), std::back_inserter(all));
    std::ranges::move(missions.take_messages(), std::back_inserter(all));
    std::ranges::move(replays.take_messages(), std::back_inserter(all));
    return all;
}

} // namespace flakfall::storage
