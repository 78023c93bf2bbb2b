#include "platform/images/image_file.hpp"
#include "platform/media/media_checker.hpp"
#include "support/files.hpp"
#include "support/pixels.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

using namespace flakfall;

namespace {

const std::filesystem::path art_samples = project_root / "tests/fixtures/art";

} // namespace

TEST_CASE("an SVG that states no size takes that of its shapes, and is refused if it has none") {
    for (const std::string size : {"", "viewBox='0 0 0 0'"}) {
        CHECK(platform::try_image(fmt::format("<svg {}><circle r='9'/></svg>", size)).empty());
        CHECK_THROWS_AS(platform::try_image(fmt::format("<svg {}></svg>", size)),
                        platform::PlatformError);
    }
}

TEST_CASE("an SVG's gradient is drawn wherever it is defined, and however its ends are given") {
    const std::string stops = "<stop stop-color='red'/><stop offset='1' style='stop-color: blue'/>";
    for (const std::string shape : {"<rect width='80' height='40' fill='url(#a)'/>",
                                    "<path d='M0 0H80V40H0z' style=\"fill:url('#a')\"/>"}) {
        for (const std::string ends :
             {"", "x1='0' x2='1'", "x2='100%'", "gradientUnits='userSpaceOnUse' x2='80'"}) {
            CHECK(across_svg(
                      fmt::format("{}<defs><linearGradient id='a' {}>{}</linearGradient></defs>",
                                  shape, ends, stops)) == "4004 2024 0044");
        }
        CHECK(across_svg(fmt::format("{}<linearGradient id='a' href='#b'/><linearGradient id='b' "
                                     "x1='1' x2='0'>{}</linearGradient>",
                                     shape, stops)) == "0044 2024 4004");
    }
    CHECK(across_svg("<rect width='80' height='40' fill='url(#a)' "
                     "fill-opacity='.5'/><radialGradient id='a' r='.5'>" +
                     stops + "</radialGradient>") == "0042 4002 0042");
}

TEST_CASE("an SVG's colours, classes, clones and opacities are drawn as a browser draws them") {
    const auto middle = [](std::string_view around, std::string_view attributes) {
        return across_svg(
                   fmt::format("<style><![CDATA[/* x */ rect{{fill:lime}} .a,.c{{fill:blue}} "
                               ".b{{opacity:.5}}]]></style><g {}><path d='M0 0H80V40H0z' {}/></g>",
                               around, attributes))
            .substr(0, 5);
    };
    CHECK(middle("", "fill='Teal'") == "0224 ");
    CHECK(middle("", "fill='rgba(255, 0, 0, 0.5)'") == "4002 ");
    CHECK(middle("", "fill='rgb(100% 0% 50% / 25%)'") == "4021 ");
    CHECK(middle("", "fill='#00ff0080'") == "0402 ");
    CHECK(middle("color='#f00'", "fill='currentColor'") == "4004 ");
    CHECK(middle("", "class='a b' fill='red'") == "0042 ");
    CHECK(middle("", "style='fill:red' class='c'") == "4004 ");
    CHECK(middle("opacity='.5' fill='red'", "opacity='.5'") == "4001 ");
    CHECK(middle("visibility='hidden'", "") == "clear");
    CHECK(middle("", "fill='transparent'") == "clear");
    CHECK(across_svg("<defs><rect id='r' width='20' height='40'/></defs><use href='#r' "
                     "fill='red'/><use xlink:href='#r' x='60' fill='blue'/>") == "4004 clear 0044");
    CHECK(across_svg("<g clip-path='url(#c)'><rect width='9' height='40' fill='red'/></g><clipPath "
                     "id='c'><rect width='80' height='40'/></clipPath>") == "4004 clear clear");
}

TEST_CASE("an SVG's swatches, packed arcs, dots, wide colours and margins are drawn too") {
    CHECK(across_svg("<rect width='80' height='40' fill='url(#a)'/><linearGradient id='a'><stop "
                     "stop-color='red'/></linearGradient>") == "4004 4004 4004");
    CHECK(across_svg("<path d='M30 20a10 10 0 1020 0 10 10 0 10-20 0z'/>") == "clear 0004 clear");
    CHECK(across_svg("<path d='M40 20h0' stroke='red' stroke-width='9' stroke-linecap='round'/>") ==
          "clear 4004 clear");
    CHECK(across_svg("<path d='M0 20H70' stroke='red' stroke-width='9' stroke-linecap='round' "
                     "stroke-dasharray='0 40'/>") == "4004 4004 clear");
    CHECK(
        across_svg("<rect width='9' height='40' style='fill:red;fill:color(display-p3 1 0 0)'/>") ==
        "4004 clear clear");
    const platform::Surface square = platform::load_image(
        "<svg width='80' height='40' viewBox='0 0 9 9'><rect width='9' height='9'/></svg>", 80, 40);
    CHECK(quarters_at(square, 10, 20) + quarters_at(square, 40, 20) == "clear0004");
}

TEST_CASE("what an SVG has that is not drawn is named") {
    for (const auto& [body, named] : std::map<std::string, std::string>{
             {"<text>A</text>", "<text>"},
             {"<image href='a.png'/>", "<image>"},
             {"<rect><animate/></rect>", "<animate>"},
             {"<g style='clip-path:circle(9px)'/>", "clip-path"},
             {"<g filter='url(#f)'/>", "filter"},
             {"<g style='mix-blend-mode:screen'/>", "mix-blend-mode"},
             {"<rect fill='url(#p)'/><pattern id='p'/>", "<pattern>"},
             {"<rect fill='url(#gone)'/>", "url(#gone) is not in the file"},
             {"<rect fill='hsl(0 9% 9%)'/>", "hsl("},
             {"<style>g > rect {fill:red}</style>", "g > rect"},
             {"<use href='other.svg#a'/>", "<use>"},
             {"<g id='a'><use href='#a'/></g>", "names itself"},
             {"<rect id='r' width='9' height='9' mask='url(#m)'/><mask id='m'><use "
              "href='#r'/></mask>",
              "names itself"},
             {"<g style='&st0;'/>", "entities"},
             {"<g>", "not sound XML"}}) {
        const std::string said = across_svg(body);
        const bool is_named = contains(said, named);
        CHECK_MESSAGE(is_named, said);
    }
}

TEST_CASE("a JPEG stands upright in each of the eight orientations, in both byte orders") {
    using namespace std::string_literals;
    const std::string plain = read_whole(art_samples / "corners.jpg");
    const std::vector<std::string> top_corners{"4004 0404", "0404 4004", "4444 0044", "0044 4444",
                                               "4004 0044", "0044 4004", "4444 0404", "0404 4444"};
    for (std::size_t place = 0; place < top_corners.size(); ++place) {
        const auto number = static_cast<char>(place + 1);
        for (const std::string& tiff :
             {"MM\0*\0\0\0\10\0\1\1\22\0\3\0\0\0\1\0"s + number + "\0\0"s,
              "II*\0\10\0\0\0\1\0\22\1\3\0\1\0\0\0"s + number + "\0\0\0"s}) {
            const platform::Surface image = platform::load_image(
                "\xff\xd8\xff\xe1\0\36Exif\0\0"s.append(tiff).append(plain, 2), 99, 99);
            CHECK(image->w == (place < 4 ? 32 : 16));
            CHECK(quarters_at(image, 2, 2) + ' ' + quarters_at(image, image->w - 3, 2) ==
                  top_corners[place]);
        }
    }
}

TEST_CASE("a CMYK JPEG has its colours") {
    CHECK(quarters_at(platform::load_image(read_whole(art_samples / "orange_cmyk.jpg"), 8, 8), 4,
                      4) == "4204");
}

TEST_CASE("a grey PNG with a transparent colour is grey and clear, at any depth") {
    for (const int bits : {2, 8, 16}) {
        const platform::Surface image = platform::load_image(
            read_whole(art_samples / fmt::format("keyed_grey_{}.png", bits)), 9, 9);
        CHECK(quarters_at(image, 0, 0) == "clear");
        CHECK(quarters_at(image, 1, 0) == "3334");
    }
}

TEST_CASE("an ADPCM WAV serves as a sound, and as music is refused for what it is") {
    platform::Speaker speaker{platform::Speaker::Output::none};
    platform::MediaChecker check{speaker};
    for (const char* name : {"ima_adpcm.wav", "ms_adpcm.wav"}) {
        CHECK_FALSE(check(MediaKind::sound, {art_samples / name}).fault);
        CHECK(contains(platform::MediaChecker{speaker}(MediaKind::music, {art_samples / name})
                           .fault.value_or(Flaw{})
                           .what,
                       "ADPCM"));
    }
}
