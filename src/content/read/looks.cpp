#include "content/read/looks.hpp"

#include "core/utf8.hpp"

namespace flakfall {
namespace {

Effect read_effect(Reader& reader, Name name, const Node& definition) {
    Effect effect = reader.read<Effect>(definition, {name}, {"extends", "particles"});
    reader.for_each_table(definition.find("particles"), [&](std::string_view, const Node& table) {
        effect.particles.push_back(reader.read<Emitter>(table));
    });
    return effect;
}

/// The colours that it does not give stay as they are.
ColorScheme read_palette(Reader& reader, Name name, const Node& definition, const Palette& usual) {
    ColorScheme scheme{name, usual};
    reader.read_fields({}, definition, nullptr, {"extends", "colors", "inks"});
    Fields optional = fields_of<Palette>();
    for (Field& field : optional) {
        field.accepts.required = false;
    }
    if (const Node* colors = definition.find("colors");
        colors != nullptr && reader.is_table(*colors)) {
        reader.read_fields(optional, *colors, &scheme.colors);
    }
    if (const Node* inks = definition.find("inks"); inks != nullptr && reader.is_table(*inks)) {
        scheme.inks = reader.read<Inks>(*inks);
    }
    return scheme;
}

template <typename Names>
std::vector<std::filesystem::path> font_files(const Reader& reader, const Names& names) {
    std::vector<std::filesystem::path> files;
    for (const Name name : names) {
        const std::string file{reader.names.spell(name)};
        const MediaFile* in_assets = reader.media.find(MediaKind::font, file);
        files.push_back(in_assets != nullptr ? in_assets->path : to_path(file));
    }
    return files;
}

} // namespace

Look read_look(Reader& reader) {
    Look result;
    Words sections;
    for_each_section(result, [&](std::string_view key, auto& record) {
        sections.push_back(key);
        record = reader.read_required(Words{"look", key}, record);
    });
    if (const Node* table = reader.root.find("look"); table != nullptr && reader.is_table(*table)) {
        reader.read_fields({}, *table, nullptr, sections);
    }
    reader.for_each_definition("effect", [&](Name name, const Node& definition) {
        result.effects.push_back(read_effect(reader, name, definition));
    });
    reader.for_each_definition("palette", [&](Name name, const Node& definition) {
        result.palettes.push_back(read_palette(reader, name, definition, result.colors));
    });
    return result;
}

Media gather_media(const Reader& reader, const FontNames& fonts) {
    return {reader.media.files(MediaKind::image), reader.media.files(MediaKind::sound),
            reader.media.files(MediaKind::music), font_files(reader, fonts.regular),
            font_files(reader, fonts.bold)};
}

} // namespace flakfall
