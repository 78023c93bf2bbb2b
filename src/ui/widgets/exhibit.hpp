#pragma once

#include "core/completion.hpp"
#include "ui/ui_context.hpp"
#include "ui/widget.hpp"

#include <optional>
#include <string>
#include <vector>

namespace flakfall::ui {

/// Pictures that make up one thing, back to front, at any scale.
using Portrait = std::vector<Picture>;

inline Portrait portrait_of(Name image, Vec2 shape = {1, 1}) {
    return {{.image = image, .size = shape}};
}

/// A paragraph, which may have a small picture to its left.
struct Passage {
    std::string text{};
    Color color{};
    Name icon{};
};

/// Something to look at and read about: a goal, a threat, a card.
struct Exhibit {
    enum class State {
        plain,
        unmet,  ///< Drawn as a silhouette.
        locked, ///< Drawn dimmed, with a padlock.
        won,    ///< Drawn with a trophy.
    };

    /// What a tile stands on, which tells kinds of exhibit apart in one list.
    enum class Mount { frame, card, badge };

    Portrait portrait{};
    std::string title{};
    std::string caption{}; ///< The exhibit's kind, such as "Battery".
    std::string summary{}; ///< Under the title, on a plaque.
    Color color{};
    State state = State::plain;
    std::optional<Completion> progress{};
    std::vector<Passage> passages{};
    Paint picture{}; ///< If set, drawn in place of the portrait.
    Mount mount = Mount::frame;
};

/// A portrait, as large as fits in the widget's box, and marked for its state. `halo` glows behind.
Widget portrait(Portrait pictures, Exhibit::State state = Exhibit::State::plain,
                std::optional<Color> halo = {});

enum class TileKind {
    plaque,        ///< The portrait, with the title and the summary beside it.
    picture,       ///< The portrait, with the title under it.
    small_picture, ///< The portrait, with a small title under it.
    icon,          ///< The portrait alone.
};

Widget tile(const UiContext& ui, const Exhibit& exhibit, TileKind kind);

/// A high panel with an exhibit's portrait, title, caption, progress and passages.
Widget details(const UiContext& ui, const Exhibit& exhibit);

Widget passages(const std::vector<Passage>& all);

/// A progress bar with its figures, such as "3/10".
Widget progress_row(const UiContext& ui, Completion progress);

} // namespace flakfall::ui
