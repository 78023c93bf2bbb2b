#include "view/siege/card_description.hpp"

#include "sim/components/reactions.hpp"
#include "sim/rules/rules.hpp"
#include "sim/siege/build.hpp"
#include "sim/siege/gifts.hpp"
#include "sim/siege/upgrades.hpp"
#include "sim/systems/systems.hpp"
#include "view/lettering.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <functional>

namespace flakfall::view {
namespace {

constexpr const char* absent = "";

std::string figure_of(const std::optional<Value>& value, const Field& field,
                      const NameBook& names) {
    const auto* scalar = value ? std::get_if<Scalar>(&*value) : nullptr;
    if (scalar == nullptr) {
        return value ? "changed" : absent;
    }
    if (const auto* name = std::get_if<Name>(scalar)) {
        return as_words(names.spell(*name));
    }
    if (const auto* flag = std::get_if<bool>(scalar)) {
        return *flag ? "yes" : "no";
    }
    if (const auto* pair = std::get_if<Vec2>(scalar)) {
        return fmt::format("{:.3g} × {:.3g}", pair->x, pair->y);
    }
    const auto* number = std::get_if<double>(scalar);
    if (number == nullptr || field.kind == ValueKind::choice) {
        return number != nullptr
                   ? std::string{field.accepts.choices[static_cast<std::size_t>(*number)]}
                   : "changed";
    }
    const std::string_view unit = field.accepts.unit;
    return fmt::format(
        "{:g}{}", std::abs(*number) < 10 ? std::round(*number * 100) / 100 : std::round(*number),
        unit == "seconds"   ? " s"
        : unit == "percent" ? "%"
                            : "");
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

/// A card's labelled lines. A card that declares none gets one for each field it changes, unless it
/// is an evolution. Reactions' fields are skipped, as they would tell a player nothing.
std::vector<std::pair<std::string, CardLine>> lines_of(const Card& card, const NameBook& names) {
    std::vector<std::pair<std::string, CardLine>> lines;
    for (const CardLine& line : card.lines) {
        lines.emplace_back(as_words(names.spell(line.label)), line);
    }
    for (std::size_t place = 0;
         card.lines.empty() && !card.evolution && place < card.overrides.size(); ++place) {
        if (const Change& change = card.overrides[place];
            change.field != nullptr && change.type->id != type_id<Reactions>) {
            lines.emplace_back(as_words(fmt::format("{} {} {}", names.spell(change.reach.front()),
                                                    change.type->name, change.field->name)),
                               CardLine{.change = place});
        }
    }
    return lines;
}

/// The total health of `sites`, or with `counts` the number of them that stand.
int total_of(const World& world, Sites sites, bool counts) {
    int total = 0;
    world.entities.each<Health>(Without<Inert>{}, [&](Entity entity, const Health& health) {
        total += !is_among(world, entity, sites) ? 0 : counts ? 1 : health.current;
    });
    return total;
}

void add_mending_lines(CardDescription& description, const World& before, const World& after) {
    for (const auto& [label, sites, counts] : {std::tuple{"Turrets standing", Sites::turrets, true},
                                               {"Turret health", Sites::turrets, false},
                                               {"Cities standing", Sites::cities, true},
                                               {"City health", Sites::cities, false}}) {
        const int from = total_of(before, sites, counts);
        const int to = total_of(after, sites, counts);
        if (from != to) {
            description.lines.push_back({label, std::to_string(from), std::to_string(to)});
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

void add_prospects(CardDescription& description, const World& world, const Card& card) {
    const NameBook& names = world.rules->names;
    for (const Card* evolution : evolutions_from(world, card)) {
        description.prospects.push_back({evolution->icon,
                                         describe_evolution(world, card, *evolution),
                                         completes(world, card, *evolution)});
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
        description.prospects.insert(
            description.prospects.begin(),
            {family->icon,
             fmt::format("{} bonus, {}/{} cards: {}", title_of(*family, names), held, bonus.cards,
                         names.spell(bonus.text)),
             held == bonus.cards});
    }
}

} // namespace

std::string title_of(const Card& card, const NameBook& names) {
    return card.title ? std::string{names.spell(card.title)} : as_words(names.spell(card.name));
}

std::string title_of(const Family& family, const NameBook& names) {
    return family.title ? std::string{names.spell(family.title)}
                        : as_words(names.spell(family.name));
}

std::string describe_evolution(const World& world, const Card& card, const Card& evolution) {
    const NameBook& names = world.rules->names;
    std::vector<std::string> partners;
    for (const Name name : evolution.needs) {
        if (const Card* partner = find_named(world.rules->cards, name);
            partner != nullptr && name != card.name) {
            partners.push_back(title_of(*partner, names));
        }
    }
    return partners.empty() ? fmt::format("It leads to {}.", title_of(evolution, names))
                            : fmt::format("With {}, it leads to {}.", fmt::join(partners, " and "),
                                          title_of(evolution, names));
}

CardDescription describe_card(const World& world, const Card& card) {
    const NameBook& names = world.rules->names;
    CardDescription description{title_of(card, names),
                                std::string{names.spell(card.text)},
                                card.icon,
                                level_of(world, card.name) + 1,
                                card.levels,
                                card.gift.mends()};
    description.rarity = card.rarity;
    description.evolution = card.evolution;
    add_prospects(description, world, card);
    for (const Name name : card.families) {
        const Family* family = find_named(world.rules->families, name);
        description.families.push_back(family != nullptr ? title_of(*family, names)
                                                         : as_words(names.spell(name)));
    }
    World after = world;
    take_card(after, card.name);
    clear_events_system(after);
    health_system(after);
    for (const auto& [label, line] : lines_of(card, names)) {
        const Change& change = card.overrides[line.change];
        const Name prefab = change.reach.front();
        const bool arrives =
            description.level == 1 && ((!is_in_play(world, prefab) && is_in_play(after, prefab)) ||
                                       is_brought_by(card, prefab));
        const std::optional<Value> from =
            arrives ? std::nullopt : current_value(change, *world.blueprints);
        const std::optional<Value> to = current_value(change, *after.blueprints);
        CardDescription::Line shown{label, figure_of(from, *change.field, names),
                                    figure_of(to, *change.field, names), line.is_cost};
        const bool is_relative = is_only_relative(*change.field);
        if (is_relative && number_in(from) != 0) {
            shown.change = fmt::format("{:+.0f}%", (number_in(to) / number_in(from) - 1) * 100);
        }
        if (shown.before != shown.after && (!is_relative || !shown.change.empty())) {
            description.lines.push_back(std::move(shown));
        }
    }
    if (description.mends) {
        add_mending_lines(description, world, after);
    }
    return description;
}

} // namespace flakfall::view
