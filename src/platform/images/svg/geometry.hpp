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
    /// The inverse map, which is not finite if this map flattens everything onto a line.
    Affine inverse() const;
    /// Roughly the largest factor by which the map stretches a length.
    float magnification() const { return std::max(length(x_axis), length(y_axis)); }
    /// Composes two maps, applying `inner` first.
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

/// Parses a length with any unit, and returns pixels. A percentage is of `whole`.
float read_svg_length(std::string_view written, float whole);

/// Parses a `transform`, such as `translate(4 2) rotate(30)`.
Affine read_svg_transform(std::string_view written);

/// Parses a `viewBox`. Returns nothing for one without an area.
std::optional<Bounds> read_view_box(std::string_view written);

/// Fits a `viewBox` into a viewport as the value of `preserveAspectRatio` asks.
Affine fit_view_box(const Bounds& view_box, const Bounds& viewport, std::string_view aspect);

} // namespace flakfall::platform
