// A mock of an OpenAI-compatible chat server, on loopback. Like a reasoning model's, it refuses
// `max_tokens` and `temperature`. Like a local one, it can be slow to load its model.
#pragma once

#include <condition_variable>
#include <mutex>
#include <string>
#include <thread>
#include <vector>

namespace twinlamp::testing {

struct Canned {
  int status = 200;     ///< 0 never answers.
  std::string content;  ///< The answer or the error, as it stands inside a JSON string.
  int retry_after = 0;
};

/// Gives its answers in turn, and then the last one again and again. A request with nothing typed
/// is a warm-up, and uses up no answer.
class MockChatServer {
 public:
  /// While the model is unloaded no request is answered, and the first starts the loading.
  enum class Model { loaded, unloaded };

  explicit MockChatServer(std::vector<Canned> answers, Model model = Model::loaded);
  ~MockChatServer();

  /// Those that asked about something typed.
  std::vector<std::string> requests();

  /// Waits until a request has started the loading. Throws if none comes.
  void await_load();
  /// False if the connection that started the loading has closed, which abandons it.
  bool finish_loading();

  std::string url;

 private:
  void serve();
  Canned answer_to(const std::string& request);

  std::vector<Canned> answers_;
  Model model_;
  int listener_;
  int loading_for_ = -1;  ///< The connection that started the loading.
  std::mutex mutex_;
  std::condition_variable loading_started_;
  std::vector<std::string> requests_;
  std::thread thread_;
};

}  // namespace twinlamp::testing
