#include "content/read/looks.hpp"

#include "content/name_key.hpp"
#include "core/utf8.hpp"
#include "draw/piece.hpp"

namespace flakfall {
namespace {

Effect read_effect(Reader& reader, Name name, const Node& definition) {
    Effect effect = reader.read<Effect>(definition, {name}, {"extends", "particles"});
    reader.for_each_table(definition.find("particles"), [&](std::string_view, const Node& table) {
        effect.particles.push_back(reader.read<Emitter>(table));
    });
    return effect;
}

int latest_layer(const Node& node) {
    int layer = node.key_place.source->layer;
    for (const auto& entry : node.children) {
        layer = std::max(layer, latest_layer(entry.second));
    }
    return layer;
}

PictureLook read_picture(Reader& reader, Name name, const Node& definition) {
    PictureLook picture =
        reader.read<PictureLook>(definition, {name}, {"extends", "trims", "under"});
    reader.for_each_table(definition.find("trims"), [&](std::string_view, const Node& table) {
        picture.trims.push_back(reader.read<Trim>(table));
    });
    reader.for_each_table(definition.find("under"), [&](std::string_view sky, const Node& table) {
        picture.under.push_back(reader.read<GroundUnder>(table, {reader.names.add(name_key(sky))}));
    });
    return picture;
}

/// The name of the media file that a `picture` or `piece` table is named after.
Name file_of(Reader& reader, Name table) {
    return reader.names.add(name_key(reader.names.spell(table)));
}

/// Whether a `picture` or `piece` table still applies: not if a later layer has replaced its file.
bool still_suits(Reader& reader, MediaKind kind, Name name, const Node& definition) {
    const std::string file{reader.names.spell(name)};
    return reader.media.use(kind, file, definition.key_place) &&
           reader.media.layer_of(kind, file) <= latest_layer(definition);
}

/// Reads a `[palette.NAME]` table. Colours that it omits are taken from `usual`.
ColorScheme read_palette(Reader& reader, Name name, const Node& definition, const Palette& usual) {
    ColorScheme scheme{name, usual};
    scheme = reader.read(definition, scheme, {"extends", "colors", "inks"});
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
std::vector<MediaFile> font_files(const Reader& reader, const Names& names) {
    std::vector<MediaFile> files;
    for (const Name name : names) {
        const std::string file{reader.names.spell(name)};
        const MediaFile* in_assets = reader.media.find(MediaKind::font, file);
        files.push_back(in_assets != nullptr ? *in_assets : MediaFile{to_path(file)});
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
    reader.for_each_definition("fire", [&](Name name, const Node& definition) {
        result.fires.push_back(reader.read<FireLook>(definition, {name}, {"extends"}));
    });
    reader.for_each_definition("picture", [&](Name table, const Node& definition) {
        const Name name = file_of(reader, table);
        PictureLook picture = read_picture(reader, name, definition);
        if (still_suits(reader, MediaKind::image, name, definition)) {
            result.pictures.push_back(std::move(picture));
        }
    });
    reader.for_each_definition("palette", [&](Name name, const Node& definition) {
        result.palettes.push_back(read_palette(reader, name, definition, result.colors));
    });
    return result;
}

Media gather_media(Reader& reader, const FontNames& fonts) {
    std::map<Name, std::vector<Name>> layers;
    reader.for_each_definition("piece", [&](Name table, const Node& definition) {
        const Name name = file_of(reader, table);
        const auto piece = reader.read<Piece>(definition, {}, {"extends"});
        if (still_suits(reader, MediaKind::music, name, definition)) {
            layers[name].assign(piece.layers.begin(), piece.layers.end());
            Words spelt;
            for (const Name layer : piece.layers) {
                spelt.emplace_back(reader.names.spell(layer));
            }
            reader.media.check_layers(spelt, definition.key_place);
        }
    });
    reader.media.check_sounds_together();
    return {reader.media.files(MediaKind::image), reader.media.sounds_to_hold(),
            reader.media.files(MediaKind::music), font_files(reader, fonts.regular),
            font_files(reader, fonts.bold),       std::move(layers)};
}

} // namespace flakfall
