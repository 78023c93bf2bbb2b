#include "app/screens/mods/mod_details.hpp"

#include "core/utf8.hpp"
#include "ui/widgets/exhibit.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <vector>

namespace flakfall::app {
namespace {

constexpr std::size_t disputes_on_a_card = 3;

/// A problem's location without the path of the mods folder, which the player knows.
std::string place_among_mods(const mods::ModsFolder& mods, const Location& place) {
    const std::string whole = place.describe();
    const std::string folder = to_utf8(mods.path());
    return whole.starts_with(folder) ? whole.substr(folder.size() + 1) : whole;
}

std::string byline_of(const mods::ListedMod& mod, const text::Translator& say) {
    if (mod.author.empty() && mod.version.empty()) {
        return "";
    }
    return say(mod.author.empty()    ? "Version {version}"_t
               : mod.version.empty() ? "By {author}"_t
                                     : "Version {version}, by {author}"_t,
               {{"version", mod.version}, {"author", mod.author}});
}

text::Phrase reason_for(mods::Precedence precedence) {
    switch (precedence) {
    case mods::Precedence::higher_version: return "Not used: {copy} has a higher version"_t;
    case mods::Precedence::unpacked_folder:
        return "Not used: its unpacked folder serves in its place"_t;
    case mods::Precedence::newer_file: return "Not used: {copy} is a newer copy"_t;
    case mods::Precedence::command_line: break;
    }
    return "Not used: --mod gives {copy} in its place"_t;
}

std::vector<ui::Passage> passages_on(const mods::ListedMod& mod, const mods::ModsFolder& folder,
                                     const Palette& colors, const text::Translator& say) {
    std::vector<ui::Passage> passages{{byline_of(mod, say), colors.muted},
                                      {mod.description, colors.text}};
    if (!mod.used_copy.empty()) {
        passages.push_back(
            {say("This is a copy of the same mod as {copy}, which is used in its place. Two mods "
                 "that are both to load need different names in [mod]."_t,
                 {{"copy", mod.used_copy}}),
             colors.warning});
    }
    if (!mod.needs.empty()) {
        passages.push_back(
            {say("Requires {mods}"_t, {{"mods", say.list({mod.needs.begin(), mod.needs.end()})}}),
             colors.muted});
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
        passages.push_back(
            {say(dispute.is_won ? "Overrules {mod}: {key}"_t : "Overruled by {mod}: {key}"_t,
                 {{"mod", dispute.other}, {"key", dispute.key}}),
             dispute.is_won ? colors.accent : colors.warning});
    }
    if (const std::size_t more =
            mod.disputes.size() - shown + std::max<std::size_t>(mod.problems.size(), 1) - 1;
        more > 0) {
        passages.push_back({say("Details has {count} more."_t, {{"count", more}}), colors.muted});
    }
    passages.push_back({mod.title != mod.name ? mod.name : "", colors.muted});
    return passages;
}

} // namespace

std::string summary_of(const mods::ListedMod& mod, const text::Translator& say) {
    const text::Arguments facts{{"copy", mod.used_copy},
                                {"problem", mod.problems.empty() ? "" : mod.problems.front().what}};
    if (mod.state == mods::ModState::skipped) {
        return say(mod.used_copy.empty() ? "Skipped: {problem}"_t
                                         : "Skipped, so {copy} is used: {problem}"_t,
                   facts);
    }
    if (mod.state == mods::ModState::outranked) {
        return say(reason_for(mod.precedence), facts);
    }
    if (!mod.problems.empty()) {
        return say("Warning: {problem}"_t, facts);
    }
    const auto lost = std::ranges::count(mod.disputes, false, &mods::Dispute::is_won);
    return lost > 0 ? say("Overruled in {count} places"_t.or_one("Overruled in {count} place"),
                          {{"count", lost}})
                    : byline_of(mod, say);
}

ui::Widget mod_card(const ui::UiContext& ui, const mods::ModsFolder& folder,
                    const mods::ListedMod& mod) {
    const Palette& colors = ui.look().colors;
    const Color edge = mod.state == mods::ModState::skipped ? colors.danger : colors.accent;
    return ui::column(mod.picture
                          ? ui::portrait(ui::portrait_of(mod.picture, {256, 144})).height(144)
                          : ui::Widget{},
                      ui::line(mod.title, {24, true}, colors.text).cut_to(2),
                      ui::passages(passages_on(mod, folder, colors, ui.translator()))
                          .scrolls()
                          .named(mod.name)
                          .grow())
        .gap(10)
        .padding(18, 18)
        .fits_text()
        .painted(ui::frame(edge.faded(0.6F)));
}

ui::Widget ModDetailsScreen::describe(const text::Translator& say) {
    std::vector<ui::Widget> rows;
    const auto add_row = [&](std::string left, std::string right, float split, std::string help) {
        rows.push_back(
            ui::list_row(ui::row(ui::cell(colors(), std::move(left), 1100 * split),
                                 ui::cell(colors(), std::move(right), 1100 * (1 - split))),
                         {})
                .with_help(std::move(help)));
    };
    for (const Problem& problem : mod_.problems) {
        add_row(place_among_mods(folder_, problem.place), problem.what, 0.35F, problem.fix);
    }
    for (const mods::Dispute& dispute : mod_.disputes) {
        add_row(dispute.key,
                say(dispute.is_won ? "Overrules {mod}"_t : "Overruled by {mod}"_t,
                    {{"mod", dispute.other}}),
                0.6F,
                say("The later mod wins, and a mod always comes after those that it requires."_t));
    }
    const std::string subheading =
        !rows.empty() ? mod_.title
                      : say(mod_.state == mods::ModState::loaded
                                ? "{mod} has no problems, and agrees with the other mods."_t
                                : "{mod} is not in use."_t,
                            {{"mod", mod_.title}});
    return ui::page(ui_, {.heading = say("Details"_t),
                          .subheading = ui::subheading(subheading, colors().muted),
                          .body = ui::list(colors(), std::move(rows), interface_.help()),
                          .width = 1160,
                          .footer{back_button()}});
}

} // namespace flakfall::app
