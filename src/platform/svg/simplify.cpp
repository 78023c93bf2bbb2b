#include "platform/svg/simplify.hpp"

#include "platform/svg/css_color.hpp"
#include "platform/svg/gradient.hpp"
#include "platform/svg/path_data.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <sstream>

namespace flakfall {
namespace {

/// SDL_image keeps track of 128.
constexpr int deepest_element = 120;
/// Of elements that `use` and gradients repeat, which a small file could multiply without end.
constexpr std::ptrdiff_t most_repeated = 500'000;

using Tags = std::set<std::string_view>;

const Tags shape_tags{"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"};
const Tags group_tags{"svg", "g", "a", "switch", "use", "symbol"};
/// These show only where something names them, if at all.
const Tags unseen_tags{"defs",           "style",          "title",    "desc", "metadata",
                       "linearGradient", "radialGradient", "clipPath", "mask", "filter",
                       "pattern",        "marker",         "symbol",   "view", "color-profile"};
/// What is handed down to each shape here, as SDL_image would lose or misread it.
const Tags painting_properties{"fill",           "stroke", "fill-opacity",
                               "stroke-opacity", "color",  "visibility"};

constexpr const char* as_png = "Flatten it in your editor, or export the picture as PNG.";

/// Each with the values that change nothing.
const std::map<std::string_view, Tags> unfollowed_properties{
    {"clip-path", {"none"}},
    {"mask", {"none"}},
    {"filter", {"none"}},
    {"backdrop-filter", {"none"}},
    {"marker", {"none"}},
    {"marker-start", {"none"}},
    {"marker-mid", {"none"}},
    {"marker-end", {"none"}},
    {"mix-blend-mode", {"normal"}},
    {"vector-effect", {"none"}},
    {"transform-origin", {"0 0", "0px 0px"}},
    {"pathLength", {}}};

/// What an element takes from those around it.
struct Surroundings {
    SvgProperties paint{{"fill", "black"}, {"stroke", "none"}, {"color", "black"}};
    double opacity = 1;
    int depth = 0;
    bool is_moved = false;
    bool is_repeated = false;
};

std::string text_of(const pugi::xml_document& document) {
    std::ostringstream text;
    document.save(text, "", pugi::format_raw | pugi::format_no_declaration);
    return text.str();
}

class Simplifier {
public:
    explicit Simplifier(pugi::xml_node root) : root_(root), drawing_(root) {}

    SimpleSvg simplify() {
        pugi::xml_document simple;
        copy(root_, simple, {});
        std::string text = text_of(simple);
        simple.first_child().remove_children();
        return {std::move(text), drawing_.omissions(), text_of(simple)};
    }

private:
    void copy(pugi::xml_node element, pugi::xml_node parent, Surroundings around) {
        const std::string_view tag = element.name();
        SvgProperties own = drawing_.properties_of(element);
        if ((value_in(own, "display") == "none" && element != root_) || !has_room(around)) {
            return;
        }
        if (!shape_tags.contains(tag) && !group_tags.contains(tag)) {
            drawing_.omit(fmt::format("<{:.40}> is not drawn", tag),
                          tag == "text" || tag == "flowRoot"
                              ? "Turn the text into paths or outlines in your editor."
                              : as_png);
            return;
        }
        take_over(own, around);
        note_unfollowed(element, own, around);
        if (element == root_) {
            own.emplace("preserveAspectRatio", "xMidYMid meet");
        }
        for (const auto& [name, spell_out] :
             {std::pair{"d", &spell_out_path}, {"stroke-dasharray", &spell_out_dashes}}) {
            if (const auto given = own.find(name); given != own.end()) {
                given->second = spell_out(given->second);
            }
        }
        if (tag == "use") {
            own["transform"] += fmt::format(" translate({} {})", read_css_number(own["x"]),
                                            read_css_number(own["y"]));
        }
        pugi::xml_node made = parent.append_child(
            shape_tags.contains(tag) || element == root_ ? element.name() : "g");
        if (shape_tags.contains(tag)) {
            paint("fill", element, around, made);
            paint("stroke", element, around, made);
            made.append_attribute("opacity") = around.opacity;
            if (value_in(around.paint, "visibility", "visible") != "visible") {
                own["display"] = "none";
            }
        }
        for (const auto& [name, value] : own) {
            made.append_attribute(name.c_str()) = value.c_str();
        }
        copy_contents(element, made, around);
    }

    void copy_contents(pugi::xml_node element, pugi::xml_node made, Surroundings around) {
        const std::string_view tag = element.name();
        if (tag == "use") {
            around.is_repeated = true;
            if (const pugi::xml_node used = drawing_.linked_from(element)) {
                copy(used, made, around);
            } else {
                drawing_.omit("a <use> names something that is not in the file",
                              "Unlink the clone in your editor.");
            }
        }
        for (const pugi::xml_node child : element.children()) {
            const std::string_view name = child.name();
            const bool is_editors_own = name.find(':') != std::string_view::npos ||
                                        !child.attribute("requiredExtensions").empty();
            if (child.type() == pugi::node_element && !is_editors_own &&
                !unseen_tags.contains(name)) {
                copy(child, made, around);
                if (tag == "switch") {
                    return;
                }
            }
        }
    }

    bool has_room(const Surroundings& around) {
        repeated_ += around.is_repeated ? 1 : 0;
        if (around.depth > deepest_element) {
            drawing_.omit(
                fmt::format("what lies more than {} groups deep is not drawn", deepest_element),
                "Ungroup it.");
        } else if (repeated_ > most_repeated) {
            drawing_.omit(
                fmt::format("it repeats more than {} elements, and the rest are not drawn",
                            most_repeated),
                as_png);
        }
        return around.depth <= deepest_element && repeated_ <= most_repeated;
    }

    /// Moves what its shapes are to inherit out of an element's own properties.
    static void take_over(SvgProperties& own, Surroundings& around) {
        for (const std::string_view name : painting_properties) {
            if (const auto given = own.find(name); given != own.end()) {
                around.paint[given->first] = given->second;
                own.erase(given);
            }
        }
        around.opacity *= read_css_number(value_in(own, "opacity", "1"));
        own.erase("opacity");
        around.is_moved = around.is_moved || own.contains("transform");
        ++around.depth;
    }

    void note_unfollowed(pugi::xml_node element, const SvgProperties& own,
                         const Surroundings& around) {
        for (const auto& [name, value] : own) {
            const auto unfollowed = unfollowed_properties.find(name);
            if (unfollowed != unfollowed_properties.end() && !unfollowed->second.contains(value) &&
                (name != "clip-path" || around.is_moved ||
                 !is_whole_picture(drawing_.find(value)))) {
                drawing_.omit(fmt::format("it is drawn without its {}", name), as_png);
            }
        }
        if (element.attribute("style").value()[0] == '&') {
            drawing_.omit("its styles are XML entities, which are not followed",
                          "Export it with inline styles or presentation attributes.");
        }
        const std::string_view order = value_in(own, "paint-order");
        if (order.find("stroke") < order.find("fill") && around.paint.at("stroke") != "none" &&
            around.paint.at("fill") != "none") {
            drawing_.omit("it is drawn without its paint-order",
                          "Turn the stroke into a path of its own.");
        }
        if (element != root_ &&
            (own.contains("viewBox") || std::string_view{element.name()} == "svg")) {
            drawing_.omit(fmt::format("an inner <{}> is drawn without its own size and place",
                                      element.name()),
                          "Ungroup it, or export the picture as PNG.");
        }
    }

    /// Figma clips every frame to its own edges.
    bool is_whole_picture(pugi::xml_node clip) const {
        const pugi::xml_node rect = clip.child("rect");
        const auto size = [&](const char* side) { return rect.attribute(side).value(); };
        const bool is_plain = std::ranges::none_of(
            Tags{"x", "y", "rx", "ry", "transform"},
            [&](std::string_view name) { return !rect.attribute(name.data()).empty(); });
        return is_plain && root_.attribute("viewBox").value() ==
                               fmt::format("0 0 {} {}", size("width"), size("height"));
    }

    void paint(const std::string& part, pugi::xml_node shape, const Surroundings& around,
               pugi::xml_node made) {
        std::string value = around.paint.at(part);
        double opacity = read_css_number(value_in(around.paint, part + "-opacity", "1"));
        if (value.starts_with("url(")) {
            const pugi::xml_node named = drawing_.find(value);
            if (std::string_view{named.name()}.ends_with("Gradient")) {
                const std::string id = fmt::format("g{}", ++gradients_);
                pugi::xml_node gradient = made.parent().insert_child_before(named.name(), made);
                gradient.append_attribute("id") = id.c_str();
                copy_gradient(drawing_, named, shape, opacity, gradient);
                repeated_ += std::distance(gradient.begin(), gradient.end());
                made.append_attribute(part.c_str()) = fmt::format("url(#{})", id).c_str();
                return;
            }
            drawing_.omit(named.empty()
                              ? fmt::format("the {} {:.40} is not in the file", part, value)
                              : fmt::format("a {} of <{:.40}> is not drawn", part, named.name()),
                          "Use a colour or a gradient, or export the picture as PNG.");
            value = "none";
        } else if (value != "none") {
            const Color color = drawing_.color_of(value, around.paint.at("color"));
            value = opaque_color(color);
            opacity *= color.alpha / 255.0;
        }
        made.append_attribute(part.c_str()) = value.c_str();
        made.append_attribute((part + "-opacity").c_str()) = opacity;
    }

    pugi::xml_node root_;
    SvgDrawing drawing_;
    std::ptrdiff_t repeated_ = 0;
    int gradients_ = 0;
};

} // namespace

SimpleSvg simplify_svg(std::string_view written) {
    pugi::xml_document document;
    const pugi::xml_parse_result parsed = document.load_buffer(written.data(), written.size());
    if (const pugi::xml_node root = document.child("svg"); parsed && !root.empty()) {
        return Simplifier{root}.simplify();
    }
    // SDL_image forgives much, and such files have always been given to it.
    const auto line =
        1 + std::ranges::count(written.substr(0, static_cast<std::size_t>(parsed.offset)), '\n');
    return {
        std::string{written},
        {{parsed ? "its outermost element is not <svg>, so it may be drawn wrongly"
                 : fmt::format("it is not sound XML, so it may be drawn wrongly: {}, at line {}",
                               parsed.description(), line),
          "Mend it, or export it again."}}};
}

} // namespace flakfall
