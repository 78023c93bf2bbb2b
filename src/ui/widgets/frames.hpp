#pragma once

#include "ui/widget.hpp"

#include <string>
#include <vector>

namespace flakfall::ui {

/// The width of a frame's edge: one pixel in a window 800 wide.
constexpr float frame_edge = 1.6F;

/// Draws an opaque box with an edge. `lit` brightens the edge and tints the face more.
void add_frame(DrawList& list, const Palette& colors, Rect box, Color edge, bool lit = false);

// These paint the ground of a widget.
Paint frame(Color edge, bool lit = false);
/// A frame with a bright line along its top.
Paint headed_frame(Color edge);
/// A raised face, which glows while it is lit.
void button_face(const Canvas& canvas);
Paint fill(Color color);
/// Darkens the whole window.
Paint veil(Color color);

/// Small capitals, such as stand over a figure or a group of controls.
Widget caption(const std::string& words, Color color, Align align = Align::left);

/// A frame with a caption along its top, and `aside` at the right of that.
Widget panel(const std::string& title, Color color, Widget body, Widget aside = {});

/// A bar that is filled to a share of its length.
Widget meter(float share, Color color, float height = 6);

/// An arrowhead that points left (-1) or right (1), and is brighter while it is pointed at.
Widget chevron(int side, Color color);

/// A tooltip.
Widget tip(const Palette& colors, const std::string& title,
           const std::vector<std::string>& paragraphs);

struct Figure {
    std::string caption;
    std::string value;
};

/// A frame with a column for each figure.
Widget figures(const Palette& colors, const std::vector<Figure>& all, float height);

} // namespace flakfall::ui
