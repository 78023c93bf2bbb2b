#include "mods/mod_intake.hpp"

#include "content/files/zip_file.hpp"
#include "core/utf8.hpp"
#include "mods/mod_loader.hpp"
#include "mods/packing.hpp"
#include "platform/error.hpp"
#include "platform/files/files.hpp"
#include "platform/os/console.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>

namespace flakfall::mods {
namespace {

namespace fs = std::filesystem;

using Listing = std::vector<ListedMod>;

bool has_loaded(const Listing& listing, const std::string& identity) {
    return std::ranges::any_of(listing, [&](const ListedMod& mod) {
        return mod.identity == identity && mod.state == ModState::loaded;
    });
}

bool is_required_by(const Mod& required, const Mod& mod, const Mod* unless_met_by = nullptr) {
    return std::ranges::any_of(mod.manifest.needs, [&](Name need) {
        const std::string_view wanted = mod.words.spell(need);
        return required.answers_to(wanted) &&
               (unless_met_by == nullptr || !unless_met_by->answers_to(wanted));
    });
}

/// A dropped folder is kept as a zip.
std::string name_to_store(const Mod& mod) {
    return mod.files.folders.empty() ? mod.file_name() : mod.file_name() + ".zip";
}

/// Writes a refused mod's problem to standard error, as the Mods screen does not list such a mod.
void print_in_full(const Problem& problem) {
    platform::print_error(problem.in_one_line() + '\n');
}

class ModIntake {
public:
    explicit ModIntake(IntakeContext context)
        : context_(std::move(context)),
          copies_(context_.folder.read_all(context_.sources.queries)) {}

    void add(const fs::path& path) try {
        ModCopy copy = read_copy(path, context_.sources.queries);
        const std::string name = name_to_store(copy.mod);
        if (std::error_code error;
            fs::equivalent(path.parent_path(), context_.folder.path(), error)) {
            welcome_again(copy.file);
            return;
        }
        if (copy.mod.problems.errors() > 0) {
            const Problem first = copy.mod.problems.sorted().front();
            print_in_full(first);
            throw text::Error({"{mod} is not added: {problem}."_t,
                               {{"mod", copy.file}, {"problem", first.what}}});
        }
        if (is_litter(to_path(name)) || is_paperwork(to_path(name))) {
            throw text::Error(
                {"“{name}” cannot be a mod's name. Give it a plain one, such as my-mod."_t,
                 {{"name", name}}});
        }
        std::string bytes = copy.is_folder()
                                ? pack_mod(copy.mod)
                                : platform::read_file(path, most_unzipped_mebibytes).value_or("");
        for (ModCopy& old : copies_) {
            if (old.file == name && !old.mod.manifest.name && copy.mod.manifest.name) {
                old.identity = copy.identity; // The update is the first version to have a name.
            }
            if (!old.is_dropped && !old.is_folder() && old.identity == copy.identity &&
                platform::read_file(old.mod.path, most_unzipped_mebibytes) == bytes) {
                welcome_again(old.file);
                return;
            }
        }
        copy.is_dropped = true;
        // A unique key: no real file name has a slash.
        copy.file = fmt::format("{}/{}", name, copies_.size());
        bytes_[copy.file] = std::move(bytes);
        copies_.push_back(std::move(copy));
    } catch (const std::runtime_error& error) {
        arrivals_.push_back({"", text::message_of(error), true});
    }

    std::vector<ModArrival> finish() {
        match_zips_to_folders(copies_);
        ModChoices wanted = choices_for(copies_, context_.preferences.settings());
        for (const ModCopy& copy : copies_) {
            if (copy.is_dropped && own_copy_of(copy) == nullptr) {
                wanted.switch_mod(copy.file,
                                  !context_.is_during_run || is_needed_by_update(copy, wanted));
            } else if (!context_.is_during_run && welcomed_.contains(copy.file)) {
                wanted.switch_mod(copy.file, true);
            }
        }
        if (!bytes_.empty()) {
            const Listing listing = try_out(wanted);
            for (const ModCopy& copy : copies_) {
                if (copy.is_dropped) {
                    arrivals_.push_back(settle(copy, listing, wanted.is_on(copy.file)));
                }
            }
        }
        const ModCopies now = context_.folder.read_all(context_.sources.queries);
        context_.preferences.change([&](storage::Settings& settings) {
            ModChoices choices = choices_for(now, settings);
            choices.follow(wanted);
            choices.store(settings);
        });
        return std::move(arrivals_);
    }

private:
    void welcome_again(const std::string& file) {
        welcomed_.insert(file);
        arrivals_.push_back({file, {"{mod} is among your mods already."_t, {{"mod", file}}}});
    }

    /// An installed copy of the same mod as `dropped`, or null if the mod is new.
    const ModCopy* own_copy_of(const ModCopy& dropped) const {
        const auto found = std::ranges::find_if(copies_, [&](const ModCopy& copy) {
            return !copy.is_dropped && copy.identity == dropped.identity;
        });
        return found != copies_.end() ? &*found : nullptr;
    }

    bool is_update(const ModCopy& copy) const {
        return copy.is_dropped && own_copy_of(copy) != nullptr;
    }

    bool is_needed_by_update(const ModCopy& needed, const ModChoices& choices) const {
        return std::ranges::any_of(copies_, [&](const ModCopy& copy) {
            return is_update(copy) && choices.is_on(copy.file) &&
                   is_required_by(needed.mod, copy.mod);
        });
    }

    template <typename LeftOut>
    Listing load_without(const ModChoices& choices, LeftOut is_left_out) const {
        ModCopies some = copies_;
        std::erase_if(some, [&](const ModCopy& copy) { return std::invoke(is_left_out, copy); });
        return load_with_mods(context_.sources, some, choices, context_.check).listed;
    }

    /// Test-loads the dropped mods with the others, and refuses each update that breaks another
    /// mod.
    Listing try_out(const ModChoices& wanted) {
        // A copy from the command line would be loaded in place of the one that is to be tried.
        std::erase_if(context_.sources.mods, [&](const fs::path& given) {
            const std::string identity = read_mod(given, context_.sources.queries).identity();
            return std::ranges::any_of(copies_, [&](const ModCopy& copy) {
                return copy.is_dropped && copy.identity == identity;
            });
        });
        const ModChoices choices = choices_for_trial(wanted);
        const Listing before = load_without(choices, &ModCopy::is_dropped);
        const auto stopped_in = [&](const Listing& listing) {
            Listing stopped = listing;
            std::erase_if(stopped, [&](const ListedMod& mod) {
                return mod.state != ModState::skipped || !wanted.is_on(mod.name) ||
                       !has_loaded(before, mod.identity) || has_loaded(listing, mod.identity);
            });
            return stopped;
        };
        for (;;) {
            Listing listing =
                load_with_mods(context_.sources, copies_, choices, context_.check).listed;
            const Listing stopped = stopped_in(listing);
            const auto culprit = std::ranges::find_if(copies_, [&](const ModCopy& update) {
                const auto is_it = [&](const ModCopy& copy) {
                    return copy.is_dropped && copy.identity == update.identity;
                };
                return !stopped.empty() && is_update(update) &&
                       stopped_in(load_without(choices, is_it)).size() < stopped.size();
            });
            if (culprit == copies_.end()) {
                return listing;
            }
            print_in_full(stopped.front().problems.front());
            arrivals_.push_back(
                {"",
                 {"{mod} is not added, as it would stop {other}. You keep your copy. Add it with an update of {other}, or switch {other} off first."_t,
                  {{"mod", culprit->mod.file_name()}, {"other", stopped.front().title}}},
                 true});
            copies_.erase(culprit);
        }
    }

    /// The switches for the test load. An update is switched on even if its mod is off. All mods
    /// are switched on if that lets more of the updated ones load, as they may build on the others.
    ModChoices choices_for_trial(ModChoices choices) const {
        ModChoices all_on = choices;
        for (const ModCopy& copy : copies_) {
            all_on.switch_mod(copy.file, true);
            choices.switch_mod(copy.file, choices.is_on(copy.file) || is_update(copy));
        }
        const auto mods_to_lose = [&](const ModChoices& trial) {
            const Listing before = load_without(trial, &ModCopy::is_dropped);
            return std::ranges::count_if(copies_, [&](const ModCopy& copy) {
                return is_update(copy) && has_loaded(before, copy.identity);
            });
        };
        const auto is_off = [&](const ModCopy& copy) { return !choices.is_on(copy.file); };
        const bool may_help =
            std::ranges::any_of(copies_, is_off) &&
            std::ranges::any_of(copies_, [&](const ModCopy& copy) { return is_update(copy); });
        return may_help && mods_to_lose(all_on) > mods_to_lose(choices) ? all_on : choices;
    }

    /// The files that an update replaces. Folders are kept, as the player's own work. So is a file
    /// that another mod requires by a name which the update lacks.
    std::vector<std::string> outdated_by(const ModCopy& update, bool works) const {
        std::vector<std::string> files;
        for (const ModCopy& old : copies_) {
            const auto needs_it = [&](const ModCopy& other) {
                return is_required_by(old.mod, other.mod, &update.mod);
            };
            if (!old.is_dropped && !old.is_folder() && old.identity == update.identity &&
                (works || old.file == name_to_store(update.mod)) &&
                std::ranges::none_of(copies_, needs_it)) {
                files.push_back(old.file);
            }
        }
        return files;
    }

    ModArrival settle(const ModCopy& copy, const Listing& listing, bool is_on) const try {
        const ListedMod& tried = *std::ranges::find(listing, copy.file, &ListedMod::name);
        const std::string name = copy.mod.file_name();
        const bool works = tried.state != ModState::skipped;
        if (tried.state == ModState::outranked) {
            return {"", why_outranked(name, tried), true};
        }
        if (!works && !tried.used_copy.empty()) {
            print_in_full(tried.problems.front());
            return {"",
                    {"{mod} is not added: {problem}. You keep the copy that works."_t,
                     {{"mod", name}, {"problem", tried.problems.front().what}}},
                    true};
        }
        const std::string file = context_.folder.install(
            name_to_store(copy.mod), bytes_.at(copy.file), outdated_by(copy, works));
        if (!works) {
            return {file,
                    {"{mod} is added, but cannot be loaded. The Mods screen says why."_t,
                     {{"mod", file}}},
                    true};
        }
        if (is_update(copy)) {
            return {file,
                    {is_on ? "{mod} is brought up to date."_t
                           : "{mod} is brought up to date, and is still switched off."_t,
                     {{"mod", copy.mod.title()}}}};
        }
        return {
            file,
            {is_on
                 ? "{mod} is added."_t
                 : "{mod} is added, and is off so that this run still counts. Switch it on under Mods."_t,
             {{"mod", file}}}};
    } catch (const platform::PlatformError& error) {
        return {"", text::message_of(error), true};
    }

    static text::Message why_outranked(const std::string& name, const ListedMod& tried) {
        const text::Arguments arguments{
            {"mod", name}, {"version", tried.version}, {"copy", tried.used_copy}};
        switch (tried.precedence) {
        case Precedence::higher_version:
            return {"{mod} is not added: it is version {version}, and you have a higher one."_t,
                    arguments};
        case Precedence::unpacked_folder:
            return {"{mod} is not added: the folder {copy} among your mods is used in its place."_t,
                    arguments};
        default: return {"{mod} is not added: {copy} is a newer copy of it."_t, arguments};
        }
    }

    IntakeContext context_;
    ModCopies copies_;                         ///< The installed copies, then the dropped ones.
    std::map<std::string, std::string> bytes_; ///< Each dropped copy's contents, by its `file`.
    std::set<std::string> welcomed_;           ///< Installed files that were dropped again.
    std::vector<ModArrival> arrivals_;
};

} // namespace

std::vector<ModArrival> take_in_mods(const std::vector<fs::path>& dropped, IntakeContext context) {
    ModIntake intake{std::move(context)};
    for (const fs::path& path : dropped) {
        intake.add(path);
    }
    return intake.finish();
}

} // namespace flakfall::mods
