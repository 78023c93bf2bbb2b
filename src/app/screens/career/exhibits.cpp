#include "app/screens/career/exhibits.hpp"

#include "sim/siege/build.hpp"
#include "view/siege/build_summary.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace flakfall::app {
namespace {

ui::Exhibit alert_exhibit(const World& world, const Look& look) {
    ui::Exhibit exhibit{.portrait = ui::portrait_of(look.images.warning),
                        .title = fmt::format("Alert {}", world.setup.alert),
                        .caption = "Rules in force",
                        .summary = describe_alert(*world.rules, world.setup.alert),
                        .color = look.colors.warning};
    std::vector<std::string> rules;
    for (int level = 1; level <= world.setup.alert; ++level) {
        rules.push_back(describe_alert(*world.rules, level));
    }
    exhibit.passages.push_back({fmt::format("{}", fmt::join(rules, " ")), look.colors.text});
    return exhibit;
}

} // namespace

std::string describe_alert(const Rules& rules, int level) {
    std::vector<std::string> lines;
    for (const Alert& alert : rules.alerts) {
        if (alert.level == level) {
            lines.push_back(alert.text ? std::string{rules.names.spell(alert.text)}
                                       : view::as_words(rules.names.spell(alert.name)));
        }
    }
    return level == 0 ? "The usual rules." : fmt::format("{}", fmt::join(lines, " "));
}

ui::Exhibit battery_exhibit(const Rules& rules, const Look& look, const Battery& battery) {
    ui::Exhibit exhibit{
        .portrait = ui::portrait_of(battery.icon, battery_picture_shape),
        .title = title_in(rules, battery),
        .caption = "Battery",
        .summary = "Your battery",
        .color = look.colors.accent,
        .passages{{std::string{rules.names.spell(battery.text)}, look.colors.text}}};
    if (battery.special) {
        exhibit.passages.push_back(
            {fmt::format("Special · {}", rules.names.spell(battery.special)), look.colors.muted});
    }
    if (battery.middle) {
        exhibit.passages.push_back(
            {fmt::format("Middle turrets · {}", rules.names.spell(battery.middle)),
             look.colors.muted});
    }
    return exhibit;
}

ui::Exhibit card_exhibit(const Rules& rules, const Look& look, const Card& card) {
    constexpr std::array<const char*, 4> rarities{"Common", "Uncommon", "Rare", "Legendary"};
    const Palette& colors = look.colors;
    const std::array edges{colors.accent, colors.partner, colors.rare, colors.warning};
    const auto rarity = static_cast<std::size_t>(card.rarity);
    std::vector<std::string> kinds{card.evolution ? "Evolution" : rarities[rarity]};
    for (const Name name : card.families) {
        const Family* family = find_named(rules.families, name);
        kinds.push_back(title_in(rules, family != nullptr ? *family : Family{name}));
    }
    const std::string caption = fmt::format("{}", fmt::join(kinds, " · "));
    return {.portrait = ui::portrait_of(card.icon),
            .title = title_in(rules, card),
            .caption = caption,
            .summary = caption,
            .color = edges[rarity],
            .passages{{std::string{rules.names.spell(card.text)}, colors.text}}};
}

ui::Exhibit goal_exhibit(const career::Standing& standing, const Goal& goal) {
    const Rules& rules = standing.rules();
    const Palette& colors = standing.content().look.colors;
    const Completion progress = standing.progress_of(goal);
    const bool reached = progress.is_complete();
    ui::Exhibit exhibit{.title = title_in(rules, goal),
                        .caption = reached ? "Goal reached" : "Goal",
                        .summary = standing.spell(goal.text),
                        .color = reached ? colors.reward : colors.accent,
                        .state = reached ? ui::Exhibit::State::won : ui::Exhibit::State::locked,
                        .passages{{standing.spell(goal.text), colors.text}}};
    if (!reached && progress.needed > 1) {
        exhibit.progress = progress;
    }
    const auto add_reward = [&](const ui::Exhibit& reward, const std::string& text) {
        exhibit.portrait = exhibit.portrait.empty() ? reward.portrait : exhibit.portrait;
        exhibit.passages.push_back({text, colors.reward, reward.portrait.front().image});
    };
    for (const Name name : goal.batteries) {
        const ui::Exhibit battery =
            battery_exhibit(rules, standing.content().look, *find_named(rules.batteries, name));
        add_reward(battery, fmt::format("Unlocks a battery: {}", battery.title));
    }
    for (const Name name : goal.cards) {
        const ui::Exhibit card =
            card_exhibit(rules, standing.content().look, *find_named(rules.cards, name));
        add_reward(card, fmt::format("Unlocks a card: {}", card.title));
    }
    if (goal.icon || exhibit.portrait.empty()) {
        exhibit.portrait =
            ui::portrait_of(goal.icon ? goal.icon : standing.content().look.images.goal);
    }
    return exhibit;
}

std::vector<ui::Exhibit> build_exhibits(const World& world, const Look& look) {
    std::vector<ui::Exhibit> exhibits;
    if (const Battery* battery = battery_of(*world.rules, world.setup);
        battery != nullptr && !world.setup.mission) {
        exhibits.push_back(battery_exhibit(*world.rules, look, *battery));
        if (world.setup.alert > 0) {
            exhibits.push_back(alert_exhibit(world, look));
        }
    }
    // `summarize_build` lists the cards last, in the order of `cards_held`.
    const std::vector<const Card*> cards = cards_held(world);
    auto card = cards.begin();
    for (const view::BuildItem& item :
         view::summarize_build(world, look.translator(world.rules->names))) {
        ui::Exhibit exhibit{.portrait = ui::portrait_of(item.icon), .title = item.title};
        if (item.color) {
            exhibit.caption = "Family";
            exhibit.summary = view::counted(item.count, "card held", "cards held");
            exhibit.color = *item.color;
        } else {
            const Card& held = **card++;
            exhibit = card_exhibit(*world.rules, look, held);
            exhibit.passages.clear();
            exhibit.summary = held.levels > 1
                                  ? fmt::format("Level {} of {}", item.count, held.levels)
                                  : exhibit.summary;
        }
        for (const std::string& paragraph : item.paragraphs) {
            exhibit.passages.push_back({paragraph, look.colors.text});
        }
        exhibits.push_back(std::move(exhibit));
    }
    return exhibits;
}

} // namespace flakfall::app
