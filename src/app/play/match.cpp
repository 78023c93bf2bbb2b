#include "app/play/match.hpp"

#include "sim/new_game.hpp"

#include <fmt/format.h>

namespace flakfall {

namespace {

bool has_own_shots(const World& world) {
    bool found = false;
    world.entities.each<Shot>(
        [&](const Shot& shot) { found = found || world.entities.has<Turret>(shot.turret); });
    return found;
}

} // namespace

Match::Match(std::shared_ptr<const Content> content, const Setup& setup, const BotSkill* bot)
    : content_(std::move(content)), world_(new_game(content_->rules, setup)) {
    input_.aim_at(world_.mode().field / 2);
    if (bot != nullptr) {
        bot_.emplace(*bot, world_);
        scored_ = false;
    }
}

void Match::advance(double seconds) {
    scored_ = scored_ && speed_ == 1;
    const double held = std::min(frozen_seconds_, seconds);
    frozen_seconds_ -= held;
    const double speed = speed_ * (is_hurrying() ? content_->look.feel.hurry : 1);
    for (int due = clock_.advance(seconds - held, speed); due > 0; --due) {
        tick();
    }
    frozen_seconds_ = std::max<double>(frozen_seconds_, scene_.take_freeze());
}

void Match::tick() {
    if (world_.runaway) {
        return;
    }
    Input input = world_.input;
    input.players[0] = bot_ ? bot_->play(world_) : input_.take();
    step(world_, input, commands_, runner_);
    commands_.clear();
    preview_.reset();
    scene_.observe(world_, content_->look);
}

void Match::queue(Command command) {
    if (!preview_) {
        preview_ = world_;
    }
    obey(*preview_, command);
    commands_.push_back(std::move(command));
}

void Match::command(Command command) {
    scored_ = false;
    queue(std::move(command));
}

void Match::reload(std::shared_ptr<const Content> content) {
    scored_ = scored_ && content->rules_fingerprint == content_->rules_fingerprint;
    content_ = std::move(content);
    queue(ReloadCommand{content_->rules});
}

void Match::draw(Showing showing, TextMeasure& measure, Frame& frame) const {
    showing.blend = blend();
    scene_.draw(world(), content_->look, showing, measure, frame);
}

bool Match::is_hurrying() const {
    const auto* waves = world_.rule<Waves>();
    const bool relief_is_coming =
        world_.rule<Resupply>() != nullptr && world_.entities.count<Turret>(Without<Inert>{}) > 0;
    return waves != nullptr && !relief_is_coming &&
           best_turret(world_, 0, {}).refusal >= Refusal::empty &&
           waves->phase == WavePhase::attack && world_.outcome == Outcome::playing &&
           !has_own_shots(world_);
}

std::string describe_runaway(const World& world) {
    return fmt::format(
        "The game stopped because the prefab \"{}\" spawns without end (the limit is {} "
        "entities). Look at the timer, explosion or children that make it, or raise "
        "mode.{}.most_entities.",
        world.rules->names.spell(world.runaway), world.mode().most_entities,
        world.rules->names.spell(world.setup.mode));
}

std::vector<Bot> bots_for(const BotSkill* skill, const World& world) {
    std::vector<Bot> bots;
    for (int player = 0; skill != nullptr && player < world.sides(); ++player) {
        bots.emplace_back(*skill, world, player);
    }
    return bots;
}

} // namespace flakfall
