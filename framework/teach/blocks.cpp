#include "teach/blocks.hpp"

#include <algorithm>
#include <sstream>

#include "core/wording.hpp"
#include "report/format.hpp"

namespace solver::teach {
namespace {

std::string wrapped(const std::string& paragraph) {
  constexpr std::size_t width = 80;
  std::string text;
  std::size_t line_start = 0;
  std::istringstream words(paragraph);
  for (std::string word; words >> word; text += word) {
    if (text.empty()) continue;
    const bool fits = text.size() - line_start + 1 + word.size() <= width;
    text += fits ? ' ' : '\n';
    if (!fits) line_start = text.size();
  }
  return text + '\n';
}

}  // namespace

void Blocks::text(std::string paragraph) {
  blocks_.items.push_back(Data::map({{"text", Data::string(std::move(paragraph))}}));
}

void Blocks::picture(std::string lines) {
  if (lines.empty()) return;
  blocks_.items.push_back(Data::map({{"picture", Data::string(std::move(lines))}}));
}

void Blocks::table(const Rows& rows) {
  Data grid = Data::list(std::vector(rows.size(), Data::list()));
  for (std::size_t column = 0; column < rows[0].size(); ++column) {
    const auto is_empty = [&](const auto& row) { return row[column].empty(); };
    if (std::all_of(rows.begin() + 1, rows.end(), is_empty)) continue;
    for (std::size_t row = 0; row < rows.size(); ++row)
      grid.items[row].items.push_back(Data::string(rows[row][column]));
  }
  blocks_.items.push_back(Data::map({{"table", grid}}));
}

void Blocks::append(const Data& blocks) {
  blocks_.items.insert(blocks_.items.end(), blocks.items.begin(), blocks.items.end());
}

bool Blocks::has_table() const {
  return std::ranges::any_of(blocks_.items, [](const Data& it) { return it["table"].is_list(); });
}

Rows rows_of(const Data& table) {
  Rows rows;
  for (const Data& row : table.items) {
    rows.emplace_back();
    for (const Data& cell : row.items) rows.back().push_back(cell.text);
  }
  return rows;
}

std::string blocks_text(const Data& blocks) {
  std::string text;
  for (const Data& block : blocks.items) {
    if (!text.empty()) text += '\n';
    if (const Data* paragraph = block.find("text")) text += wrapped(paragraph->text);
    if (const Data* picture = block.find("picture")) text += indented(picture->text, "    ");
    if (const Data* table = block.find("table")) text += aligned_table(rows_of(*table), "    ");
  }
  return printable(text);
}

}  // namespace solver::teach
