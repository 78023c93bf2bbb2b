#include "app/screens/career/exhibits.hpp"

#include "sim/siege/build.hpp"
#include "view/siege/build_summary.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace flakfall::app {
namespace {

ui::Exhibit alert_exhibit(const World& world, const Look& look) {
    const text::Translator say = look.translator(world.rules->names);
    ui::Exhibit exhibit{.portrait = ui::portrait_of(look.images.warning),
                        .title = say("Alert {level}"_t, {{"level", world.setup.alert}}),
                        .caption = say("Rules in force"_t),
                        .summary = describe_alert(*world.rules, world.setup.alert, say),
                        .color = look.colors.warning};
    std::vector<std::string> rules;
    for (int level = 1; level <= world.setup.alert; ++level) {
        rules.push_back(describe_alert(*world.rules, level, say));
    }
    exhibit.passages.push_back({fmt::format("{}", fmt::join(rules, " ")), look.colors.text});
    return exhibit;
}

} // namespace

text::Phrase title_of(Rarity rarity) {
    constexpr std::array titles{"Common"_t, "Uncommon"_t, "Rare"_t, "Legendary"_t};
    return titles[static_cast<std::size_t>(rarity)];
}

Color color_of(Rarity rarity, const Palette& colors) {
    return std::array{colors.accent, colors.partner, colors.rare,
                      colors.warning}[static_cast<std::size_t>(rarity)];
}

std::string describe_alert(const Rules& rules, int level, const text::Translator& say) {
    std::vector<std::string> lines;
    for (const Alert& alert : rules.alerts) {
        if (alert.level == level) {
            lines.push_back(say(alert.text));
        }
    }
    return level == 0 ? say("The usual rules."_t) : fmt::format("{}", fmt::join(lines, " "));
}

ui::Exhibit battery_exhibit(const Rules& rules, const Look& look, const Battery& battery) {
    const text::Translator say = look.translator(rules.names);
    ui::Exhibit exhibit{.portrait = ui::portrait_of(battery.icon, battery_picture_shape),
                        .title = say(battery.title),
                        .caption = say("Battery"_t),
                        .summary = say("Your battery"_t),
                        .color = look.colors.accent,
                        .passages{{say(battery.text), look.colors.text}}};
    for (const auto& [caption, words] :
         {std::pair{"Special"_t, battery.special}, {"Middle turrets"_t, battery.middle}}) {
        if (words) {
            exhibit.passages.push_back(
                {text::side_by_side({say(caption), say(words)}), look.colors.muted});
        }
    }
    return exhibit;
}

ui::Exhibit card_exhibit(const Rules& rules, const Look& look, const Card& card) {
    const text::Translator say = look.translator(rules.names);
    std::vector<std::string> kinds{say(card.evolution ? "Evolution"_t : title_of(card.rarity))};
    for (const Name name : card.families) {
        kinds.push_back(say(rules.title_of_family(name)));
    }
    const std::string caption = text::side_by_side(std::move(kinds));
    return {
        .portrait = ui::portrait_of(card.icon),
        .title = say(card.title),
        .caption = caption,
        .summary = caption,
        .color = color_of(card.rarity, look.colors),
        .passages{{say(card.text), look.colors.text}, {say(card.drawback), look.colors.warning}}};
}

ui::Exhibit goal_exhibit(const career::Standing& standing, const Goal& goal) {
    const Rules& rules = standing.rules();
    const Look& look = standing.content().look;
    const text::Translator say = look.translator(rules.names);
    const Completion progress = standing.progress_of(goal);
    const bool reached = progress.is_complete();
    ui::Exhibit exhibit{.title = say(goal.title),
                        .caption = say(reached ? "Goal reached"_t : "Goal"_t),
                        .summary = say(goal.text),
                        .color = reached ? look.colors.reward : look.colors.accent,
                        .state = reached ? ui::Exhibit::State::won : ui::Exhibit::State::locked,
                        .passages{{say(goal.text), look.colors.text}}};
    if (!reached && progress.needed > 1) {
        exhibit.progress = progress;
    }
    const auto add_reward = [&](const ui::Exhibit& reward, text::Phrase phrase) {
        exhibit.portrait = exhibit.portrait.empty() ? reward.portrait : exhibit.portrait;
        exhibit.passages.push_back({say(phrase, {{"title", reward.title}}), look.colors.reward,
                                    reward.portrait.front().image});
    };
    for (const Name name : goal.batteries) {
        add_reward(battery_exhibit(rules, look, *find_named(rules.batteries, name)),
                   "Unlocks a battery: {title}"_t);
    }
    for (const Name name : goal.cards) {
        add_reward(card_exhibit(rules, look, *find_named(rules.cards, name)),
                   "Unlocks a card: {title}"_t);
    }
    if (goal.icon || exhibit.portrait.empty()) {
        exhibit.portrait = ui::portrait_of(goal.icon ? goal.icon : look.images.goal);
    }
    return exhibit;
}

std::vector<ui::Exhibit> build_exhibits(const World& world, const Look& look) {
    const text::Translator say = look.translator(world.rules->names);
    std::vector<ui::Exhibit> exhibits;
    if (const Battery* battery = battery_of(*world.rules, world.setup);
        battery != nullptr && !world.setup.mission) {
        exhibits.push_back(battery_exhibit(*world.rules, look, *battery));
        if (const Battery* second = second_battery_of(*world.rules, world.setup)) {
            exhibits.push_back(battery_exhibit(*world.rules, look, *second));
        }
        if (world.setup.alert > 0) {
            exhibits.push_back(alert_exhibit(world, look));
        }
    }
    // `summarize_build` lists the cards last, in the order of `cards_held`.
    const std::vector<const Card*> cards = cards_held(world);
    auto card = cards.begin();
    for (const view::BuildItem& item : view::summarize_build(world, say)) {
        ui::Exhibit exhibit{.portrait = ui::portrait_of(item.icon), .title = item.title};
        if (item.color) {
            exhibit.caption = say("Family"_t);
            exhibit.summary =
                say("{count} cards held"_t.or_one("{count} card held"), {{"count", item.count}});
            exhibit.color = *item.color;
            exhibit.mount = ui::Exhibit::Mount::badge;
        } else {
            const Card& held = **card++;
            if (item.kind == view::BuildItem::Kind::fused) {
                continue; // A fused card is described in its evolution's exhibit.
            }
            exhibit = card_exhibit(*world.rules, look, held);
            exhibit.mount = ui::Exhibit::Mount::card;
            exhibit.passages.clear();
            if (held.levels > 1) {
                exhibit.summary = say("Level {level} of {levels}"_t,
                                      {{"level", item.count}, {"levels", held.levels}});
            }
        }
        for (const std::string& paragraph : item.paragraphs) {
            exhibit.passages.push_back({paragraph, look.colors.text});
        }
        if (!item.drawback.empty()) {
            exhibit.passages.insert(exhibit.passages.begin() + 1,
                                    {item.drawback, look.colors.warning});
        }
        exhibits.push_back(std::move(exhibit));
    }
    return exhibits;
}

} // namespace flakfall::app
