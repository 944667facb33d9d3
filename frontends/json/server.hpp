// What `twinlamp serve` does with each request: many games and snapshots, known by number.
#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace twinlamp::frontends {

class Server {
 public:
  Server();
  ~Server();

  /// Appends one line, which is an error if the request is bad, and then nothing has changed.
  void answer(std::string_view request, std::string& output);
  /// Appends the error reply to a request that could not even be read.
  static void refuse(std::string_view cause, std::string& output);

 private:
  class Operations;
  std::unique_ptr<Operations> operations_;
};

}  // namespace twinlamp::frontends
