#include "view/siege/build_summary.hpp"

#include "sim/rules/rules.hpp"
#include "sim/siege/build.hpp"
#include "sim/siege/upgrades.hpp"
#include "view/siege/card_description.hpp"

#include <fmt/format.h>

namespace flakfall::view {

std::vector<BuildItem> summarize_build(const World& world) {
    const NameBook& names = world.rules->names;
    std::vector<BuildItem> items;
    for (const Family& family : world.rules->families) {
        const int held = count_in_family(world, family.name);
        if (held == 0) {
            continue;
        }
        BuildItem& item = items.emplace_back(
            BuildItem{family.icon, title_of(family, names), {}, held, family.color});
        for (const FamilyBonus& bonus : family.bonuses) {
            item.paragraphs.push_back(
                held >= bonus.cards
                    ? fmt::format("In force: {}", names.spell(bonus.text))
                    : fmt::format("With {} cards: {}", bonus.cards, names.spell(bonus.text)));
        }
    }
    for (const Card* card : cards_held(world)) {
        BuildItem& item = items.emplace_back(BuildItem{card->icon,
                                                       title_of(*card, names),
                                                       {std::string{names.spell(card->text)}},
                                                       level_of(world, card->name)});
        for (const Card* evolution : evolutions_from(world, *card)) {
            item.paragraphs.push_back(describe_evolution(world, *card, *evolution));
        }
    }
    return items;
}

} // namespace flakfall::view
