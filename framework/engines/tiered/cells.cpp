#include "engines/tiered/cells.hpp"

namespace solver::tiered {

Cells::Cells(const Ranking& ranking, const Team& team, Budget& budget)
    : ranking_(ranking),
      directory_memory_(budget, "the list of blocks", 12 * static_cast<double>(ranking.blocks())),
      blocks_(ranking.blocks()),
      owners_(ranking.blocks()) {
  for (std::size_t block = 0; block < owners_.size(); ++block)
    owners_[block] = block % team.workers();
  for (unsigned thread = 0; thread < team.threads(); ++thread)
    holdings_.push_back({Reservation(budget, "a thread's share of the tiers")});
}

std::span<Code> Cells::block(std::size_t tier, std::size_t block) const {
  const Tier& it = ranking_.tiers()[tier];
  return {blocks_[it.first_block + block].get(), it.cells_in(block)};
}

std::vector<std::size_t> Cells::blocks_owned(const Worker& worker, std::size_t tier) const {
  const Tier& it = ranking_.tiers()[tier];
  const std::size_t turns = worker.count();
  std::vector<std::size_t> owned;
  for (std::size_t block = (worker.index() + turns - it.first_block % turns) % turns;
       block < it.blocks; block += turns)
    owned.push_back(block);
  return owned;
}

double Cells::bytes_owned(const Worker& worker, std::size_t tier) const {
  Word cells = 0;
  for (const std::size_t block : blocks_owned(worker, tier))
    cells += ranking_.tiers()[tier].cells_in(block);
  return static_cast<double>(cells * sizeof(Code));
}

void Cells::open(const Worker& worker, std::size_t tier) {
  Holding& holding = holdings_[worker.index() % holdings_.size()];
  holding.memory.grow(bytes_owned(worker, tier));
  holding.peak = std::max<Word>(holding.peak, holding.memory.bytes());
  const Tier& it = ranking_.tiers()[tier];
  for (const std::size_t block : blocks_owned(worker, tier))
    blocks_[it.first_block + block] = std::make_unique<Code[]>(it.cells_in(block));
}

void Cells::close(const Worker& worker, std::size_t tier) {
  for (const std::size_t block : blocks_owned(worker, tier))
    blocks_[ranking_.tiers()[tier].first_block + block].reset();
  holdings_[worker.index() % holdings_.size()].memory.grow(-bytes_owned(worker, tier));
}

Word Cells::peak_bytes() const {
  Word bytes = 0;
  for (const Holding& holding : holdings_) bytes += holding.peak;
  return bytes;
}

Code to_cell(std::uint64_t code) {
  if (code > std::numeric_limits<Code>::max())
    throw LimitError("a tier holds lengths up to 32766 and Grundy values up to 65534");
  return static_cast<Code>(code);
}

}  // namespace solver::tiered
