#include "ecs/matching.hpp"

#include <array>
#include <numeric>
#include <span>

namespace flakfall {
namespace {

template <typename Item>
std::vector<Item>& stack_of() {
    thread_local std::vector<Item> stack = [] {
        std::vector<Item> roomy;
        roomy.reserve(usual_room);
        return roomy;
    }();
    return stack;
}

std::uint32_t size_of(const SparseIndex* map) {
    return map != nullptr ? map->packed_size() : 0;
}

const SparseIndex& shortest_of(MapList maps) {
    return **std::ranges::min_element(maps, {}, &SparseIndex::packed_size);
}

bool matches(Entity entity, MapList required, MapList excluded) {
    const auto has_it = [&](const SparseIndex* map) {
        return map != nullptr && map->is_on(entity.index);
    };
    return entity != Entity{} && std::ranges::all_of(required, has_it) &&
           std::ranges::none_of(excluded, has_it);
}

/// Sorts the end of `stack`, from `first` on, by serial. Many are sorted a byte at a time, which
/// takes a time in proportion to their number.
void sort_by_serial(std::vector<OldestFirst::Ranked>& stack, std::size_t first) {
    using Ranked = OldestFirst::Ranked;
    constexpr std::size_t few = 48;
    const std::size_t count = stack.size() - first;
    if (count <= few) {
        std::ranges::sort(std::span{stack}.subspan(first), {}, &Ranked::serial);
        return;
    }
    const auto [oldest, newest] =
        std::ranges::minmax(std::span{stack}.subspan(first), {}, &Ranked::serial);
    stack.resize(first + 2 * count);
    std::span<Ranked> from = std::span{stack}.subspan(first, count);
    std::span<Ranked> to = std::span{stack}.last(count);
    for (Serial rest = newest.serial - oldest.serial, shift = 0; rest > 0; rest >>= 8, shift += 8) {
        const auto byte_of = [shift, least = oldest.serial](const Ranked& one) {
            return static_cast<std::size_t>((one.serial - least) >> shift & 0xff);
        };
        std::array<std::uint32_t, 256> starts{};
        for (const Ranked& one : from) {
            ++starts[byte_of(one)];
        }
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), std::uint32_t{0});
        for (const Ranked& one : from) {
            to[starts[byte_of(one)]++] = one;
        }
        std::swap(from, to);
    }
    if (from.data() > to.data()) {
        std::ranges::copy(from, to.begin());
    }
    stack.resize(first + count);
}

} // namespace

int count_matches(MapList required, MapList excluded) {
    if (std::ranges::find(required, nullptr) != required.end()) {
        return 0;
    }
    const SparseIndex& owners = shortest_of(required);
    if (required.size() == 1 && excluded.size() == 0 && owners.is_solid()) {
        return static_cast<int>(owners.packed_size());
    }
    int found = 0;
    for (std::uint32_t position = 0; position < owners.packed_size(); ++position) {
        found += matches(owners.owner(position), required, excluded) ? 1 : 0;
    }
    return found;
}

Sweep::Sweep(MapList required, MapList excluded, bool reversed) : owners_(&shortest_of(required)) {
    const bool in_step = !reversed && std::ranges::all_of(required, [&](const SparseIndex* map) {
        return map->is_solid() && map->ordering == owners_->ordering;
    });
    lined_up_ = !in_step ? 0 : required.size() == 1 ? owners_->packed_size() : owners_->lined_up;
    if (lined_up_ > 0) {
        list_gaps(excluded);
    }
}

void Sweep::list_gaps(MapList excluded) {
    constexpr std::uint32_t least_between_gaps = 16;
    for (const SparseIndex* map : excluded) {
        if (size_of(map) > lined_up_ / least_between_gaps) {
            lined_up_ = 0; // The runs would be too short to beat plain lookups.
            return;
        }
    }
    for (const SparseIndex* map : excluded) {
        for (std::uint32_t position = 0; position < size_of(map); ++position) {
            const Entity entity = map->owner(position);
            if (entity != Entity{} && map->is_on(entity.index) &&
                owners_->entry(entity.index) < lined_up_) {
                stack_of<std::uint32_t>().push_back(owners_->entry(entity.index));
                ++gaps_;
            }
        }
    }
    if (gaps_ > 1) {
        std::ranges::sort(std::span{stack_of<std::uint32_t>()}.last(gaps_), std::greater{});
    }
}

std::uint32_t Sweep::skip_gaps(std::uint32_t& position) {
    std::vector<std::uint32_t>& gaps = stack_of<std::uint32_t>();
    for (; gaps_ > 0 && gaps.back() <= position; --gaps_) {
        position = std::max(position, gaps.back() + 1);
        gaps.pop_back();
    }
    return gaps_ > 0 ? gaps.back() : lined_up_;
}

void Sweep::drop_gaps() const {
    std::vector<std::uint32_t>& gaps = stack_of<std::uint32_t>();
    gaps.resize(gaps.size() - gaps_);
}

OldestFirst::OldestFirst(MapList required, MapList excluded, const std::vector<Serial>& serials)
    : stack_(stack_of<Ranked>()), first_(stack_.size()) {
    const SparseIndex& owners = shortest_of(required);
    stack_.resize(first_ + owners.packed_size());
    for (std::uint32_t position = 0; position < owners.packed_size(); ++position) {
        const Entity entity = owners.owner(position);
        stack_[first_ + size_] = {serials[entity.index], entity};
        size_ += matches(entity, required, excluded) ? 1U : 0U;
    }
    stack_.resize(first_ + size_);
    sort_by_serial(stack_, first_);
}

} // namespace flakfall
