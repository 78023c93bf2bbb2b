// Work on saved runs, each in a process of its own so that its memory can be told. Prints JSON.
//
//     growth_bench edit HOME EDITS     saves a minute's run of a large mod, with that many live
//     edits growth_bench play HOME HOURS     saves a run as the game does, and counts the bytes of
//     each hour growth_bench continue HOME       continues the run

#include "app/app.hpp"
#include "app/screens/play/game_saver.hpp"
#include "bench/stock.hpp"
#include "platform/files/files.hpp"
#include "support/drawing.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <chrono>
#include <fstream>
#include <iostream>

using namespace flakfall;

namespace {

using nlohmann::json;

constexpr int ticks_a_minute = 60 * ticks_per_second;

/// The number after a word in one of the kernel's accounts of this process.
double own_figure(const std::string& file, std::string_view name) {
    std::ifstream account{"/proc/self/" + file};
    double figure = 0;
    for (std::string word; account >> word && word != name;) {
    }
    account >> figure;
    return figure;
}

std::shared_ptr<const Content> content_in(const std::filesystem::path& home,
                                          std::vector<std::string> sets = {}) {
    Problems problems;
    const DataSources sources{FLAKFALL_ROOT "/assets", mods::ModsFolder{home}.paths(),
                              std::move(sets)};
    auto content = load_content(sources, {}, problems);
    expect(content != nullptr, "the data has errors");
    return content;
}

json edit(const std::filesystem::path& home, int edits) {
    std::string mod;
    for (int number = 0; number < 1000; ++number) {
        mod += fmt::format("prefab.heir_{}.extends = 'missile'\n", number);
    }
    platform::replace_file(home / "mods/large.toml", mod);
    storage::Records records{home};
    play::Match match{content_in(home), {Name{"siege"}}, nullptr};
    for (int tick = 0; tick < ticks_a_minute; ++tick) {
        if (tick < edits) {
            match.reload(
                content_in(home, {fmt::format("prefab.heir_7.gravity.speed={}", 100 + tick)}));
        }
        match.tick();
    }
    expect(app::GameSaver{records, match}.suspend(), "the run was not saved");
    return json::object();
}

/// With a pointer that never rests.
json play_for_hours(const std::filesystem::path& home, int hours) {
    storage::Records records{home};
    play::Match match{content_in(home), {Name{"sandbox"}}, nullptr};
    app::GameSaver saver{records, match};
    Random random{1};
    Vec2 aim{640, 360};
    json bytes = json::array();
    for (int hour = 0; hour < hours; ++hour) {
        const double before = own_figure("io", "wchar:");
        for (int tick = 1; tick <= 60 * ticks_a_minute; ++tick) {
            const float across = random.between(-9, 9);
            aim = clamp(aim + Vec2{across, random.between(-9, 9)}, {}, {1280, 720});
            match.input().aim_at(aim);
            match.tick();
            match.take_cues();
            if (tick % (2 * ticks_per_second) == 0) {
                saver.save_now();
            }
        }
        bytes.push_back(own_figure("io", "wchar:") - before);
    }
    return {{"bytes", bytes}};
}

json continue_run(const std::filesystem::path& home) {
    using Clock = std::chrono::steady_clock;
    EvenLetters letters;
    app::App app{content_in(home), letters, storage::Preferences{home}, home};
    std::vector<double> frames;
    const auto frame = [&](const auto& work) {
        const Clock::time_point start = Clock::now();
        work();
        frames.push_back(std::chrono::duration<double>{Clock::now() - start}.count());
    };
    const std::string id = app.profile.records.replays.run_to_continue().value_or("");
    frame([&] { app.screens.continue_run(id); });
    while (!app.screens.is_still()) {
        expect(!app.screens.empty(), "the run did not open");
        frame([&] { app.screens.update(0); });
    }
    return {{"frames", frames}, {"mebibytes", own_figure("status", "VmHWM:") / 1024}};
}

} // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string> words(argv, argv + argc);
    const std::filesystem::path home = words.at(2);
    std::cout << (words[1] == "edit"   ? edit(home, std::stoi(words.at(3)))
                  : words[1] == "play" ? play_for_hours(home, std::stoi(words.at(3)))
                                       : continue_run(home));
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
