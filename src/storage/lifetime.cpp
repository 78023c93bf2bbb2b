#include "storage/lifetime.hpp"

#include "storage/json_forms.hpp"

#include <algorithm>
#include <array>

namespace flakfall::storage {
namespace {

constexpr std::size_t most_counted = 100;
constexpr std::array summed{&Totals::games, &Totals::wins,  &Totals::ticks,
                            &Totals::shots, &Totals::kills, &Totals::power_ups};

/// Clamps a figure, so that no value in a file can overflow a sum.
std::int64_t bounded(std::int64_t figure) {
    return std::clamp<std::int64_t>(figure, 0, std::int64_t{1} << 60);
}

/// Raises each figure of `share` to that of `later`, and adds the rise to `sum`.
void raise_share(Totals& share, const Totals& later, Totals& sum) {
    for (const auto figure : summed) {
        const std::int64_t rise = bounded(bounded(later.*figure) - bounded(share.*figure));
        sum.*figure = bounded(sum.*figure) + rise;
        share.*figure = bounded(share.*figure) + rise;
    }
    sum.longest_chain = std::max(sum.longest_chain, later.longest_chain);
}

} // namespace

Lifetime::Lifetime(const nlohmann::json& document)
    : totals_(document.at("lifetime").get<Totals>()),
      imported_(document.value("imported", std::map<std::string, Totals>{})),
      counted_(document.at("counted").get<std::map<std::string, Totals>>()) {
    origin_ = document.value("origin", counted_.empty() ? "" : counted_.begin()->first);
}

void Lifetime::write(nlohmann::json& document) const {
    document["lifetime"] = totals_;
    document["origin"] = origin_;
    document["imported"] = imported_;
    document["counted"] = counted_;
}

/// A game's entry in `counted_`. When the map is full the oldest goes, which is the first because
/// an id begins with the time.
Totals& Lifetime::remember(const std::string& id) {
    if (counted_.size() >= most_counted && !counted_.contains(id)) {
        counted_.erase(counted_.begin());
    }
    return counted_[id];
}

bool Lifetime::may_have_forgotten(const std::string& id) const {
    return counted_.size() >= most_counted && id < counted_.begin()->first;
}

void Lifetime::count(const std::string& id, const Totals& game) {
    if (origin_.empty() && !imported_.contains(id)) {
        origin_ = id;
    }
    raise_share(remember(id), game, totals_);
}

bool Lifetime::has_counted(const std::string& id, std::int64_t ticks) const {
    const auto game = counted_.find(id);
    return game != counted_.end() && game->second.games > 0 && game->second.ticks >= ticks;
}

Totals Lifetime::own_share() const {
    Totals own = totals_;
    for (const auto& [origin, share] : imported_) {
        for (const auto figure : summed) {
            own.*figure = bounded(bounded(own.*figure) - bounded(share.*figure));
        }
    }
    return own;
}

void Lifetime::merge(const Lifetime& other) {
    // Two copies of one profile may each have games that the other lacks, and only `counted` tells.
    const bool is_same_profile = !origin_.empty() && other.origin_ == origin_;
    Totals in_their_shares;
    for (const auto& [id, game] : other.counted_) {
        if (!may_have_forgotten(id)) {
            raise_share(remember(id), game, is_same_profile ? totals_ : in_their_shares);
        }
    }
    std::map<std::string, Totals> shares = other.imported_;
    shares[other.origin_] = other.own_share();
    Totals own = own_share();
    for (const auto& [origin, share] : shares) {
        raise_share(origin == origin_ ? own : imported_[origin], share, totals_);
    }
}

} // namespace flakfall::storage
