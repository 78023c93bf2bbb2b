#include "view/siege/city_news.hpp"

#include "core/utf8.hpp"
#include "sim/components/city.hpp"
#include "sim/rules/rules.hpp"
#include "sim/siege/jobs.hpp"
#include "view/hud/hud.hpp"
#include "view/hud/text_band.hpp"
#include "view/lettering.hpp"

#include <string>

namespace flakfall::view {
namespace {

constexpr float seconds_shown = 5;

} // namespace

void CityNews::observe(const World& world) {
    for (const Event& event : world.events) {
        if (event.kind != EventKind::died || !world.entities.has<City>(event.entity)) {
            continue;
        }
        if (world.tick - lost_at_ > to_ticks(seconds_shown)) {
            lost_.clear();
        }
        for (const CityJob& job : city_jobs(world)) {
            if (job.city == event.entity) {
                lost_.push_back(job.card->name);
                lost_at_ = world.tick;
            }
        }
    }
}

void CityNews::draw_names(const DrawContext& context, TextMeasure& measure) {
    const Palette& colors = context.look.colors;
    for (const CityJob& job : city_jobs(context.world)) {
        const Vec2 below = context.world.position_of(job.city) + Vec2{0, 44};
        add_shadowed(context.list, colors,
                     fitted({context.is_cramped ? "" : context.say(job.card->title),
                             below,
                             {12},
                             job.stands ? colors.text.faded(0.8F) : colors.muted.faded(0.6F),
                             Align::centre},
                            124, measure));
        for (int pip = 1; pip < job.level; ++pip) {
            const float x = 9 * (static_cast<float>(pip) - static_cast<float>(job.level) / 2);
            context.list.add(Panel{Rect::around(below + Vec2{x, -14}, {6, 3}),
                                   job.stands ? colors.reward : colors.muted});
        }
    }
}

void CityNews::draw_loss(const DrawContext& context, TextMeasure& measure) const {
    const World& world = context.world;
    const auto* jobs = world.mode_part<Jobs>();
    const float opacity = presence(context.seconds_since(lost_at_), seconds_shown);
    if (lost_.empty() || jobs == nullptr || opacity <= 0 || world.ceases_fire()) {
        return;
    }
    const Palette& colors = context.look.colors;
    std::vector<Label> lines;
    const auto add_line = [&](text::Phrase phrase, const Card* card, Name Card::*words,
                              Color color) {
        if (card != nullptr) {
            lines.push_back({context.say(phrase, {{"title", context.say(card->title)},
                                                  {"text", context.say(card->*words)}}),
                             {},
                             {19, true},
                             color});
        }
    };
    for (const Name job : lost_) {
        add_line("Lost: {title}. {text}"_t, find_named(world.rules->cards, job), &Card::drawback,
                 mix(colors.danger, colors.text, 0.35F));
    }
    add_line("{title}: {text}"_t, find_named(world.rules->cards, jobs->last_stand), &Card::text,
             colors.reward);
    const TextBand band{lines, 1100, measure};
    band.draw(context.list, colors, top_bar_height + 6 + band.at(0).size.y / 2, colors.panel,
              opacity, 0.6F);
}

} // namespace flakfall::view
