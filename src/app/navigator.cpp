#include "app/navigator.hpp"

#include "app/app.hpp"
#include "app/screens/career/codex.hpp"
#include "app/screens/career/gallery_screen.hpp"
#include "app/screens/career/scores_screen.hpp"
#include "app/screens/front/battery_screen.hpp"
#include "app/screens/front/calendar_screen.hpp"
#include "app/screens/front/modes_screen.hpp"
#include "app/screens/front/title_screen.hpp"
#include "app/screens/missions/briefing_screen.hpp"
#include "app/screens/missions/editor_screen.hpp"
#include "app/screens/missions/missions_screen.hpp"
#include "app/screens/missions/own_missions_screen.hpp"
#include "app/screens/missions/received_screen.hpp"
#include "app/screens/missions/shared_mission_screen.hpp"
#include "app/screens/mods/mods_screen.hpp"
#include "app/screens/play/continue_screen.hpp"
#include "app/screens/play/play_screen.hpp"
#include "app/screens/replays/guest_screen.hpp"
#include "app/screens/replays/replay_screen.hpp"
#include "app/screens/replays/replays_screen.hpp"
#include "app/screens/settings/settings_screen.hpp"
#include "core/utf8.hpp"
#include "missions/files/new_missions.hpp"
#include "missions/files/own_sets.hpp"
#include "replay/missing_art.hpp"
#include "storage/replay_files.hpp"

namespace flakfall::app {

void Navigator::go_to_title() {
    clear();
    open<TitleScreen>(app_.ui, *this, app_.profile, app_.next, app_.feedback);
}

void Navigator::start_game() {
    clear();
    open<PlayScreen>(app_.ui, *this, app_.profile, app_.next, app_.feedback, app_.next.new_match());
}

void Navigator::start_game_in(Name place) {
    app_.next.choice.place = place;
    start_game();
}

void Navigator::challenge(const Playback& rival) {
    app_.next.choose_like(rival.world().setup);
    app_.next.rival = rival;
    start_game();
}

void Navigator::go_on_from(const play::ReplayViewer& viewer, const std::string& id) {
    play::Match match{app_.ui.content, viewer};
    match.notes().id = id;
    match.notes().scored = match.is_scored() && !id.empty();
    app_.next.choose_like(match.world().setup);
    clear();
    open<PlayScreen>(app_.ui, *this, app_.profile, app_.next, app_.feedback, std::move(match))
        .pause();
}

void Navigator::open_modes() {
    open<ModesScreen>(app_.ui, *this, app_.profile, app_.next);
}

void Navigator::open_batteries() {
    open<BatteryScreen>(app_.ui, *this, app_.profile, app_.next);
}

void Navigator::open_calendar(Name mode) {
    open<CalendarScreen>(app_.ui, *this, app_.profile, app_.next, mode);
}

void Navigator::open_missions() {
    open<MissionsScreen>(app_.ui, *this, app_.profile, app_.next);
}

void Navigator::open_briefing(Name mission) {
    if (const Mission* found = find_named(app_.ui.rules().missions, mission)) {
        open<BriefingScreen>(app_.ui, *this, app_.profile, app_.next, *found);
    }
}

void Navigator::open_editor() {
    if (missions::own_sets_in(app_.profile.mods.paths()).empty()) {
        edit_new_mission([this](const std::string& key) {
            return missions::blank_mission(key, app_.ui.translator()("Untitled|a mission"_t));
        });
    } else if (has_room_for_editor()) {
        open<OwnMissionsScreen>(app_.ui, *this, app_.profile);
    }
}

void Navigator::open_received_missions() {
    open<ReceivedScreen>(app_.ui, *this, app_.profile);
}

void Navigator::open_code(std::string_view text) try {
    missions::SharedMission shared = missions::open_code(*app_.ui.content, text);
    while (edits_the_data() ||
           (!empty() && dynamic_cast<const SharedMissionScreen*>(&top()) != nullptr)) {
        pop();
    }
    open<SharedMissionScreen>(app_.ui, *this, app_.profile, app_.feedback, std::move(shared));
} catch (const std::runtime_error& error) {
    app_.ui.notices.add_problem(error);
}

bool Navigator::has_room_for_editor() {
    if (app_.ui.is_small()) {
        app_.ui.notices.add_news({"The editor needs a larger screen, and a mouse."_t});
    }
    return !app_.ui.is_small();
}

void Navigator::edit_mission(const std::filesystem::path& file, const std::string& key) try {
    if (!has_room_for_editor()) {
        return;
    }
    missions::Editing editing{*app_.ui.content, file, key};
    if (!empty() && dynamic_cast<const OwnMissionsScreen*>(&top()) != nullptr) {
        pop();
    }
    open<OwnMissionsScreen>(app_.ui, *this, app_.profile).choose(file, key);
    open<EditorScreen>(app_.ui, *this, app_.profile, app_.feedback, std::move(editing));
} catch (const std::runtime_error& error) {
    app_.ui.notices.add_problem(error);
}

void Navigator::edit_new_mission(const std::function<Node(const std::string&)>& define,
                                 const missions::OwnSet* set) try {
    if (!has_room_for_editor()) {
        return;
    }
    const mods::ModsFolder& folder = app_.profile.mods;
    folder.make();
    const std::vector<missions::OwnSet> sets = missions::own_sets_in(folder.paths());
    const auto first = std::ranges::find(sets, true, &missions::OwnSet::is_defined_here);
    const missions::OwnSet chosen =
        set != nullptr ? *set
        : first != sets.end()
            ? *first
            : missions::start_set(folder.path(), app_.ui.translator()("My missions"_t));
    const std::string key = missions::fresh_key("mission");
    app_.profile.note_edited_missions();
    missions::add_mission(*app_.ui.content, chosen, define(key));
    edit_mission(chosen.file, key);
} catch (const std::runtime_error& error) {
    app_.ui.notices.add_problem(error);
}

void Navigator::open_career() {
    open<GalleryScreen>(app_.ui, *this, "Career"_t,
                        [this] { return career_pages(app_.profile.standing(*app_.ui.content)); });
}

void Navigator::open_scores(const storage::ScoreTable& table) {
    open<ScoresScreen>(app_.ui, *this, app_.profile, table);
}

void Navigator::open_recent_games() {
    open<ReplaysScreen>(app_.ui, *this, app_.profile);
}

void Navigator::open_settings() {
    open<SettingsScreen>(app_.ui, *this, app_.profile, app_.feedback);
}

void Navigator::open_mods(const std::string& selected) {
    if (!empty() && dynamic_cast<const ModsScreen*>(&top()) != nullptr) {
        pop();
    }
    open<ModsScreen>(app_.ui, *this, app_.profile, selected);
}

void Navigator::continue_run(const std::string& id) {
    storage::ReplayStore& store = app_.profile.records.replays;
    platform::OpenFile claim = store.claim(id);
    if (!claim) {
        app_.ui.notices.add_problem(
            {"Another copy of Flakfall is playing that run. Close it there first."_t});
    } else if (std::optional<Playback> playback =
                   store.open(storage::ReplayStore::Kind::suspended, id, app_.ui.rules())) {
        open<ContinueScreen>(app_.ui, *this, id, std::move(claim), std::move(*playback)).update(0);
    }
}

void Navigator::watch(Playback playback) {
    if (const auto missing = describe_missing_art(playback, *app_.ui.content)) {
        app_.ui.notices.add_problem(*missing);
    }
    open<ReplayScreen>(app_.ui, *this, app_.profile, app_.feedback, std::move(playback));
}

void Navigator::watch_finished_game(const std::string& id) {
    if (std::optional<Playback> playback = app_.profile.records.replays.open(
            storage::ReplayStore::Kind::finished, id, app_.ui.rules())) {
        watch(std::move(*playback));
    }
}

void Navigator::open_replay_file(const std::filesystem::path& file) try {
    Playback playback = storage::open_replay_file(file, &app_.ui.rules());
    const GameNotes& notes = playback.replay().notes;
    if (notes.mission.empty() && !app_.profile.records.has_played(notes)) {
        open<GuestScreen>(app_.ui, *this, app_.profile, std::move(playback), to_utf8(file.stem()))
            .update(0);
    } else {
        watch(std::move(playback));
    }
} catch (const std::runtime_error& error) {
    app_.ui.notices.add_problem(error);
}

} // namespace flakfall::app
