#include "app/screens/front/modes_screen.hpp"

#include "core/utf8.hpp"
#include "sim/new_game.hpp"
#include "sim/siege/daily.hpp"
#include "ui/panels.hpp"
#include "ui/text_box.hpp"
#include "ui/widgets.hpp"
#include "view/lettering.hpp"

namespace flakfall::app {
namespace {

constexpr int mode_columns = 3;
constexpr int mode_rows = 2;
constexpr Vec2 mode_card_size{262, 225};
constexpr Vec2 mode_card_step = mode_card_size + Vec2{12, 12};
constexpr Vec2 mode_picture_size{256, 160};
constexpr Rect mode_scroll_track{{ui::details_area.corner.x - 12, ui::page_area.corner.y},
                                 {6, ui::page_area.size.y}};

/// The box of one of `count` options, which are stacked at the bottom of the details panel.
Rect option_box(std::size_t index, std::size_t count) {
    const Rect room = ui::details_area.grown(-20);
    return {{room.corner.x,
             room.bottom() + 10 - ui::Segments::height * static_cast<float>(count - index)},
            {room.size.x, ui::Segments::height}};
}

} // namespace

ModesScreen::ModesScreen(ui::UiContext& ui, Navigator& screens, Profile& profile, NextGame& next)
    : ui_(ui), screens_(screens), profile_(profile), next_(next),
      cards_(mode_cards(profile_.standing(*ui_.content))) {
    const auto last = std::ranges::find(cards_, next_.choice.mode, &ModeCard::mode);
    choose(last != cards_.end() ? static_cast<int>(last - cards_.begin()) : 0);
}

void ModesScreen::reload() {
    cards_ = mode_cards(profile_.standing(*ui_.content));
    choose(std::min(chosen_, count() - 1));
}

std::optional<Rect> ModesScreen::card_box(int index) const {
    const int row = index / mode_columns - first_row_;
    if (row < 0 || row >= mode_rows) {
        return std::nullopt;
    }
    return Rect{ui::page_area.corner +
                    Vec2{mode_card_step.x * static_cast<float>(index % mode_columns),
                         mode_card_step.y * static_cast<float>(row)},
                mode_card_size};
}

void ModesScreen::choose(int index) {
    chosen_ = index;
    const int row = index / mode_columns;
    first_row_ = std::clamp(first_row_, std::max(row - mode_rows + 1, 0), row);
    if (chosen().mode) {
        next_.choice.mode = chosen().mode;
        takes_turns_ = new_game(ui_.content->rules, {chosen().mode}).play_state().turns.has_value();
    }
}

/// Starts the chosen mode. A daily mode opens its calendar first, and a mode with batteries the
/// battery screen.
void ModesScreen::play() {
    const Name mode = chosen().mode;
    if (!mode) {
        screens_.open_missions();
        return;
    }
    next_.choice.mission = {};
    if (find_named(ui_.rules().modes, mode)->director.find<Daily>() != nullptr) {
        screens_.open_calendar(mode);
    } else if (battery_of(ui_.rules(), {mode}) != nullptr) {
        screens_.open_batteries();
    } else {
        screens_.start_game();
    }
}

std::vector<ui::Shortcut> ModesScreen::shortcuts() {
    ui::Shortcut scores{"Scores", {"key:S", "pad:rightshoulder"}};
    if (chosen().mode) {
        scores.press = [this] { screens_.open_scores(next_.table()); };
    }
    return {scores, {"Play", ui::confirm_key, [this] { play(); }}, {"Back", ui::back_key, [this] {
                                                                        screens_.pop();
                                                                    }}};
}

std::vector<ui::Segments> ModesScreen::options() {
    const ModeRules* mode = find_named(ui_.rules().modes, chosen().mode);
    if (mode == nullptr) {
        return {};
    }
    std::vector<ui::Segments> all;
    if (mode->director.find<Mode>()->difficulties) {
        ui::Segments& row = all.emplace_back(ui::Segments{"DIFFICULTY", {"key:D", "pad:x"}});
        for (const Difficulty& difficulty : ui_.rules().difficulties) {
            if (difficulty.name == next_.choice.difficulty) {
                row.chosen = row.labels.size();
                row.note = ui_.spell(difficulty.text);
            }
            row.labels.push_back(view::as_words(ui_.spell(difficulty.name)));
        }
        row.choose = [this](std::size_t index) {
            next_.choice.difficulty = ui_.rules().difficulties[index].name;
            profile_.preferences.change([this](storage::Settings& settings) {
                settings.difficulty = ui_.spell(next_.choice.difficulty);
            });
        };
    }
    const int players = next_.choice.players;
    all.push_back(
        {"PLAYERS",
         {"key:P", "pad:y"},
         {"One", "Two"},
         static_cast<std::size_t>(players - 1),
         players == 1   ? "Every gun is yours."
         : takes_turns_ ? "You take turns, each with your own score."
                        : "Side by side, each with half of the guns.",
         [this](std::size_t index) { next_.choice.players = static_cast<int>(index) + 1; }});
    return all;
}

void ModesScreen::handle(const platform::WindowEvent& event) {
    if (ui::handle_shortcuts(ui_, shortcuts(), event)) {
        return;
    }
    const std::vector<ui::Segments> rows = options();
    for (std::size_t index = 0; index < rows.size(); ++index) {
        rows[index].handle(ui_, event, option_box(index, rows.size()));
    }
    const ui::Nudge nudge = ui::nudge_in(event);
    int wanted = (chosen_ + nudge.across + count()) % count();
    if (const int row = chosen_ / mode_columns + nudge.down;
        nudge.down != 0 && row >= 0 && row * mode_columns < count()) {
        wanted = std::min(chosen_ + nudge.down * mode_columns, count() - 1);
    }
    for (int index = 0; index < count(); ++index) {
        if (const std::optional<Rect> box = card_box(index);
            box && ui::is_click_on(ui_, event, *box)) {
            wanted = index;
            if (index == chosen_) {
                ui_.play(ui_.look().sounds.menu_select);
                play();
                return;
            }
        }
    }
    if (wanted != chosen_) {
        ui_.play(ui_.look().sounds.menu_move);
        choose(wanted);
    }
}

void ModesScreen::draw_card(DrawList& list, const ModeCard& card, Rect box) const {
    const Look& look = ui_.look();
    const bool is_chosen = &card == &chosen();
    const bool is_bright = is_chosen || ui::is_pointed_at(ui_, box);
    ui::add_button_frame(list, look.colors, box, is_chosen);
    const Vec2 middle = ui::take_top(box, mode_picture_size.y + 6).centre();
    list.add(Picture{.image = card.picture ? card.picture : look.images.icon,
                     .position = middle,
                     .size = card.picture ? mode_picture_size : Vec2{128, 128},
                     .tint = mix(Color{}, look.colors.spent, is_bright ? 0 : 0.3F)});
    ui::add_line(list, ui_.measure,
                 {upper_case(card.title),
                  box.centre() - Vec2{0, 13},
                  {20, is_chosen, 0.1F},
                  look.colors.text,
                  Align::centre},
                 box.size.x - 16);
    ui::add_line(list, ui_.measure,
                 {card.progress,
                  box.centre() + Vec2{0, 13},
                  {14},
                  card.has_been_played ? look.colors.reward
                  : is_chosen          ? look.colors.text
                                       : look.colors.muted,
                  Align::centre},
                 box.size.x - 16);
}

void ModesScreen::draw_details(DrawList& list) {
    const Palette& colors = ui_.look().colors;
    ui::add_captioned_frame(list, ui_, ui::details_area, "", colors.accent);
    Rect room = ui::details_area.grown(-20);
    ui::add_line(
        list, ui_.measure,
        {upper_case(chosen().title), room.corner + Vec2{0, 16}, {28, true, 0.08F}, colors.text},
        room.size.x);
    ui::take_top(room, 44);
    const std::vector<ui::Segments> rows = options();
    room.size.y -= ui::Segments::height * static_cast<float>(rows.size());
    std::vector<ui::Passage> passages{{chosen().description, colors.text}};
    for (const std::string& note : chosen().notes) {
        passages.push_back({note, colors.reward});
    }
    ui::add_passages(list, ui_.measure, passages, room);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        rows[index].draw(list, ui_, option_box(index, rows.size()));
    }
}

void ModesScreen::draw(Frame& frame, bool on_top) {
    if (!on_top) {
        return;
    }
    DrawList& list = frame.overlay;
    ui::draw_backdrop(list, ui_, "CHOOSE A GAME");
    int index = 0;
    for (const ModeCard& card : cards_) {
        if (const std::optional<Rect> box = card_box(index++)) {
            draw_card(list, card, *box);
        }
    }
    ui::add_scroll_bar(list, ui_.look().colors, mode_scroll_track, first_row_, mode_rows,
                       (count() + mode_columns - 1) / mode_columns);
    draw_details(list);
    ui::draw_shortcuts(list, ui_, shortcuts());
}

} // namespace flakfall::app
