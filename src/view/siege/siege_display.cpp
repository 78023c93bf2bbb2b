#include "view/siege/siege_display.hpp"

#include "sim/rules/rules.hpp"
#include "sim/siege/build.hpp"
#include "sim/siege/objective.hpp"
#include "sim/siege/power_ups.hpp"
#include "sim/siege/route.hpp"
#include "sim/siege/upgrades.hpp"
#include "sim/siege/victory.hpp"
#include "view/hud/hud.hpp"
#include "view/siege/mission_board.hpp"
#include "view/siege/tally_board.hpp"

#include <fmt/format.h>

#include <optional>
#include <string>

namespace flakfall::view {
namespace {

std::string wave_count(const World& world) {
    const auto* victory = world.mode_part<Victory>();
    const bool has_end = victory != nullptr && world.wave <= victory->wave;
    return has_end ? fmt::format("{} / {}", world.wave, victory->wave) : std::to_string(world.wave);
}

void draw_scrap(const DrawContext& context, TextMeasure& measure, float right) {
    const World& world = context.world;
    const auto* card_offers = world.mode_part<CardOffers>();
    if (card_offers == nullptr || (card_offers->reroll == 0 && world.statistics.scrap == 0)) {
        return;
    }
    const std::optional<Tally> tally = counted_so_far(world);
    const std::int64_t uncounted =
        tally ? std::int64_t{world.mode_part<Tally>()->cities - tally->cities} * tally->city_scrap
              : 0;
    context.list.add(Picture{context.look.images.scrap,
                             {right - 9, context.is_cramped ? top_bar_height / 2 : 31},
                             {18, 18}});
    add_bar_figure(context, measure, {context.say("Scrap"_t), "", right, Align::right});
    add_bar_figure(context, measure,
                   {"", context.say.number(world.statistics.scrap - uncounted), right - 24,
                    Align::right, context.look.colors.reward});
}

} // namespace

void SiegeDisplay::observe(const World& world, const Look& look, Cues& cues) {
    if (fires_made_for_ != world.blueprints) {
        fires_made_for_ = world.blueprints;
        fires_ = fires_of_build(world);
    }
    banners_.observe(world);
    city_news_.observe(world);
    sound_tally(world, look, cues);
    for (const Event& event : world.events) {
        if (event.kind == EventKind::upgraded) {
            const Card* card = find_named(world.rules->cards, event.subject);
            const bool is_bought = card != nullptr && card->price > 0 && look.sounds.purchase;
            cues.push_back({is_bought ? look.sounds.purchase : look.sounds.upgraded});
        } else if (event.kind == EventKind::rerolled) {
            cues.push_back({look.sounds.reroll});
        }
    }
}

void SiegeDisplay::draw_corner(const DrawContext& context, TextMeasure& measure) {
    if (mission_of(context.world) != nullptr) {
        draw_mission_status(context, measure);
    } else if (context.world.wave > 0) {
        const float right = overlay_size.x - hud_margin;
        constexpr float wave_room = 110;
        add_bar_figure(context, measure,
                       {context.say("Wave"_t), wave_count(context.world), right, Align::right,
                        context.look.colors.text, wave_room});
        draw_scrap(context, measure, right - wave_room - 10);
    }
}

void SiegeDisplay::draw_boards(const DrawContext& context, TextMeasure& measure) const {
    banners_.draw(context, measure);
    city_news_.draw_loss(context, measure);
    draw_tally(context, measure);
}

void SiegeDisplay::draw_power_ups(const DrawContext& context, Vec2 pointer) {
    constexpr float radius = 14;
    constexpr float running_out_seconds = 2.5F;
    const Palette& colors = context.look.colors;
    const float side = pointer.x > overlay_size.x * 0.85F ? -1 : 1;
    Vec2 centre = pointer + Vec2{side * 42, 26};
    for (const ActivePowerUp& active : active_power_ups(context.world)) {
        const Color color =
            to_seconds(active.ticks_left) < running_out_seconds ? colors.warning : colors.accent;
        const PowerUp* power_up = find_named(context.world.rules->power_ups, active.name);
        context.list.add(Ring{centre, radius, radius, colors.panel.faded(0.7F)});
        context.list.add(Ring{centre, radius + 2, 3, color,
                              360 * to_seconds(active.ticks_left) / to_seconds(active.ticks)});
        context.list.add(Picture{power_up != nullptr ? power_up->icon : Name{}, centre, {17, 17}});
        centre.x += side * (2 * radius + 8);
    }
}

BuildFires fires_of_build(const World& world) {
    BuildFires fires;
    for (const Card* card : cards_held(world)) {
        if (card->fire) {
            fires.of_cards.push_back(card->fire);
        }
    }
    for (const Family& family : world.rules->families) {
        for (int bonus = 0; family.fire && bonus < bonus_level(world, family); ++bonus) {
            fires.of_families.push_back(family.fire);
        }
    }
    return fires;
}

std::vector<Name> places_on_offer(const World& world) {
    std::vector<Name> places;
    for (const RouteLeg& leg : destinations_for(world, world.wave + 1)) {
        places.push_back(leg.place);
    }
    return places;
}

std::int64_t score_counted(const World& world) {
    const std::optional<Tally> tally = counted_so_far(world);
    return world.score - (tally ? world.mode_part<Tally>()->bonus() - tally->bonus() : 0);
}

} // namespace flakfall::view
