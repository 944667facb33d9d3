#include "twinlamp/session/player/phrasing/warm_up.hpp"

#include <utility>

#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/player/network/background_task.hpp"

namespace twinlamp {

WarmUp::WarmUp(HttpRequest request) {
  response_ = start_in_background([this, post = std::move(request)]() -> HttpResponse {
    try {
      const auto is_wanted = [this](HttpProgress) { return !abandoned_; };
      return HttpClient().send(post, is_wanted).value_or(HttpResponse());
    } catch (const BadInput&) {
      return {};  // The first real request meets the same failure, and reports it.
    }
  });
}

std::optional<HttpResponse> WarmUp::response() const {
  if (response_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return std::nullopt;
  return response_.get();
}

}  // namespace twinlamp
