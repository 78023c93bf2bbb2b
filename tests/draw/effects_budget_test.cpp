#include "draw/effects_budget.hpp"

#include <doctest/doctest.h>
using namespace flakfall;

TEST_CASE("slow frames lose decoration and nothing else, and quick ones get it back") {
    EffectsBudget budget;
    const auto drawn_after = [&](int frames, double took) {
        DrawList list;
        for (int frame = 0; frame < frames; ++frame) {
            list = {.size = {1000, 1000}};
            for (int item = 0; item < 110; ++item) {
                list.add(Picture{.size = {200, 200},
                                 .decoration = item < 10 ? 0 : static_cast<float>(item - 9) / 100});
            }
            budget.thin_out(list);
            budget.observe(took, 0.016);
        }
        CHECK(std::get<Picture>(list.items.at(9)).decoration == 0);
        return list.items.size();
    };
    CHECK(drawn_after(100, 0.01) == 110);
    CHECK(drawn_after(100, 0.03) < 20);
    CHECK(drawn_after(1000, 0.01) == 110);
}
