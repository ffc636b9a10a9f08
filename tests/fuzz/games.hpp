#pragma once

#include "config/game_file.hpp"
#include "core/budget.hpp"

// What the targets that reach a plugin share.
namespace fuzz {

// Call first: libFuzzer sees coverage only in what is loaded before it starts.
void load_plugins();

// The text of each file in games/.
std::vector<std::string> bundled_texts();
// It can name no file and no library.
solver::GameFile game_from(std::string_view yaml);

// With time to spare, so that no seed is refused on a busy machine.
solver::Limits small_limits();

// Sets the game up and makes a few moves. Each position must read back as it is written.
void play_briefly(const solver::GameFile& file, const solver::Data& start);

// A file with these bytes, which lies only in memory and lasts until the next call.
std::string file_holding(std::string_view bytes);

}  // namespace fuzz
