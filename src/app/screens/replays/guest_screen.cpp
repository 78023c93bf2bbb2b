#include "app/screens/replays/guest_screen.hpp"

#include "app/screens/results/name_screen.hpp"
#include "app/screens/stored_names.hpp"
#include "core/date.hpp"
#include "core/utf8.hpp"
#include "play/game_choice.hpp"
#include "ui/widgets/dialogs.hpp"
#include "ui/widgets/frames.hpp"
#include "ui/widgets/page.hpp"

#include <string_view>
#include <utility>

namespace flakfall::app {
namespace {

std::shared_ptr<const Content> without_mods(const std::shared_ptr<const Content>& content) {
    DataSources sources = content->sources;
    if (sources.mods.empty() && sources.sets.empty()) {
        return content;
    }
    sources.mods.clear();
    sources.sets.clear();
    sources.trust = StockTrust::media;
    sources.with_languages = false;
    Problems problems;
    const std::shared_ptr<const Content> stock = load_content(sources, {}, problems);
    if (!stock) {
        throw text::Error(problems.sorted().front().in_one_line());
    }
    return stock;
}

std::string as_guest_name(std::string_view text) {
    std::string name;
    while (!text.empty() && count_letters(name) < most_name_letters) {
        if (const std::optional<char32_t> letter = take_letter(text); letter && *letter >= U' ') {
            append_letter(name, *letter);
        }
    }
    return name;
}

} // namespace

GuestScreen::GuestScreen(ui::UiContext& ui, Navigator& screens, Profile& profile, Playback playback,
                         const std::string& file_name)
    : PageScreen(ui, screens), profile_(profile), playback_(std::move(playback)),
      stock_(without_mods(ui.content)),
      game_(*stock_, playback_.replay(),
            career::Standing{*stock_, storage::Records{std::nullopt}, false}.locked_cards()) {
    const std::string& player = playback_.replay().notes.player;
    name_ =
        as_guest_name(player.empty() || player == storage::Settings{}.name ? file_name : player);
}

void GuestScreen::watch() {
    screens_.pop();
    screens_.watch(playback_);
}

void GuestScreen::update(double /*seconds*/) {
    if (checked_) {
        return;
    }
    game_.advance();
    if (game_.fault()) {
        ui_.notices.add_news({*game_.fault()});
        watch();
    } else if (game_.is_checked()) {
        checked_ = game_.replay();
    }
}

void GuestScreen::handle(const platform::WindowEvent& event) {
    if (!fields_.handle(event)) {
        interface_.handle(event);
    }
}

void GuestScreen::enter_score() {
    Replay& replay = checked_.value();
    replay.notes.player = name_;
    replay.notes.began = play::seconds_since_1970();
    const GameNotes& notes = replay.notes;
    const storage::ScoreTable table = storage::table_for(notes, *stock_->rules);
    profile_.records.add_guest(
        table,
        {notes.id, name_, notes.score, notes.wave, write_date(date_at(notes.began)), notes.alert},
        replay);
    screens_.pop();
    screens_.open_scores(table);
}

ui::Widget GuestScreen::describe(const text::Translator& say) {
    if (!checked_) {
        return ui::progress_dialog(ui_, say("Checking the game"_t), game_.progress(),
                                   [this] { watch(); });
    }
    const GameNotes& notes = checked_->notes;
    const auto rename = [this](const std::string& typed) {
        name_ = typed.empty() ? name_ : as_guest_name(typed);
        return true;
    };
    return ui::dialog(
               ui::column(
                   ui::line(upper_case(say("A friend's game"_t)), {32, true, 0.1F}, colors().text,
                            Align::centre),
                   ui::line(
                       text::side_by_side({title_of_mode(ui_.rules(), notes.mode, say),
                                           title_among(ui_.rules().batteries, notes.battery, say),
                                           say("Wave {wave}"_t, {{"wave", notes.wave}}),
                                           describe_points(notes.score, say)}),
                       {22}, colors().reward, Align::centre),
                   ui::paragraph(
                       say("It was played through here, under the stock rules. It can join your scores as a guest's, under this name:"_t),
                       {17}, colors().muted, Align::centre),
                   fields_.field(colors(), "name", name_, {22}, rename, true).width(380).height(44),
                   ui::button_row(ui_,
                                  {{say("Add to scores"_t), [this] { enter_score(); }},
                                   {say("Watch"_t), [this] { watch(); }},
                                   back_button()},
                                  {240, 46}))
                   .gap(18),
               820, colors().accent)
        .painted(ui::veil(colors().panel.faded(0.84F)));
}

} // namespace flakfall::app
