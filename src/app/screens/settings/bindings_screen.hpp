#pragma once

#include "app/profile.hpp"
#include "app/screens/menu_screen.hpp"

namespace flakfall::app {

/// Lists every action with its keys and buttons, and rebinds the one that is chosen.
class BindingsScreen final : public MenuScreen {
public:
    BindingsScreen(ui::UiContext& ui, Navigator& screens, Profile& profile);

    void handle(const platform::WindowEvent& event) override;
    void draw(Frame& frame, bool on_top) override;
    bool takes_every_key() const override { return waiting_ != nullptr; }

private:
    void fill();
    /// Binds `control` to `action`, and tells the player of each action that loses the control.
    void bind(const storage::ActionType& action, const platform::Control& control);
    void draw_body(DrawList& list) override;

    Profile& profile_;
    /// The action that awaits its new control, or null.
    const storage::ActionType* waiting_ = nullptr;
};

} // namespace flakfall::app
