#include "app/screens/missions/own_missions_screen.hpp"

#include "app/screens/missions/mission_panels.hpp"
#include "app/screens/question_screen.hpp"
#include "content/value_text.hpp"
#include "core/utf8.hpp"
#include "missions/files/new_missions.hpp"
#include "missions/mission_toml.hpp"
#include "ui/widgets/frames.hpp"
#include "ui/widgets/page.hpp"
#include "ui/widgets/settings.hpp"

#include <algorithm>
#include <optional>

namespace flakfall::app {

void OwnMissionsScreen::read_sets() {
    sets_ = missions::own_sets_in(profile_.mods.paths());
    if (!sets_.empty()) {
        const missions::OwnSet& set = sets_[open_set()];
        set_ = {set.file, set.key};
        chosen_ = std::min(chosen_, std::max<std::size_t>(set.missions.size(), 1) - 1);
    }
}

void OwnMissionsScreen::choose(const std::filesystem::path& file, const std::string& key) {
    for (const missions::OwnSet& set : sets_) {
        const auto found = std::ranges::find(set.missions, key, &missions::OwnMission::key);
        if (set.file == file && found != set.missions.end()) {
            set_ = {set.file, set.key};
            chosen_ = static_cast<std::size_t>(found - set.missions.begin());
        }
    }
}

std::size_t OwnMissionsScreen::open_set() const {
    const auto open = std::ranges::find(sets_, set_, [](const missions::OwnSet& set) {
        return std::pair{set.file, set.key};
    });
    return open != sets_.end() ? static_cast<std::size_t>(open - sets_.begin()) : 0;
}

void OwnMissionsScreen::change_files(const std::function<void()>& change) {
    try {
        change();
    } catch (const std::runtime_error& error) {
        ui_.notices.add_problem(error);
    }
    profile_.note_edited_missions();
    read_sets();
}

void OwnMissionsScreen::handle(const platform::WindowEvent& event) {
    if (std::holds_alternative<platform::WindowChanged>(event)) {
        read_sets(); // The player may be back from a text editor.
    }
    if (!fields_.handle(event)) {
        interface_.handle(event);
    }
}

void OwnMissionsScreen::new_mission() {
    const std::optional<missions::OwnSet> set =
        sets_.empty() ? std::nullopt : std::optional{sets_[open_set()]};

    screens_.edit_new_mission(
        [this](const std::string& key) {
            return missions::blank_mission(key, ui_.translator()("Untitled|a mission"_t));
        },
        set ? &*set : nullptr);
}

void OwnMissionsScreen::new_set() {
    change_files([this] {
        profile_.mods.make();
        const missions::OwnSet set = missions::start_set(
            profile_.mods.path(),
            ui_.translator()("Set {number}|of missions"_t, {{"number", sets_.size() + 1}}));
        set_ = {set.file, set.key};
    });
}

void OwnMissionsScreen::shift_mission(int direction) {
    missions::OwnSet set = sets_[open_set()];
    const std::size_t to = ui::turned(chosen_, direction, set.missions.size());
    std::swap(set.missions[std::exchange(chosen_, to)], set.missions[to]);
    change_files([&] { missions::store_order(set); });
}

void OwnMissionsScreen::ask_to_delete() {
    const missions::OwnSet& set = sets_[open_set()];
    const missions::OwnMission& mission = set.missions[chosen_];
    screens_.open<QuestionScreen>(
        ui_, screens_,
        QuestionScreen::Words{"Delete this mission?"_t,
                              {"{title} will be gone for good."_t, {{"title", mission.title}}},
                              "Keep it|the mission"_t,
                              "Delete"_t},
        [this, file = set.file, key = mission.key] {
            change_files([&] { missions::remove_mission(file, key); });
            screens_.pop();
        });
}

ui::Widget OwnMissionsScreen::title_field(const missions::OwnSet& set, const std::string& table,
                                          const std::string& key, const std::string& title) {
    const auto rename = [this, file = set.file, table, key](const std::string& typed) {
        const bool is_valid = !typed.empty() && count_letters(typed) <= longest_text;
        if (is_valid) {
            change_files([&] {
                missions::set_key(file, {table, key}, "title", missions::text_node(typed));
            });
        }
        return is_valid;
    };
    return fields_.field(colors(), table + " title", title, {18}, rename, true).height(34);
}

ui::Widget OwnMissionsScreen::mission_panel(const missions::OwnSet& set,
                                            const text::Translator& say) {
    if (set.missions.empty()) {
        return {};
    }
    const missions::OwnMission& mission = set.missions[chosen_];
    const auto small = [&](std::string label, bool can, ui::Action press) -> ui::Widget {
        return ui::button(ui_, {std::move(label), can ? std::move(press) : ui::Action{}}, 36)
            .repeats()
            .width(1)
            .grow();
    };
    const missions::OwnSet& next = sets_[ui::turned(open_set(), 1, sets_.size())];
    const auto move = [this, set, key = mission.key, next] {
        set_ = {next.file, next.key};
        chosen_ = next.missions.size();
        change_files([&] { missions::move_mission(*ui_.content, set, key, next); });
    };
    return ui::panel(
        say("Mission"_t), colors().accent,
        ui::column(
            title_field(set, "mission", mission.key, mission.title),
            ui::row(small(say("Edit"_t), true,
                          [this, file = set.file, key = mission.key] {
                              screens_.edit_mission(file, key);
                          }),
                    small(say("Delete"_t), true, [this] { ask_to_delete(); }))
                .gap(6),
            ui::row(small(say("Earlier|in a list"_t), chosen_ > 0, [this] { shift_mission(-1); }),
                    small(say("Later|in a list"_t), chosen_ + 1 < set.missions.size(),
                          [this] { shift_mission(1); }))
                .gap(6),
            ui::row(small(say("Move to the next set"_t), sets_.size() > 1, move)))
            .gap(6));
}

ui::Widget OwnMissionsScreen::set_panel(const missions::OwnSet& set, const text::Translator& say) {
    if (!set.is_defined_here) {
        return {};
    }
    const auto toggle = [this, set] {
        change_files([&] {
            missions::set_key(set.file, {"mission_set", set.key}, "in_order",
                              missions::flag_node(!set.in_order));
        });
    };
    return ui::panel(
        say("Set|of missions"_t), colors().reward,
        ui::column(
            title_field(set, "mission_set", set.key, set.title),
            ui::row(ui::paragraph(say("Each win opens the next mission"_t), {15}, colors().text)
                        .width(1)
                        .grow(),
                    ui::on_off_switch(ui_, set.in_order))
                .height(44)
                .named("in order")
                .on_press(toggle, &InterfaceSounds::menu_toggle),
            set.missions.empty()
                ? ui::button(ui_,
                             {say("Delete the set"_t),
                              [this, set] { change_files([&] { missions::remove_set(set); }); }},
                             36)
                      .focusable(ui_.shows_keys())
                : ui::Widget{})
            .gap(6));
}

ui::Widget OwnMissionsScreen::describe(const text::Translator& say) {
    ui::Tabs tabs{.open = open_set(), .turn_to = [this](std::size_t index) {
                      set_ = {sets_[index].file, sets_[index].key};
                      chosen_ = 0;
                  }};
    for (const missions::OwnSet& set : sets_) {
        tabs.all.push_back({set.title});
    }
    const missions::OwnSet set = sets_.empty() ? missions::OwnSet{} : sets_[open_set()];
    std::vector<ui::Widget> rows;
    for (const missions::OwnMission& mission : set.missions) {
        const std::size_t index = rows.size();
        rows.push_back(
            ui::list_row(
                ui::row(
                    ui::line(std::to_string(index + 1), {22, true}, colors().muted)
                        .width(30)
                        .rigid(),
                    ui::line(mission.title, {21, true}, colors().text).cut_to(1).width(1).grow()),
                [this, file = set.file, key = mission.key] { screens_.edit_mission(file, key); },
                48)
                .named(mission.key)
                .repeats()
                .choice(index == chosen_, [this, index] { chosen_ = index; }));
    }
    ui::Widget list =
        rows.empty()
            ? ui::empty_list(
                  colors(), "",
                  say("Start a new mission here, or choose Edit a copy in any mission's briefing."_t))
            : ui::list(colors(), std::move(rows));
    return ui::page(
        ui_,
        {.heading = say("Your missions"_t),
         .tabs = std::move(tabs),
         .body =
             ui::row(list.width(700),
                     ui::column(mission_panel(set, say), set_panel(set, say)).gap(12).width(380))
                 .gap(24),
         .width = 1104,
         .footer{{say("New mission"_t), [this] { new_mission(); }},
                 {say("New set"_t), [this] { new_set(); }},
                 back_button()}});
}

} // namespace flakfall::app
