#include "play/match.hpp"

#include "replay/local_looks.hpp"
#include "replay/write_rules.hpp"
#include "sim/actions/limits.hpp"
#include "sim/components/resupply.hpp"
#include "sim/components/special.hpp"
#include "sim/new_game.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace flakfall::play {

namespace {

bool has_own_shots(const World& world) {
    bool found = false;
    world.entities.each<Shot>(
        [&](const Shot& shot) { found = found || world.entities.has<Turret>(shot.turret); });
    return found;
}

} // namespace

Match::Match(std::shared_ptr<const Content> content, const Setup& setup, const BotSkill* bot)
    : content_(std::move(content)), world_(new_game(content_->rules, setup)), recorder_(world_),
      bots_(bots_for(bot, world_)) {
    for (InputQueue& queue : inputs_) {
        queue.aim_at(world_.mode().field / 2);
    }
    notes().scored = bots_.empty();
    notes().mods = content_->mods_fingerprint(setup);
    note_mods_of(definitions_in_reach(*content_->rules, setup));
}

Match::Match(std::shared_ptr<const Content> content, std::shared_ptr<const Rules> rules,
             const Setup& setup)
    : content_(std::move(content)), world_(new_game(std::move(rules), setup)), recorder_(world_),
      ignores_reloads_(true) {}

void Match::note_mods_of(const Definitions& used) {
    notes().mod_titles.merge(content_->mod_changes.mods_changing(used));
}

Match::Match(std::shared_ptr<const Content> content, const ReplayViewer& viewer)
    : content_(std::move(content)), world_(viewer.world()), scene_(viewer.scene()),
      recorder_(viewer.playback().so_far(), world_), has_own_rules_(true) {
    for (std::size_t player = 0; player < most_players; ++player) {
        inputs_[player].aim_at(world_.input.players[player].aim());
    }
}

Match Match::against(const std::shared_ptr<const Content>& content, const Playback& rival) {
    const Setup& setup = rival.world().setup;
    const bool has_same_rules = write_rules(*content->rules, setup) == rival.replay().rules.front();
    Match match = has_same_rules
                      ? Match{content, setup, nullptr}
                      : Match{content, ReplayViewer{content, rival, ReplayViewer::Snapshots::none}};
    match.notes().id.clear();
    match.notes().scored = has_same_rules && (setup.wave == 1 || setup.mission);
    match.rival_.emplace(rival);
    return match;
}

void Match::advance(double seconds) {
    notes().scored = is_scored() && speed_ == 1;
    if (has_waiting_input()) {
        hit_stop_seconds_ = 0; // A shot must not wait for a hit stop.
    }
    const double held = std::min(hit_stop_seconds_, seconds);
    hit_stop_seconds_ -= held;
    const double speed = speed_ * scene_.pace() * (is_hurrying() ? content_->look.feel.hurry : 1);
    run_ticks(clock_.advance(seconds - held, speed));
    hit_stop_seconds_ = std::max<double>(hit_stop_seconds_, scene_.take_hit_stop());
}

bool Match::has_waiting_input() const {
    return std::ranges::any_of(inputs_, &InputQueue::has_press);
}

void Match::run_ticks(int ticks) {
    for (std::int64_t effort = 0; ticks > 0 && effort < effort_a_frame; --ticks) {
        tick();
        effort += effort_of_tick(world_);
    }
}

void Match::tick() {
    if (world_.runaway) {
        return;
    }
    Input input;
    for (std::size_t player = 0; player < most_players; ++player) {
        input.players[player] =
            player < bots_.size() ? bots_[player].play(world_) : inputs_[player].take();
    }
    tick(input);
}

void Match::tick(const Input& input) {
    step(world_, input, commands_, runner_);
    recorder_.record(world_, commands_);
    commands_.clear();
    preview_.reset();
    scene_.observe(world_, content_->look);
    if (rival_) {
        rival_->keep_up_with(world_);
    }
}

void Match::queue(Command command) {
    if (!preview_) {
        preview_ = world_;
    }
    apply_commands(*preview_, {&command, 1});
    commands_.push_back(std::move(command));
}

void Match::command(Command command) {
    notes().scored = false;
    if (const auto* spawn = std::get_if<SpawnCommand>(&command)) {
        note_mods_of({{"prefab", spawn->prefab}});
    }
    queue(std::move(command));
}

void Match::reload(std::shared_ptr<const Content> content) {
    const std::shared_ptr<const Content> before = std::exchange(content_, std::move(content));
    if (content_->rules == before->rules || ignores_reloads_) {
        return;
    }
    if (content_->rules_fingerprint != before->rules_fingerprint) {
        notes().scored = false;
        has_own_rules_ = false;
        note_mods_of(definitions_in_reach(*content_->rules, world_.setup));
    }
    queue(ReloadCommand{has_own_rules_ ? apply_local_looks(*world().rules, *content_->rules)
                                       : content_->rules});
}

void Match::draw(view::DrawOptions options, TextMeasure& measure, Frame& frame) const {
    options.blend = blend();
    scene_.draw(world(), content_->look, options, measure, frame);
}

bool Match::is_hurrying() const {
    const auto* waves = world_.mode_part<Waves>();
    const bool relief_is_coming = world_.mode_part<Resupply>() != nullptr &&
                                  world_.entities.count<Turret>(Without<Inert>{}) > 0;
    const auto* special = world_.mode_part<Special>();
    const bool has_special = special != nullptr && (special->charge_of(0) == 1 ||
                                                    special->charge_of(world_.sides() - 1) == 1);
    return waves != nullptr && !relief_is_coming && !has_special &&
           best_turret(world_, 0, {}).refusal >= Refusal::empty &&
           best_turret(world_, 1, {}).refusal >= Refusal::empty &&
           waves->phase == WavePhase::attack && world_.outcome == Outcome::playing &&
           !has_own_shots(world_);
}

std::vector<Bot> bots_for(const BotSkill* skill, const World& world) {
    std::vector<Bot> bots;
    for (int player = 0; skill != nullptr && player < world.sides(); ++player) {
        bots.emplace_back(*skill, world, player);
    }
    return bots;
}

} // namespace flakfall::play
