#include "platform/images/svg/elements.hpp"

#include "platform/images/svg/layers.hpp"
#include "platform/images/svg/omissions.hpp"
#include "platform/images/svg/shapes.hpp"

#include <fmt/format.h>

#include <forward_list>
#include <set>
#include <utility>

namespace flakfall::platform {
namespace {

constexpr std::size_t deepest_element = 120;

using Tags = std::set<std::string_view>;

const Tags shape_tags{"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"};
const Tags group_tags{"svg", "g", "a", "switch", "use", "symbol"};
/// These elements show only where something names them, if at all.
const Tags unseen_tags{"defs",           "style",          "title",    "desc", "metadata",
                       "linearGradient", "radialGradient", "clipPath", "mask", "filter",
                       "pattern",        "marker",         "symbol",   "view", "color-profile"};

/// The context that an element inherits from its ancestors.
struct Surroundings {
    SvgSpace space;
    const SvgStyle* style = nullptr;
    bool is_in_clip_path = false; ///< Within a clip path, only outlines count.
};

/// Reads SVG elements into layers. Each `read` function adds to a layer, and returns the bounding
/// box of what it added, in the space of the surroundings.
class ElementReader {
public:
    ElementReader(SvgDrawing& drawing, pugi::xml_node root) : drawing_(drawing), root_(root) {}

    /// `user` has the properties of the `use` that names the element, if one does.
    Bounds read(pugi::xml_node element, Surroundings around, SvgLayer& layer,
                const SvgProperties& user = {}) {
        const std::string_view tag = element.name();
        const SvgStyle style{drawing_.properties_of(element), around.style};
        const SvgProperties& own = style.own;
        if (value_in(own, "display") == "none" && element != root_) {
            return {};
        }
        if (!shape_tags.contains(tag) && !group_tags.contains(tag)) {
            note_undrawn_element(drawing_, tag);
            return {};
        }
        if (!enter(element)) {
            return {};
        }
        note_unfollowed_properties(drawing_, element, own);
        Affine transform = read_svg_transform(value_in(own, "transform"));
        if (tag == "use") {
            transform = transform * Affine::moving(point_in(own, "x", "y", around.space.viewport));
        }
        around.space.to_picture = around.space.to_picture * transform;
        around.style = &style;

        SvgLayer group{.opacity =
                           around.is_in_clip_path ? 1 : read_share(value_in(own, "opacity", "1"))};
        const pugi::xml_node clip_path = named(own, "clip-path", "clipPath");
        const pugi::xml_node mask =
            around.is_in_clip_path ? pugi::xml_node{} : named(own, "mask", "mask");
        SvgLayer& target = group.opacity < 1 || !clip_path.empty() || !mask.empty() ? group : layer;
        const bool is_viewport = (tag == "svg" && element != root_) || tag == "symbol";
        const Bounds box = shape_tags.contains(tag) ? read_shape(element, around, target)
                           : tag == "use"           ? read_use(element, around, target)
                           : is_viewport            ? read_viewport(element, user, around, target)
                                                    : read_children(element, around, target);
        apply_mask(clip_path, box, around.space, group);
        apply_mask(mask, box, around.space, group);
        add_group(layer, std::move(group));
        open_.pop_back();
        return transform(box);
    }

private:
    /// Pushes an element on `open_`, for the caller to pop. Returns false for a circular reference
    /// or too deep a nesting.
    bool enter(pugi::xml_node element) {
        drawing_.tally.add_element();
        if (std::ranges::find(open_, element) != open_.end()) {
            drawing_.omit(fmt::format("a <{}> contains or names itself, and is drawn only once",
                                      element.name()),
                          "Unlink it in your editor.");
            return false;
        }
        if (open_.size() > deepest_element) {
            drawing_.omit(
                fmt::format("what lies more than {} groups deep is not drawn", deepest_element),
                "Ungroup it.");
            return false;
        }
        open_.push_back(element);
        return true;
    }

    /// The element that a property names, if it has the right tag. Browsers ignore any other.
    pugi::xml_node named(const SvgProperties& own, const char* property, std::string_view tag) {
        const std::string_view value = value_in(own, property);
        const pugi::xml_node found = value.empty() ? pugi::xml_node{} : drawing_.find(value);
        return found.name() == tag ? found : pugi::xml_node{};
    }

    Bounds read_children(pugi::xml_node element, const Surroundings& around, SvgLayer& layer) {
        Bounds box;
        for (const pugi::xml_node child : element.children()) {
            const std::string_view name = child.name();
            const bool is_editors_own = name.find(':') != std::string_view::npos ||
                                        !child.attribute("requiredExtensions").empty();
            if (child.type() != pugi::node_element || is_editors_own ||
                unseen_tags.contains(name)) {
                drawing_.tally.add_element();
                continue;
            }
            box.add(read(child, around, layer));
            if (std::string_view{element.name()} == "switch") {
                break;
            }
        }
        return box;
    }

    Bounds read_use(pugi::xml_node use, const Surroundings& around, SvgLayer& layer) {
        const pugi::xml_node used = drawing_.linked_from(use);
        if (used.empty()) {
            drawing_.omit("a <use> names something that is not in the file",
                          "Unlink the clone in your editor.");
            return {};
        }
        read_children(use, around, layer); // To note any animation.
        return read(used, around, layer, around.style->own);
    }

    /// Reads a `symbol` or an inner `svg`, which is fitted into a rectangle and cut off at its
    /// edges.
    Bounds read_viewport(pugi::xml_node element, const SvgProperties& user, Surroundings around,
                         SvgLayer& layer) {
        const SvgProperties& own = around.style->own;
        const auto side = [&](const char* name, float whole) {
            return read_svg_length(value_in(user, name, value_in(own, name, "100%")), whole);
        };
        const SvgSpace outer = around.space;
        const Vec2 corner = point_in(own, "x", "y", outer.viewport);
        const Vec2 size{side("width", outer.viewport.x), side("height", outer.viewport.y)};
        const Bounds viewport{corner, corner + size};
        const Bounds view_box = read_view_box(value_in(own, "viewBox")).value_or(Bounds{{}, size});
        if (!viewport.has_area()) {
            return {};
        }
        const Affine fit = fit_view_box(view_box, viewport, value_in(own, "preserveAspectRatio"));
        around.space = {outer.to_picture * fit, view_box.size()};
        const std::string_view overflow = value_in(own, "overflow");
        const bool overflows = overflow == "visible" || overflow == "auto";
        SvgLayer group;
        const Bounds box = read_children(element, around, overflows ? layer : group);
        add_mask(group, rectangular_mask(viewport, outer.to_picture));
        add_group(layer, std::move(group));
        return fit(box);
    }

    Bounds read_shape(pugi::xml_node element, const Surroundings& around, SvgLayer& layer) {
        const SvgStyle& style = *around.style;
        SvgShape shape{read_outline(element.name(), style.own, around.space.viewport),
                       around.space.to_picture};
        drawing_.tally.add_segments(shape.outline.segment_count());
        read_children(element, around, layer); // To note any animation.
        const Bounds box = shape.outline.bounds();
        if (style.inherited("visibility", "visible") != "visible") {
            return box;
        }
        shape.is_even_odd =
            style.inherited(around.is_in_clip_path ? "clip-rule" : "fill-rule") == "evenodd";
        if (around.is_in_clip_path) {
            shape.fill = solid_white();
        } else {
            shape.fill = read_paint(drawing_, style, "fill", box, around.space);
            shape.stroke = read_stroke(drawing_, style, box, around.space);
        }
        if (const std::string_view order = style.inherited("paint-order");
            order.find("stroke") < order.find("fill")) {
            add_shape(layer, {.outline = shape.outline,
                              .to_picture = shape.to_picture,
                              .stroke = std::exchange(shape.stroke, {})});
        }
        add_shape(layer, std::move(shape));
        return box;
    }

    /// Cuts a group down to a `clipPath` or a `mask`, if there is one. `box` is the group's
    /// bounding box in `space`.
    void apply_mask(pugi::xml_node element, const Bounds& box, const SvgSpace& space,
                    SvgLayer& group) {
        if (element.empty() || !group.reach.has_area() || !enter(element)) {
            return;
        }
        std::forward_list<SvgStyle> styles = styles_from(element);
        SvgProperties& own = styles.front().own;
        const bool is_clip_path = std::string_view{element.name()} == "clipPath";
        const auto space_in = [&](const Affine& transform, std::string_view units) -> SvgSpace {
            return units == "objectBoundingBox"
                       ? SvgSpace{space.to_picture * transform * Affine::onto(box), {1, 1}}
                       : SvgSpace{space.to_picture * transform, space.viewport};
        };
        SvgLayer mask{.masks_by_brightness =
                          !is_clip_path && value_in(own, "mask-type") != "alpha"};
        if (is_clip_path) {
            const SvgSpace inner = space_in(read_svg_transform(value_in(own, "transform")),
                                            value_in(own, "clipPathUnits"));
            read_children(element, {inner, &styles.front(), true}, mask);
            apply_mask(named(own, "clip-path", "clipPath"), box, space, mask);
        } else {
            const SvgSpace inner = space_in({}, value_in(own, "maskContentUnits"));
            read_children(element, {inner, &styles.front()}, mask);
            own.insert({{"x", "-10%"}, {"y", "-10%"}, {"width", "120%"}, {"height", "120%"}});
            const SvgSpace region = space_in({}, value_in(own, "maskUnits", "objectBoundingBox"));
            const Vec2 corner = point_in(own, "x", "y", region.viewport);
            const Vec2 size = point_in(own, "width", "height", region.viewport);
            add_mask(mask, rectangular_mask({corner, corner + size}, region.to_picture));
        }
        add_mask(group, std::move(mask));
        open_.pop_back();
    }

    /// The styles of an element and of its ancestors in the document, the innermost first.
    std::forward_list<SvgStyle> styles_from(pugi::xml_node element, std::size_t depth = 0) {
        std::forward_list<SvgStyle> styles;
        if (element != root_ && depth < deepest_element) {
            styles = styles_from(element.parent(), depth + 1);
        }
        styles.push_front(
            {drawing_.properties_of(element), styles.empty() ? nullptr : &styles.front()});
        return styles;
    }

    SvgDrawing& drawing_;
    pugi::xml_node root_;
    std::vector<pugi::xml_node> open_; ///< The elements being read, the outermost first.
};

} // namespace

SvgLayer read_svg_elements(SvgDrawing& drawing, pugi::xml_node root, const SvgSpace& space) {
    SvgLayer layer;
    ElementReader{drawing, root}.read(root, {space}, layer);
    return layer;
}

} // namespace flakfall::platform
