#include "app/screens/play/offer_board.hpp"
#include "cli/commands.hpp"
#include "cli/loading.hpp"
#include "cli/progress.hpp"
#include "content/files/text_file.hpp"
#include "content/input_script.hpp"
#include "platform/files/files.hpp"
#include "platform/graphics/screenshot.hpp"
#include "platform/os/console.hpp"
#include "play/match.hpp"
#include "replay/describe_runaway.hpp"
#include "replay/event_trace.hpp"
#include "replay/game_report.hpp"
#include "replay/recorder.hpp"
#include "sim/new_game.hpp"
#include "sim/siege/daily.hpp"
#include "storage/replay_files.hpp"
#include "ui/interface.hpp"

#include <fmt/format.h>

namespace flakfall::cli {
namespace {

std::optional<InputScript> load_script(const std::filesystem::path& path, const Rules& rules) {
    if (path.empty()) {
        return InputScript{};
    }
    Problems problems;
    const auto source = read_text_file({path}, problems);
    InputScript script = source ? InputScript::parse(source, rules, problems) : InputScript{};
    platform::print_error(problems.describe());
    return problems.errors() == 0 ? std::optional{std::move(script)} : std::nullopt;
}

/// Calls `after_step(commands)` for every tick.
template <typename AfterStep>
void play_out(World& world, std::int64_t ticks, const BotSkill* skill, const InputScript& script,
              AfterStep after_step) {
    std::vector<Bot> bots = play::bots_for(skill, world);
    std::vector<Command> commands;
    while (world.tick < ticks && world.outcome == Outcome::playing && !world.runaway) {
        Input input;
        for (std::size_t player = 0; player < most_players; ++player) {
            PlayerInput& own = input.players[player];
            own = player < bots.size() ? bots[player].play(world)
                                       : world.input.players[player].continued();
            own.pick = world.is_choosing() && script.will_choose(world) ? Pick{} : own.pick;
        }
        if (bots.empty() && world.is_choosing() && !script.will_choose(world)) {
            input.players[0].pick = !world.offers().empty()             ? Pick::decline()
                                    : world.play_state().offers_attacks ? Pick::attack(1)
                                                                        : Pick::travel(1);
        }
        commands.clear();
        script.play(world.tick, input, commands);
        step(world, input, commands);
        after_step(commands);
    }
}

void draw_last_tick(const World& world, const std::shared_ptr<const Content>& content,
                    const view::Scene& scene, const std::filesystem::path& path) {
    platform::save_screenshot(path, content->media, [&](TextMeasure& measure, Frame& frame) {
        ui::UiContext ui{measure};
        ui.content = content;
        app::OfferBoard offers;
        ui::Interface board{ui, [&] { return offers.describe(ui, world); }};
        scene.draw(world, content->look,
                   {.players = view::recorded_aims(world, overlay_size),
                    .hud = view::HudNotes{},
                    .banners = true,
                    .under_crosshairs = [&] { board.draw(frame.overlay); }},
                   measure, frame);
    });
}

void check_sim_options(const Options& options) {
    if (options.sim.games > 1 && !options.game.record.empty()) {
        throw UsageError(
            "--record holds one game. Leave out --games, and choose the game with --seed.");
    }
    storage::refuse_other_than_replay(options.game.record);
    platform::refuse_other_kind(options.sim.screenshot, "\x89PNG", "a PNG picture");
}

} // namespace

int run_sim(const Options& options) {
    check_sim_options(options);
    Problems problems;
    DataSources sources = options.data;
    sources.trust = options.sim.screenshot.empty() ? StockTrust::media : StockTrust::none;
    const std::shared_ptr<const Content> content = load_headless(sources, problems);
    const auto script = content ? load_script(options.sim.input, *content->rules) : std::nullopt;
    if (!script) {
        return exit_bad_content;
    }
    const play::GameChoice choice = choice_from(*content, options.game);
    const auto language = language_from(*content, options.language);
    std::shared_ptr<Content> translated;
    if (!options.sim.screenshot.empty()) {
        translated = std::make_shared<Content>(*content);
        translated->look.language = language;
    }
    Setup setup =
        play::setup_for(choice, *content->rules, content->defaults.difficulty, Setup{}.seed);
    Progress progress{options.sim.games, platform::errors_go_to_terminal()};
    for (int game = 1; game <= options.sim.games; ++game) {
        const bool pictured = game == options.sim.games && !options.sim.screenshot.empty();
        World world = new_game(content->rules, setup);
        view::Scene scene;
        std::optional<Recorder> recorder;
        if (!options.game.record.empty()) {
            recorder.emplace(world);
            recorder->notes().mod_titles =
                content->mod_changes.mods_changing(definitions_in_reach(*content->rules, setup));
            storage::check_recordable(options.game.record, recorder->replay());
        }
        play_out(world, options.sim.ticks, find_named(content->bots, choice.bot), *script,
                 [&](std::span<const Command> commands) {
                     if (options.sim.trace) {
                         platform::print_output(trace_events(world));
                     }
                     if (recorder) {
                         recorder->record(world, commands);
                     }
                     if (pictured) {
                         scene.observe(world, translated->look);
                         scene.take_cues();
                     }
                 });
        if (world.runaway) {
            platform::print_error(fmt::format("flakfall: {}\n", describe_runaway(world)));
            return exit_bad_content;
        }
        platform::print_error(progress.erase_line());
        platform::print_output(
            fmt::format("{}\n", report_game(world, options.sim.dump, options.sim.report)));

        platform::print_error(progress.count(world));
        if (recorder) {
            storage::write_replay_file(options.game.record, recorder->replay());
        }
        if (pictured) {
            draw_last_tick(world, translated, scene, options.sim.screenshot);
        }
        setup.seed = world.mode_part<Daily>() != nullptr ? day_after(setup.seed) : setup.seed + 1;
        if (const Battery* battery = battery_of(*content->rules, setup)) {
            setup.battery = battery->name;
        }
    }
    return exit_success;
}

} // namespace flakfall::cli
