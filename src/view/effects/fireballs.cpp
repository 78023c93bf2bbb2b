#include "view/effects/fireballs.hpp"

#include "sim/components/blast.hpp"
#include "sim/components/sprite.hpp"
#include "view/effects/color_ramp.hpp"
#include "view/field/wind_view.hpp"

#include <algorithm>
#include <cmath>

namespace flakfall::view {

namespace {

constexpr std::size_t most_balls = 300;
constexpr Vec2 fire_detail{128, 128};
constexpr float shortest_growth = 0.12F;
constexpr float shortest_cooling = 0.35F;
constexpr float cooling_in_a_crowd = 0.9F;
constexpr float dimming_seconds = 0.17F;
constexpr Color embers{120, 36, 150};
constexpr float shock_seconds = 0.3F;
constexpr float slowest_roll = 0.4F;
constexpr float least_seen = 0.1F;      // Below this vigour, a solid fire has no sheets.
constexpr float faintest_sheets = 0.4F; // In a crowd, of a fire that is only sheets.
constexpr float smallest_textured = 20; // A radius.
constexpr float least_core = 0.08F;
constexpr float smoke_rise = 9;      // Units a second.
constexpr float light_reach = 4;     // In fireball radii.
constexpr float densest_radius = 60; // Larger fires are more transparent, so as to hide no more.

} // namespace

const FireLook* fire_of(const Look& look, Name image) {
    const PictureLook* picture = find_named(look.pictures, image);
    return picture != nullptr ? find_named(look.fires, picture->fire) : nullptr;
}

std::vector<Picture> fire_sheets(const Look& look) {
    std::vector<Picture> sheets;
    for (const FireLook& fire : look.fires) {
        for (const Name image : {fire.body, fire.heat}) {
            if (std::ranges::count(sheets, image, &Picture::image) == 0) {
                sheets.push_back(
                    {.image = image, .detail = fire_detail, .animation = fire.animation});
            }
        }
    }
    return sheets;
}

float Fireballs::Ball::coolness(float age) const {
    return (clamp01(age / grow) + clamp01((age - grow) / std::max(linger, tick_seconds)) +
            clamp01((age - grow - linger) / cool)) /
           3;
}

Color Fireballs::Ball::heat(float age) const {
    // The middle of any fire is whiter than its edge.
    return tinted(along_ramp(look.heat_colors, coolness(age)), mix(tint, Color{}, 0.5F))
        .faded(vigour);
}

float Fireballs::Ball::solid_radius(float age) const {
    const float gone = clamp01((age - grow - linger) / cool);
    return age > 0 && is_solid() ? radius * eased_out(age / grow) * (1 - gone * gone) : 0;
}

const FireLook* Fireballs::solid_look_of(Entity blast) const {
    const auto ball = std::ranges::find(balls_, blast, &Ball::blast);
    return ball != balls_.end() && ball->is_solid() ? &ball->look : nullptr;
}

float Fireballs::vigour_of(Entity blast) const {
    const auto ball = std::ranges::find(balls_, blast, &Ball::blast);
    return ball != balls_.end() ? ball->vigour : 0;
}

void Fireballs::keep(Ball ball) {
    ball.rotation = random_.between(0, 360);
    ball.rolled = random_.between(0, 10);
    ball.vigour = glare_.vigour_at(ball.position);
    glare_.add(ball.position, ball.radius);
    ball.decoration = std::max(random_.share() * (1 - ball.vigour), 0.01F);
    ball.smoke = ball.look.smoke * mix(0.15F, 1, ball.vigour);
    if (balls_.size() == most_balls) {
        balls_.erase(balls_.begin());
    }
    balls_.push_back(ball);
}

void Fireballs::light_blast(const World& world, const Look& look, const BuildFires& build,
                            const Event& event) {
    const auto* sprite = world.entities.try_get<Sprite>(event.entity);
    const FireLook* fire = sprite != nullptr ? fire_of(look, sprite->image) : nullptr;
    if (fire == nullptr) {
        return;
    }
    Color tint = sprite->tint;
    const auto change_to = [&](Name other) {
        if (const FireLook* found = find_named(look.fires, other)) {
            fire = found;
            tint = {};
        }
    };
    change_to(sprite->fire);
    const Blast& blast = world.entities.get<Blast>(event.entity);
    if (fire->follows_build != FollowsBuild::never && blast.side == Side::player) {
        const std::vector<Name> fires =
            fire->follows_build == FollowsBuild::shots && !build.of_cards.empty() ? build.of_cards
                                                                                  : build.all();
        // Fires that are lit within a moment are alike, so that a chain is one body.
        constexpr std::int64_t ticks_of_one_fire = 24;
        const auto turn = static_cast<std::size_t>(world.tick / ticks_of_one_fire);
        change_to(fires.empty() ? Name{} : fires[turn % fires.size()]);
    }
    keep({.look = *fire,
          .blast = event.entity,
          .position = event.where,
          .radius = blast.radius,
          .tint = tint,
          .born = world.tick});
}

void Fireballs::observe(const World& world, const Look& look, const BuildFires& build) {
    const EntityManager& entities = world.entities;
    glare_.advance(world, look.accessibility.calm);
    std::erase_if(balls_, [&](const Ball& ball) {
        return world.tick - ball.born > to_ticks(ball.burning_time() + ball.smoke);
    });
    for (const Event& event : world.events) {
        if (event.kind == EventKind::spawned && entities.has<Blast>(event.entity)) {
            light_blast(world, look, build, event);
        }
    }
    for (Ball& ball : balls_) {
        ball.vigour =
            std::min(ball.vigour, mix(ball.vigour, glare_.vigour_at(ball.position), 0.06F));
        ball.rolled += tick_seconds * mix(slowest_roll, 1, ball.vigour);
        ball.spun += tick_seconds * ball.vigour;
        ball.drift = wind_at(world, ball.position) * tick_seconds;
        ball.position += ball.drift;
        if (const auto* blast = entities.try_get<Blast>(ball.blast)) {
            const auto& transform = entities.get<Transform>(ball.blast);
            ball.position = transform.position;
            ball.radius = blast->radius * transform.full_scale();
            ball.grow = std::max(blast->grow, shortest_growth);
            ball.linger = blast->linger;
            // In a crowd a fire dies slowly, so that the next finds the sky still burning.
            ball.cool =
                std::max(blast->shrink, mix(cooling_in_a_crowd, shortest_cooling, ball.vigour));
        }
    }
}

void Fireballs::add(const World& world, const Look& look, const FireCluster& cluster, Vec2 where,
                    float scale) {
    const FireLook* fire = cluster.fire ? find_named(look.fires, cluster.fire) : nullptr;
    for (int made = 0; fire != nullptr && made < cluster.count; ++made) {
        const Vec2 aside{random_.between(-0.5F, 0.5F) * cluster.area.x,
                         random_.between(-0.5F, 0.5F) * cluster.area.y};
        const float wait =
            cluster.over * static_cast<float>(made) / static_cast<float>(cluster.count);
        keep({.look = *fire,
              .position = where + aside * scale,
              .radius = random_.between(cluster.radius.x, cluster.radius.y) * scale,
              .born = world.tick + to_ticks(wait)});
    }
}

void Fireballs::draw_loose(const DrawContext& context) const {
    for (const Ball& ball : balls_) {
        if (const float age = context.seconds_since(ball.born - 1); age > 0 && !ball.is_solid()) {
            draw_sheets(context, ball, age);
        }
    }
}

void Fireballs::draw_solid(const DrawContext& context) const {
    const auto draw_all_sheets = [&](bool as_smoke) {
        for (const Ball& ball : balls_) {
            const float age = context.seconds_since(ball.born - 1);
            if (age > 0 && ball.is_solid() && (age > ball.burning_time()) == as_smoke) {
                draw_sheets(context, ball, age);
            }
        }
    };
    draw_all_sheets(true);
    std::vector<FireBody> bodies;
    for (const Ball& ball : balls_) {
        const float age = context.seconds_since(ball.born - 1);
        if (const float radius = ball.solid_radius(age); radius > 0) {
            // The edge dims before it shrinks, so that a pixel brightens only once for each blast.
            const float dying = clamp01((age - ball.grow - ball.linger) / ball.cool);
            const float dimmed = clamp01(dying * ball.cool / dimming_seconds);
            if (dimmed == 1) {
                // A dying fire is one plain shape under the living ones, and cools to a deep
                // violet.
                const Color body = tinted(ball.look.main_band(), ball.tint);
                const float faded =
                    clamp01((dying * ball.cool - dimming_seconds) / dimming_seconds);
                context.list.add(Blob{ball.position, radius,
                                      mix(body, mix(body, embers, 0.6F), faded),
                                      ball.rotation + ball.look.spin * ball.spun, ball.look.shape});
                continue;
            }
            bodies.push_back({.look = &ball.look,
                              .centre = ball.position - ball.drift * (1 - context.blend),
                              .radius = radius,
                              .rotation = ball.rotation + ball.look.spin * ball.spun,
                              .tint = ball.tint,
                              .edge = (1 - dimmed) * (context.look.accessibility.calm ? 0.6F : 1),
                              .heart = 1 - dying,
                              .core = mix(least_core, 1, ball.vigour) * (1 - dying)});
        }
    }
    draw_fire_bodies(context.list, std::move(bodies));
    draw_all_sheets(false);
}

float Fireballs::cover_at(const DrawContext& context, Vec2 place) const {
    constexpr float soft_edge = 24;
    float depth = 0;
    for (const Ball& ball : balls_) {
        const Vec2 offset = place - ball.position;
        if (const float reach = ball.radius + soft_edge; dot(offset, offset) < reach * reach) {
            const float radius = ball.solid_radius(context.seconds_since(ball.born - 1));
            depth = std::max(depth, radius + std::min(soft_edge, radius) - length(offset));
        }
    }
    return clamp01(depth / soft_edge);
}

void Fireballs::draw_sheets(const DrawContext& context, const Ball& ball, float age) {
    if (const float solid = ball.solid_radius(age);
        solid > smallest_textured && age < ball.grow + ball.linger + dimming_seconds) {
        // These billows replace the colour under them and add no light, so a crowd keeps them.
        const auto& bands = ball.look.bands;
        Picture billows{
            .image = ball.look.heat,
            .position = ball.position - ball.drift * (1 - context.blend),
            .size = Vec2{1.8F, 1.8F} * solid,
            .rotation = ball.rotation,
            .tint = tinted(mix(ball.look.main_band(), bands[0], mix(0.14F, 0.4F, ball.vigour)),
                           ball.tint)
                        .faded(0.55F * clamp01((ball.grow + ball.linger + dimming_seconds - age) /
                                               dimming_seconds)),
            .detail = fire_detail,
            .decoration = ball.decoration,
            .animation = ball.look.animation,
            .any_way_up = true};
        billows.animation.time = ball.rolled;
        context.list.add(billows);
    }
    if (ball.is_solid() && ball.vigour < least_seen) {
        return;
    }
    const float coolness = ball.coolness(age);
    const float dying = std::max(age - ball.grow - ball.linger, 0.0F);
    const float smoked = clamp01((age - ball.burning_time()) / std::max(ball.smoke, tick_seconds));
    const float radius =
        ball.radius *
        (eased_out(age / ball.grow) * (ball.is_solid() ? 0.9F : 1.06F) + 0.16F * smoked);
    const float density = std::sqrt(std::min(densest_radius / std::max(ball.radius, 1.0F), 1.0F));
    // The tint fades as the fire cools, so all smoke has one colour.
    const Color tint = mix(ball.tint, Color{}, clamp01(dying / ball.cool))
                           .faded(ball.is_solid() ? (ball.vigour - least_seen) / (1 - least_seen)
                                                  : mix(faintest_sheets, 1, ball.vigour));
    const float past_flash = std::max(coolness, (1 - ball.vigour) / 3);
    const Vec2 position = ball.position - ball.drift * (1 - context.blend);
    Picture picture{.image = ball.look.body,
                    .position = position - Vec2{0, smoke_rise * dying},
                    .size = Vec2{radius, radius} * 2,
                    .rotation = ball.rotation,
                    .tint = tinted(along_ramp(ball.look.body_colors, past_flash), tint)
                                .faded(density * (1 - smoked) * (1 - smoked)),
                    .detail = fire_detail,
                    .decoration = coolness < 1 ? ball.decoration : 0.9F,
                    .animation = ball.look.animation,
                    .any_way_up = true};
    picture.animation.time = ball.rolled;
    context.list.add(picture);

    const Color heat = ball.heat(age);
    if (coolness < 1 && ball.vigour > least_seen) {
        picture.image = ball.look.heat;
        picture.tint = heat.faded(density);
        picture.blend = Blend::add;
        context.list.add(picture);
    }
    if (const float run = age / shock_seconds; run < 1 && ball.vigour > 0.5F) {
        context.list.add(
            Ring{position, ball.radius * 2 * eased_out(run), 1 + ball.radius * 0.14F * (1 - run),
                 tinted(ball.look.shock, ball.tint).faded(ball.vigour * (1 - run) * (1 - run))});
    }
}

Color Fireballs::light_at(const DrawContext& context, Vec2 place) const {
    Color light{0, 0, 0, 0};
    float total = 0;
    for (const Ball& ball : balls_) {
        const float nearness =
            1 - distance(place, ball.position) / (light_reach * ball.radius + 60);
        const float age = context.seconds_since(ball.born - 1);
        if (nearness > 0 && age > 0 && age < ball.burning_time()) {
            const Color heat = ball.heat(age);
            const float strength =
                nearness * clamp01(age / ball.grow) * static_cast<float>(heat.alpha) / 255;
            total += strength;
            light = mix(light, heat, strength / std::max(total, 0.001F));
        }
    }
    light.alpha = 255;
    return light.faded(total / (total + 0.6F));
}

} // namespace flakfall::view
