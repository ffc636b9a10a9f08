#pragma once

#include <cstring>
#include <type_traits>

#include "errors.hpp"
#include "words.hpp"

namespace solver::sdk::detail {

template <class T>
constexpr std::size_t words_in() {
  static_assert(std::is_empty_v<T> || std::has_unique_object_representations_v<T>,
                "positions, parts and moves are compared as bytes: use integer fields with no "
                "padding between them, or solver::sdk::Words");
  return std::is_empty_v<T> ? 0 : (sizeof(T) + sizeof(Word) - 1) / sizeof(Word);
}

template <class T>
T load(const Word* words, std::size_t count) {
  if constexpr (std::is_same_v<T, Words>) {
    return Words(std::span(words, count));
  } else {
    T value{};
    if constexpr (!std::is_empty_v<T>) std::memcpy(static_cast<void*>(&value), words, sizeof(T));
    return value;
  }
}

// Words that are shorter than their place are padded with zeros. Returns the next free word.
template <class T>
Word* store(const T& value, Word* words, std::size_t count) {
  if constexpr (std::is_same_v<T, Words>) {
    if (value.size() > count) throw TooLarge("a position grew past the size set up for it");
    const Word* from = value.begin();
    // A plain loop: these are a few words, for which a call to memmove costs more than the copy.
    for (std::size_t i = 0; i < count; ++i) words[i] = i < value.size() ? from[i] : 0;
    return words + count;
  } else {
    if constexpr (!std::is_empty_v<T>) {
      words[words_in<T>() - 1] = 0;
      std::memcpy(words, &value, sizeof(T));
    }
    return words + words_in<T>();
  }
}

// Fills the host's batch with records and delivers it whenever it is full.
class Records {
 public:
  explicit Records(const solver_batch& batch) : batch_(batch), next_(batch.words) {}

  // `fill` writes one record and returns the word after it. False once no more are wanted.
  template <class Fill>
  bool add(Fill&& fill) {
    if (!wanted_) [[unlikely]] {
      // An author need not heed the result. Ignoring a few records is cheaper than an exception.
      if (++count_ > most_ignored) throw EnoughRecords{};
      return false;
    }
    next_ = fill(next_);
    if (++count_ == batch_.capacity) flush();
    return wanted_;
  }

  void flush() {
    if (wanted_ && count_ > 0) wanted_ = batch_.deliver(batch_.context, count_) != 0;
    count_ = 0;
    next_ = batch_.words;
  }

 private:
  static constexpr std::size_t most_ignored = 1024;
  solver_batch batch_;
  Word* next_;
  std::size_t count_ = 0;
  bool wanted_ = true;
};

}  // namespace solver::sdk::detail
