#include "sim/siege/wave_outline.hpp"

#include "sim/actions/refresh.hpp"
#include "sim/siege/attack_choice.hpp"
#include "sim/siege/lot.hpp"
#include "sim/siege/route.hpp"
#include "sim/siege/streams.hpp"

#include <algorithm>
#include <tuple>

namespace flakfall {
namespace {

/// Gives each wave the theme that has come least often so far, and among those the one with the
/// highest lot.
class ThemeDeck {
public:
    explicit ThemeDeck(const std::vector<Theme>& themes) : themes_(themes), times_(themes.size()) {}

    const Theme* draw(int wave, Name here, std::uint64_t seed, const Theme* other_than = nullptr) {
        std::optional<std::size_t> best;
        const auto rank = [&](std::size_t place) {
            return std::tuple{-times_[place], lot_of(themes_[place].name, seed)};
        };
        for (std::size_t place = 0; place < themes_.size(); ++place) {
            if (themes_[place].from <= wave && wave <= themes_[place].to &&
                &themes_[place] != other_than &&
                std::ranges::count(themes_[place].not_in, here) == 0 &&
                (!best || rank(place) > rank(*best))) {
                best = place;
            }
        }
        if (!best) {
            return nullptr;
        }
        ++times_[*best];
        return &themes_[*best];
    }

private:
    const std::vector<Theme>& themes_;
    std::vector<int> times_;
};

void add_missing(Weights& weights, const Weights& more) {
    for (const Weight& weight : more) {
        if (find_named(weights, weight.name) == nullptr) {
            weights.push_back(weight);
        }
    }
}

/// A threat joins in the wave that the roster gives, or in the first whose theme names it.
void add_roster(WaveOutline& outline, const Attack& attack, int number,
                const std::vector<Name>& named_before, const std::vector<Name>& named_now) {
    for (const RosterEntry& entry : attack.roster) {
        const bool known = entry.from < number || std::ranges::count(named_before, entry.name) > 0;
        const bool joins =
            !known && (entry.from == number || std::ranges::count(named_now, entry.name) > 0);
        if (joins) {
            outline.newcomers.push_back(entry.name);
        }
        if (known || joins) {
            add_missing(outline.threats, {{entry.name, entry.weight}});
        }
    }
}

/// A place's own threats are introduced in the first wave there.
void add_place(WaveOutline& outline, const World& world, const ModeRules& mode, int number) {
    if (const Name boss = boss_on_route(world, number)) {
        outline.boss = boss;
    }
    const Name here = place_in_wave(world, number);
    const Place* place =
        find_named(world.rules->places, here ? here : mode.director.find<Mode>()->place);
    if (place == nullptr) {
        return;
    }
    add_missing(outline.threats, place->threats);
    if (number == world.setup.wave || here != place_in_wave(world, number - 1)) {
        for (const Weight& threat : place->threats) {
            if (threat.weight > 0 && std::ranges::count(outline.newcomers, threat.name) == 0) {
                outline.newcomers.push_back(threat.name);
            }
        }
    }
}

} // namespace

std::optional<WaveOutline> outline_of(const World& world, int number, std::optional<bool> risked) {
    const ModeRules* mode = mode_rules(world);
    const Wave* wave = mode != nullptr ? mode->attack.wave(number) : nullptr;
    if (wave == nullptr) {
        return std::nullopt;
    }
    const Attack& attack = mode->attack;
    WaveOutline outline{
        .wave = wave, .boss = wave->boss, .threats = wave->threats, .formations = wave->formations};
    ThemeDeck pool{attack.pool};
    ThemeDeck twists{attack.twists};
    std::vector<Name> named_before;
    std::vector<Name> named_now;
    for (int played = 1; played <= number; ++played) {
        Random random = stream_of(world, DrawStream::outline, played);
        const std::uint64_t seed = random.bits();
        const Wave& listed = *attack.wave(played);
        const Name here = place_in_wave(world, played);
        const bool has_twist = random.chance(listed.twist / 100);
        outline.theme = listed.drawn ? pool.draw(played, here, seed) : nullptr;
        outline.twist = has_twist || listed.choice ? twists.draw(played, here, seed) : nullptr;
        if (listed.choice) {
            // Both attacks are drawn whichever is chosen, so that a choice changes no later wave.
            const Theme* second =
                listed.drawn ? pool.draw(played, here, seed, outline.theme) : nullptr;
            const bool is_riskier = played == number && risked ? *risked : is_risked(world, played);
            outline.theme = is_riskier && second != nullptr ? second : outline.theme;
            outline.twist = is_riskier ? outline.twist : nullptr;
        }
        for (const Theme* theme : {outline.theme, outline.twist}) {
            if (theme != nullptr) {
                std::ranges::copy(
                    named_by(theme->threats, theme->formations, world.rules->formations),
                    std::back_inserter(played < number ? named_before : named_now));
            }
        }
        if (played == number && std::ranges::count(wave->bosses, wave->boss) > 0) {
            outline.boss = wave->bosses[random.below(wave->bosses.size())];
        }
    }
    for (const Theme* theme : {outline.twist, outline.theme}) {
        if (theme != nullptr) {
            add_missing(outline.threats, theme->threats);
            add_missing(outline.formations, theme->formations);
        }
    }
    add_roster(outline, attack, number, named_before, named_now);
    add_place(outline, world, *mode, number);
    return outline;
}

} // namespace flakfall
