#pragma once

#include "core/completion.hpp"
#include "ui/text_box.hpp"
#include "ui/ui_context.hpp"

namespace flakfall::ui {

/// Pictures that make up one thing, back to front, at any scale.
using Portrait = std::vector<Picture>;

inline Portrait portrait_of(Name image, Vec2 shape = {1, 1}) {
    return {{.image = image, .size = shape}};
}

/// Something to look at and read about: a goal, a threat, a card.
struct Exhibit {
    enum class State {
        plain,
        unmet,  ///< Drawn as a silhouette.
        locked, ///< Drawn dimmed, with a padlock.
        won,    ///< Drawn with a trophy.
    };

    Portrait portrait{};
    std::string title{};
    std::string caption{}; ///< The exhibit's kind, such as "Battery".
    std::string summary{}; ///< Under the title, on a plaque.
    Color color{};
    State state = State::plain;
    std::optional<Completion> progress{};
    std::vector<Passage> passages{};
};

/// Draws an exhibit's portrait as large as fits in `box`, marked for its state.
void draw_portrait(DrawList& list, const Look& look, const Exhibit& exhibit, Rect box);

/// Draws an exhibit as a tile. A wide box gives a plaque with the title and summary, a large box
/// puts the title under the portrait, and a small box shows only the portrait.
void draw_tile(DrawList& list, const UiContext& ui, const Exhibit& exhibit, Rect box, bool lit);

/// Draws an exhibit's portrait, title, caption, progress and passages in a tall box.
void draw_details(DrawList& list, const UiContext& ui, const Exhibit& exhibit, Rect box);

/// Draws a progress bar with its figures, such as "3/10".
void draw_progress_row(DrawList& list, const UiContext& ui, Completion progress, Rect row);

} // namespace flakfall::ui
