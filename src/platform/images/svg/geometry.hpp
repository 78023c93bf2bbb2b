#pragma once

#include "core/vec2.hpp"

#include <limits>
#include <optional>
#include <string_view>

namespace flakfall::platform {

/// The smallest upright rectangle around some points. A new one holds none.
struct Bounds {
    static constexpr float endless = std::numeric_limits<float>::infinity();

    Vec2 least{endless, endless};
    Vec2 most{-endless, -endless};

    Vec2 size() const { return most - least; }
    bool has_points() const { return least.x <= most.x && least.y <= most.y; }
    bool has_area() const { return least.x < most.x && least.y < most.y; }

    void add(Vec2 point) { add({point, point}); }
    void add(const Bounds& other);
    Bounds within(const Bounds& other) const;
    Bounds grown(float by) const { return {least - Vec2{by, by}, most + Vec2{by, by}}; }
};

/// A map from one coordinate system to another, in the order of SVG's `matrix()`.
struct Affine {
    Vec2 x_axis{1, 0};
    Vec2 y_axis{0, 1};
    Vec2 origin{};

    static Affine moving(Vec2 by) { return {.origin = by}; }
    static Affine scaling(Vec2 by) { return {{by.x, 0}, {0, by.y}}; }
    static Affine turning(float degrees);
    /// Maps the unit square onto `box`.
    static Affine onto(const Bounds& box) { return moving(box.least) * scaling(box.size()); }

    Vec2 operator()(Vec2 point) const { return x_axis * point.x + y_axis * point.y + origin; }
    Bounds operator()(const Bounds& box) const;
    /// Not finite if the map flattens everything onto a line.
    Affine inverse() const;
    /// About the most by which a length grows.
    float magnification() const { return std::max(length(x_axis), length(y_axis)); }
    /// Applies `inner` first.
    friend Affine operator*(const Affine& outer, const Affine& inner) {
        const Affine linear{outer.x_axis, outer.y_axis};
        return {linear(inner.x_axis), linear(inner.y_axis), outer(inner.origin)};
    }
};

/// Takes the next number off a list, in which commas and blanks are optional: `1-2.5.5` is three.
/// Gives nothing if something else comes next, and leaves the list there.
std::optional<float> take_number(std::string_view& list);

/// Takes blanks and commas off the front of a list.
void skip_separators(std::string_view& list);

/// A length with any unit, in pixels. A percentage is of `whole`.
float read_svg_length(std::string_view written, float whole);

/// The value of a `transform`, such as `translate(4 2) rotate(30)`.
Affine read_svg_transform(std::string_view written);

/// The value of a `viewBox`. Gives nothing for one without an area.
std::optional<Bounds> read_view_box(std::string_view written);

/// Fits a `viewBox` into a viewport as the value of `preserveAspectRatio` asks.
Affine fit_view_box(const Bounds& view_box, const Bounds& viewport, std::string_view aspect);

} // namespace flakfall::platform
