#include "play/match.hpp"
#include "replay/replay_file.hpp"
#include "support/loading.hpp"

using namespace flakfall;

namespace {

const std::string later_fixes_off =
    "reports_every_strike = false\nstops_when_full = "
    "false\naims_flights = false\narms_placed_turrets = false\nfinishes_dives = false\n";

/// Made by the last release with format 2. Its gunner, dodgers and offers have the old defaults.
Replay game_with_old_defaults() {
    return unpack_replay(read_whole(project_root / "tests/fixtures/replays/old_defaults.replay"));
}

bool verifies(Replay replay) {
    Playback playback{std::move(replay)};
    playback.run_to_end();
    return !playback.differs_at();
}

/// The bytes of a replay or of a journal's entry, marked as format 2.
std::string as_format_2(std::string bytes) {
    bytes.at(bytes.find(replay_signature) + replay_signature.size()) = 2;
    return bytes;
}

} // namespace

TEST_CASE("an old game keeps its behaviour when it is continued and saved again") {
    for (const std::string line : {"\nmix_parts = false", "\nonly_useful = false"}) {
        Replay with_fix = game_with_old_defaults();
        with_fix.rules[0].erase(with_fix.rules[0].find(line), line.size());
        CHECK_FALSE(verifies(with_fix));
    }
    play::ReplayViewer viewer{content_of(), Playback{game_with_old_defaults()},
                              play::ReplayViewer::Snapshots::none};
    viewer.seek(1000);
    while (viewer.is_seeking()) {
        viewer.advance(0, 1);
    }
    play::Match match{content_of(), viewer};
    match.reload(content_of("prefab.missile.sprite.image = 'logo'"));
    repeat(600, [&] { match.tick(); });
    CHECK_FALSE(match.world().mode().mix_parts);
    CHECK(verifies(unpack_replay(pack_replay(match.replay()))));
}

TEST_CASE("rules of format 2 that had both fixes on differ from today's only by the later fixes") {
    for (const std::string mode : {"siege", "classic"}) {
        const play::Match match{content_of(), {Name{mode}}, nullptr};
        Replay old = match.replay();
        CHECK_FALSE(contains(old.rules[0], "mix_parts"));
        old.rules[0] += mode == "siege" ? "mix_parts = true\nupgrades.only_useful = true\n"
                                        : "mix_parts = true\n";
        Replay migrated = unpack_replay(as_format_2(pack_replay(old)));
        migrated.rules[0].erase(migrated.rules[0].find(later_fixes_off), later_fixes_off.size());
        CHECK(migrated == match.replay());
    }
}

TEST_CASE("a reload in a journal of format 2 is migrated too, as are overrides and edits") {
    Replay run = play::Match{content_of(), {Name{"siege"}}, nullptr}.replay();
    const Replay part{
        .notes = run.notes,
        .rules{"[mode.siege]\nupgrades.offers = 3\n"
               "changes.000000.set.mode.siege.upgrades.only_useful = [true]\n"},
        .commands{{.kind = "edit", .name = "upgrades", .field = "only_useful", .value = "false"}}};
    follow_journal(run, as_format_2(journal_entry(end_of(run), part)));
    CHECK(run.rules.at(1) == "[mode.siege]\nonly_useful = false\nmix_parts = false\n" +
                                 later_fixes_off +
                                 "upgrades.offers = 3\n"
                                 "changes.000000.set.mode.siege.only_useful = [true]\n");
    CHECK(run.commands.at(0).name == component_type<Mode>().name);
}
