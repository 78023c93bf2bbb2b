#include "app/inspector/inspector.hpp"

#include "content/mod_identity.hpp"
#include "core/utf8.hpp"
#include "platform/error.hpp"
#include "ui/menu_keys.hpp"
#include "view/field/hit_shapes.hpp"

#include <fmt/format.h>

#include <chrono>

namespace flakfall::app {
namespace {

constexpr Rect list_box{{4, 0}, {212, 716}};

constexpr Rect tools_box{{220, 404}, {704, 312}};
constexpr Rect fields_box{{928, 0}, {350, 716}};
constexpr double newest_share = 0.05; // The newest sample's weight in the moving average.

} // namespace

template <typename Work>
void Inspector::time(std::string_view name, Work work) {
    const auto began = std::chrono::steady_clock::now();
    work();
    const std::chrono::duration<double, std::micro> took = std::chrono::steady_clock::now() - began;
    const auto found =
        std::ranges::find(microseconds_, name, &std::pair<std::string_view, double>::first);
    if (found == microseconds_.end()) {
        microseconds_.emplace_back(name, took.count());
    } else {
        found->second = std::lerp(found->second, took.count(), newest_share);
    }
}

Inspector::Inspector(ui::UiContext& ui, Profile& profile, play::Match& match, EditLog& edits)
    : context_{ui, profile, match, edits} {
    match.set_runner(
        [this](std::string_view name, const std::function<void()>& run) { time(name, run); });
}

Inspector::~Inspector() {
    context_.match.set_runner({});
    context_.match.set_speed(1);
}

Vec2 Inspector::pointer_on_field() const {
    return view::field_viewport(context_.world(), context_.ui.window_size, field_box)
        .to_sheet(context_.ui.pointer);
}

bool Inspector::handle(const platform::WindowEvent& event) {
    if (context_.widgets.handle(event)) {
        return true;
    }
    if (context_.to_spawn && ui::is_press(event, platform::Key::escape)) {
        context_.to_spawn = {};
        return true;
    }
    const auto* click = std::get_if<platform::PointerPressed>(&event);
    if (click == nullptr || !context_.widgets.is_hovered(field_box)) {
        return click != nullptr;
    }
    if (click->button != platform::Button::left) {
        return false;
    }
    if (context_.to_spawn) {
        context_.match.command(
            SpawnCommand{std::exchange(context_.to_spawn, {}), pointer_on_field()});
    }
    context_.selected = entity_at(context_.world(), pointer_on_field());
    return true;
}

void Inspector::draw(Frame& frame) {
    frame.field_area = field_box;
    time("render", [&] {
        context_.match.draw({.players{{context_.world().input.players[0].aim()}}},
                            context_.ui.measure, frame);
    });
    const view::DrawContext field{context_.world(), context_.ui.look(), context_.match.blend(),
                                  frame.field};
    if (shows_shapes_) {
        view::draw_all_hit_shapes(field);
    }
    view::draw_selection(field, context_.selected);

    context_.widgets.begin(frame.overlay);
    for (const Rect box : {list_box, tools_box, fields_box}) {
        frame.overlay.add(Panel{box, context_.widgets.colors().panel});
    }
    entities_.draw(context_, list_box);
    fields_.draw(context_, fields_box);
    Rect tools = tools_box;
    draw_toolbar(ui::take_top(tools, 52));
    draw_spawner(ui::take_left(tools, 350));
    draw_timings(tools);
}

void Inspector::draw_toolbar(Rect box) {
    ui::Widgets& widgets = context_.widgets;
    play::Match& match = context_.match;
    Rect row = ui::take_top(box, 28);
    for (const auto& [label, speed] :
         {std::pair{"Pause", 0.0}, {"0.1×", 0.1}, {"0.25×", 0.25}, {"0.5×", 0.5}, {"1×", 1.0}}) {
        widgets.button(ui::take_left(row, 64), label, match.speed() == speed,
                       [&match, chosen = speed] { match.set_speed(chosen); });
    }
    widgets.button(ui::take_left(row, 84), "Step", false, [&match] {
        match.set_speed(0);
        match.tick();
    });
    ui::take_left(row, 40);
    widgets.button(ui::take_left(row, 120), "Hit shapes", shows_shapes_,
                   [this] { shows_shapes_ = !shows_shapes_; });
    widgets.button(row, "Save as mod", !context_.edits.empty(), [this] { save_as_mod(); });
    const World& world = context_.world();
    widgets.label(box,
                  fmt::format("Tick {}  ·  wave {}  ·  score {}{}", world.tick, world.wave,
                              world.score, match.is_scored() ? "" : "  ·  not scored"),
                  widgets.colors().text);
    widgets.label(box,
                  context_.to_spawn ? "Click the field to place it"
                                    : "Click selects  ·  right click fires  ·  F3 closes",
                  context_.to_spawn ? widgets.colors().warning : widgets.colors().muted,
                  Align::right);
}

void Inspector::draw_spawner(Rect box) {
    const std::vector<Blueprint>& prefabs = context_.world().rules->prefabs;
    context_.widgets.heading(ui::take_top(box, 26), "Spawn");
    context_.widgets.rows(
        box, first_spawn_row_, static_cast<int>(prefabs.size() + 1) / 2, [&](int index, Rect row) {
            const float width = row.size.x / 2;
            const auto first = 2 * static_cast<std::size_t>(index);
            for (std::size_t at = first; at < std::min(first + 2, prefabs.size()); ++at) {
                const Name name = prefabs[at].name;
                context_.widgets.button(
                    ui::take_left(row, width),
                    std::string{context_.world().rules->names.spell(name)},
                    name == context_.to_spawn,
                    [this, name] { context_.to_spawn = name == context_.to_spawn ? Name{} : name; },
                    Align::left);
            }
        });
}

void Inspector::draw_timings(Rect box) {
    ui::Widgets& widgets = context_.widgets;
    widgets.heading(ui::take_top(box, 26), "Systems, in microseconds");
    widgets.rows(
        box, first_timing_row_, static_cast<int>(microseconds_.size() + 1) / 2,
        [&](int index, Rect row) {
            const float width = row.size.x / 2;
            const auto first = 2 * static_cast<std::size_t>(index);
            for (std::size_t at = first; at < std::min(first + 2, microseconds_.size()); ++at) {
                const Rect cell = ui::take_left(row, width);
                widgets.label(cell, std::string{microseconds_[at].first}, widgets.colors().muted);
                widgets.label(cell, fmt::format("{:.1f}", microseconds_[at].second),
                              widgets.colors().text, Align::right);
            }
        });
}

void Inspector::save_as_mod() {
    ui::UiContext& ui = context_.ui;
    Profile& profile = context_.profile;
    if (context_.edits.empty()) {
        ui.notices.add_news("No setting has been edited, so there is nothing to save.");
        return;
    }
    if (!ui.host.shows_files) {
        // All downloads have one file name, so a hash in the mod's name tells different edits
        // apart.
        const auto mark = static_cast<std::uint32_t>(Name{context_.edits.as_mod("")}.id());
        ui.host.download("inspector.toml",
                         context_.edits.as_mod(fmt::format("inspector-{:08x}", mark)));
        ui.notices.add_news("Downloaded inspector.toml, a mod for the desktop game.");
        return;
    }
    const std::string name = profile.mods.free_name("inspector", ".toml");
    try {
        const std::string text = context_.edits.as_mod(without_mod_ending(name));
        ui.notices.add_news("Saved " + to_utf8(profile.mods.create(name, text)));
        profile.mods.change_choices(profile.listed_mods, profile.preferences,
                                    [&](mods::ModChoices& choices) { choices.put_last(name); });
        ui.notices.add_all(context_.edits.caveats(*ui.content->tree, to_utf8(profile.mods.path())));
        context_.edits.clear();
    } catch (const platform::PlatformError& error) {
        ui.notices.add_problem(error.what());
    }
}

} // namespace flakfall::app
