#include "content/read/siege/checks.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace flakfall {
namespace {

std::ptrdiff_t cards_in(const Rules& rules, Name family) {
    return std::ranges::count_if(rules.cards, [&](const Card& card) {
        return std::ranges::count(card.families, family) > 0;
    });
}

/// Warns of a family that one card alone names, if it is spelt nearly like a real one.
void check_families(Audit& audit, const Card& card) {
    const Rules& rules = audit.rules;
    const auto is_real = [&](Name family) {
        return find_named(rules.families, family) != nullptr || cards_in(rules, family) > 1;
    };
    for (const Name family : card.families) {
        if (is_real(family)) {
            continue;
        }
        Words real;
        for (const Family& defined : rules.families) {
            real.push_back(audit.spell(defined.name));
        }
        if (closest_word(audit.spell(family), real)) {
            audit.warn(audit.node_of("upgrade", card.name),
                       {fmt::format("is the only card of the family \"{}\", which has no table",
                                    excerpt(audit.spell(family))),
                        suggest(audit.spell(family), real) + " For a new family, add its table.",
                        "families"});
        }
    }
}

/// Whether the card can be held without being offered.
bool is_handed_out(const Rules& rules, const Card& card) {
    return std::ranges::count(rules.places, card.name, &Place::reward) > 0 ||
           std::ranges::any_of(rules.missions, [&](const Mission& mission) {
               return find_named(mission.cards, card.name) != nullptr;
           });
}

/// Whether two lists of a card's batteries or modes, where none means all, have nothing in common.
template <typename Names>
bool are_apart(const Names& a, const Names& b) {
    return !a.empty() && !b.empty() && std::ranges::find_first_of(a, b) == a.end();
}

std::optional<Finding> check_offered(const Audit& audit, const Card& card) {
    const auto has_offers = [&](Name name) {
        const Outlook* mode = audit.outlooks.of_mode(name);
        return mode != nullptr && mode->may_have_any({"upgrades"});
    };
    if (!card.modes.named.empty() && std::ranges::none_of(card.modes.with_heirs, has_offers)) {
        return Finding{"is never offered: none of its modes has upgrades",
                       "Name a mode that offers cards, such as \"siege\".", "modes"};
    }
    for (const Name name : card.needs) {
        const Card* needed = find_named(audit.rules.cards, name);
        const std::string_view reason =
            needed == nullptr || is_handed_out(audit.rules, *needed) ? ""
            : needed->weight == 0                                    ? "has a weight of 0"
            : are_apart(card.batteries, needed->batteries)           ? "is kept to other batteries"
            : are_apart(card.modes.with_heirs, needed->modes.with_heirs) ? "is kept to other modes"
            : std::ranges::count(needed->excludes, card.name) > 0        ? "excludes it"
                                                                         : "";
        if (!reason.empty()) {
            return Finding{fmt::format("is never offered: it requires \"{}\", which {}",
                                       excerpt(audit.spell(name)), reason),
                           "Take that card out of requires, or change it.", "requires"};
        }
    }
    return std::nullopt;
}

} // namespace

void warn_of_idle_cards(Audit& audit) {
    const Rules& rules = audit.rules;
    for (const Card& card : rules.cards) {
        check_families(audit, card);
        // A weight of 0 takes a card out of the offers on purpose.
        if (const std::optional<Finding> finding =
                card.weight > 0 ? check_offered(audit, card) : std::nullopt;
            finding && !is_handed_out(rules, card)) {
            audit.warn(audit.node_of("upgrade", card.name), *finding);
        }
    }
    for (const Family& family : rules.families) {
        const std::ptrdiff_t cards = cards_in(rules, family.name);
        for (const FamilyBonus& bonus : family.bonuses) {
            if (bonus.cards > cards) {
                audit.warn(audit.node_of("family", family.name, {"bonus", audit.spell(bonus.name)}),
                           {fmt::format("is never earned: it takes {} cards, and the family has {}",
                                        bonus.cards, cards),
                            "Ask for fewer, or name the family in more cards' families.", "cards"});
            }
        }
    }
}

} // namespace flakfall
