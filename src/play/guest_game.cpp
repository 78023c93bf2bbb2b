#include "play/guest_game.hpp"

#include "play/game_choice.hpp"
#include "play/replay_viewer.hpp"
#include "replay/recorder.hpp"
#include "sim/actions/limits.hpp"
#include "sim/new_game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace flakfall::play {
namespace {

constexpr int shots_that_betray_a_bot = 2;

} // namespace

GuestGame::GuestGame(const Content& stock, const Replay& claimed,
                     const std::vector<Name>& lockable) {
    const Setup asked = claimed.notes.setup();
    const Rules& rules = *stock.rules;
    if (std::ranges::any_of(claimed.commands, [](const RecordedCommand& command) {
            return command.kind != "go_on";
        })) {
        fault_ = "This game cannot join your scores, as it was edited while it ran."_t;
    } else if (asked.wave != 1 || asked.place || asked.mission ||
               !std::ranges::all_of(asked.locked, [&](Name card) {
                   return std::ranges::count(lockable, card) > 0;
               })) {
        fault_ = "This game cannot join your scores, as it did not begin as a scored game does."_t;
    } else if (find_named(rules.modes, asked.mode) == nullptr ||
               find_named(rules.difficulties, asked.difficulty) == nullptr) {
        fault_ =
            "This game cannot join your scores, as it does not play out under the stock rules of this version."_t;
    }
    if (fault_) {
        return;
    }
    const GameChoice choice{.mode = asked.mode,
                            .difficulty = asked.difficulty,
                            .players = asked.players,
                            .seed = asked.seed,
                            .date = asked.seed,
                            .battery = asked.battery,
                            .alert = asked.alert,
                            .locked = asked.locked,
                            .second_battery = asked.second_battery};
    Replay fair =
        Recorder{new_game(stock.rules, setup_for(choice, rules, stock.defaults.difficulty, 0))}
            .replay();
    std::tie(fair.inputs, fair.commands, fair.hashes) =
        std::tie(claimed.inputs, claimed.commands, claimed.hashes);
    // A game that says that it was slowed or helped only goes to a lower table.
    std::tie(fair.notes.ticks, fair.notes.hash, fair.notes.score, fair.notes.assisted) = std::tie(
        claimed.notes.ticks, claimed.notes.hash, claimed.notes.score, claimed.notes.assisted);
    playback_.emplace(std::move(fair));
    for (const BotSkill& skill : stock.bots) {
        suspects_.push_back({Bot{skill, playback_->world()}});
    }
}

void GuestGame::tick() {
    std::vector<PlayerInput> expected;
    for (Suspect& suspect : suspects_) {
        expected.push_back(suspect.bot.play(playback_->world()));
    }
    playback_->advance();
    const PlayerInput& played = playback_->world().input.players[0];
    for (std::size_t index = suspects_.size(); index-- > 0;) {
        if (expected[index] != played) {
            suspects_.erase(suspects_.begin() + static_cast<std::ptrdiff_t>(index));
        } else if ((played.best_turret || played.turrets != 0) &&
                   ++suspects_[index].shots == shots_that_betray_a_bot) {
            fault_ = "This game cannot join your scores, as a bot played it."_t;
        }
    }
}

void GuestGame::advance() {
    for (std::int64_t effort = 0; !is_checked() && effort < effort_a_frame;
         effort += effort_of_tick(playback_->world())) {
        tick();
    }
    if (fault_ || !is_checked()) {
        return;
    }
    if (playback_->differs_at()) {
        fault_ =
            "This game cannot join your scores, as it does not play out under the stock rules of this version."_t;
    } else if (playback_->world().wave == 0 || playback_->world().score <= 0) {
        fault_ = "This game has no score to enter."_t;
    }
}

Replay GuestGame::replay() const {
    Replay checked = playback_->replay();
    checked.notes.score = playback_->world().score;
    checked.notes.wave = playback_->world().wave;
    checked.notes.id = fmt::format("f-{:016x}", checked.notes.hash);
    return checked;
}

} // namespace flakfall::play
