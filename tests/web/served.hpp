#pragma once

#include <httplib.h>

#include <nlohmann/json.hpp>

// `solver serve` on a free port, for as long as this lives.
class Served {
 public:
  explicit Served(std::vector<std::string> arguments = {});
  Served(const Served&) = delete;
  Served& operator=(const Served&) = delete;
  ~Served() { stop(); }

  int port() const { return port_; }
  httplib::Client client() const;
  // The reply, with its HTTP status added as "status".
  nlohmann::json post(const std::string& route, const nlohmann::json& body,
                      const httplib::Headers& headers = {}) const;
  // Sends the bytes as they are, and returns all that comes back.
  std::string exchange(const std::string& bytes) const;
  // Presses Ctrl-C, and returns the exit status.
  int stop();

 private:
  pid_t process_ = 0;
  int port_ = 0;
};
