#include "sim/actions/land.hpp"
#include "sim/actions/light.hpp"
#include "sim/components/entry.hpp"
#include "sim/components/flight.hpp"
#include "support/watched.hpp"
#include "view/field/hit_shapes.hpp"
#include "view/hud/band_room.hpp"
#include "view/place_picture.hpp"
#include "view/prefetch.hpp"

using namespace flakfall;

namespace {

std::shared_ptr<const Content> test_places() {
    static const auto content = content_of(R"(
[place.wall]
title = "The wall"
text = "A wall stops shots."
turrets = [[100, 660]]
land.wall.points = [[500, 660], [500, 200], [600, 200], [600, 660]]
[place.shelf]
turrets = [[640, 560]]
land.shelf.points = [[400, 660], [400, 560], [900, 560], [900, 660]]
[place.draught]
wind = -100
low_wind = 0
[place.cellar]
dark = true
darkness = { lamp = 50, blast_light = 40, glow = 100, afterglow = 1 }
[prefab.torch]
light = { reach = 500, arc = 10 }
[prefab.gaudy]
extends = "missile"
gravity.speed = 30
health.max = 2
health_bar = {}
effects.always = "smoke"
[prefab.puff]
effects.spawn = "puff"
[effect.puff.particles.dot]
image = "spark"
count = 1
life = [5, 5]
speed = [0, 0]
)");
    return content;
}

/// The sandbox in one of the test's places.
struct WatchedPlace : Watched {
    explicit WatchedPlace(std::string_view place, std::string_view mode = "sandbox", int wave = 1)
        : Watched(test_places()) {
        world = new_game(content->rules, {.mode = Name{mode}, .wave = wave, .place = Name{place}});
    }

    std::string banners() const {
        EvenLetters letters;
        Frame frame;
        scene.draw(world, content->look, {.banners = true}, letters, frame);
        return text_of(frame.overlay);
    }
};

std::vector<Picture> landforms_among(std::vector<Picture> pictures) {
    std::erase_if(pictures, [](const Picture& picture) { return !picture.landform; });
    return pictures;
}

} // namespace

TEST_CASE("land's picture keeps its image until its points change") {
    WatchedPlace game{"wall"};
    const auto image = [&] { return landforms_among(items_of<Picture>(game.field())).at(0).image; };
    const Name first = image();
    game.pass(3);
    CHECK(image() == first);
    game.world.entities.each<Land>([](Land& land) { land.points[1].y -= 10; });
    CHECK(image() != first);
}

TEST_CASE("a blocked aim is marked where its shot would burst, and so is the shot") {
    WatchedPlace game{"wall"};
    const auto rings_for = [&](Vec2 aim) {
        return items_of<Ring>(game.field({.players{view::Aiming{aim, aim}}}));
    };
    CHECK(rings_for({300, 300}).empty());
    const Vec2 burst = rings_for({900, 300}).at(0).centre;
    CHECK(burst.x == doctest::Approx(500).epsilon(0.002));
    click(game.world, {900, 300});
    game.pass(2);
    const Name mark = game.world.entities.get<Flight>(all_of(game.world, "interceptor").at(0)).mark;
    const std::vector<Picture> pictures = items_of<Picture>(game.field());
    const auto drawn = std::ranges::find(pictures, mark, &Picture::image);
    REQUIRE((drawn != pictures.end()));
    CHECK(distance(drawn->position, burst) < 2);
}

TEST_CASE("the inspector outlines land") {
    WatchedPlace game{"wall"};
    DrawList list;
    const view::DrawContext context{game.world, game.content->look, 1, list};
    view::draw_hit_shapes(context);
    CHECK(items_of<Stroke>(list).size() == 4);
    game.world.entities.each<Land>(
        [&](Entity land, const Land&) { view::draw_selection(context, land); });
    CHECK(items_of<Stroke>(list).size() == 8);
}

TEST_CASE("a band of text moves only to keep clear of a raised site") {
    const Rect band = Rect::around({overlay_middle, 558}, {800, 42});
    CHECK(view::clear_height_for(WatchedPlace{"wall"}.world, band) == 558);
    CHECK(view::clear_height_for(WatchedPlace{"shelf"}.world, band) < 500);
}

TEST_CASE("a threat from a side is marked at the edge before it is in view") {
    WatchedPlace game{"wall"};
    const Entity threat = spawn(game.world, Name{"rocket"}, {-100, 100});
    game.world.entities.add(threat, Course{{-100, 100}, {300, 500}});
    const Vec2 mark = pictures_of(game.field(), "chevron").at(0).position;
    CHECK(Rect{{0, 200}, {30, 30}}.contains(mark));
}

TEST_CASE("sparks drift with the wind at their height") {
    WatchedPlace game{"draught"};
    view::Particles particles;
    particles.emit(find_named(game.content->look.effects, Name{"puff"})->particles.at(0),
                   {600, 330}, 0, 1, 1, 10);
    repeat(ticks_per_second, [&] { particles.advance(game.world); });
    DrawList list;
    particles.draw({game.world, game.content->look, 1, list});
    CHECK(items_of<Picture>(list).at(0).position.x == doctest::Approx(550).epsilon(0.001));
}

TEST_CASE("streaks are longest where the wind is strongest") {
    float longest_high = 0;
    float longest_low = 0;
    for (const Stroke& line : items_of<Stroke>(WatchedPlace{"draught"}.field())) {
        float& longest = line.from.y < 330 ? longest_high : longest_low;
        longest = std::max(longest, line.from.x - line.to.x);
    }
    CHECK(longest_low > 0);
    CHECK(longest_high > 1.5F * longest_low);
}

TEST_CASE("nothing is drawn for an unlit enemy, and a lit one fades over the afterglow") {
    WatchedPlace empty{"cellar"};
    WatchedPlace game{"cellar"};
    const Entity enemy = spawn(game.world, Name{"gaudy"}, {200, 150});
    empty.pass(60);
    game.pass(60);
    CHECK(game.field().items.size() == empty.field().items.size());

    const Entity torch = spawn(game.world, Name{"torch"}, {200, 500});
    game.pass(1);
    CHECK(pictures_of(game.field(), "missile").at(0).tint.alpha == 255);
    remove_entity(game.world, torch);
    game.pass(30);
    CHECK(visibility_of(game.world, enemy) == doctest::Approx(0.5).epsilon(0.05));
    CHECK(pictures_of(game.field(), "missile").at(0).tint.alpha ==
          doctest::Approx(127).epsilon(0.05));
}

TEST_CASE("a beam is drawn as wide as it lights") {
    WatchedPlace game{"cellar"};
    spawn(game.world, Name{"torch"}, {200, 520});
    const Stroke beam = items_of<Stroke>(game.field()).at(0);
    const Vec2 middle = mix(beam.from, beam.to, 0.8F);
    const float half_width = mix(beam.width, beam.end_width, 0.8F) / 2;
    CHECK(is_lit(game.world, middle + Vec2{half_width - 2, 0}));
    CHECK_FALSE(is_lit(game.world, middle + Vec2{half_width + 2, 0}));
}

TEST_CASE("a place is announced once, with its rule, but the opening plain is not") {
    for (const char* mode : {"sandbox", "siege"}) {
        CAPTURE(std::string{mode});
        WatchedPlace game{"wall", mode};
        game.pass(2 * ticks_per_second);
        CHECK(contains(game.banners(), "THE WALL\nA wall stops shots."));
        game.pass(6 * ticks_per_second);
        CHECK_FALSE(contains(game.banners(), "THE WALL"));
    }
    WatchedPlace plain{"plain", "siege"};
    plain.pass(2 * ticks_per_second);
    CHECK(contains(plain.banners(), "WAVE 1\n"));
    CHECK_FALSE(contains(plain.banners(), "PLAIN"));
}

TEST_CASE("the land of a place on offer is prefetched") {
    const WatchedPlace here{"draught"};
    const std::vector<Picture> upcoming =
        view::pictures_to_prefetch(here.world, here.content->look, {Name{"wall"}});
    CHECK(landforms_among(upcoming).at(0).image ==
          landforms_among(items_of<Picture>(WatchedPlace{"wall"}.field())).at(0).image);
}

TEST_CASE("each place's miniature fills its box, keeps inside it, and has no text") {
    const Rules& rules = *test_places()->rules;
    for (const Place& place : rules.places) {
        for (const Rect box : {Rect{{30, 40}, {60, 36}}, Rect{{30, 40}, {560, 300}}}) {
            CAPTURE(std::string{rules.names.spell(place.name)});
            DrawList list;
            view::draw_place_picture(list, test_places()->look, rules, place,
                                     *find_named(rules.modes, Name{"siege"}), box);
            const std::vector<Picture> pictures = items_of<Picture>(list);
            CHECK(near(pictures.at(0).size, box.size));
            CHECK(landforms_among(pictures).size() == place.land.size());
            CHECK(text_of(list).empty());
            for (const Stroke& line : items_of<Stroke>(list)) {
                CHECK((box.grown(1).contains(line.from) && box.grown(1).contains(line.to)));
            }
        }
    }
}
