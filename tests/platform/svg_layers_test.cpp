#include "platform/media/media_error.hpp"
#include "support/pixels.hpp"

#include <doctest/doctest.h>

using namespace flakfall;

namespace {

std::string filled_rect(std::string_view attributes) {
    return fmt::format("<rect width='80' height='40' {}/>", attributes);
}

std::string times(int count, const std::string& text) {
    std::string all;
    for (; count > 0; --count) {
        all += text;
    }
    return all;
}

/// Ten to the power of `levels` copies of what has the id `a0`.
std::string multiplied(const std::string& original, int levels) {
    std::string defs = original;
    for (int level = 1; level <= levels; ++level) {
        defs += fmt::format("<g id='a{}'>{}</g>", level,
                            times(10, fmt::format("<use href='#a{}'/>", level - 1)));
    }
    return fmt::format("<defs>{}</defs><use href='#a{}'/>", defs, levels);
}

void check_too_heavy(const std::string& body, const char* cause) {
    CHECK_THROWS_WITH_AS(platform::try_image(svg_with(body)), doctest::Contains(cause),
                         platform::MediaError);
}

} // namespace

TEST_CASE("a group, or a shape's fill and stroke, is faded as a whole") {
    CHECK(across_svg("<g opacity='.5'><rect width='50' height='40' fill='red'/>"
                     "<rect x='30' width='50' height='40' fill='blue'/></g>") == "4002 0042 0042");
    CHECK(across_svg(filled_rect("fill='red' stroke='blue' stroke-width='9' opacity='.5'")) ==
          "0042 4002 0042");
    CHECK(
        across_svg(filled_rect("fill='red' stroke='blue' stroke-width='9' paint-order='stroke'")) ==
        "4004 4004 4004");
    CHECK(across_svg(filled_rect("fill='red'") + "<g opacity='.5' fill='blue'>" +
                     times(2, filled_rect("")) + "</g><rect width='9' height='40' fill='lime'/>") ==
          "0404 2024 2024");
}

TEST_CASE("a clip path cuts by its outlines, in the space of what it clips") {
    const auto clipped = [](std::string_view attributes, std::string_view contents,
                            std::string_view own = "") {
        return across_svg(
            fmt::format("<g clip-path='url(#c)' {}>{}</g><clipPath id='c' {}>{}</clipPath>"
                        "<clipPath id='left'><rect width='50' height='40'/></clipPath>",
                        own, filled_rect("fill='red'"), attributes, contents));
    };
    const char* strip =
        "<rect width='9' height='40' fill='none' opacity='0' stroke='red' stroke-width='99'/>";
    CHECK(clipped("", strip) == "4004 clear clear");
    CHECK(clipped("transform='translate(36)'", strip) == "clear 4004 clear");
    CHECK(clipped("", strip, "transform='translate(72)'") == "clear clear 4004");
    CHECK(clipped("clipPathUnits='objectBoundingBox'", "<circle cx='1' cy='.5' r='.2'/>") ==
          "clear clear 4004");
    CHECK(clipped("clip-rule='evenodd'", "<path d='M0 0H80V40H0zM30 9H50V30H30z'/>") ==
          "4004 clear 4004");
    CHECK(clipped("clip-path='url(#left)'", "<rect x='30' width='50' height='40'/>") ==
          "clear 4004 clear");
    CHECK(clipped("", "") == "clear clear clear");
    CHECK(across_svg(filled_rect("clip-path='url(#gone)'")) == "0004 0004 0004");
}

TEST_CASE("a mask shows by brightness or by alpha, within its region") {
    const auto masked = [](std::string_view attributes) {
        return across_svg(filled_rect("fill='red' mask='url(#m)'") +
                          fmt::format("<mask id='m' {}>{}<rect width='9' height='40' fill='white'/>"
                                      "<rect x='70' width='10' height='40'/></mask>",
                                      attributes, filled_rect("fill='white' opacity='.5'")));
    };
    CHECK(masked("") == "4004 4002 clear");
    CHECK(masked("style='mask-type:alpha'") == "4004 4002 4004");
    CHECK(masked("x='.25'") == "clear 4002 clear");
    CHECK(masked("maskUnits='userSpaceOnUse' x='0' width='20'") == "4004 clear clear");
    CHECK(masked("maskContentUnits='objectBoundingBox'") == "4004 4004 4004");
}

TEST_CASE("a symbol or an inner svg is fitted into its rectangle, and cut off there") {
    CHECK(
        across_svg("<symbol id='s' viewBox='0 0 1 1'><rect x='-9' width='99' height='1'/></symbol>"
                   "<use href='#s' x='30' y='10' width='20' height='20' fill='red'/>") ==
        "clear 4004 clear");
    CHECK(across_svg("<svg x='30' width='20' overflow='visible'>" + filled_rect("") + "</svg>") ==
          "clear 0004 0004");
}

TEST_CASE("an SVG that multiplies its work is refused before it is drawn") {
    const char* too_slow = "longer than painting the whole picture 1000 times";
    check_too_heavy(multiplied(filled_rect("id='a0'"), 9), "more than 100000 elements");
    check_too_heavy(multiplied(filled_rect("id='a0'"), 4), too_slow);
    check_too_heavy(multiplied("<path id='a0' d='M0 0" + times(3000, "h0") + "'/>", 3),
                    "more than 2000000 lines and curves");
    check_too_heavy(multiplied("<g id='a0' note='" + std::string(600'000, 'x') + "'/>", 3),
                    "MiB of attributes and styles");
    check_too_heavy(times(60, "<g opacity='.9'>" + filled_rect("")) + times(60, "</g>"), too_slow);
    check_too_heavy("<mask id='m'>" + times(40, filled_rect("")) + "</mask>" +
                        times(40, filled_rect("mask='url(#m)'")),
                    too_slow);
    check_too_heavy("<path d='M0 9H80' stroke='red' stroke-dasharray='1e-9'/>", too_slow);
    check_too_heavy("<path d='M0 0" + times(40'000, "l80 40l-80-40") + "'/>", too_slow);
}

TEST_CASE("an SVG with ten thousand small shapes is within the limits") {
    CHECK(across_svg(multiplied("<circle id='a0' cx='40' cy='20' r='2' fill='red'/>", 4)) ==
          "clear 4004 clear");
}
