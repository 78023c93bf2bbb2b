#pragma once

#include "app/editor/editor_state.hpp"
#include "ui/widget.hpp"

#include <vector>

namespace flakfall::app {

/// The editor's timeline: a cursor to scrub with, and a bar for each sortie.
class Timeline {
public:
    explicit Timeline(EditorState& state) : state_(state) {}

    ui::Widget describe();

    /// The seconds that the timeline shows.
    float length() const { return length_; }

private:
    struct Bar {
        Rect launches; ///< From the first attacker to the last.
        float end = 0; ///< The x at which the last attacker is gone.
    };

    enum class Drag { none, cursor, bars, bar_end, box };

    void fit_length();
    float x_of(float seconds, Rect box) const;
    std::vector<Bar> bars_in(Rect box) const;
    void press(const ui::Grip& grip);
    void grip(const ui::Grip& grip);
    void paint(const ui::Canvas& canvas) const;

    EditorState& state_;
    float length_ = 0;
    float step_ = 0; ///< The seconds between two of the ruler's numbers.
    Drag drag_ = Drag::none;
    bool has_moved_ = false;
    std::size_t held_ = 0; ///< The sortie whose bar is dragged.
    Vec2 start_;
    Vec2 pointer_;
    missions::Draft before_;
    std::vector<int> lanes_;  ///< Each sortie's row. Bars keep their rows during a drag.
    std::vector<float> ends_; ///< When each sortie's last attacker is gone.
};

} // namespace flakfall::app
