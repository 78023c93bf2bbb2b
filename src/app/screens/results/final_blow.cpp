#include "app/screens/results/final_blow.hpp"

#include "app/screens/career/portrait.hpp"
#include "sim/components/threat.hpp"

namespace flakfall::app {
namespace {

text::Phrase describe_blow(const World& world, const Blow& blow) {
    if (!blow.on_city) {
        return "It destroyed your last turret."_t;
    }
    const float across = blow.where.x / world.mode().field.x;
    return across < 0.25F   ? "It destroyed your last city, on the far left."_t
           : across < 0.42F ? "It destroyed your last city, left of the middle."_t
           : across < 0.58F ? "It destroyed your last city, in the middle."_t
           : across < 0.75F ? "It destroyed your last city, right of the middle."_t
                            : "It destroyed your last city, on the far right."_t;
}

/// The prefab to blame for a blow. For a blast or a boss's part, that is the threat behind it.
const Blueprint* culprit_of(const World& world, const Content& content, const Blow& blow) {
    const Blueprint* weapon = world.prefab(blow.by);
    if (weapon != nullptr &&
        (weapon->find<Threat>() != nullptr || find_named(content.codex, blow.by) != nullptr)) {
        return weapon;
    }
    const std::vector<WaveRecord>& waves = run_log(world).waves;
    for (const Name name : {blow.sender, waves.empty() ? Name{} : waves.back().boss}) {
        if (world.prefab_part<Threat>(name) != nullptr) {
            return world.prefab(name);
        }
    }
    return weapon;
}

} // namespace

std::optional<FinalBlow> final_blow_in(const World& world, const Content& content) {
    const std::optional<Blow>& blow = run_log(world).last_blow;
    if (world.outcome != Outcome::lost || !blow) {
        return std::nullopt;
    }
    const text::Translator say = content.look.translator(content.rules->names);
    FinalBlow told{{}, say("The attack"_t), say(describe_blow(world, *blow)), "", *blow};
    if (const Blueprint* culprit = culprit_of(world, content, *blow)) {
        const auto* threat = culprit->find<Threat>();
        told.portrait = prefab_portrait(*world.rules, *culprit);
        told.threat = say(content.title_of(culprit->name));
        const CodexEntry* entry = find_named(content.codex, culprit->name);
        told.advice = say(threat != nullptr && threat->hint ? threat->hint
                          : entry != nullptr                ? entry->text
                                                            : Name{});
    }
    // A sprite of a pixel or two would enlarge to a blank square, so the warning icon replaces it.
    constexpr float smallest_picture = 5;
    if (told.portrait.empty() || !told.portrait.front().image ||
        length(told.portrait.front().size) < smallest_picture) {
        told.portrait = ui::portrait_of(content.look.images.warning);
    }
    return told;
}

} // namespace flakfall::app
