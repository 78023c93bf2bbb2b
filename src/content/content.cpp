#include "content/content.hpp"

#include "content/fingerprint.hpp"
#include "content/layering.hpp"
#include "content/read/blueprints.hpp"
#include "content/read/looks.hpp"
#include "content/read/modes.hpp"
#include "content/read/rewards.hpp"
#include "content/read/unused.hpp"

namespace flakfall {
namespace {

/// The top-level tables of named definitions, any of which may extend another.
const Words definition_tables{"prefab",  "mode",     "formation", "difficulty",
                              "upgrade", "power_up", "effect",    "bot"};

void check_top_level(Reader& reader) {
    Words known = definition_tables;
    known.insert(known.end(), {"game", "look", "format"});
    for (const auto& [key, node] : reader.root.children) {
        if (std::ranges::find(known, key) != known.end()) {
            continue;
        }
        if (node.is_table() && find_component_type(key) == nullptr) {
            reader.unknown_key(node, key, "table", known);
        } else {
            reader.problems.error(node.key_place,
                                  excerpt(key) + " stands outside any prefab or mode",
                                  "Put a line such as [prefab.missile] above it, or give the whole "
                                  "key: prefab.missile.gravity.speed.");
        }
    }
}

std::vector<BotSkill> read_bots(Reader& reader) {
    std::vector<BotSkill> bots;
    reader.for_each_definition("bot", [&](Name name, const Node& definition) {
        bots.push_back(reader.read<BotSkill>(definition, {name}, {"extends"}));
    });
    return bots;
}

} // namespace

std::shared_ptr<const Content> load_content(const DataSources& sources, const MediaCheck& check,
                                            Problems& problems) {
    MediaLibrary media{check, problems};
    const std::optional<Node> written = merge_layers(sources, media, problems);
    if (!written) {
        return nullptr;
    }
    const auto content = std::make_shared<Content>();
    const auto rules = std::make_shared<Rules>();
    content->rules = rules;
    content->tree = *written;
    std::map<std::string_view, Inheritance> inheritance;
    for (const std::string_view table : definition_tables) {
        Inheritance& family = inheritance[table];
        if (const auto found = content->tree.children.find(table);
            found != content->tree.children.end()) {
            family.resolve(found->second, problems);
        }
    }

    Reader reader{content->tree, inheritance, media, rules->names, problems};
    check_top_level(reader);
    rules->prefabs = read_prefabs(reader);
    rules->modes = read_modes(reader);
    rules->formations = read_formations(reader);
    read_rewards(reader, *rules);
    content->look = read_look(reader);
    content->bots = read_bots(reader);
    content->defaults = reader.read_required<Defaults>({"game"});
    content->media = gather_media(reader, content->look.fonts);
    content->media_entries = media.entries();
    for (const std::string_view table : {"prefab", "formation", "power_up", "effect"}) {
        report_unused_definitions(reader, table);
    }
    if (problems.errors() > 0) {
        return nullptr;
    }
    media.report_unused();
    content->rules_fingerprint = fingerprint_rules(*written, reader.look_paths, 0);
    content->mods_fingerprint = fingerprint_rules(*written, reader.look_paths, 1);
    return content;
}

} // namespace flakfall
