#include "draw/effects_budget.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <functional>
using namespace flakfall;

namespace {

constexpr int solid_items = 10;
constexpr int all_items = 110;

/// A stand-in for a machine: how long a frame of that many items takes on it.
using Machine = std::function<FrameTimes(double items)>;

/// A graphics card that takes `each` second an item, behind a limit on frames a second.
Machine graphics_card(double each, double frame_limit) {
    return [=](double items) {
        constexpr double drawing = 0.002;
        return FrameTimes{drawing, std::max(each * items, 1 / frame_limit) - drawing};
    };
}

struct BudgetedFrames {
    EffectsBudget budget;

    /// Gives how many items the last frame kept.
    std::size_t run(int frames, const Machine& machine, int items = all_items) {
        DrawList list;
        for (int frame = 0; frame < frames; ++frame) {
            list = {.size = {1000, 1000}};
            for (int item = 0; item < items; ++item) {
                list.add(Picture{
                    .size = {200, 200},
                    .decoration = static_cast<float>(std::max(item - solid_items + 1, 0)) / 100});
            }
            budget.thin_out(list);
            budget.observe(machine(static_cast<double>(list.items.size())), 0.025);
        }
        CHECK(std::get<Picture>(list.items.at(solid_items - 1)).decoration == 0);
        return list.items.size();
    }
};

} // namespace

TEST_CASE_FIXTURE(
    BudgetedFrames,
    "slow drawing loses decoration and nothing else, and quick drawing gets it back") {
    const auto drawing_in = [](double seconds) {
        return [=](double /*items*/) { return FrameTimes{.drawing = seconds}; };
    };
    CHECK(run(100, drawing_in(0.01)) == all_items);
    CHECK(run(100, drawing_in(0.03)) < 20);
    CHECK(run(1000, drawing_in(0.01)) == all_items);
}

TEST_CASE_FIXTURE(BudgetedFrames, "waiting for an outside frame limit costs no decoration") {
    const Machine limited = graphics_card(0.0001, 30);
    run(30, limited, solid_items); // The menus.
    for (int frame = 0; frame < 300; ++frame) {
        REQUIRE(run(1, limited) == all_items);
    }
}

TEST_CASE_FIXTURE(BudgetedFrames, "decoration comes back under a limit that begins in mid-game") {
    run(30, graphics_card(0.0001, 60), solid_items);
    CHECK(run(1200, graphics_card(0.0001, 30)) == all_items);
}

TEST_CASE_FIXTURE(BudgetedFrames, "waiting for a slow graphics card costs decoration") {
    constexpr double each = 0.0005;
    for (const double limit : {30, 60}) {
        run(30, graphics_card(each, limit), solid_items);
        const auto kept = static_cast<double>(run(1000, graphics_card(each, limit)));
        CHECK(kept * each == doctest::Approx(limit == 30 ? 0.041 : 0.025).scale(0).epsilon(0.12));
    }
}
