#include "app/screens/front/battery_screen.hpp"

#include "app/screens/career/exhibits.hpp"
#include "core/utf8.hpp"
#include "ui/panels.hpp"
#include "ui/tabs.hpp"
#include "ui/widgets.hpp"

#include <fmt/format.h>

namespace flakfall::app {
namespace {

constexpr std::size_t most_batteries_shown = 6;
constexpr Vec2 battery_card_size{190, 192};
constexpr float battery_row_y = 164;
constexpr Rect description_panel{{40, 270}, {493, 298}};
constexpr Rect ladder_panel{{545, 270}, {695, 298}};
constexpr float panel_heading_height = 36;

Rect rung_box(int level) {
    constexpr float height = 23.4F;
    return {ladder_panel.corner +
                Vec2{8, panel_heading_height + height * static_cast<float>(level)},
            {ladder_panel.size.x - 16, height}};
}

/// The scroll arrow's box, left (-1) or right (1) of a row that has more batteries than fit.
Rect more_batteries_box(int side) {
    return Rect::around({overlay_middle + 620 * static_cast<float>(side), battery_row_y},
                        {40, battery_card_size.y});
}

void draw_panel_heading(DrawList& list, const ui::UiContext& ui, Rect panel,
                        const std::string& title, Color color, const std::string& aside) {
    const Palette& colors = ui.look().colors;
    const float y = panel.corner.y + panel_heading_height / 2 + 2;
    const float aside_width = std::min(ui.measure.width(aside, {14}), panel.size.x * 0.6F);
    ui::add_captioned_frame(list, ui, panel, "", color);
    ui::add_line(list, ui.measure,
                 {upper_case(title), {panel.corner.x + 18, y}, {20, true, 0.08F}, color},
                 panel.size.x - 50 - aside_width);
    ui::add_line(list, ui.measure,
                 {aside, {panel.right() - 18, y}, {14}, colors.muted, Align::right}, aside_width);
}

} // namespace

BatteryScreen::BatteryScreen(ui::UiContext& ui, Navigator& screens, Profile& profile,
                             NextGame& next)
    : ui_(ui), screens_(screens), profile_(profile), next_(next) {
    const play::GameChoice& choice = next_.choice;
    const Name wanted = choice.battery ? choice.battery : Name{profile_.settings().battery};
    const Name open = standing().lock_on_battery(wanted) == nullptr ? wanted : Name{};
    const Battery* battery = battery_of(ui_.rules(), {.mode = choice.mode, .battery = open});
    choose_battery(static_cast<std::size_t>(battery - batteries().data()));
    if (battery->name == choice.battery) {
        choose_alert(choice.alert);
    }
}

void BatteryScreen::reload() {
    if (!batteries().empty()) {
        const int alert = alert_;
        first_shown_ = 0;
        choose_battery(std::min(chosen_, batteries().size() - 1));
        choose_alert(alert);
    }
}

/// Closes the screen if a reload has removed every battery.
void BatteryScreen::update(double /*seconds*/) {
    if (batteries().empty() && &screens_.top() == this) {
        screens_.pop();
    }
}

std::size_t BatteryScreen::cards_shown() const {
    return std::min(batteries().size(), most_batteries_shown);
}

Rect BatteryScreen::card_box(std::size_t index) const {
    const float place =
        static_cast<float>(index - first_shown_) - static_cast<float>(cards_shown() - 1) / 2;
    return Rect::around({overlay_middle + place * (battery_card_size.x + 12), battery_row_y},
                        battery_card_size);
}

void BatteryScreen::choose_battery(std::size_t index) {
    chosen_ = index;
    first_shown_ = std::clamp(first_shown_, index - std::min(index, cards_shown() - 1), index);
    alert_ = standing().next_to_win(chosen().name);
}

void BatteryScreen::choose_alert(int level) {
    alert_ = std::clamp(level, 0, standing().highest_open(chosen().name));
}

void BatteryScreen::start() {
    next_.choice.battery = chosen().name;
    next_.choice.alert = alert_;
    if (const std::string name = ui_.spell(chosen().name); name != profile_.settings().battery) {
        profile_.preferences.change([&](storage::Settings& settings) { settings.battery = name; });
    }
    screens_.start_game();
}

std::vector<ui::Shortcut> BatteryScreen::shortcuts() {
    ui::Shortcut begin{"Start", ui::confirm_key};
    if (standing().lock_on_battery(chosen().name) == nullptr) {
        begin.press = [this] { start(); };
    }
    return {{"Career", {"key:C", "pad:y"}, [this] { screens_.open_career(); }},
            begin,
            {"Back", ui::back_key, [this] { screens_.pop(); }}};
}

void BatteryScreen::handle(const platform::WindowEvent& event) {
    if (batteries().empty() || ui::handle_shortcuts(ui_, shortcuts(), event)) {
        return;
    }
    const std::pair before{chosen_, alert_};
    const ui::Nudge nudge = ui::nudge_in(event);
    for (const int side : {-1, 1}) {
        if (nudge.across == side || (batteries().size() > cards_shown() &&
                                     ui::is_click_on(ui_, event, more_batteries_box(side)))) {
            choose_battery(ui::turned(chosen_, side, batteries().size()));
        }
    }
    for (std::size_t index = first_shown_; index < first_shown_ + cards_shown(); ++index) {
        if (index != chosen_ && ui::is_click_on(ui_, event, card_box(index))) {
            choose_battery(index);
        }
    }
    int level = alert_ + nudge.down;
    for (int rung = 0; rung <= standing().last_alert(); ++rung) {
        level = ui::is_click_on(ui_, event, rung_box(rung)) ? rung : level;
    }
    if (level <= standing().highest_open(chosen().name)) {
        choose_alert(level);
    } else if (level <= standing().last_alert()) {
        ui_.play(ui_.look().sounds.refused);
    }
    if (before != std::pair{chosen_, alert_}) {
        ui_.play(ui_.look().sounds.menu_move);
    }
}

/// Draws a battery's best result, above a pip for each alert level. Won levels are gold.
void BatteryScreen::draw_record(DrawList& list, const Battery& battery, Rect box) const {
    const Palette& colors = ui_.look().colors;
    const int won = standing().highest_won(battery.name);
    const std::optional<std::int64_t> wave =
        storage::best_of(standing().record().waves, ui_.spell(battery.name));
    ui::add_line(list, ui_.measure,
                 {won >= 0 ? fmt::format("Won at alert {}", won)
                  : wave   ? fmt::format("Reached wave {}", *wave)
                           : "Not played yet",
                  ui::take_top(box, 22).centre(),
                  {14},
                  won >= 0 ? colors.reward : mix(colors.muted, colors.text, 0.5F),
                  Align::centre},
                 box.size.x);
    const float step = box.size.x / static_cast<float>(standing().last_alert() + 1);
    for (int level = 0; level <= standing().last_alert(); ++level) {
        list.add(Panel{Rect::around(ui::take_left(box, step).centre(), {step - 3, 5}),
                       level <= won ? colors.reward : colors.muted.faded(0.25F)});
    }
}

void BatteryScreen::draw_card(DrawList& list, std::size_t index) const {
    const Palette& colors = ui_.look().colors;
    const Battery& battery = batteries()[index];
    const Goal* lock = standing().lock_on_battery(battery.name);
    const bool is_chosen = index == chosen_;
    ui::Exhibit exhibit = battery_exhibit(ui_.rules(), ui_.look(), battery);
    exhibit.state = lock != nullptr ? ui::Exhibit::State::locked : ui::Exhibit::State::plain;
    Rect box = card_box(index);
    if (is_chosen) {
        ui::add_button_frame(list, colors, box, true);
    } else {
        ui::add_frame(list, colors, box, colors.muted, ui::is_pointed_at(ui_, box));
    }
    box = box.grown(-8);
    ui::draw_portrait(list, ui_.look(), exhibit, ui::take_top(box, 114));
    ui::add_line(list, ui_.measure,
                 {upper_case(exhibit.title),
                  ui::take_top(box, 28).centre(),
                  {18, true, 0.08F},
                  lock != nullptr ? colors.muted : colors.text,
                  Align::centre},
                 box.size.x);
    if (lock == nullptr) {
        draw_record(list, battery, box);
        return;
    }
    const std::string_view task = ui_.rules().names.spell(lock->text);
    const std::vector<std::string> lines = view::wrap(task, {13}, box.size.x, ui_.measure);
    for (const std::string& line :
         {lines.front(), std::string{task.substr(lines.front().size())}}) {
        ui::add_line(list, ui_.measure,
                     {line,
                      ui::take_top(box, 18).centre(),
                      {13},
                      is_chosen ? colors.text : colors.muted,
                      Align::centre},
                     box.size.x);
    }
}

void BatteryScreen::draw_description(DrawList& list) const {
    const Palette& colors = ui_.look().colors;
    play::GameChoice choice = next_.choice;
    choice.battery = chosen().name;
    const std::int64_t best = profile_.records.scores.best(next_.table_of(choice));
    draw_panel_heading(list, ui_, description_panel, title_in(ui_.rules(), chosen()), colors.accent,
                       best > 0 ? fmt::format("Best score {}", view::with_commas(best)) : "");
    Rect box = description_panel.grown(-18);
    ui::take_top(box, 28);
    const auto add_part = [&](const char* caption, Name text, float height) {
        if (caption != nullptr && text) {
            const Rect row = ui::take_top(box, 28);
            list.add(Label{
                caption, {row.corner.x, row.corner.y + 16}, view::caption_style, colors.accent});
        }
        const ui::Passage passage{ui_.spell(text), colors.text};
        ui::add_passages(list, ui_.measure, {&passage, 1}, ui::take_top(box, height));
    };
    add_part(nullptr, chosen().text, 72);
    add_part("SPECIAL", chosen().special, 56);
    add_part("MIDDLE TURRETS", chosen().middle, 56);
}

void BatteryScreen::draw_rung(DrawList& list, int level) const {
    const Look& look = ui_.look();
    const Palette& colors = look.colors;
    const Rect box = rung_box(level);
    const float y = box.centre().y;
    const bool is_open = level <= standing().highest_open(chosen().name);
    const bool in_force = level == alert_ || (level > 0 && level < alert_);
    if (level == alert_ || (is_open && ui::is_pointed_at(ui_, box))) {
        list.add(Panel{box, colors.warning.faded(level == alert_ ? 0.3F : 0.12F),
                       colors.warning.faded(0.05F)});
    }
    list.add(Panel{{box.corner, {4, box.size.y}}, level <= alert_ ? colors.warning : colors.spent});
    const Color ink = in_force ? colors.text : colors.muted.faded(is_open ? 1 : 0.7F);
    list.add(Label{std::to_string(level),
                   {box.corner.x + 28, y},
                   {16, true},
                   in_force ? colors.warning : ink,
                   Align::centre});
    ui::add_line(
        list, ui_.measure,
        {describe_alert(ui_.rules(), level), {box.corner.x + 54, y}, {16, level == alert_}, ink},
        box.size.x - 90);
    if (!is_open || level <= standing().highest_won(chosen().name)) {
        list.add(Picture{.image = is_open ? look.images.goal : look.images.padlock,
                         .position = {box.right() - 18, y},
                         .size = {18, 18},
                         .tint = is_open ? Color{} : colors.muted});
    }
}

void BatteryScreen::draw_ladder(DrawList& list) const {
    const int open = standing().highest_open(chosen().name);
    draw_panel_heading(list, ui_, ladder_panel, fmt::format("Alert {}", alert_),
                       ui_.look().colors.warning,
                       open < standing().last_alert()
                           ? fmt::format("Win at alert {} to open alert {}", open, open + 1)
                           : "Each level adds a rule to the ones before");
    for (int level = 0; level <= standing().last_alert(); ++level) {
        draw_rung(list, level);
    }
}

void BatteryScreen::draw_lock(DrawList& list, const Goal& goal) const {
    const Palette& colors = ui_.look().colors;
    const Vec2 middle = ladder_panel.centre();
    const auto add = [&](const std::string& text, float y, TextStyle style, Color color) {
        ui::add_line(list, ui_.measure, {text, middle + Vec2{0, y}, style, color, Align::centre},
                     ladder_panel.size.x - 40);
    };
    ui::add_frame(list, colors, ladder_panel, colors.reward);
    list.add(Picture{ui_.look().images.padlock, middle - Vec2{0, 90}, {72, 72}});
    add(upper_case(fmt::format("To unlock it: {}", title_in(ui_.rules(), goal))), -24,
        {16, true, 0.12F}, colors.reward);
    add(ui_.spell(goal.text), 14, {24}, colors.text);
    if (const Completion progress = standing().progress_of(goal); progress.needed > 1) {
        ui::draw_progress_row(list, ui_, progress, Rect::around(middle + Vec2{0, 54}, {380, 20}));
    }
    add("Or switch on Unlock everything, under Settings, Game.", 122, {14}, colors.muted);
}

void BatteryScreen::draw(Frame& frame, bool on_top) {
    if (!on_top || batteries().empty()) {
        return;
    }
    DrawList& list = frame.overlay;
    ui::draw_backdrop(list, ui_, "CHOOSE YOUR BATTERY");
    for (std::size_t index = first_shown_; index < first_shown_ + cards_shown(); ++index) {
        draw_card(list, index);
    }
    for (const int side : {-1, 1}) {
        if (batteries().size() > cards_shown()) {
            ui::add_chevron(list, ui_.look(), more_batteries_box(side).centre(),
                            90 * static_cast<float>(side), ui_.look().colors.accent);
        }
    }
    draw_description(list);
    if (const Goal* lock = standing().lock_on_battery(chosen().name)) {
        draw_lock(list, *lock);
    } else {
        draw_ladder(list);
    }
    ui::draw_shortcuts(list, ui_, shortcuts());
}

} // namespace flakfall::app
