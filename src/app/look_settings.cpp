#include "app/look_settings.hpp"

#include <tuple>

namespace flakfall::app {

std::shared_ptr<const Content> apply_look_settings(const Content& content,
                                                   const storage::Settings& settings) {
    const auto share = [](int percent) { return static_cast<float>(percent) / 100; };
    const auto result = std::make_shared<Content>(content);
    Look& look = result->look;
    look.language = content.language(settings.language);
    look.feel.shake *= share(settings.shake);
    look.feel.crosshair *= share(settings.crosshair_size);
    look.accessibility = {settings.reduced_flashing, share(settings.background_dimming)};
    if (const ColorScheme* scheme = find_named(look.palettes, Name{settings.palette})) {
        look.colors = scheme->colors;
        look.accessibility.inks =
            scheme->inks.cycle.empty() ? std::nullopt : std::optional{scheme->inks};
    }
    return result;
}

bool give_same_look(const storage::Settings& one, const storage::Settings& other) {
    const auto looks = [](const storage::Settings& settings) {
        return std::tie(settings.shake, settings.crosshair_size, settings.reduced_flashing,
                        settings.background_dimming, settings.palette, settings.language);
    };
    return looks(one) == looks(other);
}

} // namespace flakfall::app
