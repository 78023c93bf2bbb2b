#include "platform/os/locale.hpp"

#include "platform/sdl.hpp"

namespace flakfall::platform {

std::vector<std::string> preferred_languages() {
    const Owned<SDL_Locale, SDL_free> locales{SDL_GetPreferredLocales()};
    std::vector<std::string> codes;
    for (const SDL_Locale* locale = locales.get(); locale != nullptr && locale->language != nullptr;
         ++locale) {
        std::string& code = codes.emplace_back(locale->language);
        if (locale->country != nullptr) {
            code.append("-").append(locale->country);
        }
    }
    return codes;
}

} // namespace flakfall::platform
