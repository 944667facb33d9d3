#include "twinlamp/session/player/phrasing/warm_up.hpp"

#include <csignal>

#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp {

WarmUp::WarmUp(const std::string& url, const std::string& key, const std::string& json) {
  const auto ask = [this, url, key, json]() -> HttpResponse {
    try {
      HttpPost post(url, key, json, std::chrono::minutes(10));
      while (!abandoned_) {
        if (std::optional<HttpResponse> response = post.poll()) return std::move(*response);
      }
    } catch (const BadInput&) {
      // The first real request meets the same failure, and reports it.
    }
    return {};
  };
  // The thread starts with every signal blocked, so that a hang-up goes to the one that saves.
  sigset_t all;
  sigset_t before;
  sigfillset(&all);
  pthread_sigmask(SIG_SETMASK, &all, &before);
  response_ = std::async(std::launch::async, ask);
  pthread_sigmask(SIG_SETMASK, &before, nullptr);
}

std::optional<HttpResponse> WarmUp::response() const {
  if (response_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return std::nullopt;
  return response_.get();
}

}  // namespace twinlamp
