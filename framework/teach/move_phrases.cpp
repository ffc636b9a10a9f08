#include "teach/move_phrases.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <map>
#include <sstream>

#include "config/text.hpp"
#include "core/wording.hpp"

namespace solver::teach {
namespace {

std::string in_heap_words(const std::string& text) {
  static const std::map<std::string, std::string> ours{
      {"remove", "take"}, {"subtract", "take"}, {"pile", "heap"}, {"the", ""},    {"away", ""},
      {"token", ""},      {"tokens", ""},       {"stone", ""},    {"stones", ""}, {"counter", ""},
      {"counters", ""},   {"coin", ""},         {"coins", ""},    {"match", ""},  {"matches", ""}};
  std::istringstream words(boost::replace_all_copy(lower_case(text), ",", " , "));
  std::string plain;
  for (std::string word; words >> word;) {
    if (ours.contains(word)) word = ours.at(word);
    if (!word.empty()) plain += word + ' ';
  }
  boost::replace_all(plain, " ,", ",");
  constexpr std::array ordinals{"first", "second", "third", "fourth", "fifth", "sixth"};
  for (std::size_t heap = 0; heap < ordinals.size(); ++heap)
    boost::replace_all(plain, std::string(ordinals.at(heap)) + " heap",
                       "heap " + std::to_string(heap));
  // "2 from heap 0"
  const std::size_t digits = plain.find_first_not_of("0123456789");
  return digits > 0 && digits == plain.find(" from ") && !plain.empty() ? "take " + plain : plain;
}

}  // namespace

std::string plain_move(const Game& game, std::string text) {
  for (const char* quote : {"“", "”", "‘", "’"}) boost::replace_all(text, quote, "");
  if (text.ends_with('.') || text.ends_with('!')) text.pop_back();
  const bool takes = std::ranges::any_of(
      game.attributes(), [](const auto& it) { return it.name == std::string_view("take"); });
  // The vertices of a picture may have any name.
  const bool names_things = std::ranges::any_of(
      game.attributes(), [](const auto& it) { return (it.flags & SOLVER_ATTRIBUTE_LABEL) != 0; });
  return std::string(trimmed(takes && !names_things ? in_heap_words(text) : text));
}

std::optional<MoveAndResult> split_at_result(const std::string& text) {
  const std::string lower = lower_case(text);
  for (const std::string_view joint : {"->", "→", " leaving ", " leaves ", " to leave "}) {
    const std::size_t at = lower.find(joint);
    if (at == std::string::npos || at == 0) continue;
    std::string_view before = trimmed(std::string_view(text).substr(0, at));
    if (before.ends_with(',')) before.remove_suffix(1);
    return MoveAndResult{std::string(before), text.substr(at + joint.size())};
  }
  return std::nullopt;
}

}  // namespace solver::teach
