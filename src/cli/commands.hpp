#pragma once

#include "cli/options.hpp"

// Each function runs one subcommand, and returns its exit status.

namespace flakfall::cli {

int run_play(const Options& options);
int run_sim(const Options& options);
int run_check(const Options& options);
int run_config(const Options& options);
int run_language(const Options& options);
int run_new_mod(const Options& options);
int run_pack(const Options& options);
int run_replay(const Options& options);
int run_share(const Options& options);
int run_export(const Options& options);
int run_import(const Options& options);

} // namespace flakfall::cli
