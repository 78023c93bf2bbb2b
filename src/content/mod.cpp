#include "content/mod.hpp"

#include "content/files/text_file.hpp"
#include "content/read/reader.hpp"
#include "content/tree/parse.hpp"
#include "core/utf8.hpp"

#include <fmt/format.h>

namespace flakfall {
namespace {

constexpr int data_format = 1;

std::string without_mod_ending(std::string_view name) {
    for (const std::string_view ending : {".zip", ".toml"}) {
        if (lower_case(name).ends_with(ending)) {
            name.remove_suffix(ending.size());
        }
    }
    return std::string{name};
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

const Mod* find_required(const Mod& mod, Name need, const Mods& mods) {
    const auto found = std::ranges::find_if(
        mods, [&](const Mod* other) { return other->answers_to(mod.words.spell(need)); });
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
        look<&Manifest::title>("title", any_text(), "What the Mods screen calls it."),
        look<&Manifest::author>("author", any_text(), "Who made it."),
        look<&Manifest::version>("version", any_text(), "Which edition of it this is."),
        look<&Manifest::description>("description", any_text(), "What it changes."),
        look<&Manifest::needs>(
            "requires", any_text(),
            "The mods that it builds on, by the names of their folders or files. They load first."),
    };
    return fields;
}

std::string Mod::name() const {
    const std::filesystem::path whole = std::filesystem::absolute(path).lexically_normal();
    return without_mod_ending(
        to_utf8((whole.has_filename() ? whole : whole.parent_path()).filename()));
}

std::string Mod::title() const {
    return manifest.title ? std::string{words.spell(manifest.title)} : name();
}

bool Mod::answers_to(std::string_view wanted) const {
    const std::string plain = lower_case(without_mod_ending(wanted));
    return !plain.empty() && (plain == lower_case(name()) || plain == lower_case(files.wrapper));
}

const MediaFile* Mod::preview() const {
    const auto found = std::ranges::find_if(files.paperwork, [](const MediaFile& file) {
        return lower_case(to_utf8(file.path.stem())) == "preview" &&
               std::ranges::count(extensions_of(MediaKind::image),
                                  lower_case(to_utf8(file.path.extension()))) > 0;
    });
    return found != files.paperwork.end() ? &*found : nullptr;
}

Mod read_mod(const std::filesystem::path& path, FileClock clock) {
    Mod mod{path};
    mod.files = scan_layer(path, 1, clock, mod.problems);
    read_data_files(mod);
    return mod;
}

void read_data_files(Mod& mod) {
    for (const MediaFile& file : mod.files.data) {
        const std::shared_ptr<Source> source = read_text_file(file, mod.problems);
        auto parsed =
            source ? parse_toml(mod.sources.emplace_back(source), mod.problems) : std::nullopt;
        if (parsed && has_known_format(*parsed, mod.problems)) {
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
