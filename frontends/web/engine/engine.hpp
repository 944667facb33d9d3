// Answers the page's requests, which page/protocol.ts lists.
#pragma once

#include <memory>
#include <string>
#include <string_view>

namespace twinlamp::frontends::web {

class PageGame;

class Engine {
 public:
  Engine();
  ~Engine();

  /// Both are encoded `Message`s. Whatever goes wrong is the answer's `error`.
  std::string answer(std::string_view request);

 private:
  std::unique_ptr<PageGame> game_;
};

}  // namespace twinlamp::frontends::web
