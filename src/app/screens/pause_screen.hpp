#pragma once

#include "app/ui/menu.hpp"

namespace flakfall {

class PauseScreen final : public Screen {
public:
    explicit PauseScreen(Shell& shell);

    void handle(const WindowEvent& event) override;
    void draw(Frame& frame, bool on_top) override;
    bool stops_time() const override { return true; }

private:
    Shell& shell_;
    Menu menu_;
};

} // namespace flakfall
