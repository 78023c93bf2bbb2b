#pragma once

#include "app/profile.hpp"
#include "app/screens/page_screen.hpp"
#include "play/guest_game.hpp"
#include "ui/widgets/text_fields.hpp"

#include <memory>
#include <optional>
#include <string>

namespace flakfall::app {

/// Plays a friend's replay through, and offers to enter its score as a guest's. A replay that
/// cannot join a table is shown at once, with the reason.
class GuestScreen final : public PageScreen {
public:
    /// `file_name` serves as the friend's name, if the replay has none.
    GuestScreen(ui::UiContext& ui, Navigator& screens, Profile& profile, Playback playback,
                const std::string& file_name);

    void handle(const platform::WindowEvent& event) override;
    void update(double seconds) override;
    bool is_static() const override { return game_.is_checked(); }
    bool stops_time() const override { return game_.is_checked(); }
    bool takes_text() const override { return fields_.is_typing(); }

private:
    void watch();
    void enter_score();
    ui::Widget describe(const text::Translator& say) override;

    Profile& profile_;
    Playback playback_;
    std::shared_ptr<const Content> stock_;
    play::GuestGame game_;
    std::optional<Replay> checked_;
    std::string name_;
    ui::TextFields fields_;
};

} // namespace flakfall::app
