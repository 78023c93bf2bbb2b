#include "view/siege/wave_words.hpp"

#include "sim/components/boss.hpp"
#include "sim/rules/rules.hpp"

namespace flakfall::view {

std::string title_of(const World& world, const WaveOutline& outline, const text::Translator& say) {
    const auto* boss = world.prefab_part<Boss>(outline.boss);
    return say(outline.wave->title        ? outline.wave->title
               : boss != nullptr          ? boss->title
               : outline.theme != nullptr ? outline.theme->title
                                          : Name{});
}

std::string twist_of(const WaveOutline& outline, const text::Translator& say) {
    return outline.twist == nullptr
               ? ""
               : say("{twist}: {effect}"_t,
                     {{"twist", say(outline.twist->title)}, {"effect", say(outline.twist->text)}});
}

} // namespace flakfall::view
