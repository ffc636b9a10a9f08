#pragma once

#include "config/game_file.hpp"
#include "core/answer.hpp"
#include "core/engine.hpp"
#include "engines/tiered/network.hpp"

namespace solver::store {

struct SaveRequest {
  std::string path;
  Question question;
  std::vector<const Engine*> engines;  // for games without ranking; empty to choose
  tiered::Network* network = nullptr;
  double checkpoint_seconds = 0;  // between copies of the marks in unfinished tiers
  // Told how many of how many arrays an earlier run had finished, if any.
  std::function<void(std::size_t, std::size_t)> on_resume;
};

struct SaveReport {
  std::string description;
  Word cells = 0;
  Word bytes = 0;  // known to rank 0 only
  Word arrays = 0;
  Word resumed_arrays = 0;
  Word peak_tier_bytes = 0;  // of the rank that held most
  Word bytes_sent = 0;       // between ranks, in all
  Word messages = 0;
};

// Solves all that the file's positions can reach, and saves it. Every rank must call it.
SaveReport save_table(const GameFile& file, const SaveRequest& request, Budget& budget);

}  // namespace solver::store
