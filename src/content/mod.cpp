#include "content/mod.hpp"

#include "content/files/text_file.hpp"
#include "content/mod_identity.hpp"
#include "content/name_key.hpp"
#include "content/read/reader.hpp"
#include "content/read/rules.hpp"
#include "content/tree/parse.hpp"
#include "core/utf8.hpp"

#include <fmt/format.h>

namespace flakfall {
namespace {

constexpr int data_format = 1;

/// Whether a file holds the settings of an editor or another tool, as a mod's repository may have.
/// A file of such a name that has any of the game's tables is data after all.
bool is_for_another_tool(const MediaFile& file, const Node& tree) {
    const Words tools{"taplo", "tombi", "cargo",  "pyproject", "netlify",
                      "book",  "cliff", "_typos", "typos",     "reuse",
                      "mise",  "ruff",  "pixi",   "lychee",    "hugo"};
    const auto is_the_games = [&](std::string_view key) {
        return key != "format" && tree.find(key) != nullptr;
    };
    return std::ranges::count(tools, lower_case(to_utf8(file.path.stem()))) > 0 &&
           !is_the_games("mod") && std::ranges::none_of(top_level_tables(), is_the_games);
}

void take_manifest(Mod& mod) {
    const auto entry = mod.tree.children.extract("mod");
    const std::map<std::string_view, Inheritance> no_inheritance;
    MediaLibrary no_media{{}, mod.problems};
    Reader reader{mod.tree, no_inheritance, no_media, mod.words, mod.problems};
    if (entry.empty() || !reader.is_table(entry.mapped())) {
        return;
    }
    const Node& table = entry.mapped();
    mod.manifest_place = table.key_place;
    Words slips;
    for (const auto& [key, node] : table.children) {
        if (node.is_table()) {
            slips.emplace_back(key);
            mod.problems.error(
                node.key_place, fmt::format("unknown table \"{}\"", excerpt(node.path)),
                fmt::format("Did you mean mode.{}? [mod] holds only a mod's title and the like.",
                            excerpt(key)));
        }
    }
    mod.manifest = reader.read<Manifest>(table, {}, slips);
    if (const Node* needs = table.find("requires")) {
        mod.needs_place = needs->place;
    }
}

/// Finds a required mod, preferring a match by identity to a match by file name. Null if there is
/// none.
const Mod* find_required(const Mod& mod, Name need, const Mods& mods) {
    const std::string_view wanted = mod.words.spell(need);
    auto found = std::ranges::find(mods, name_key(wanted), &Mod::identity);
    if (found == mods.end()) {
        found =
            std::ranges::find_if(mods, [&](const Mod* other) { return other->answers_to(wanted); });
    }
    return found != mods.end() ? *found : nullptr;
}

void add_after_requirements(const Mod* mod, const Mods& all, std::set<const Mod*>& begun,
                            Mods& ordered) {
    if (mod == nullptr || !begun.insert(mod).second) {
        return;
    }
    for (const Name need : mod->manifest.needs) {
        add_after_requirements(find_required(*mod, need, all), all, begun, ordered);
    }
    ordered.push_back(mod);
}

} // namespace

template <>
const Fields& fields_of<Manifest>() {
    static const Fields fields{
        look<&Manifest::name>("name", any_text(),
                              "The mod's identity, which stays the same in every version. Without "
                              "one, the mod is known by the name of its file or folder."),
        look<&Manifest::title>("title", any_text(), "The mod's title on the Mods screen."),
        look<&Manifest::author>("author", any_text(), "Who made the mod."),
        look<&Manifest::version>(
            "version", any_text(),
            "The mod's version. Of two copies of a mod, the one with the higher version loads."),
        look<&Manifest::description>("description", any_text(), "What the mod changes."),
        look<&Manifest::needs>(
            "requires", any_text(),
            "The mods that this mod builds on, each by its `name`. They load first."),
    };
    return fields;
}

std::string Mod::file_name() const {
    const std::filesystem::path whole = std::filesystem::absolute(path).lexically_normal();
    return to_utf8((whole.has_filename() ? whole : whole.parent_path()).filename());
}

std::string Mod::name() const {
    return manifest.name ? std::string{words.spell(manifest.name)}
                         : mod_name_from_file(file_name());
}

std::string Mod::identity() const {
    return name_key(name());
}

std::string Mod::title() const {
    return manifest.title ? std::string{words.spell(manifest.title)} : name();
}

bool Mod::answers_to(std::string_view wanted) const {
    const std::string plain = name_key(mod_name_from_file(wanted));
    const auto is_wanted = [&](std::string_view own) {
        return name_key(mod_name_from_file(own)) == plain;
    };
    return !plain.empty() &&
           (is_wanted(name()) || is_wanted(file_name()) || is_wanted(files.wrapper) ||
            std::ranges::any_of(other_names, is_wanted));
}

const MediaFile* Mod::preview() const {
    const auto found = std::ranges::find_if(files.paperwork, [](const MediaFile& file) {
        return lower_case(to_utf8(file.path.stem())) == "preview" &&
               std::ranges::count(extensions_of(MediaKind::image),
                                  lower_case(to_utf8(file.path.extension()))) > 0;
    });
    return found != files.paperwork.end() ? &*found : nullptr;
}

Mod read_mod(const std::filesystem::path& path, const FileQueries& queries) {
    Mod mod{path};
    mod.files = scan_layer(path, 1, queries, mod.problems);
    read_data_files(mod);
    return mod;
}

Mod mod_from_text(const std::filesystem::path& path, std::string text) {
    Mod mod{path};
    mod.files.data.push_back(
        {.path = path, .unzipped = std::make_shared<std::string>(std::move(text))});
    read_data_files(mod);
    return mod;
}

void read_data_files(Mod& mod) {
    for (const MediaFile& file : mod.files.data) {
        const std::shared_ptr<Source> source = read_text_file(file, mod.problems);
        auto parsed =
            source ? parse_toml(mod.sources.emplace_back(source), mod.problems) : std::nullopt;
        if (parsed && is_for_another_tool(file, *parsed)) {
            mod.sources.pop_back();
        } else if (parsed && has_known_format(*parsed, mod.problems)) {
            merge_beside(mod.tree, std::move(*parsed), mod.problems);
        } else {
            mod.problems.unreadable(source);
        }
    }
    take_manifest(mod);
}

bool has_known_format(Node& file, Problems& problems) {
    const auto entry = file.children.extract("format");
    if (entry.empty()) {
        return true;
    }
    const Node& format = entry.mapped();
    const bool known = format.kind == Node::Kind::number && format.number == data_format;
    if (!known) {
        problems.error(
            format.place, fmt::format("format is {}", format.describe()),
            fmt::format(
                "This version reads format = {}. A mod in a higher format needs a newer Flakfall.",
                data_format));
    }
    return known;
}

Mods with_requirements_first(const Mods& mods) {
    Mods ordered;
    std::set<const Mod*> begun;
    for (const Mod* mod : mods) {
        add_after_requirements(mod, mods, begun, ordered);
    }
    return ordered;
}

std::string_view unmet_requirement(const Mod& mod, const Mods& mods) {
    for (const Name need : mod.manifest.needs) {
        if (find_required(mod, need, mods) == nullptr) {
            return mod.words.spell(need);
        }
    }
    return {};
}

} // namespace flakfall
