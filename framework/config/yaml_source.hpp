#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "core/errors.hpp"

namespace solver {

// The text that yaml-cpp reads. The library passes over many slips in silence and names others
// obscurely, so they are looked for here, in the text itself. Offsets count bytes from 0.
class YamlSource {
 public:
  YamlSource(std::string_view bytes, const std::string& name);

  const std::string& text() const { return text_; }
  // Its column counts characters.
  Mark mark(std::size_t offset) const;
  [[noreturn]] void fail(const std::string& cause, std::size_t offset) const;

  // The scalar's value, once the way it was written has been checked.
  std::string checked_scalar(std::size_t offset, const std::string& value, bool in_brackets) const;
  // Fails unless only comments and document markers follow.
  void check_end(std::size_t offset) const;
  // Fails with the likeliest cause of the library's complaint.
  [[noreturn]] void explain(const std::string& complaint, std::size_t offset) const;

 private:
  std::size_t line_of(std::size_t offset) const;
  std::string_view line(std::size_t index) const;
  void check_lines();
  void check_quoted(std::size_t offset) const;
  void check_folded(std::size_t offset, std::string_view value) const;

  std::string text_;
  Mark file_;
  std::vector<std::size_t> line_starts_;
  std::vector<std::size_t> continuation_bytes_;
};

}  // namespace solver
