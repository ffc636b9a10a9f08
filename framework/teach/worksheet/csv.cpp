#include "teach/worksheet/csv.hpp"

#include <algorithm>

#include "config/text.hpp"

namespace solver::teach {
namespace {

class CsvScanner {
 public:
  CsvScanner(std::string_view text, char separator, Mark source)
      : rest_(text), ends_{separator, '\n'}, mark_(std::move(source)) {
    mark_.line = mark_.column = 1;
  }

  bool is_done() const { return rest_.empty(); }

  CsvRow next_row() {
    constexpr std::size_t most_cells = 20'000;
    CsvRow row{mark_.line};
    do {
      if (row.cells.size() == most_cells) throw InputError("a row has too many cells", mark_);
      row.cells.push_back(next_cell());
    } while (skip(ends_[0]));
    skip('\n');
    ++mark_.line;
    return row;
  }

 private:
  bool skip(char sign) {
    if (!rest_.starts_with(sign)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  std::string_view take(std::size_t count) {
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string next_cell() {
    take(rest_.find_first_not_of(' '));
    const bool is_quoted = skip('"');
    std::string cell = is_quoted ? rest_of_quote() : "";
    const std::string_view tail = take(rest_.find_first_of(ends_));
    // A quote that was left open ends at the start of some later cell, swallowing the rows between.
    const auto lines = static_cast<int>(std::ranges::count(cell, '\n'));
    if (lines > 0 && !trimmed(tail).empty()) refuse_open_quote();
    mark_.line += lines;
    return std::string(trimmed(cell.append(tail)));
  }

  std::string rest_of_quote() {
    for (std::string cell;; cell += '"') {
      cell += take(rest_.find('"'));
      if (!skip('"')) refuse_open_quote();
      if (!skip('"')) return cell;
    }
  }

  [[noreturn]] void refuse_open_quote() const {
    throw InputError("a quote opens on this line and is not closed", mark_);
  }

  std::string_view rest_;
  std::string ends_;
  Mark mark_;
};

}  // namespace

void for_each_csv_row(std::string_view text, char separator, const Mark& source,
                      const std::function<void(const CsvRow&)>& visit) {
  for (CsvScanner scanner(text, separator, source); !scanner.is_done();) visit(scanner.next_row());
}

}  // namespace solver::teach
