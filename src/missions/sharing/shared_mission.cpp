#include "missions/sharing/shared_mission.hpp"

#include "content/mod.hpp"
#include "content/name_key.hpp"
#include "content/reach.hpp"
#include "content/read/rules.hpp"
#include "missions/mission_toml.hpp"
#include "missions/sharing/attempt_coding.hpp"
#include "replay/bytes.hpp"
#include "sim/rules/catalogue.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <utility>

namespace flakfall::missions {
namespace {

/// Loads a code's TOML, which must hold one mission and no table but those of the rules.
std::shared_ptr<const Content> load_code(const Content& game, const std::string& toml, Node& tree,
                                         Problems& problems) {
    Mod mod = mod_from_text("code", toml);
    tree = mod.tree;
    const Node* missions = tree.find("mission");
    const bool has_only_rules = std::ranges::all_of(tree.children, [](const auto& table) {
        return std::ranges::count(rule_tables, table.first) > 0 && table.first != "mission_set";
    });
    if (mod.problems.errors() == 0 &&
        (!has_only_rules || missions == nullptr || missions->children.size() != 1 ||
         !missions->children.begin()->second.is_table())) {
        mod.problems.error(Location::whole_file("code"),
                           "it does not hold just one mission and its rules", "");
    }
    if (mod.problems.errors() > 0) {
        problems.add_all(mod.problems);
        return nullptr;
    }
    // The mission may be a stock one, which a later version may have changed.
    Node& mission = table_at(mod.tree, {"mission"}).children.begin()->second;
    mission.replaces = true;
    Mod set = mod_from_text("code", "mission_set.shared.title = 'Shared'\nin_set = 'shared'");
    mission.children["in_set"] = std::move(set.tree.children.extract("in_set").mapped());
    merge_over(mod.tree, std::move(set.tree));
    return load_with(game, OtherMods::left_out, mod, problems);
}

/// Gathers what a mission needs besides the stock data.
class Excerpt {
public:
    Excerpt(const Content& content, const PlayableMission& mission) : content_(content) {
        const std::string_view key = content.rules->names.spell(mission.name);
        for (const Definition& used : definitions_in_reach(*content.rules, mission.setup())) {
            if (used.table != "mission") {
                add(used.table, content.rules->names.spell(used.name));
            }
        }
        Node& own = table_at(tree, {"mission", key}) = *content.tree->find(Words{"mission", key});
        for (const char* unwanted : {"extends", "in_set", "rank"}) {
            own.children.erase(unwanted);
        }
    }

    /// Adds a definition that the stock data lacks, or else drops the keys that name a mod's
    /// picture, sound or effect.
    void mend(const Diagnosis& unknown) {
        if (std::ranges::count(rule_tables, unknown.category) > 0) {
            add(unknown.category, unknown.subject);
        } else {
            drop_look(tree, unknown.subject);
        }
    }

    Node tree;

private:
    void add(std::string_view table, std::string_view key) {
        const Node* definition = content_.tree->find(Words{table, key});
        if (definition != nullptr && added_.insert(definition).second) {
            add_what_mods_wrote(*definition);
            add(table, text_at(*definition, "extends"));
        }
    }

    /// An inherited key goes where it was written.
    void add_what_mods_wrote(const Node& node) {
        const bool is_whole = node.children.empty() || node.replaces;
        if (is_whole && node.key_place.source && node.key_place.source->layer > 0) {
            Words path = split_path(node.path);
            const bool is_definition = path.size() == 2;
            table_at(tree, path) = is_definition ? own_keys_of(node) : node;
            return;
        }
        for (const auto& [key, child] : node.children) {
            add_what_mods_wrote(child);
        }
    }

    /// A prefab and its picture often have one name, and these keys name the prefab.
    static bool is_a_rule(std::string_view key) {
        const auto names_a_rule = [&](const Fields& fields) {
            return std::ranges::any_of(fields, [&](const Field& field) {
                return field.role != Role::look && field.name.ends_with(key) &&
                       !field.accepts.domain.empty();
            });
        };
        return key == "extends" || names_a_rule(fields_of<Mission>()) ||
               names_a_rule(fields_of<Sortie>()) ||
               std::ranges::any_of(component_types(), names_a_rule, &ComponentType::fields);
    }

    /// A sprite cannot do without an image, and gets a warning sign.
    void drop_look(Node& table, const std::string& name) const {
        for (auto entry = table.children.begin(); entry != table.children.end();) {
            auto& [key, node] = *entry;
            drop_look(node, name);
            const bool names_it = name_key(node.text) == name_key(name) && !is_a_rule(key);
            if (names_it && key == "image") {
                node.text = content_.rules->names.spell(content_.look.images.warning);
            }
            entry = names_it && key != "image" ? table.children.erase(entry) : std::next(entry);
        }
    }

    const Content& content_;
    std::set<const Node*> added_;
};

} // namespace

SharedMission open_code(const Content& game, std::string_view text) {
    const CodeParts parts = read_code(text);
    SharedMission shared{};
    try {
        shared.win = unpack_attempt(parts.attempt);
    } catch (const ReplayError& error) {
        throw ShareError(
            fmt::format("the code {}", error.what()),
            {"This code is damaged or cut off. Copy all of it again, or ask for a new one."_t});
    }
    Problems problems;
    shared.content = load_code(game, parts.toml, shared.tree, problems);
    if (!shared.content) {
        throw ShareError(
            text::Message{"This mission cannot be played: {cause}. It may need a newer Flakfall."_t,
                          {{"cause", problems.sorted().front().what}}});
    }
    shared.code = write_code(parts);
    shared.playable = {shared.content->rules,
                       Name{shared.tree.find("mission")->children.begin()->first},
                       shared.content->defaults.difficulty};
    shared.result = result_of(play_through(shared.playable, shared.win));
    return shared;
}

std::string make_code(const Content& content, Name mission, const Attempt& win) {
    Excerpt excerpt{content, {content.rules, mission, content.defaults.difficulty}};
    std::string toml;
    Problems problems;
    std::shared_ptr<const Content> loaded;
    for (std::string tried; !loaded && (toml = write_missions(excerpt.tree)) != tried;
         tried = toml) {
        Node unused;
        loaded = load_code(content, toml, unused, problems = {});
        for (const Problem& problem : problems.sorted()) {
            if (problem.diagnosis.kind == Diagnosis::Kind::unknown_name) {
                excerpt.mend(problem.diagnosis);
            }
        }
    }
    if (!loaded) {
        throw ShareError(
            text::Message{"A code cannot hold this mission: {cause}. Send it as a mod."_t,
                          {{"cause", problems.sorted().front().what}}});
    }
    const PlayableMission playable{loaded->rules, mission, loaded->defaults.difficulty};
    if (result_of(play_through(playable, win)).medal == 0) {
        throw ShareError(text::Message{
            "A mission is shared with a win of it, and this try does not win. Win it first."_t});
    }
    return write_code({toml, pack_attempt_tightly(playable, win)});
}

} // namespace flakfall::missions
