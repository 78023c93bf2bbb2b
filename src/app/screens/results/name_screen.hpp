#pragma once

#include "app/screens/page_screen.hpp"
#include "ui/text_edit.hpp"

#include <functional>
#include <string>
#include <string_view>
#include <utility>

namespace flakfall::app {

constexpr std::size_t most_name_letters = 24;

/// Asks for the player's name. A keyboard types it; a pad or the mouse picks letters from a grid.
class NameScreen final : public PageScreen {
public:
    NameScreen(ui::UiContext& ui, Navigator& screens, const std::string& name,
               std::function<void(const std::string&)> accept)
        : PageScreen(ui, screens), accept_(std::move(accept)), edit_(name) {}

    void handle(const platform::WindowEvent& event) override;
    bool takes_text() const override { return true; }
    bool stops_time() const override { return true; }

private:
    void type(std::string_view letters);
    void finish();
    ui::Widget key(std::string label, ui::Action press) const;
    ui::Widget describe(const text::Translator& say) override;

    std::function<void(const std::string&)> accept_;
    ui::TextEdit edit_;
};

} // namespace flakfall::app
