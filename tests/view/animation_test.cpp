#include "sim/actions/damage.hpp"
#include "sim/actions/statuses.hpp"
#include "support/drawing.hpp"
#include "support/loading.hpp"
#include "view/scene.hpp"

using namespace flakfall;

namespace {

struct Animated {
    explicit Animated(std::string_view toml) : content(content_of(toml)) {}

    Frame frame_after(int ticks) {
        repeat(ticks, [&] {
            run(world, 1);
            scene.observe(world, content->look);
        });
        EvenLetters letters;
        Frame frame;
        scene.draw(world, content->look, {}, letters, frame);
        return frame;
    }

    std::size_t cell_after(int ticks, std::string_view image = "missile") {
        const Animation animation = pictures_of(frame_after(ticks).field, image).at(0).animation;
        return animation.frame_among(
            std::vector<float>(static_cast<std::size_t>(animation.frames), 0.1F));
    }

    std::shared_ptr<const Content> content;
    World world = new_game(content->rules, {Name{"plain"}});
    Entity rocket = place(world, "rocket", {100, 0});
    view::Scene scene;
};

} // namespace

TEST_CASE("a GIF's frames keep their own lengths, unless a rate is given") {
    const std::array delays{0.1F, 1.0F, 0.1F};
    CHECK(Animation{.time = 0.9F}.frame_among(delays) == 1);
    CHECK(Animation{.time = 1.25F}.frame_among(delays) == 0);
    CHECK(Animation{.rate = 1, .time = 0.9F}.frame_among(delays) == 0);
}

TEST_CASE("a sheet loops, plays once, or plays over a life") {
    Animated looping{"prefab.rocket.sprite = { frames = 4, rate = 6 }"};
    CHECK(looping.cell_after(25) == 2);
    CHECK(looping.cell_after(30) == 1);
    Animated once{"prefab.rocket.sprite = { frames = 4, rate = 6, plays = 'once' }"};
    CHECK(once.cell_after(55) == 3);
    Animated living{
        "prefab.rocket = { sprite = { frames = 4, plays = 'life' }, timer.seconds = 4 }"};
    CHECK(living.cell_after(130) == 2);
}

TEST_CASE("an event plays its own animation, and the sprite then returns") {
    Animated game{"prefab.rocket = { health.max = 5, animations.damaged = { image = 'bomb', frames "
                  "= 2, seconds = 0.5 } }"};
    deal_damage(game.world, game.rocket, 1, {});
    CHECK(game.cell_after(5, "bomb") == 0);
    CHECK(game.cell_after(20, "bomb") == 1);
    CHECK(pictures_of(game.frame_after(10).field, "bomb").empty());
}

TEST_CASE("animation and hard edges change no rule") {
    const auto content = content_of("prefab.rocket = { sprite = { frames = 4, hard_edges = true }, "
                                    "animations.died.image = 'bomb' }");
    CHECK(content->rules_fingerprint == plain_content()->rules_fingerprint);
}

TEST_CASE("a status and a ray are drawn for as long as they last") {
    Animated game{"prefab.town.on.a = { every = 1, once = true, near.radius = 900, status = "
                  "'marked', ray = '#123456' }"};
    const std::size_t strokes = items_of<Stroke>(game.frame_after(59).field).size();
    CHECK(items_of<Stroke>(game.frame_after(2).field).size() == strokes + 3);
    const Frame later = game.frame_after(30);
    CHECK(items_of<Stroke>(later.field).size() == strokes);
    CHECK(pictures_of(later.field, "lock_on").size() == 1);
    CHECK(pictures_of(game.frame_after(360).field, "lock_on").empty());
}
