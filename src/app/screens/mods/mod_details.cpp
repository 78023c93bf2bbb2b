#include "app/screens/mods/mod_details.hpp"

#include "core/utf8.hpp"
#include "ui/table_row.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace flakfall::app {
namespace {

constexpr std::size_t disputes_on_a_card = 3;

/// A problem's location without the path of the mods folder, which the player knows.
std::string place_among_mods(const mods::ModsFolder& mods, const Place& place) {
    const std::string whole = place.describe();
    const std::string folder = to_utf8(mods.path());
    return whole.starts_with(folder) ? whole.substr(folder.size() + 1) : whole;
}

std::string describe_dispute(const mods::Dispute& dispute) {
    return dispute.is_won ? fmt::format("Overrules {}", dispute.other)
                          : fmt::format("Overruled by {}", dispute.other);
}

std::string byline_of(const mods::ListedMod& mod) {
    return mod.author.empty() && mod.version.empty() ? ""
           : mod.author.empty()                      ? fmt::format("Version {}", mod.version)
           : mod.version.empty()                     ? fmt::format("By {}", mod.author)
                                 : fmt::format("Version {}, by {}", mod.version, mod.author);
}

std::string describe_precedence(const mods::ListedMod& mod) {
    switch (mod.precedence) {
    case mods::Precedence::higher_version:
        return fmt::format("Not used: {} has a higher version", mod.used_copy);
    case mods::Precedence::unpacked_folder:
        return "Not used: its unpacked folder serves in its place";
    case mods::Precedence::newer_file:
        return fmt::format("Not used: {} is a newer copy", mod.used_copy);
    case mods::Precedence::command_line: break;
    }
    return fmt::format("Not used: --mod gives {} in its place", mod.used_copy);
}

} // namespace

std::string summary_of(const mods::ListedMod& mod) {
    if (mod.state == mods::ModState::skipped) {
        const std::string& what = mod.problems.front().what;
        return mod.used_copy.empty()
                   ? fmt::format("Skipped: {}", what)
                   : fmt::format("Skipped, so {} is used: {}", mod.used_copy, what);
    }
    if (mod.state == mods::ModState::outranked) {
        return describe_precedence(mod);
    }
    if (!mod.problems.empty()) {
        return fmt::format("Warning: {}", mod.problems.front().what);
    }
    const auto lost = std::ranges::count(mod.disputes, false, &mods::Dispute::is_won);
    return lost > 0 ? fmt::format("Overruled in {}", view::counted(lost, "place", "places"))
                    : byline_of(mod);
}

void draw_mod_card(DrawList& list, const ui::UiContext& ui, const mods::ModsFolder& folder,
                   const mods::ListedMod& mod, Rect box) {
    constexpr Vec2 picture_size{256, 144};
    const Palette& colors = ui.look().colors;
    const Color edge = mod.state == mods::ModState::skipped ? colors.danger : colors.accent;
    ui::add_frame(list, colors, box, edge.faded(0.6F));
    Rect room = box.grown(-18);
    if (mod.picture) {
        list.add(Picture{
            mod.picture, {room.centre().x, room.corner.y + picture_size.y / 2}, picture_size});
        room = {room.corner + Vec2{0, picture_size.y + 10},
                room.size - Vec2{0, picture_size.y + 10}};
    }
    ui::add_line(list, ui.measure, {mod.title, room.corner + Vec2{0, 14}, {24, true}, colors.text},
                 room.size.x);
    std::vector<ui::Passage> passages{{byline_of(mod), colors.muted},
                                      {mod.description, colors.text}};
    if (!mod.used_copy.empty()) {
        passages.push_back(
            {fmt::format("This is a copy of the same mod as {}, which is used in its place. "
                         "Two mods that are both to load need different names in [mod].",
                         mod.used_copy),
             colors.warning});
    }
    if (!mod.needs.empty()) {
        passages.push_back({fmt::format("Requires {}", fmt::join(mod.needs, ", ")), colors.muted});
    }
    if (!mod.problems.empty()) {
        const Problem& first = mod.problems.front();
        passages.push_back(
            {fmt::format("{}: {}.", place_among_mods(folder, first.place), first.what),
             first.severity == Severity::error ? colors.danger : colors.warning});
        passages.push_back({first.fix, colors.text});
    }
    const std::size_t shown = std::min(mod.disputes.size(), disputes_on_a_card);
    for (const mods::Dispute& dispute : std::span{mod.disputes}.first(shown)) {
        passages.push_back({fmt::format("{}: {}", describe_dispute(dispute), dispute.key),
                            dispute.is_won ? colors.accent : colors.warning});
    }
    if (const std::size_t more =
            mod.disputes.size() - shown + std::max<std::size_t>(mod.problems.size(), 1) - 1;
        more > 0) {
        passages.push_back({fmt::format("Details has {} more.", more), colors.muted});
    }
    if (mod.title != mod.name) {
        passages.push_back({mod.name, colors.muted});
    }
    ui::add_passages(list, ui.measure, passages,
                     {room.corner + Vec2{0, 36}, room.size - Vec2{0, 36}});
}

ModDetailsScreen::ModDetailsScreen(ui::UiContext& ui, Navigator& screens,
                                   const mods::ModsFolder& folder, const mods::ListedMod& mod)
    : MenuScreen(ui, screens, "DETAILS", {127, 1160, 42, 10}), subheading_(mod.title) {
    std::vector<ui::MenuItem> rows;
    const auto add_row = [&](std::string left, std::string right, float split, std::string help) {
        rows.push_back({.label = "",
                        .choose = [] {},
                        .help = std::move(help),
                        .paint = ui::table_row(ui_, {{std::move(left), 0.02F, split - 0.04F},
                                                     {std::move(right), split, 0.98F - split}})});
    };
    for (const Problem& problem : mod.problems) {
        add_row(place_among_mods(folder, problem.place), problem.what, 0.36F, problem.fix);
    }
    for (const mods::Dispute& dispute : mod.disputes) {
        add_row(dispute.key, describe_dispute(dispute), 0.6F,
                "The later mod wins, and a mod always comes after those that it requires.");
    }
    if (rows.empty()) {
        subheading_ =
            mod.state == mods::ModState::loaded
                ? fmt::format("{} has no problems, and agrees with the other mods.", mod.title)
                : fmt::format("{} is not in use.", mod.title);
    }
    menu_.replace(std::move(rows), {back_item()});
}

void ModDetailsScreen::draw_body(DrawList& list) {
    ui::draw_subheading(list, ui_, subheading_, colors().muted);
}

} // namespace flakfall::app
