#pragma once

#include "kernels/cost_table.hpp"

// The kinds of CostTable. Callers outside the kernels use cost_table.hpp.
namespace solver::kernels {

inline constexpr std::string_view cost_table_name = "the table of lengths";
inline constexpr std::string_view cost_table_task = "lengths";

// Thrown when a cost does not fit its cell, so that the table is made again with wider ones.
struct CellOverflow {};

Effort line_effort(std::uint64_t heap, const Census& census, unsigned threads);
std::unique_ptr<CostTable> make_line_costs(const CostProblem& problem, Takes takes, Budget& budget);

Effort classes_effort(const Heaps& heaps, const Census& census, unsigned threads);
std::unique_ptr<CostTable> make_class_lengths(const Heaps& heaps, Takes takes, Budget& budget);

Effort tiles_effort(const Heaps& heaps, const Census& census, unsigned threads);
std::unique_ptr<CostTable> make_tile_lengths(const Heaps& heaps, Takes takes, Budget& budget);

Effort dense_effort(const Heaps& heaps, const Census& census, unsigned threads);
std::unique_ptr<CostTable> make_dense_costs(const CostProblem& problem, Takes takes,
                                            Budget& budget);

}  // namespace solver::kernels
