#include "app/screens/front/battery_panels.hpp"

#include "app/screens/career/exhibits.hpp"
#include "core/utf8.hpp"
#include "ui/widgets/frames.hpp"

#include <optional>
#include <string>
#include <utility>

namespace flakfall::app {
namespace {

/// A battery's best result, above a pip for each alert level. Won levels are gold.
ui::Widget battery_record(const ui::UiContext& ui, const career::Standing& standing,
                          const Battery& battery) {
    const text::Translator say = ui.translator();
    const Palette& colors = ui.look().colors;
    const int won = standing.highest_won(battery.name);
    const std::optional<std::int64_t> wave =
        storage::best_of(standing.record().waves, ui.spell(battery.name));
    ui::Widget pips = ui::row().gap(3).height(5);
    for (int level = 0; level <= standing.last_alert(); ++level) {
        pips.add(ui::filler().painted(
            ui::fill(level <= won ? colors.reward : colors.muted.faded(0.25F))));
    }
    return ui::column(ui::line(won >= 0 ? say("Won at alert {level}"_t, {{"level", won}})
                               : wave   ? say("Reached wave {wave}"_t, {{"wave", *wave}})
                                        : say("Not played yet"_t),
                               {14},
                               won >= 0 ? colors.reward : mix(colors.muted, colors.text, 0.5F),
                               Align::centre)
                          .height(22),
                      std::move(pips))
        .gap(3);
}

ui::Widget titled_panel(const Palette& colors, const std::string& title, Color color,
                        std::string aside, ui::Widget body) {
    return ui::column(ui::row(ui::line(upper_case(title), {20, true, 0.08F}, color).grow(),
                              ui::line(std::move(aside), {14}, colors.muted, Align::right))
                          .gap(14)
                          .padding(10, 0)
                          .height(30),
                      body.grow())
        .padding(8, 5)
        .painted(ui::headed_frame(color));
}

ui::Widget rung(const ui::UiContext& ui, int level, int alert, bool is_open, bool is_won) {
    const Look& look = ui.look();
    const Palette& colors = look.colors;
    const bool in_force = level == alert || (level > 0 && level < alert);
    const Color ink = in_force ? colors.text : colors.muted.faded(is_open ? 1 : 0.7F);
    return ui::row(ui::line(std::to_string(level), {16, true}, in_force ? colors.warning : ink,
                            Align::centre)
                       .width(38)
                       .rigid(),
                   ui::line(describe_alert(ui.rules(), level, ui.translator()),
                            {16, level == alert}, ink)
                       .width(1)
                       .grow(),
                   !is_open ? ui::icon(look.images.padlock, {18, 18}, colors.muted)
                            : ui::icon(is_won ? look.images.goal : Name{}, {18, 18}))
        .gap(7)
        .padding(9, 0)
        .height(23)
        .painted([=](const ui::Canvas& canvas) {
            const Color warning = canvas.colors.warning;
            if (level == alert || (is_open && canvas.pointed)) {
                canvas.list.add(Panel{canvas.box, warning.faded(level == alert ? 0.3F : 0.12F),
                                      warning.faded(0.05F)});
            }
            canvas.list.add(Panel{{canvas.box.corner, {4, canvas.box.size.y}},
                                  level <= alert ? warning : canvas.colors.spent});
        });
}

} // namespace

ui::Widget battery_card(const ui::UiContext& ui, const career::Standing& standing,
                        const Battery& battery) {
    const text::Translator say = ui.translator();
    const Palette& colors = ui.look().colors;
    const Goal* lock = standing.lock_on_battery(battery.name);
    return ui::column(ui::portrait(ui::portrait_of(battery.icon, battery_picture_shape),
                                   lock != nullptr ? ui::Exhibit::State::locked
                                                   : ui::Exhibit::State::plain)
                          .height(112),
                      ui::line(upper_case(say(battery.title)), {18, true, 0.08F},
                               lock != nullptr ? colors.muted : colors.text, Align::centre)
                          .height(28),
                      lock == nullptr
                          ? battery_record(ui, standing, battery)
                          : ui::paragraph(say(lock->text), {13}, colors.muted, Align::centre)
                                .when_lit(colors.text))
        .padding(8, 8)
        .fits_text()
        .painted(ui::button_face);
}

ui::Widget battery_panel(const ui::UiContext& ui, const Battery& battery, std::int64_t best_score) {
    const text::Translator say = ui.translator();
    const Palette& colors = ui.look().colors;
    const auto part = [&](const std::string& caption, Name words) -> ui::Widget {
        return ui::column(ui::caption(words ? caption : "", colors.accent),
                          ui::paragraph(say(words), {17}, colors.text))
            .gap(6)
            .height(76);
    };
    return titled_panel(colors, say(battery.title), colors.accent,
                        best_score > 0 ? say("Best score {score}"_t, {{"score", best_score}}) : "",
                        ui::column(part("", battery.text), part(say("Special"_t), battery.special),
                                   part(say("Middle turrets"_t), battery.middle))
                            .gap(6)
                            .padding(10, 10)
                            .fits_text());
}

ui::Widget alert_ladder(const ui::UiContext& ui, const career::Standing& standing,
                        const Battery& battery, int alert, const std::function<void(int)>& choose) {
    const text::Translator say = ui.translator();
    const int open = standing.highest_open(battery.name);
    ui::Widget rungs = ui::column().fits_text();
    for (int level = 0; level <= standing.last_alert(); ++level) {
        rungs.add(rung(ui, level, alert, level <= open, level <= standing.highest_won(battery.name))
                      .on_press([=] { choose(level); }, nullptr));
    }
    return titled_panel(
        ui.look().colors, say("Alert {level}"_t, {{"level", alert}}), ui.look().colors.warning,
        open < standing.last_alert() ? say("Win at alert {level} to open alert {next}"_t,
                                           {{"level", open}, {"next", open + 1}})
                                     : say("Each level adds a rule to the ones before"_t),
        std::move(rungs));
}

ui::Widget lock_panel(const ui::UiContext& ui, const career::Standing& standing, const Goal& goal) {
    const text::Translator say = ui.translator();
    const Palette& colors = ui.look().colors;
    const Completion progress = standing.progress_of(goal);
    return ui::column(
               ui::icon(ui.look().images.padlock, {72, 72}),
               ui::line(upper_case(say("To unlock it: {task}"_t, {{"task", say(goal.title)}})),
                        {16, true, 0.12F}, colors.reward, Align::centre),
               ui::line(say(goal.text), {24}, colors.text, Align::centre),
               progress.needed > 1 ? ui::progress_row(ui, progress).width(380) : ui::Widget{},
               ui::filler(),
               ui::line(say("Or switch on Unlock everything, under Settings, Game."_t), {14},
                        colors.muted, Align::centre))
        .gap(16)
        .padding(20, 20)
        .fits_text()
        .painted(ui::frame(colors.reward));
}

} // namespace flakfall::app
