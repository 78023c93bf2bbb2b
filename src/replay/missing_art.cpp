#include "replay/missing_art.hpp"

#include "content/reach.hpp"
#include "sim/components/sprite.hpp"

#include <algorithm>
#include <string>
#include <vector>

namespace flakfall {
namespace {

bool has_no_image(const Blueprint* prefab) {
    const Sprite* sprite = prefab != nullptr ? prefab->find<Sprite>() : nullptr;
    return sprite != nullptr && !sprite->image;
}

bool lacks_art(const Definition& definition, const Rules& recorded, const Content& local) {
    if (definition.table == "prefab") {
        return has_no_image(find_named(recorded.prefabs, definition.name));
    }
    const Words path{definition.table, recorded.names.spell(definition.name)};
    const bool has_art =
        std::ranges::count(Words{"mode", "place", "battery", "upgrade", "power_up", "status"},
                           definition.table) > 0;
    const Node* installed = local.tree->find(path);
    return definition.name && has_art && (installed == nullptr || installed->is_removal());
}

/// Whether the game can use anything that has no art here. A replay holds every prefab that was
/// loaded, and those of other modes do not count.
bool lacks_any_art(const Playback& playback, const Content& local) {
    std::shared_ptr<const Rules> rules = playback.world().rules;
    const auto reach_lacks_art = [&] {
        return std::ranges::any_of(
            definitions_in_reach(*rules, playback.world().setup),
            [&](const Definition& definition) { return lacks_art(definition, *rules, local); });
    };
    const auto brings_missing_art = [&](const Playback::Order& order) {
        if (const auto* patch = std::get_if<RulesPatch>(&order)) {
            rules = patched(*rules, *patch);
            return reach_lacks_art();
        }
        const auto* spawn = std::get_if<SpawnCommand>(&std::get<Command>(order));
        return spawn != nullptr && has_no_image(find_named(rules->prefabs, spawn->prefab));
    };
    return reach_lacks_art() || std::ranges::any_of(playback.orders(), brings_missing_art);
}

} // namespace

std::optional<text::Message> describe_missing_art(const Playback& playback,
                                                  const Content& content) {
    if (!lacks_any_art(playback, content)) {
        return std::nullopt;
    }
    std::vector<std::string> absent;
    std::vector<std::string> loaded;
    for (const auto& [name, title] : playback.replay().notes.mod_titles) {
        (content.mod_changes.is_loaded(name) ? loaded : absent).push_back(title);
    }
    const text::Translator say = content.look.translator(content.rules->names);
    if (!absent.empty()) {
        return text::Message{
            "This game needs the mods {mods} for its art. Without them, plain shapes are drawn."_t
                .or_one("This game needs the mod {mods} for its art. Without it, plain shapes are "
                        "drawn."),
            {{"mods", say.list(absent)}, {"count", absent.size()}}};
    }
    if (!loaded.empty()) {
        return text::Message{
            "This game may need another version of {mods}. Plain shapes are drawn where art is missing."_t,
            {{"mods", say.list(loaded)}}};
    }
    return text::Message{
        "This game needs art that is not installed, probably a mod's. Plain shapes are drawn in its place."_t};
}

} // namespace flakfall
