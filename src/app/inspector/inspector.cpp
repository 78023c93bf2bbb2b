#include "app/inspector/inspector.hpp"

#include "app/inspector/field_panel.hpp"
#include "content/mod_identity.hpp"
#include "core/utf8.hpp"
#include "platform/error.hpp"
#include "ui/hotkey.hpp"
#include "ui/widgets/frames.hpp"
#include "view/field/hit_shapes.hpp"

#include <fmt/format.h>

#include <chrono>

namespace flakfall::app {
namespace {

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
    interface_.refresh();
}

Inspector::~Inspector() {
    context_.match.set_runner({});
    context_.match.set_speed(1);
}

bool Inspector::handle(const platform::WindowEvent& event) {
    if (context_.fields.handle(event) || interface_.handle(event)) {
        return true;
    }
    if (context_.to_spawn && ui::is_press(event, platform::Key::escape)) {
        context_.to_spawn = {};
        return true;
    }
    const auto* click = std::get_if<platform::PointerPressed>(&event);
    const Vec2 window = context_.ui.window_size;
    if (click == nullptr ||
        !field_area().contains(Viewport{overlay_size, window}.to_sheet(click->pixel))) {
        return click != nullptr;
    }
    if (click->button != platform::Button::left) {
        return false;
    }
    const Vec2 point =
        view::field_viewport(context_.world(), window, field_area()).to_sheet(click->pixel);
    if (context_.to_spawn) {
        context_.match.command(SpawnCommand{std::exchange(context_.to_spawn, {}), point});
    }
    context_.selected = entity_at(context_.world(), point);
    return true;
}

void Inspector::draw(Frame& frame) {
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
    interface_.draw(frame.overlay);
    frame.field_area = field_area();
}

ui::Widget Inspector::describe() {
    const ui::Paint ground = ui::fill(context_.colors().panel);
    ui::Widget tools =
        ui::column(toolbar(), ui::row(spawner().width(1).grow(), timings().width(1).grow()).grow());
    return ui::row(entities_.describe(context_).width(212).painted(ground),
                   ui::column(ui::filler().named("field"), tools.height(312).painted(ground))
                       .gap(4)
                       .width(704)
                       .grow(),
                   field_panel(context_, interface_.help()).width(348).painted(ground))
        .gap(4)
        .padding(4, 4);
}

ui::Widget Inspector::toolbar() {
    play::Match& match = context_.match;
    const Palette& colors = context_.colors();
    ui::Widget buttons = ui::row();
    for (const auto& [label, speed] :
         {std::pair{"Pause", 0.0}, {"0.1×", 0.1}, {"0.25×", 0.25}, {"0.5×", 0.5}, {"1×", 1.0}}) {
        buttons.add(context_
                        .button(label, match.speed() == speed,
                                [&match, chosen = speed] { match.set_speed(chosen); })
                        .width(64));
    }
    const auto step = [&match] {
        match.set_speed(0);
        match.tick();
    };
    buttons.add(context_.button("Step", false, step).width(84)).add(ui::filler().width(40));
    buttons.add(
        context_.button("Hit shapes", shows_shapes_, [this] { shows_shapes_ = !shows_shapes_; })
            .width(120));
    buttons.add(context_.button("Save as mod", !context_.edits.empty(), [this] { save_as_mod(); })
                    .width(140));
    for (ui::Widget& button : buttons.children) {
        button.height(28);
    }
    const World& world = context_.world();
    return ui::column(
        std::move(buttons),
        ui::row(context_
                    .label(fmt::format("Tick {}  ·  wave {}  ·  score {}{}", world.tick, world.wave,
                                       world.score, match.is_scored() ? "" : "  ·  not scored"),
                           colors.text)
                    .grow(),
                context_.label(context_.to_spawn
                                   ? "Click the field to place it"
                                   : "Click selects  ·  right click fires  ·  F3 closes",
                               context_.to_spawn ? colors.warning : colors.muted, Align::right)));
}

ui::Widget Inspector::spawner() {
    std::vector<ui::Widget> buttons;
    for (const Blueprint& prefab : context_.world().rules->prefabs) {
        const auto choose = [this, name = prefab.name] {
            context_.to_spawn = name == context_.to_spawn ? Name{} : name;
        };
        buttons.push_back(
            context_.button(std::string{context_.world().rules->names.spell(prefab.name)},
                            prefab.name == context_.to_spawn, choose, Align::left));
    }
    return ui::column(context_.heading("Spawn").height(26),
                      context_.scrolling(ui::grid(std::move(buttons), 2, 0), "prefabs"));
}

ui::Widget Inspector::timings() {
    std::vector<ui::Widget> cells;
    for (const auto& [system, microseconds] : microseconds_) {
        cells.push_back(ui::row(
            context_.label(std::string{system}, context_.colors().muted).grow(),
            context_.label(fmt::format("{:.1f}", microseconds), context_.colors().text).rigid()));
    }
    return ui::column(context_.heading("Systems, in microseconds").height(26),
                      context_.scrolling(ui::grid(std::move(cells), 2, 0), "systems"));
}

void Inspector::save_as_mod() {
    ui::UiContext& ui = context_.ui;
    Profile& profile = context_.profile;
    if (context_.edits.empty()) {
        ui.notices.add_news(
            text::verbatim("No setting has been edited, so there is nothing to save."));
        return;
    }
    if (!ui.host.shows_files) {
        // All downloads have one file name, so a hash in the mod's name tells different edits
        // apart.
        const auto mark = static_cast<std::uint32_t>(Name{context_.edits.as_mod("")}.id());
        ui.host.download("inspector.toml",
                         context_.edits.as_mod(fmt::format("inspector-{:08x}", mark)));
        ui.notices.add_news(
            text::verbatim("Downloaded inspector.toml, a mod for the desktop game."));
        return;
    }
    const std::string name = profile.mods.free_name("inspector", ".toml");
    try {
        const std::string text = context_.edits.as_mod(without_mod_ending(name));
        ui.notices.add_news(text::verbatim("Saved " + to_utf8(profile.mods.create(name, text))));
        profile.mods.change_choices(profile.listed_mods, profile.preferences,
                                    [&](mods::ModChoices& choices) { choices.put_last(name); });
        for (std::string& caveat :
             context_.edits.caveats(*ui.content->tree, to_utf8(profile.mods.path()))) {
            ui.notices.add_problem(text::verbatim(std::move(caveat)));
        }
        context_.edits.clear();
    } catch (const platform::PlatformError& error) {
        ui.notices.add_problem(error);
    }
}

} // namespace flakfall::app
