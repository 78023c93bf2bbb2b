#pragma once

#include "app/inspector/entity_panel.hpp"
#include "app/inspector/inspector_context.hpp"

#include <string_view>
#include <utility>
#include <vector>

namespace flakfall::app {

/// Shows and edits the entities of a running game. The field shrinks to make room for the panels.
class Inspector {
public:
    Inspector(ui::UiContext& ui, Profile& profile, play::Match& match, EditLog& edits);
    Inspector(const Inspector&) = delete;
    Inspector& operator=(const Inspector&) = delete;
    ~Inspector();

    /// Returns whether the inspector consumed the event. Right clicks on the field, and most keys,
    /// are left to the game.
    bool handle(const platform::WindowEvent& event);
    void draw(Frame& frame);
    bool is_typing() const { return context_.fields.is_typing(); }
    const ui::Boxes& boxes() const { return interface_.boxes(); }

    /// The part of the overlay that shows the field.
    Rect field_area() const { return interface_.place_of("field").value(); }

private:
    template <typename Work>
    void time(std::string_view name, Work work);
    ui::Widget toolbar();
    ui::Widget spawner();
    ui::Widget timings();
    ui::Widget describe();
    void save_as_mod();

    InspectorContext context_;
    EntityPanel entities_;
    /// A moving average for each system.
    std::vector<std::pair<std::string_view, double>> microseconds_;
    bool shows_shapes_ = false;
    ui::Interface interface_{context_.ui, [this] { return describe(); }};
};

} // namespace flakfall::app
