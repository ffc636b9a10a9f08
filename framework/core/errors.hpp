#pragma once

#include <memory>
#include <stdexcept>
#include <string>

namespace solver {

// A place in the user's input. Lines and columns count from 1; 0 means that there is none.
struct Mark {
  std::shared_ptr<const std::string> source;  // a file's name, or an option such as "--where"
  int line = 0;
  int column = 0;

  static Mark in(std::string source);
  // "file:line:column", "--where" or "".
  std::string describe() const;
};

enum ExitStatus : int {
  exit_done = 0,
  exit_claim_failed = 1,
  exit_bad_input = 2,
  exit_limit = 3,
  exit_interrupted = 130,
};

class Error : public std::runtime_error {
 public:
  Error(ExitStatus status, const std::string& message)
      : std::runtime_error(message), status_(status) {}
  ExitStatus status() const { return status_; }

 private:
  ExitStatus status_;
};

// what() is "file:line:column: cause".
class InputError : public Error {
 public:
  explicit InputError(std::string cause, Mark mark = {});
  const std::string& cause() const { return cause_; }
  const Mark& mark() const { return mark_; }

 private:
  std::string cause_;
  Mark mark_;
};

// The work is too large. Another method, or a smaller question, may still succeed.
class LimitError : public Error {
 public:
  explicit LimitError(const std::string& message) : Error(exit_limit, message) {}
};

// The user's time limit has passed, so nothing more may be tried.
class TimeLimitError : public Error {
 public:
  explicit TimeLimitError(const std::string& message) : Error(exit_limit, message) {}
};

class WriteError : public Error {
 public:
  explicit WriteError(const std::string& message) : Error(exit_limit, message) {}
};

class Interrupted : public Error {
 public:
  Interrupted() : Error(exit_interrupted, "interrupted") {}
};

}  // namespace solver
