#pragma once

#include "app/inspector/entity_panel.hpp"
#include "app/inspector/field_panel.hpp"

namespace flakfall::app {

/// Shows and edits the entities of a running game. The field shrinks to make room for the panels.
class Inspector {
public:
    static constexpr Rect field_box{{220, 4}, {704, 396}};

    Inspector(ui::UiContext& ui, Profile& profile, play::Match& match, EditLog& edits);
    Inspector(const Inspector&) = delete;
    Inspector& operator=(const Inspector&) = delete;
    ~Inspector();

    /// Returns whether the inspector consumed the event. Right clicks on the field, and most keys,
    /// are left to the game.
    bool handle(const platform::WindowEvent& event);
    void draw(Frame& frame);

    bool is_typing() const { return context_.widgets.is_typing(); }

private:
    template <typename Work>
    void time(std::string_view name, Work work);

    Vec2 pointer_on_field() const;
    void draw_toolbar(Rect box);
    void draw_spawner(Rect box);
    void draw_timings(Rect box);
    void save_as_mod();

    InspectorContext context_;
    EntityPanel entities_;
    FieldPanel fields_;
    std::vector<std::pair<std::string_view, double>>
        microseconds_; ///< A moving average for each system.
    bool shows_shapes_ = false;
    int first_spawn_row_ = 0;
    int first_timing_row_ = 0;
};

} // namespace flakfall::app
