#include "app/next_game.hpp"

#include <fmt/format.h>

#include <random>

namespace flakfall::app {

Setup NextGame::setup() const {
    play::GameChoice next = choice;
    if (!next.bot) {
        next.locked = profile_.standing(*content_).locked_cards();
    }
    return play::setup_for(next, rules(), content_->defaults.difficulty, fresh_seed());
}

play::Match NextGame::new_match() const {
    if (rival) {
        return play::Match::against(content_, *rival);
    }
    play::Match match{content_, setup(), find_named(content_->bots, choice.bot)};
    match.notes().scored =
        match.is_scored() && (!choice.wave || choice.mission) && !match.world().setup.place;
    return match;
}

void NextGame::choose_like(const Setup& played) {
    const bool has_mode = find_named(rules().modes, played.mode) != nullptr && !played.mission;
    const bool has_difficulty = find_named(rules().difficulties, played.difficulty) != nullptr;
    choice = {has_mode ? played.mode : choice.mode,
              has_difficulty ? played.difficulty : choice.difficulty, played.players,
              played.mission};
    choice.battery = played.battery;
    choice.second_battery = played.second_battery;
    choice.alert = played.alert;
    choice.place = find_named(rules().places, played.place) != nullptr ? played.place : Name{};
    rival.reset();
}

void NextGame::forget_what_is_gone() {
    if (find_named(rules().modes, choice.mode) == nullptr) {
        choice.mode = content_->defaults.mode;
    }
    if (find_named(rules().difficulties, choice.difficulty) == nullptr) {
        choice.difficulty = content_->defaults.difficulty;
    }
}

storage::ScoreTable NextGame::table_of(play::GameChoice wanted) const {
    wanted.mission = {};
    const Setup game = play::setup_for(wanted, rules(), content_->defaults.difficulty, 0);
    const auto spell = [this](Name name) { return std::string{rules().names.spell(name)}; };
    return storage::table_for({.mode = spell(game.mode),
                               .difficulty = spell(game.difficulty),
                               .seed = game.seed,
                               .players = game.players,
                               .battery = spell(game.battery),
                               .second_battery = spell(game.second_battery),
                               .mods = content_->mods_fingerprint(game),
                               .assisted = profile_.settings().is_assisted()},
                              rules());
}

storage::ScoreTable NextGame::table() const {
    play::GameChoice next = choice;
    next.battery = next.battery ? next.battery : Name{profile_.settings().battery};
    return table_of(next);
}

std::filesystem::path NextGame::take_recording_path() {
    if (record.empty() || ++games_begun_ == 1) {
        return record;
    }
    return (record.parent_path() / record.stem() += fmt::format("-{}", games_begun_)) +=
           record.extension();
}

std::uint64_t fresh_seed() {
    return std::random_device{}();
}

} // namespace flakfall::app
