#include "content/read/siege/rewards.hpp"

#include "content/default_titles.hpp"
#include "content/read/modes.hpp"
#include "content/read/overrides.hpp"
#include "content/read/values.hpp"

#include <fmt/format.h>

namespace flakfall {
namespace {

/// Whether a later layer has taken away what a line's path leads through.
bool is_removed_later(const Node& root, const Node& line) {
    const Node* node = &root;
    for (const std::string_view key : split_path(line.text)) {
        node = node->find(key) != nullptr ? node->find(key) : node;
    }
    return node->is_removal() && is_later_than(node, line.place);
}

/// Reads a card's `shows` or `costs`, which map a label to the path of one of the card's overrides.
void read_card_lines(Reader& reader, const Node& definition, std::string_view key, Card& card) {
    const Node* table = definition.find(key);
    if (table == nullptr || !reader.is_table(*table)) {
        return;
    }
    // `blast_size` and "Blast size" are one label, so a later layer's line replaces an earlier one.
    std::map<std::string, const Node*> lines;
    for (const auto& [written, line] : table->children) {
        if (!line.is_removal()) {
            reader.look_paths.insert(line.path);
        }
        const Node*& kept = lines[default_title(written)];
        kept = kept == nullptr || !is_later_than(kept, line.place) ? &line : kept;
    }
    std::erase_if(lines, [](const auto& entry) { return entry.second->is_removal(); });
    for (const auto& [label, given] : lines) {
        const Node& line = *given;
        const auto change = std::ranges::find(card.overrides, Name{line.text}, &Change::path);
        if (change != card.overrides.end() && change->field != nullptr) {
            const auto place = static_cast<std::size_t>(change - card.overrides.begin());
            card.lines.push_back({reader.names.add(label), place, key == "costs"});
            reader.texts.emplace(label);
        } else if (reader.problems.errors() == 0 && !is_removed_later(reader.root, line)) {
            reader.problems.error(line.place,
                                  fmt::format("{} is {}, which this upgrade does not change",
                                              line.path, line.describe()),
                                  "Give the path of one of its set or percent lines, in quotes.");
        }
    }
}

/// Reads a card from a replay's rules, which state its `levels`. Counting would be wrong, as the
/// longest list of values may have been a look, and replays omit looks.
Card read_recorded_card(Reader& reader, Name name, const Node& definition) {
    static const Field levels = setting<&Card::levels>("levels", {"", 0, 1e9}, "");
    Card card = read_with_overrides<Card>(reader, definition, {name}, {levels.name});
    if (const Node* given = definition.find(levels.name)) {
        levels.set(&card, read_value(reader, levels, *given).value_or(Scalar{0.0}));
    }
    return card;
}

Card read_card(Reader& reader, Name name, const Node& definition) {
    Card card =
        read_with_overrides<Card>(reader, definition, {name}, {"extends", "shows", "costs"});
    for (const Change& change : card.overrides) {
        card.levels = std::max({card.levels, static_cast<int>(change.levels.size()), 1});
    }
    read_card_lines(reader, definition, "shows", card);
    read_card_lines(reader, definition, "costs", card);
    const Gift& gift = card.gift;
    if (definition.find("set") == nullptr && definition.find("percent") == nullptr &&
        !gift.mends() && !gift.refills && !gift.spawn) {
        Words others = reader.root.find("upgrade")->keys();
        std::erase(others, reader.names.spell(name));
        reader.missing(definition, fmt::format("{} does nothing", excerpt(definition.path)),
                       suggest(reader.names.spell(name), others) +
                           " A new upgrade needs set, percent, repairs or the like.");
    }
    return card;
}

/// Whether a mod has removed a card that this stock card requires. The stock card is then dropped
/// too.
bool has_lost_a_part(const Reader& reader, const Node& definition) {
    const Node* parts = definition.find("requires");
    return parts != nullptr && parts->place.source->layer == 0 &&
           std::ranges::any_of(parts->items, [&](const Node& part) {
               const Node* card = reader.root.find(Words{"upgrade", part.text});
               return card != nullptr && card->is_removal();
           });
}

Family read_family(Reader& reader, Name name, const Node& definition) {
    Family family = reader.read<Family>(definition, {name}, {"extends", "bonus"});
    reader.for_each_table(definition.find("bonus"), [&](std::string_view key, const Node& bonus) {
        family.bonuses.push_back(
            read_with_overrides<FamilyBonus>(reader, bonus, {reader.names.add(key)}));
    });
    std::ranges::stable_sort(family.bonuses, {}, &FamilyBonus::cards);
    return family;
}

/// Reports each card that requires, directly or through others, itself or a card that it excludes.
void refuse_cards_out_of_reach(Reader& reader, const std::vector<Card>& cards) {
    for (const Card& card : cards) {
        std::set<Name> needed;
        for (std::vector<Name> unread{card.needs.begin(), card.needs.end()}; !unread.empty();) {
            const Card* next = find_named(cards, unread.back());
            unread.pop_back();
            if (next != nullptr && needed.insert(next->name).second) {
                unread.insert(unread.end(), next->needs.begin(), next->needs.end());
            }
        }
        const bool circles = needed.contains(card.name);
        if (circles ||
            std::ranges::any_of(card.excludes, [&](Name name) { return needed.contains(name); })) {
            const Node& line =
                *reader.root.find(Words{"upgrade", reader.names.spell(card.name), "requires"});
            reader.problems.error(
                line.place,
                fmt::format("{} leads to {}, so the card can never be offered", line.path,
                            circles ? "the card itself" : "a card that it excludes"),
                "Take that one out of the list.");
        }
    }
}

} // namespace

void read_rewards(Reader& reader, Rules& rules) {

    reader.for_each_definition("upgrade", [&](Name name, const Node& definition) {
        if (!reader.from_replay && has_lost_a_part(reader, definition)) {
            return;
        }
        Card& card = rules.cards.emplace_back(
            (reader.from_replay ? read_recorded_card : read_card)(reader, name, definition));
        add_heirs(reader, card.modes);
    });
    if (!reader.from_replay) {
        refuse_cards_out_of_reach(reader, rules.cards);
    }
    reader.for_each_definition("family", [&](Name name, const Node& definition) {
        rules.families.push_back(read_family(reader, name, definition));
    });
    reader.for_each_definition("power_up", [&](Name name, const Node& definition) {
        rules.power_ups.push_back(
            read_with_overrides<PowerUp>(reader, definition, {name}, {"extends"}));
    });
}

} // namespace flakfall
