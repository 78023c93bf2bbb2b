#pragma once

#include "app/screens/page_screen.hpp"
#include "play/match.hpp"
#include "ui/widgets/gallery.hpp"

#include <vector>

namespace flakfall::app {

/// In free play: every threat and boss, to send one into the sky, and every place, to go there.
class SendScreen final : public PageScreen {
public:
    SendScreen(ui::UiContext& ui, Navigator& screens, play::Match& match);

    void reload() override;
    bool stops_time() const override { return true; }

private:
    bool shows_places() const;
    void send();
    ui::Widget describe(const text::Translator& say) override;

    play::Match& match_;
    ui::Gallery gallery_;
    std::vector<std::vector<Name>> prefabs_; ///< The prefab of each tile, by gallery page.
};

} // namespace flakfall::app
