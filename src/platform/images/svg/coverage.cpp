#include "platform/images/svg/coverage.hpp"

#include <numeric>

namespace flakfall::platform {
namespace {

/// Each row of pixels is sampled along this many lines. Along a line, coverage is exact.
constexpr int lines_a_row = 5;
constexpr int coverage_of_a_line = 255 / lines_a_row;
constexpr float tolerated_pixels = 0.1F;

struct Edge {
    int first_line = 0;
    int end_line = 0; ///< The first sampling line below the edge.
    double x = 0;     ///< Where the edge crosses the current sampling line.
    double step = 0;  ///< The change in `x` from one line to the next.
    int winding = 0;
};

/// The edges that cross a sampling line, from the top.
std::vector<Edge> edges_of(const Outline& outline, const Affine& to_pixels, int height) {
    std::vector<Edge> edges;
    Vec2 pen;
    const auto line_to = [&](Vec2 end) {
        const bool descends = pen.y < end.y;
        const Vec2 top = descends ? pen : end;
        const Vec2 bottom = descends ? end : pen;
        pen = end;
        const auto line_at = [](double y) { return y * lines_a_row - 0.5; };
        const double first = std::max(std::ceil(line_at(top.y)), 0.0);
        const double last = std::min(std::ceil(line_at(bottom.y)), 1.0 * height * lines_a_row);
        const double step = (double{bottom.x} - top.x) / (line_at(bottom.y) - line_at(top.y));
        if (first < last && std::isfinite(step) && std::isfinite(top.y)) {
            edges.push_back({static_cast<int>(first), static_cast<int>(last),
                             top.x + step * (first - line_at(top.y)), step, descends ? 1 : -1});
        }
    };
    for (const Outline::Subpath& subpath : outline.subpaths()) {
        pen = to_pixels(subpath.start);
        for (const auto& [first, second, end, is_line] : subpath.segments) {
            if (!is_line) {
                const Vec2 from = pen;
                const Outline::Segment curve{to_pixels(first), to_pixels(second), to_pixels(end)};
                const int pieces = curve.pieces(from, tolerated_pixels);
                for (int piece = 1; piece < pieces; ++piece) {
                    line_to(curve.point_at(from,
                                           static_cast<float>(piece) / static_cast<float>(pieces)));
                }
            }
            line_to(to_pixels(end));
        }
        line_to(to_pixels(subpath.start));
    }
    std::ranges::sort(edges, {}, &Edge::first_line);
    return edges;
}

} // namespace

void scan_outline(const Outline& outline, const Affine& to_pixels, bool is_even_odd, int width,
                  int height, const CoveredRow& take_row) {
    const std::vector<Edge> edges = edges_of(outline, to_pixels, height);
    std::vector<Edge> crossing;
    // How much more each pixel of the row is covered than the one before it.
    std::vector<int> changes(static_cast<std::size_t>(width) + 2);
    auto next = edges.begin();
    for (int y = 0; next != edges.end() || !crossing.empty(); ++y) {
        y = crossing.empty() ? next->first_line / lines_a_row : y;
        std::size_t left = changes.size();
        std::size_t right = 0;
        for (int line = y * lines_a_row; line < (y + 1) * lines_a_row; ++line) {
            for (; next != edges.end() && next->first_line == line; ++next) {
                crossing.push_back(*next);
            }
            if (!std::ranges::is_sorted(crossing, {}, &Edge::x)) {
                std::ranges::sort(crossing, {}, &Edge::x);
            }
            int winding = 0;
            const auto is_inside = [&] {
                return (is_even_odd ? winding % 2 : winding) != 0 ? 1 : 0;
            };
            for (Edge& edge : crossing) {
                const int was_inside = is_inside();
                winding += edge.winding;
                const auto place =
                    static_cast<int>(std::clamp(edge.x, 0.0, 1.0 * width) * 2 * coverage_of_a_line +
                                     1) /
                    2;
                const auto column = static_cast<std::size_t>(place / coverage_of_a_line);
                const int uncovered = place % coverage_of_a_line;
                changes[column] += (is_inside() - was_inside) * (coverage_of_a_line - uncovered);
                changes[column + 1] += (is_inside() - was_inside) * uncovered;
                left = std::min(left, column);
                right = std::max(right, column + 2);
                edge.x += edge.step;
            }
            std::erase_if(crossing, [&](const Edge& edge) { return edge.end_line == line + 1; });
        }
        const std::span<int> row = std::span{changes}.subspan(left, right - left);
        std::partial_sum(row.begin(), row.end(), row.begin());
        take_row(y, static_cast<int>(left),
                 row.first(std::min(row.size(), changes.size() - 2 - left)));
        std::ranges::fill(row, 0);
    }
}

} // namespace flakfall::platform
