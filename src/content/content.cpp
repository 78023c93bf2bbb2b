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
#include "core/utf8.hpp"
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

std::shared_ptr<Content> read_content(Node written, const Mods& mods, bool is_stock,
                                      MediaLibrary& media, Problems& problems) {
    const auto content = std::make_shared<Content>();
    const auto rules = std::make_shared<Rules>();
    content->rules = rules;
    // The mods' fingerprints come from the data as it was written, so a mod keeps its scores.
    const auto as_written = is_stock ? nullptr : std::make_shared<const Node>(written);
    const auto tree = std::make_shared<Node>(std::move(written));
    content->tree = tree;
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
    content->rules_fingerprint = fingerprint_rules(*tree, reader.look_paths);
    if (as_written) {
        content->mod_changes = {as_written, reader, mods};
    }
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

std::string Content::first_language_of(const std::vector<std::string>& wanted) const {
    std::vector<std::string> known{text::Language{}.code};
    for (const auto& offered : languages) {
        known.push_back(offered->code);
    }
    for (const std::string& code : wanted) {
        // A regional variant is sorted after its language, and so is met first.
        const auto found = std::find_if(known.rbegin(), known.rend(), [&](const std::string& one) {
            return text::is_code_among(code, lower_case(one));
        });
        if (found != known.rend()) {
            return *found;
        }
    }
    return known.front();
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
    const StockTrust trust = sources.has_own_assets ? StockTrust::none : sources.trust;
    const bool is_stock = mods.empty() && sources.sets.empty();
    MediaLibrary media{check, problems, trust};
    std::optional<Node> merged = merge_layers(sources, mods, media, problems);
    if (!merged) {
        return nullptr;
    }
    if (auto content = read_content(std::move(*merged), mods, is_stock, media, problems)) {
        content->sources = sources;
        content->sources.mods.clear();
        for (const Mod* mod : mods) {
            content->sources.mods.push_back(mod->path);
        }
        return content;
    }
    const auto try_without = [&](const std::string& path) {
        Problems found;
        MediaLibrary trial_media{check, found, trust};
        if (auto trial = merge_layers(sources, mods, trial_media, found, path)) {
            read_content(std::move(*trial), mods, is_stock, trial_media, found);
        }
        return found;
    };
    // Reading used the merged data up, and only a failed load needs it again.
    Problems unheard;
    MediaLibrary unused{{}, unheard};
    const Node written = merge_layers(sources, mods, unused, unheard).value_or(Node{});
    blame_removals(written, try_without, problems);
    return nullptr;
}

} // namespace flakfall
