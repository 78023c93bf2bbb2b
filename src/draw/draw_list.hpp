#pragma once

#include "core/animation.hpp"
#include "core/color.hpp"
#include "core/name.hpp"
#include "core/shapes.hpp"
#include "draw/silhouette.hpp"

#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace flakfall {

enum class Blend { normal, add };

struct Landform;

struct Picture {
    Name image{};
    Vec2 position{};
    Vec2 size{};
    Vec2 pivot{0.5F, 0.5F};
    float rotation = 0;
    Color tint{};
    Blend blend = Blend::normal;
    bool mirrored = false;
    /// The size at which to make the texture, for a picture whose `size` keeps changing.
    Vec2 detail{};
    Rect part{{0, 0}, {1, 1}}; ///< The part of the image to draw, in shares of its size.
    /// Above 0 the picture is only decoration. The nearer to 1, the sooner a slow renderer drops
    /// it.
    float decoration = 0;
    Animation animation{};
    bool hard_edges = false;
    /// The rotation is only for variety, so the software renderer skips it.
    bool any_way_up = false;
    /// If set, the picture has no file: it is drawn from this shape, which `image` identifies.
    std::shared_ptr<const Landform> landform{};
};

/// A smooth line whose width and colour run from one end to the other.
struct Stroke {
    Vec2 from{};
    Vec2 to{};
    float width = 1;
    Color color{};
    float end_width = width;
    Color end_color = color;
    Blend blend = Blend::normal;
    float decoration = 0; ///< See `Picture::decoration`.
};

/// A smooth circle, or the part of one that runs clockwise from the top.
struct Ring {
    Vec2 centre{};
    float radius = 0; ///< The outer radius.
    float width = 1;
    Color color{};
    float degrees = 360;
};

/// A smooth shape of one colour.
struct Blob {
    Vec2 centre{};
    float radius = 0;
    Color color{};
    float rotation = 0;
    Silhouette shape{};
    /// The edge lies on a colour much like its own, so the software renderer does not smooth it.
    bool blends_in = false;
};

/// A filled rectangle with crisp edges, whose colour runs from left to right.
struct Panel {
    Rect rect{};
    Color color{};
    Color right_color = color;
};

enum class Align { left, centre, right };

struct TextStyle {
    float size = 16;
    bool bold = false;
    float tracking = 0; ///< Extra room between letters, as a share of the size.
};

/// One line of UTF-8 text.
struct Label {
    std::string text{};
    Vec2 position{}; ///< The anchor of the text, with y half way up the capital letters.
    TextStyle style{};
    Color color{};
    Align align = Align::left;
};

/// A colour laid over the whole window.
struct Veil {
    Color color{};
};

using DrawItem = std::variant<Picture, Stroke, Ring, Blob, Panel, Label, Veil>;

/// Scales an item about the origin, then moves and fades it. A veil stays as it is.
void transform(DrawItem& item, float scale, Vec2 offset, float opacity = 1);

/// Things to draw, back to front, on a sheet that is scaled to fit the window.
struct DrawList {
    Vec2 size{};
    Vec2 offset{};          ///< Shifts everything, for a shake.
    float stretch = 1;      ///< A unit's width over its height. Only used if `pixelated`.
    bool pixelated = false; ///< The list is drawn at one pixel a unit, and then enlarged.
    std::vector<DrawItem> items{};

    template <typename Item>
    void add(Item item) {
        items.emplace_back(std::in_place_type<Item>, std::move(item));
    }
};

/// The size of the sheet that menus and the HUD are laid out on, whatever the field's.
constexpr Vec2 overlay_size{1280, 720};
constexpr float overlay_middle = overlay_size.x / 2;

struct Frame {
    double seconds = 0; ///< When the frame is shown, counted from the program's start.
    Color border{};     ///< The colour of the window around the field.
    /// The part of the overlay that the field is drawn in; without one, it has the whole window.
    std::optional<Rect> field_area{};
    DrawList field{.size = overlay_size};
    DrawList overlay{.size = overlay_size};

    /// Pictures that the field will soon show. Their textures are made ahead, so that no frame
    /// waits.
    std::vector<Picture> upcoming{};

    void clear() {
        field_area.reset();
        upcoming.clear();
        field.items.clear();
        overlay.items.clear();
    }
};

/// How wide text will be drawn, in the units of its size.
class TextMeasure {
public:
    virtual ~TextMeasure() = default;
    virtual float width(std::string_view text, const TextStyle& style) = 0;
    /// The size at which letters are drawn, which the text size setting may have enlarged.
    virtual float height(const TextStyle& style) { return style.size; }
};

} // namespace flakfall
