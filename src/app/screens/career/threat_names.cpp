#include "app/screens/career/threat_names.hpp"

#include "sim/components/boss.hpp"
#include "view/lettering.hpp"

namespace flakfall::app {

std::string title_of_threat(const Content& content, const Blueprint& prefab) {
    const NameBook& names = content.rules->names;
    const CodexEntry* entry = find_named(content.codex, prefab.name);
    const auto* boss = prefab.find<Boss>();
    const Name title = entry != nullptr && entry->title ? entry->title
                       : boss != nullptr                ? boss->title
                                                        : Name{};
    return title ? std::string{names.spell(title)} : view::as_words(names.spell(prefab.name));
}

} // namespace flakfall::app
