#include "view/siege/card_description.hpp"

#include "sim/rules/rules.hpp"
#include "sim/siege/build.hpp"
#include "sim/siege/gifts.hpp"
#include "sim/siege/hand.hpp"
#include "sim/siege/upgrades.hpp"
#include "sim/siege/usefulness.hpp"
#include "sim/systems/systems.hpp"

#include <fmt/format.h>

#include <functional>

namespace flakfall::view {
namespace {

/// Empty if there is no value.
std::string figure_of(const std::optional<Value>& value, const Field& field, const Rules& rules,
                      const text::Translator& say) {
    if (!value) {
        return "";
    }
    const auto* scalar = std::get_if<Scalar>(&*value);
    const auto written = [&](double number) {
        return say.decimal(number, std::abs(number) < 10 ? 2 : 0);
    };
    if (const auto* name = std::get_if<Name>(scalar)) {
        return say(rules.default_title_of(*name));
    }
    if (const auto* flag = std::get_if<bool>(scalar)) {
        return say(*flag ? "yes"_t : "no"_t);
    }
    if (const auto* pair = std::get_if<Vec2>(scalar)) {
        return fmt::format("{} × {}", written(pair->x), written(pair->y));
    }
    const auto* number = std::get_if<double>(scalar);
    if (number == nullptr) {
        return say("changed|a value on a card"_t);
    }
    if (field.kind == ValueKind::choice) {
        return std::string{field.accepts.choices[static_cast<std::size_t>(*number)]};
    }
    const std::string_view unit = field.accepts.unit;
    return unit == "seconds"   ? say("{seconds} s"_t, {{"seconds", written(*number)}})
           : unit == "percent" ? say("{percent}%"_t, {{"percent", written(*number)}})
                               : written(*number);
}

/// Whether a field's raw value means nothing to a player: a length or speed in field units, or a
/// weight. Such a field is shown as a percentage change.
bool is_only_relative(const Field& field) {
    return field.kind == ValueKind::number &&
           (field.accepts.unit.starts_with("units") || field.name == "weight");
}

double number_in(const std::optional<Value>& value) {
    const auto* scalar = value ? std::get_if<Scalar>(&*value) : nullptr;
    const auto* number = scalar != nullptr ? std::get_if<double>(scalar) : nullptr;
    return number != nullptr ? *number : 0;
}

/// The total health of `sites`, or with `counts` the number of them that stand.
int total_of(const World& world, Sites sites, bool counts) {
    int total = 0;
    world.entities.each<Health>(Without<Inert>{}, [&](Entity entity, const Health& health) {
        total += !is_among(world, entity, sites) ? 0 : counts ? 1 : health.current;
    });
    return total;
}

void add_mending_lines(CardDescription& description, const World& before, const World& after,
                       const text::Translator& say) {
    for (const auto& [label, sites, counts] :
         {std::tuple{"Turrets standing"_t, Sites::turrets, true},
          {"Turret health"_t, Sites::turrets, false},
          {"Cities standing"_t, Sites::cities, true},
          {"City health"_t, Sites::cities, false}}) {
        const int from = total_of(before, sites, counts);
        const int to = total_of(after, sites, counts);
        if (from != to) {
            description.lines.push_back({say(label), say.number(from), say.number(to)});
        }
    }
}

bool is_in_play(const World& world, Name prefab) {
    bool found = false;
    world.entities.each<Origin>(
        [&](const Origin& origin) { found = found || origin.prefab == prefab; });
    return found;
}

/// Whether the card sets a key to `prefab`, as when a reaction is to spawn that prefab.
bool is_brought_by(const Card& card, Name prefab) {
    return std::ranges::any_of(card.overrides, [&](const Change& change) {
        return change.field != nullptr && change.field->accepts.domain == "prefab" &&
               !change.levels.empty() && change.levels.front() == Value{Scalar{prefab}};
    });
}

void add_prospects(CardDescription& description, const World& world, const Card& card,
                   const text::Translator& say) {
    if (card.evolution && slots_of(world) > 0 && description.level == 1) {
        std::vector<std::string> parts;
        for (const Name name : card.needs) {
            parts.push_back(say(find_named(world.rules->cards, name)->title));
        }
        description.prospects.push_back(
            {card.icon, say("Fuses {cards} into one slot."_t, {{"cards", say.list(parts)}}), true});
    }
    for (const Card* evolution : evolutions_from(world, card)) {
        description.prospects.push_back(
            describe_evolution(world, card, description.level, *evolution, say));
    }
    std::ranges::stable_sort(description.prospects, std::greater{},
                             &CardDescription::Prospect::is_reached);
    for (const Name name : card.families) {
        const Family* family = find_named(world.rules->families, name);
        const auto next =
            static_cast<std::size_t>(family != nullptr ? bonus_level(world, *family) : 0);
        if (family == nullptr || description.level > 1 || next == family->bonuses.size()) {
            continue;
        }
        const FamilyBonus& bonus = family->bonuses[next];
        const int held = count_in_family(world, name) + 1;
        description.prospects.push_back(
            {family->icon,
             say("{family} bonus, {held}/{count} cards: {bonus}"_t.or_one(
                     "{family} bonus, {held}/{count} card: {bonus}"),
                 {{"family", say(family->title)},
                  {"held", held},
                  {"count", bonus.cards},
                  {"bonus", say(bonus.text)}}),
             held == bonus.cards});
    }
}

/// Adds the figures that differ between two worlds, for the prefabs that this game's battery uses.
void add_lines(CardDescription& description, const Card& card, const World& world,
               const World& after, const text::Translator& say) {
    for (const CardLine& line : card.lines) {
        Change change = card.overrides[line.change];
        const Name prefab = change.on_mode ? change.reach.front() : prefab_in_play(after, change);
        if (!prefab) {
            continue;
        }
        change.reach = {prefab};
        const bool arrives =
            description.level == 1 && ((!is_in_play(world, prefab) && is_in_play(after, prefab)) ||
                                       is_brought_by(card, prefab));
        const std::optional<Value> from =
            arrives ? std::nullopt : current_value(change, *world.blueprints);
        const std::optional<Value> to = current_value(change, *after.blueprints);
        CardDescription::Line shown{say(line.label),
                                    figure_of(from, *change.field, *world.rules, say),
                                    figure_of(to, *change.field, *world.rules, say), line.is_cost};
        const bool is_relative = is_only_relative(*change.field);
        if (is_relative && number_in(from) != 0) {
            shown.change = say(
                "{percent}%"_t,
                {{"percent", fmt::format("{:+.0f}", (number_in(to) / number_in(from) - 1) * 100)}});
        }
        if (shown.before != shown.after && (!is_relative || !shown.change.empty())) {
            description.lines.push_back(std::move(shown));
        }
    }
}

} // namespace

CardDescription::Prospect describe_evolution(const World& world, const Card& card, int level,
                                             const Card& evolution, const text::Translator& say) {
    std::vector<std::string> missing;
    for (const Name name : evolution.needs) {
        const Card* part = find_named(world.rules->cards, name);
        const int needed = level_needed(world, evolution, name);
        if (part != nullptr && (name == card.name ? level : level_of(world, name)) < needed) {
            missing.push_back(say(needed > 1 ? "{card} at level {level}"_t : "{card}"_t,
                                  {{"card", say(part->title)}, {"level", needed}}));
        }
    }
    return {evolution.icon,
            say(missing.empty() ? "With this card you can take the evolution {evolution}."_t
                                : "Evolves into {evolution}, with {cards}."_t,
                {{"cards", say.list(missing)}, {"evolution", say(evolution.title)}}),
            missing.empty()};
}

CardDescription describe_improvement(const World& world, const CityJob& job,
                                     const text::Translator& say) {
    const Card& card = *job.card;
    CardDescription description{say(card.title), say(card.text), card.icon, job.level + 1,
                                card.levels};
    if (job.stands && job.level < card.levels) {
        World after = world;
        improve(after, job);
        add_lines(description, card, world, after, say);
    }
    return description;
}

CardDescription describe_card(const World& world, const Card& card, const text::Translator& say) {
    CardDescription description{say(card.title), say(card.text),
                                card.icon,       level_of(world, card.name) + 1,
                                card.levels,     card.gift.mends()};
    description.drawback = say(card.drawback);
    description.rarity = card.rarity;
    description.evolution = card.evolution;
    add_prospects(description, world, card, say);
    description.fire = card.fire;
    for (const Name name : card.families) {
        const Family* found = find_named(world.rules->families, name);
        const Family family = found != nullptr ? *found : Family{};
        description.families.push_back(
            {say(world.rules->title_of_family(name)), family.icon, family.color});
        description.fire = description.fire ? description.fire : family.fire;
    }
    World after = world;
    take_card(after, card.name);
    clear_events_system(after);
    health_system(after);
    add_lines(description, card, world, after, say);
    if (description.mends) {
        add_mending_lines(description, world, after, say);
    }
    return description;
}

} // namespace flakfall::view
