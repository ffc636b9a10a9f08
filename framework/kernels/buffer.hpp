#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>
#include <string_view>

#include "core/budget.hpp"

namespace solver::kernels {

// Zeroed memory that starts on a cache line, in huge pages if it is large. Release with free().
void* allocate_zeroed(std::size_t bytes);

// A zeroed array of plain cells that counts against a budget.
template <class Cell>
class Buffer {
 public:
  Buffer(Budget& budget, std::string_view what, std::size_t size)
      : memory_(budget, what, static_cast<double>(size) * sizeof(Cell)),
        cells_(static_cast<Cell*>(allocate_zeroed(size * sizeof(Cell)))),
        size_(size) {}

  Cell* data() const { return cells_.get(); }
  Cell* begin() const { return data(); }
  Cell* end() const { return data() + size_; }
  std::size_t size() const { return size_; }
  Cell& operator[](std::size_t index) const { return data()[index]; }

 private:
  struct Free {
    void operator()(Cell* cells) const { std::free(cells); }
  };
  Reservation memory_;
  std::unique_ptr<Cell, Free> cells_;
  std::size_t size_;
};

constexpr std::size_t round_up(std::size_t size, std::size_t unit) {
  return (size + unit - 1) / unit * unit;
}

}  // namespace solver::kernels
