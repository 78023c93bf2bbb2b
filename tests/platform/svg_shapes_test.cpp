#include "support/pixels.hpp"

#include <doctest/doctest.h>

#include <numbers>

using namespace flakfall;

namespace {

/// In pixels of the 80 x 40 picture, by their alpha.
double area_of(std::string_view body) {
    const platform::Surface image = platform::load_image(svg_with(body), 320, 160);
    double area = 0;
    for (int y = 0; y < image->h; ++y) {
        for (int x = 0; x < image->w; ++x) {
            area += platform::pixel_at(*image, x, y).a / 255.0 / 16;
        }
    }
    return area;
}

doctest::Approx about(double area) {
    return doctest::Approx(area).epsilon(0.02);
}

double stroked_area(std::string_view data, std::string_view attributes = "") {
    return area_of(fmt::format("<path d='{}' fill='none' stroke='red' stroke-width='6' {}/>", data,
                               attributes));
}

bool paths_match(std::string_view one, std::string_view other) {
    return area_of(fmt::format("<path d='{}'/>", one)) > 50 &&
           area_of(fmt::format("<path d='{} {}' fill-rule='evenodd'/>", one, other)) < 1;
}

constexpr double disc = std::numbers::pi;

} // namespace

TEST_CASE("an SVG's tags and links may have any prefix") {
    for (const char* text : {"<svg:svg xmlns:svg='http://www.w3.org/2000/svg' width='8' "
                             "height='8'><svg:style>rect{fill:red}"
                             "</svg:style><svg:rect width='8' height='8'/><ink:rect/></svg:svg>",
                             "<svg xmlns:a='http://www.w3.org/2000/svg' "
                             "xmlns:b='http://www.w3.org/1999/xlink' width='8' "
                             "height='8'><a:defs><a:rect id='r' width='8' "
                             "height='8'/></a:defs><a:use b:href='#r' fill='red'/></svg>"}) {
        CHECK(platform::try_image(text).empty());
        CHECK(quarters_at(platform::load_image(text, 8, 8), 4, 4) == "4004");
    }
}

TEST_CASE("a subpath or a dash without length is a dot in the shape of its cap") {
    for (const char* dot : {"M40 20z", "M40 20h0", "M40 20L40 20", "M40 20c0 0 0 0 0 0",
                            "M40 20h.001", "M40 20a5 5 0 0 0 0 0"}) {
        CAPTURE(std::string{dot});
        CHECK(stroked_area(dot, "stroke-linecap='round'") == about(9 * disc));
        CHECK(stroked_area(dot, "stroke-linecap='square'") == about(36));
        CHECK(stroked_area(dot) == 0);
    }
    CHECK(stroked_area("M14 16zM26 16z", "stroke-linecap='round'") == about(18 * disc));
    CHECK(stroked_area("M40 20", "stroke-linecap='round'") == 0);
    CHECK(stroked_area("M10 20H69", "stroke-linecap='square' stroke-dasharray='0 20'") ==
          about(3 * 36));
    CHECK(area_of("<line x1='9' y1='9' x2='9' y2='9' stroke='red' stroke-width='6' "
                  "stroke-linecap='round'/>") == about(9 * disc));
}

TEST_CASE("a stroke has its joins and dashes, and is stretched with its shape") {
    const char* square = "M10 10h10v10h-10z";
    CHECK(stroked_area(square) == about(256 - 16));
    CHECK(stroked_area(square, "stroke-miterlimit='1.4'") == about(256 - 16 - 18));
    CHECK(stroked_area(square, "stroke-linejoin='bevel'") == about(256 - 16 - 18));
    CHECK(stroked_area(square, "stroke-linejoin='round'") == about(256 - 16 - 36 + 9 * disc));
    CHECK(stroked_area("M30 20a10 10 0 0 0 20 0a10 10 0 0 0-20 0z") == about((169 - 49) * disc));
    CHECK(stroked_area("M39 20a1 1 0 0 0 2 0a1 1 0 0 0-2 0z") == about(16 * disc));
    CHECK(stroked_area("M0 20H25", "stroke-dasharray='10'") == about(15 * 6));
    CHECK(stroked_area("M0 20H25", "stroke-dasharray='10' stroke-dashoffset='-10'") ==
          about(10 * 6));
    CHECK(stroked_area("M10 0V10", "transform='scale(4 1)'") == about(24 * 10));
}

TEST_CASE("one radius serves for both, and lengths may have units") {
    for (const char* radii :
         {"rx='12'", "ry='12'", "rx='auto' ry='12'", "style='rx: 9pt'", "ry='30%'"}) {
        CAPTURE(std::string{radii});
        CHECK(area_of(fmt::format("<ellipse cx='50%' cy='20' {}/>", radii)) == about(144 * disc));
        CHECK(area_of(fmt::format("<rect width='30' height='30' {}/>", radii)) ==
              about(900 - 144 * (4 - disc)));
    }
    CHECK(area_of("<rect width='30' height='30' rx='0' ry='12'/>") == about(900));
    CHECK(area_of("<ellipse cx='40' cy='20' rx='0' ry='12' stroke='red'/>") == 0);
}

TEST_CASE("a smooth curve mirrors the control point only of a curve of its own degree") {
    CHECK(paths_match("M4 20Q12 2 20 20S30 4 36 20z", "M4 20Q12 2 20 20C20 20 30 4 36 20z"));
    CHECK(
        paths_match("M4 20C4 2 12 2 20 20s10 9 16 0z", "M4 20C4 2 12 2 20 20C28 38 30 29 36 20z"));
    CHECK(paths_match("M4 20C4 2 12 2 20 20T36 30z", "M4 20C4 2 12 2 20 20L36 30z"));
    CHECK(paths_match("M4 20Q12 2 20 20t16 0 16 0z", "M4 20Q12 2 20 20Q28 38 36 20Q44 2 52 20z"));
}

TEST_CASE("a path is read however tightly it is packed, and up to its first mistake") {
    CHECK(paths_match("m1e1.5e1 20-0 0+20.0.0.0zl-5 0 0 9", "M10 5H30V25zM10 5H5V14z"));
    CHECK(paths_match("M0 0H20V20H0", "M0 0H20V20H0L5 X 80 40"));
    CHECK(area_of("<path d='M40 20h10a10 10 0 1 1-10-10z'/>") == about(75 * disc));
    CHECK(area_of("<path d='M30 20a1 2 0 0 1 20 0z'/>") == about(100 * disc));
}

TEST_CASE("a gradient fits any shape's box, and has its focus and its spread") {
    const auto painted = [](std::string_view tag, std::string_view attributes) {
        return across_svg(
            fmt::format("<path d='M0 0H80V40H0z' fill='url(#g)'/><{0} id='g' {1}><stop "
                        "stop-color='red'/><stop offset='1' stop-color='blue'/></{0}>",
                        tag, attributes));
    };
    CHECK(painted("radialGradient", "") == "0044 4004 0044");
    CHECK(painted("radialGradient", "fx='.02' fy='.51'") == "4004 2024 0044");
    CHECK(painted("linearGradient", "x2='.5' spreadMethod='repeat'") == "4004 4004 0044");
    CHECK(painted("linearGradient", "x2='.5' spreadMethod='reflect'") == "4004 0044 4004");
}

TEST_CASE("an SVG that states one side takes the other from its viewBox") {
    const platform::Surface image =
        platform::load_image("<svg width='80' viewBox='0 0 2 1'/>", 80, 41);
    CHECK(image->h == 40);
}
