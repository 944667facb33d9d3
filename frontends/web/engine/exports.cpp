// The functions of the WebAssembly module, which page/worker.ts calls.
#include <cstddef>
#include <string>

#include "twinlamp/frontends/web/engine/engine.hpp"

namespace twinlamp::frontends::web {

/// An engine, and the bytes that are on their way in or out of it.
struct Exported {
  Engine engine;
  std::string message;
};

extern "C" {

/// It lasts as long as the page.
Exported* engine_new() { return new Exported; }

/// Gives the place where the next request, of that size, is to be written.
char* engine_request(Exported* exported, std::size_t size) {
  exported->message.resize(size);
  return exported->message.data();
}

const char* engine_answer(Exported* exported) {
  exported->message = exported->engine.answer(exported->message);
  return exported->message.data();
}

std::size_t engine_answer_size(const Exported* exported) { return exported->message.size(); }

}  // extern "C"

}  // namespace twinlamp::frontends::web
