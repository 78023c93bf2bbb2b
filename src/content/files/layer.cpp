#include "content/files/layer.hpp"

#include "content/files/zip_file.hpp"
#include "content/name_key.hpp"
#include "content/suggest.hpp"
#include "core/utf8.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

namespace flakfall {
namespace {

namespace fs = std::filesystem;

struct MediaFormat {
    MediaKind kind;
    std::string_view word;
    std::string_view folder;
    Words extensions;
};

const std::vector<MediaFormat>& media_formats() {
    // A PNG dropped beside a stock SVG is meant to replace it, so SVG comes after it.
    static const std::vector<MediaFormat> formats{
        {MediaKind::image, "image", "sprites", {".png", ".webp", ".jpg", ".jpeg", ".svg", ".gif"}},
        {MediaKind::sound, "sound", "sounds", {".ogg", ".mp3", ".wav"}},
        {MediaKind::music, "music", "music", {".ogg", ".mp3", ".wav"}},
        {MediaKind::font, "font", "fonts", {".ttf", ".otf", ".ttc"}},
    };
    return formats;
}

const MediaFormat& format_of(MediaKind kind) {
    return *std::ranges::find(media_formats(), kind, &MediaFormat::kind);
}

constexpr int deepest_wrapping = 8;

bool contains(const Words& words, std::string_view word) {
    return std::ranges::find(words, word) != words.end();
}

std::string lower_name(const fs::path& path) {
    return lower_case(to_utf8(path));
}

/// The media format that a folder is named for, or else `around`, the format of its parent.
const MediaFormat* format_in(const fs::path& folder, const MediaFormat* around) {
    const auto named =
        std::ranges::find(media_formats(), lower_name(folder.filename()), &MediaFormat::folder);
    return named != media_formats().end() ? &*named : around;
}

class Scanner {
public:
    Scanner(fs::path root, int layer, const FileQueries& queries, Problems& problems)
        : root_(std::move(root)), number_(layer), queries_(queries), problems_(problems) {}

    Layer scan() {
        std::error_code error;
        if (fs::is_directory(root_, error)) {
            scan_folder(root_, nullptr);
        } else if (!fs::exists(root_, error)) {
            problems_.error(Location::whole_file(to_utf8(root_)), "there is no such file or folder",
                            "Check the path. A mod is a folder shaped like assets/, a zip of one, "
                            "or one .toml file.");
        } else if (is_zip(root_)) {
            scan_zip();
        } else if (lower_name(root_.extension()) == ".toml" || is_misnamed_data(root_)) {
            add_file(root_, nullptr);
        } else {
            problems_.error(Location::whole_file(to_utf8(root_)),
                            "this is not a folder, a zip or a .toml file",
                            "Unpack it if it is another kind of archive. Images go in a mod's "
                            "sprites/ folder.");
        }
        return std::move(layer_);
    }

private:
    static bool is_misnamed_data(const fs::path& path) {
        return lower_name(path.stem().extension()) == ".toml";
    }

    /// Strips from a zip's paths the outer folders that hold everything, unless they are media
    /// folders.
    void unwrap(std::vector<fs::path>& names) {
        const auto is_wrapped = [&](const fs::path& name) {
            return name.has_parent_path() && *name.begin() == *names.front().begin() &&
                   format_in(*name.begin(), nullptr) == nullptr;
        };
        for (int depth = 0;
             depth < deepest_wrapping && !names.empty() && std::ranges::all_of(names, is_wrapped);
             ++depth) {
            const fs::path wrapper = *names.front().begin();
            layer_.wrapper = to_utf8(wrapper);
            for (fs::path& name : names) {
                name = name.lexically_relative(wrapper);
            }
        }
    }

    void scan_zip() {
        const fs::file_time_type written = queries_.time_written(root_);
        std::optional<std::vector<ZippedFile>> files = read_zip(root_, problems_);
        if (!files) {
            return;
        }
        std::erase_if(*files, [](const ZippedFile& file) {
            return is_litter(to_path(file.name)) ||
                   lower_case('/' + file.name).find("/__macosx/") != std::string::npos;
        });
        std::ranges::sort(*files, {}, &ZippedFile::name);
        std::vector<fs::path> names;
        for (const ZippedFile& file : *files) {
            names.push_back(to_path(file.name).lexically_normal());
        }
        unwrap(names);
        for (std::size_t index = 0; index < names.size(); ++index) {
            const MediaFormat* format = nullptr;
            bool is_passed_over = false;
            for (const fs::path& folder : names[index].parent_path()) {
                format = format_in(folder, format);
                is_passed_over =
                    is_passed_over || is_litter(folder) || lower_name(folder) == "examples";
            }
            ZippedFile& file = (*files)[index];
            if (!is_passed_over) {
                sort_file({root_ / to_path(file.name), written, file.bytes.size(),
                           std::make_shared<std::string>(std::move(file.bytes))},
                          format, file.is_name_guessed);
            }
        }
        if (layer_.data.empty() && layer_.media.empty() && problems_.errors() == 0) {
            problems_.error(
                Location::whole_file(to_utf8(root_)), "there is no mod in this zip",
                "A mod has .toml files, or a folder named sprites/, sounds/, music/ or fonts/.");
        }
    }

    void scan_folder(const fs::path& folder, const MediaFormat* format) {
        std::error_code error;
        layer_.folders.push_back({folder, queries_.time_written(folder)});
        std::vector<fs::directory_entry> entries;
        for (fs::directory_iterator next{folder, error}; !error && next != fs::directory_iterator{};
             next.increment(error)) {
            entries.push_back(*next);
        }
        if (error) {
            problems_.error(Location::whole_file(to_utf8(folder)),
                            "the folder cannot be read: " + error.message(),
                            "Check that you may read it.");
        }
        std::ranges::sort(
            entries, {},
            [](const fs::directory_entry& entry) -> const auto& { return entry.path().native(); });
        for (const fs::directory_entry& entry : entries) {
            if (++seen_ > most_files_in_a_mod) {
                problems_.error(
                    Location::whole_file(to_utf8(root_)),
                    fmt::format("the folder holds more than {} files", most_files_in_a_mod),
                    "Give the mod's own folder, not one that contains it.");
                return;
            }
            if (!is_litter(entry.path())) {
                scan_entry(entry, format);
            }
        }
    }

    bool leads_into_root(const fs::path& link) const {
        const fs::path inner = queries_.real_path(link);
        const fs::path outer = queries_.real_path(root_);
        return !outer.empty() && std::ranges::mismatch(outer, inner).in1 == outer.end();
    }

    void scan_entry(const fs::directory_entry& entry, const MediaFormat* format) {
        std::error_code error;
        const fs::path& path = entry.path();
        const bool link = queries_.is_link(path);
        if (link && number_ > 0 && !leads_into_root(path)) {
            problems_.error(Location::whole_file(to_utf8(path)), "this link leads out of the mod",
                            "A mod reads only its own folder: put a copy of the file there.");
        } else if (!entry.is_directory(error)) {
            add_file(path, format);
        } else if (lower_name(path.filename()) != "examples" && !(link && leads_into_root(path))) {
            scan_folder(path, format_in(path, format));
        }
    }

    void add_file(const fs::path& path, const MediaFormat* format) {
        std::error_code error;
        const MediaFile file{path, queries_.time_written(path), fs::file_size(path, error)};
        if (error) {
            problems_.error(Location::whole_file(to_utf8(path)),
                            "this is not a file that can be read",
                            "Replace it with an ordinary file, or remove it.");
        } else {
            sort_file(file, format);
        }
    }

    void sort_file(const MediaFile& file, const MediaFormat* format, bool is_name_guessed = false) {
        const fs::path& path = file.path;
        const std::string extension = lower_name(path.extension());
        if (extension == ".toml") {
            layer_.data.push_back(file);
        } else if (format != nullptr && contains(format->extensions, extension)) {
            const fs::path name = format->kind == MediaKind::font ? path.filename() : path.stem();
            layer_.media.push_back(
                {format->kind, name_key(to_utf8(name)), file, 0, is_name_guessed});
        } else if (is_paperwork(path)) {
            layer_.paperwork.push_back(file);
        } else {
            layer_.strays.push_back(file);
            // A repository's own pages have pictures that are not meant for the game.
            if (!contains({"docs", "doc", "screenshots"},
                          lower_name(path.parent_path().filename())) ||
                is_misnamed_data(path)) {
                report_stray(path, extension, format);
            }
        }
    }

    void report_stray(const fs::path& path, std::string_view extension, const MediaFormat* format) {
        const Location place = Location::whole_file(to_utf8(path));
        if (is_misnamed_data(path)) {
            problems_.error(place, fmt::format("the file's name ends in {}, not .toml", extension),
                            fmt::format("Rename it to {}. Your editor or file manager may be "
                                        "hiding the last extension.",
                                        to_utf8(path.stem())));
            return;
        }
        std::string fix =
            format != nullptr ? fmt::format("Save it as one of {}, or remove it.",
                                            fmt::join(format->extensions, " "))
            : is_zip(path)
                ? "A zip within a mod is not opened: put it beside the mod, or remove it."
                : "If it is data, rename it to end in .toml. If not, move it out of the mod.";
        for (const MediaFormat& other : media_formats()) {
            if (contains(other.extensions, extension)) {
                fix = fmt::format("Move it into a folder named {}/.", other.folder);
            }
        }
        problems_.warning(place, "nothing uses this file", fix);
    }

    fs::path root_;
    int number_;
    FileQueries queries_;
    Problems& problems_;
    Layer layer_;
    std::size_t seen_ = 0;
};

} // namespace

Layer scan_layer(const fs::path& root, int layer, const FileQueries& queries, Problems& problems) {
    return Scanner{root, layer, queries, problems}.scan();
}

bool is_mod(const fs::path& path) {
    std::error_code error;
    return fs::is_directory(path, error) ||
           contains({".zip", ".toml"}, lower_name(path.extension()));
}

bool is_zip(const fs::path& path) {
    std::error_code error;
    return lower_name(path.extension()) == ".zip" && !fs::is_directory(path, error);
}

bool is_litter(const fs::path& path) {
    const std::string name = lower_name(path.filename());
    // 4913 is the file with which Vim tests a folder before it saves.
    return name.starts_with('.') || name.starts_with('#') || name.starts_with('~') ||
           name.ends_with('~') || name.ends_with("___") || name.ends_with(":zone.identifier") ||
           contains({"thumbs.db", "desktop.ini", "__macosx", "4913", "icon\r"}, name) ||
           contains({".swp", ".swo", ".swx", ".bak", ".tmp", ".orig", ".part", ".crdownload"},
                    lower_name(path.extension()));
}

bool is_paperwork(const fs::path& path) {
    return contains({"readme", "license", "licence", "copying", "credits", "changelog", "preview",
                     "screenshot"},
                    lower_name(path.stem())) ||
           lower_name(path.extension()) == ".md" || path.filename() == schema_file;
}

std::string_view folder_of(MediaKind kind) {
    return format_of(kind).folder;
}

std::string_view word_for(MediaKind kind) {
    return format_of(kind).word;
}

const Words& extensions_of(MediaKind kind) {
    return format_of(kind).extensions;
}

} // namespace flakfall
