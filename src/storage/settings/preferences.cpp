#include "storage/settings/preferences.hpp"

#include "content/value_text.hpp"
#include "core/utf8.hpp"
#include "platform/os/console.hpp"
#include "storage/settings/bindings_migration.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <utility>

namespace flakfall::storage {
namespace {

using nlohmann::json;

constexpr int settings_format = 2;

void migrate_settings(json& document) {
    if (document.value("format", json{}) != settings_format && document.contains("bindings")) {
        migrate_bindings_of_format_1(document["bindings"]);
    }
}

json write_settings(const Settings& settings) {
    json document{{"palette", settings.palette},   {"name", settings.name},
                  {"battery", settings.battery},   {"difficulty", settings.difficulty},
                  {"mods_off", settings.mods_off}, {"mod_order", settings.mod_order},
                  {"language", settings.language}};
    for (const Field& field : fields_of<Settings>()) {
        const Scalar value = std::get<Scalar>(field.get(&settings));
        document[std::string{field.name}] = field.kind == ValueKind::flag
                                                ? json(std::get<bool>(value))
                                                : json(static_cast<int>(std::get<double>(value)));
    }
    for (const ActionType& action : action_types()) {
        document["bindings"][action.name] = settings.bindings.controls(action.name);
    }
    return document;
}

bool read_field(const Field& field, const json& value, Settings& settings) {
    const bool flag = field.kind == ValueKind::flag;
    if (flag ? !value.is_boolean()
             : !value.is_number() || value < field.accepts.least || value > field.accepts.most) {
        return false;
    }
    field.set(&settings,
              flag ? Scalar{value.get<bool>()} : Scalar{std::round(value.get<double>())});
    return true;
}

bool is_list_of_texts(const json& value) {
    return value.is_array() && std::all_of(value.begin(), value.end(),
                                           [](const json& item) { return item.is_string(); });
}

/// Reads the valid settings from a document, and returns a message for each invalid one.
std::vector<std::string> read_settings(json document, Settings& settings) {
    migrate_settings(document);
    std::vector<std::string> faults;
    const auto take = [&](const json& table, const std::string& key, std::string_view expected,
                          const auto& accept) {
        if (table.contains(key) && !accept(table.at(key))) {
            faults.push_back(fmt::format("{} is not {}", key, expected));
        }
    };
    for (const Field& field : fields_of<Settings>()) {
        take(document, std::string{field.name}, describe_expected(field),
             [&](const json& value) { return read_field(field, value, settings); });
    }
    for (const auto& text : {std::pair{"palette", &settings.palette},
                             {"language", &settings.language},
                             {"name", &settings.name},
                             {"battery", &settings.battery},
                             {"difficulty", &settings.difficulty}}) {
        take(document, text.first, "a short text", [&](const json& value) {
            const bool good =
                value.is_string() && count_letters(value.get<std::string>()) <= longest_text;
            *text.second = good ? value.get<std::string>() : *text.second;
            return good;
        });
    }
    const auto take_names = [&](const std::string& key, auto& names) {
        take(document, key, "a list of names", [&](const json& value) {
            if (is_list_of_texts(value)) {
                value.get_to(names);
            }
            return is_list_of_texts(value);
        });
    };
    take_names("mods_off", settings.mods_off);
    take_names("mod_order", settings.mod_order);
    take(document, "bindings", "a table", [&](const json& table) {
        for (const ActionType& action : action_types()) {
            take(table, action.name, "a list of keys and buttons", [&](const json& value) {
                const bool good = is_list_of_texts(value) &&
                                  std::ranges::all_of(value.get<std::vector<platform::Control>>(),
                                                      platform::is_control);
                settings.bindings.set(
                    action.name, good ? value.get<std::vector<platform::Control>>() : action.usual);
                return good;
            });
        }
        for (const ActionType& action : action_types()) {
            if (!table.contains(action.name)) {
                settings.bindings.give_way(action);
            }
        }
        return table.is_object();
    });
    return faults;
}

} // namespace

Preferences::Preferences(const std::optional<std::filesystem::path>& folder)
    : file_(folder, "settings.json", settings_format) {
    std::vector<std::string> faults;
    file_.read([&](const json& document) { faults = read_settings(document, settings_); });
    if (!faults.empty()) {
        platform::print_error(
            fmt::format("flakfall: in settings.json, {}\n", fmt::join(faults, "; ")));
        file_.update(
            [](const json&) {},
            [&](json& document) {
                file_.keep_original(
                    "{file} had wrong values, which are back at their defaults. The old file is kept as {copy}."_t);
                document.update(write_settings(settings_));
            });
    }
    file_.merge_conflicts([this](std::string_view text) { return merge(text); });
}

void Preferences::change(const std::function<void(Settings&)>& edit) {
    const json before = write_settings(settings_);
    edit(settings_);
    const json after = write_settings(settings_);
    if (after.at("language") != before.at("language")) {
        saved_language_.reset();
    }
    for (const auto& [key, value] : after.items()) {
        if (value != before.at(key)) {
            unsaved_[key] = value;
        }
    }
    save_unsaved();
}

void Preferences::save_unsaved() {
    const auto write = [&](json& document) {
        migrate_settings(document);
        for (const auto& [key, value] : write_settings({}).get<json::object_t>()) {
            document.emplace(key, value);
        }
        document.update(unsaved_);
    };
    if (!unsaved_.empty() && file_.update([](const json&) {}, write)) {
        unsaved_ = json::object();
    }
}

void Preferences::refresh() {
    if (unsaved_.empty()) {
        const Settings before = settings_;
        file_.read([&](const json& document) { read_settings(document, settings_); });
        settings_.fullscreen = before.fullscreen;
        settings_.language = saved_language_ ? before.language : settings_.language;
    }
    file_.merge_conflicts([this](std::string_view text) { return merge(text); });
}

std::string Preferences::text() const {
    Settings saved = settings_;
    saved.language = saved_language_.value_or(saved.language);
    return file_.text_of(write_settings(saved));
}

void Preferences::start_in_language(std::string code) {
    saved_language_ = std::exchange(settings_.language, std::move(code));
}

bool Preferences::merge(std::string_view text) {
    Settings other;
    file_.read_copy(text, [&](const json& document) { read_settings(document, other); });
    change([&](Settings& settings) { settings.fill_in_from(other); });
    return unsaved_.empty();
}

} // namespace flakfall::storage
