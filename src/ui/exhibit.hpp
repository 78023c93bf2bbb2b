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
        unmet,  ///< Only its outline is seen.
        locked, ///< It is dim, under a padlock.
        won,    ///< It has a trophy.
    };

    Portrait portrait{};
    std::string title{};
    std::string caption{}; ///< What kind of thing it is.
    std::string summary{}; ///< Under the title, on a plaque.
    Color color{};
    State state = State::plain;
    std::optional<Completion> progress{};
    std::vector<Passage> passages{};
};

/// The portrait alone, as large as fits, and marked as its state says.
void draw_portrait(DrawList& list, const Look& look, const Exhibit& exhibit, Rect box);

/// A wide box is a plaque with the title and summary, a large one has the title under the portrait,
/// and a small one only the portrait.
void draw_tile(DrawList& list, const UiContext& ui, const Exhibit& exhibit, Rect box, bool lit);

/// All there is to say of it, in a tall box.
void draw_details(DrawList& list, const UiContext& ui, const Exhibit& exhibit, Rect box);

/// A meter with its figures, along a row.
void draw_progress_row(DrawList& list, const UiContext& ui, Completion progress, Rect row);

} // namespace flakfall::ui
