#include "served.hpp"

#include <spawn.h>
#include <sys/wait.h>

#include "support/process.hpp"

Served::Served(std::vector<std::string> arguments) {
  std::signal(SIGPIPE, SIG_IGN);  // the server may refuse a request before all of it is sent
  arguments.insert(arguments.begin(), {support::solver_path(), "serve", "--port", "0"});
  std::vector<char*> words(arguments.size() + 1);
  std::ranges::transform(arguments, words.begin(), [](std::string& word) { return word.data(); });
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw std::runtime_error("no pipe");
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  posix_spawn(&process_, words[0], &actions, nullptr, words.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  std::array<char, 256> line{};
  const ssize_t size = read(ends[0], line.data(), line.size() - 1);
  close(ends[0]);
  const std::string_view opening = "Open http://127.0.0.1:";
  if (size <= 0 || !std::string_view(line.data()).starts_with(opening))
    throw std::runtime_error("the server did not start");
  port_ = std::stoi(line.data() + opening.size());
}

httplib::Client Served::client() const {
  httplib::Client made("127.0.0.1", port_);
  made.set_read_timeout(120);
  return made;
}

nlohmann::json Served::post(const std::string& route, const nlohmann::json& body,
                            const httplib::Headers& headers) const {
  const auto reply = client().Post("/api/" + route, headers, body.dump(), "application/json");
  if (!reply) throw std::runtime_error("no reply to " + route);
  nlohmann::json parsed = nlohmann::json::parse(reply->body);
  parsed["status"] = reply->status;
  return parsed;
}

std::string Served::exchange(const std::string& bytes) const {
  const int link = socket(AF_INET, SOCK_STREAM, 0);
  const sockaddr_in address{AF_INET, htons(port_), {htonl(INADDR_LOOPBACK)}};
  std::string received;
  if (connect(link, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0 &&
      write(link, bytes.data(), bytes.size()) > 0) {
    std::array<char, 4096> block{};
    for (ssize_t size = 0; (size = read(link, block.data(), block.size())) > 0;)
      received.append(block.data(), size);
  }
  close(link);
  return received;
}

int Served::stop() {
  if (process_ <= 0) return -1;
  int status = 0;
  kill(process_, SIGINT);
  waitpid(std::exchange(process_, 0), &status, 0);
  return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}
