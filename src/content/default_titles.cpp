#include "content/default_titles.hpp"

#include "content/content.hpp"
#include "core/utf8.hpp"
#include "sim/components/boss.hpp"
#include "sim/components/reactions.hpp"
#include "sim/components/special.hpp"
#include "sim/components/threat.hpp"

#include <fmt/format.h>

namespace flakfall {
namespace {

class TitleMaker {
public:
    explicit TitleMaker(Rules& rules) : rules_(rules) {}

    std::set<Name> made;

    Name add(std::string_view text) { return *made.insert(rules_.names.add(text)).first; }

    void fill(Name& title, Name name) {
        title = title ? title : add(default_title(rules_.names.spell(name)));
    }

    template <typename... Lists>
    void fill_all(Lists&... lists) {
        const auto fill_list = [&](auto& records) {
            for (auto& record : records) {
                fill(record.title, record.name);
            }
        };
        (fill_list(lists), ...);
    }

    void fill_card(Card& card) {
        if (card.lines.empty() && !card.evolution) {
            add_lines(card);
        }
        for (const Name family : card.families) {
            if (find_named(rules_.families, family) == nullptr) {
                title_name(family);
            }
        }
        for (const CardLine& line : card.lines) {
            for (const Value& level : card.overrides[line.change].levels) {
                if (const auto* name = std::get_if<Name>(std::get_if<Scalar>(&level))) {
                    title_name(*name);
                }
            }
        }
    }

    void fill_mission(Mission& mission) {
        if (mission.objective || (!mission.destroy && !mission.protect)) {
            return;
        }
        const auto words = [&](Name prefab) {
            return lower_case(default_title(rules_.names.spell(prefab)));
        };
        const std::string task =
            mission.destroy        ? fmt::format("Destroy the {}{}.", words(mission.destroy),
                                          mission.seconds > 0 ? " in time" : "")
            : mission.seconds == 1 ? "Hold out for a second."
            : mission.seconds > 0  ? fmt::format("Hold out for {:g} seconds.", mission.seconds)
                                   : "Clear the sky.";
        mission.objective =
            add(mission.protect ? fmt::format("{} Protect the {}.", task, words(mission.protect))
                                : task);
    }

private:
    void title_name(Name name) {
        rules_.default_titles[name] = add(default_title(rules_.names.spell(name)));
    }

    /// Adds a line for each field that the card changes, except those of reactions, which would
    /// tell a player nothing.
    void add_lines(Card& card) {
        for (std::size_t place = 0; place < card.overrides.size(); ++place) {
            if (const Change& change = card.overrides[place];
                change.field != nullptr && change.type->id != type_id<Reactions> &&
                !change.reach.empty()) {
                const std::string path =
                    fmt::format("{} {} {}", rules_.names.spell(change.reach.front()),
                                change.type->name, change.field->name);
                card.lines.push_back({add(default_title(path)), place});
            }
        }
    }

    Rules& rules_;
};

} // namespace

std::string default_title(std::string_view name) {
    std::string words{name};
    std::ranges::replace(words, '_', ' ');
    return capitalised(words);
}

std::set<Name> add_default_titles(Rules& rules) {
    TitleMaker maker{rules};
    maker.fill_all(rules.cards, rules.families, rules.batteries, rules.difficulties,
                   rules.power_ups, rules.twists, rules.missions, rules.mission_sets, rules.places);
    for (Card& card : rules.cards) {
        maker.fill_card(card);
    }
    for (Mission& mission : rules.missions) {
        maker.fill_mission(mission);
    }
    for (Alert& alert : rules.alerts) {
        maker.fill(alert.text, alert.name);
    }
    const Name special_title = maker.add(Special::default_title);
    for (ModeRules& mode : rules.modes) {
        maker.fill(mode.poster.title, mode.name);
        if (const auto* special = mode.director.find<Special>();
            special != nullptr && !special->title) {
            static_cast<Special*>(mode.director.ensure(component_type<Special>()).data())->title =
                special_title;
        }
    }
    return std::move(maker.made);
}

void add_default_titles(Content& content, Rules& rules) {
    TitleMaker maker{rules};
    maker.fill_all(content.goals, content.look.palettes);
    for (const Blueprint& prefab : rules.prefabs) {
        const Name title = rules.names.add(default_title(rules.names.spell(prefab.name)));
        rules.default_titles[prefab.name] = title;
        const bool is_named_to_players = prefab.find<Threat>() != nullptr ||
                                         prefab.find<Boss>() != nullptr ||
                                         find_named(content.codex, prefab.name) != nullptr;
        if (is_named_to_players) {
            content.texts.insert(content.title_of(prefab.name));
        }
    }
    content.texts.merge(maker.made);
    content.texts.merge(add_default_titles(rules));
    content.texts.erase(Name{});
}

void drop_inherited_default_titles(Node& tree) {
    for (const char* kind : {"upgrade", "power_up", "twist", "difficulty", "palette"}) {
        const auto table = tree.children.find(kind);
        if (table == tree.children.end()) {
            continue;
        }
        for (auto& [name, definition] : table->second.children) {
            const Node* title = definition.find("title");
            if (title == nullptr) {
                continue;
            }
            if (const std::string_view owner = split_path(title->path)[1];
                owner != name && title->text == default_title(owner)) {
                definition.children.erase("title");
            }
        }
    }
}

} // namespace flakfall
