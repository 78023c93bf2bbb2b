#pragma once

#include "app/screens/page_screen.hpp"
#include "mods/mods_folder.hpp"

#include <string>
#include <utility>

namespace flakfall::app {

/// One line on a mod's status: why it is unused, a warning, lost disputes, or else its byline.
std::string summary_of(const mods::ListedMod& mod, const text::Translator& say);

/// A mod's picture, its manifest, its first problem and its first disputes.
ui::Widget mod_card(const ui::UiContext& ui, const mods::ModsFolder& folder,
                    const mods::ListedMod& mod);

/// Every problem of one mod, and every key over which it disagrees with another.
class ModDetailsScreen final : public PageScreen {
public:
    ModDetailsScreen(ui::UiContext& ui, Navigator& screens, const mods::ModsFolder& folder,
                     mods::ListedMod mod)
        : PageScreen(ui, screens), folder_(folder), mod_(std::move(mod)) {}

private:
    ui::Widget describe(const text::Translator& say) override;

    const mods::ModsFolder& folder_;
    mods::ListedMod mod_;
};

} // namespace flakfall::app
