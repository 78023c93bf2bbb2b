#pragma once

#include "app/navigator.hpp"
#include "ui/text_edit.hpp"
#include "ui/ui_context.hpp"

namespace flakfall::app {

/// Asks for the player's name. A keyboard types it; a pad or the mouse picks letters from a grid.
class NameScreen final : public Screen {
public:
    NameScreen(ui::UiContext& ui, Navigator& screens, const std::string& name,
               std::function<void(const std::string&)> accept)
        : ui_(ui), screens_(screens), accept_(std::move(accept)), edit_(name) {}

    void handle(const platform::WindowEvent& event) override;
    void draw(Frame& frame, bool on_top) override;
    bool takes_text() const override { return true; }
    bool stops_time() const override { return true; }

private:
    void type(std::string_view letters);
    void press_cell();
    void handle_pad(const platform::PadPressed& press);
    void finish();
    void draw_name(DrawList& list);

    ui::UiContext& ui_;
    Navigator& screens_;
    std::function<void(const std::string&)> accept_;
    ui::TextEdit edit_;
    std::size_t cell_ = 0;
};

} // namespace flakfall::app
