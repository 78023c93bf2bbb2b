#pragma once

#include "ui/ui_context.hpp"

namespace flakfall::ui {

/// The part of a page between its heading and the cities.
constexpr Rect page_area{{40, 106}, {1200, 462}};
/// The right side of `page_area`, for the details of the selection.
constexpr Rect details_area{{page_area.right() - 372, page_area.corner.y}, {372, page_area.size.y}};

/// The width of a frame's edge: one pixel in a window 800 wide.
constexpr float frame_edge = 1.6F;

/// Darkens what is behind a page, and draws the page's heading.
void draw_backdrop(DrawList& list, const UiContext& ui, const std::string& heading);

/// Draws a heading at the top of the overlay, between two horizontal lines.
void draw_heading(DrawList& list, const UiContext& ui, const std::string& heading);
/// Draws a line of text under the page's heading.
void draw_subheading(DrawList& list, const UiContext& ui, const std::string& text, Color color);

void add_button_frame(DrawList& list, const Palette& colors, Rect box, bool lit);

/// Draws a frame with a caption along its top, and returns the space left inside.
Rect add_captioned_frame(DrawList& list, const UiContext& ui, Rect box, const std::string& caption,
                         Color color);

/// A thumb on a track, for `shown` rows from `first` among `count`. Nothing if all are shown.
void add_scroll_bar(DrawList& list, const Palette& colors, Rect track, int first, int shown,
                    int count);

/// Draws an opaque box with an edge. `lit` brightens the edge and tints the face more.
void add_frame(DrawList& list, const Palette& colors, Rect box, Color edge, bool lit = false);

/// A bar that is filled to a share of its length.
void add_meter(DrawList& list, const Palette& colors, Rect box, float share, Color color);

/// Draws an arrowhead, rotated `degrees` clockwise from pointing up.
void add_chevron(DrawList& list, const Look& look, Vec2 centre, float degrees, Color color);

bool is_pointed_at(const UiContext& ui, Rect box);
bool is_click_on(const UiContext& ui, const platform::WindowEvent& event, Rect box);

/// Columns and rows, each -1, 0 or 1, that an arrow or the wheel asks to move by.
struct Nudge {
    int across = 0;
    int down = 0;
};

Nudge nudge_in(const platform::WindowEvent& event);

} // namespace flakfall::ui
