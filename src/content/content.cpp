#include "content/content.hpp"

#include "content/blame.hpp"
#include "content/default_titles.hpp"
#include "content/fingerprint.hpp"
#include "content/layering.hpp"
#include "content/read/blueprints.hpp"
#include "content/read/goals.hpp"
#include "content/read/languages.hpp"
#include "content/read/looks.hpp"
#include "content/read/rules.hpp"
#include "content/read/unused.hpp"
#include "content/retired_keys.hpp"
#include "sim/components/boss.hpp"

#include <deque>

namespace flakfall {
namespace {

std::vector<BotSkill> read_bots(Reader& reader) {
    std::vector<BotSkill> bots;
    reader.for_each_definition("bot", [&](Name name, const Node& definition) {
        bots.push_back(reader.read<BotSkill>(definition, {name}, {"extends"}));
    });
    return bots;
}

std::shared_ptr<const Content> read_content(const Node& written, const Mods& mods,
                                            MediaLibrary& media, Problems& problems) {
    const auto content = std::make_shared<Content>();
    const auto rules = std::make_shared<Rules>();
    content->rules = rules;
    const auto tree = std::make_shared<Node>(written);
    content->tree = tree;
    // The fingerprints come from `written`, which keeps these keys, so a mod keeps its scores.
    drop_retired_keys(*tree, problems);
    const auto inheritance = resolve_extends(*tree, definition_tables(), problems);
    drop_inherited_default_titles(*tree);
    Reader reader{*tree, inheritance, media, rules->names, problems};
    check_top_level(reader, top_level_tables());
    const Node* prefabs = tree->find("prefab");
    rules->prefabs = read_prefabs(reader, prefabs != nullptr ? prefabs->keys() : Words{});
    read_all_but_prefabs(reader, *rules);
    content->look = read_look(reader);
    content->bots = read_bots(reader);
    content->goals = read_goals(reader);
    content->codex = read_codex(reader);
    content->languages = read_languages(reader);
    content->defaults = reader.read_required<Defaults>({"game"});
    content->media = gather_media(reader, content->look.fonts);
    content->media_entries = media.entries();
    for (const std::string_view table : {"prefab", "formation", "power_up", "status", "effect"}) {
        report_unused_definitions(reader, table);
    }
    if (problems.errors() > 0) {
        return nullptr;
    }
    content->texts = std::move(reader.texts);
    add_default_titles(*content, *rules);
    media.report_unused();
    warn_of_rules(reader, *rules);
    content->rules_fingerprint = fingerprint_rules(written, reader.look_paths);
    content->mod_changes = {std::make_shared<Node>(written), reader, mods};
    return content;
}

} // namespace

std::uint64_t Content::mods_fingerprint(const Setup& setup) const {
    return mod_changes.empty() ? 0 : mod_changes.fingerprint(definitions_in_reach(*rules, setup));
}

Name Content::title_of(Name prefab) const {
    const CodexEntry* entry = find_named(codex, prefab);
    const Blueprint* blueprint = find_named(rules->prefabs, prefab);
    const Boss* boss = blueprint != nullptr ? blueprint->find<Boss>() : nullptr;
    return entry != nullptr && entry->title ? entry->title
           : boss != nullptr && boss->title ? boss->title
                                            : rules->default_title_of(prefab);
}

std::shared_ptr<const text::Language> Content::language(std::string_view code) const {
    const auto found = std::ranges::find(languages, code, &text::Language::code);
    return found != languages.end() ? *found : std::make_shared<const text::Language>();
}

std::shared_ptr<const Content> load_content(const DataSources& sources, const MediaCheck& check,
                                            Problems& problems) {
    std::deque<Mod> read;
    Mods mods;
    for (const std::filesystem::path& path : sources.mods) {
        mods.push_back(&read.emplace_back(read_mod(path, sources.queries)));
    }
    return load_content(sources, mods, check, problems);
}

std::shared_ptr<const Content> load_content(const DataSources& sources, const Mods& mods,
                                            const MediaCheck& check, Problems& problems) {
    MediaLibrary media{check, problems};
    const std::optional<Node> written = merge_layers(sources, mods, media, problems);
    if (!written) {
        return nullptr;
    }
    if (std::shared_ptr<const Content> content = read_content(*written, mods, media, problems)) {
        return content;
    }
    const auto try_without = [&](const std::string& path) {
        Problems found;
        MediaLibrary trial_media{check, found};
        if (const auto trial = merge_layers(sources, mods, trial_media, found, path)) {
            read_content(*trial, mods, trial_media, found);
        }
        return found;
    };
    blame_removals(*written, try_without, problems);
    return nullptr;
}

} // namespace flakfall
