#include "twinlamp/frontends/sound/messages.hpp"

#include <cerrno>
#include <cstddef>

#include <poll.h>
#include <sys/socket.h>
#include <sys/types.h>

namespace twinlamp::frontends {
namespace {

/// Ctrl-Z can cut a transfer short, so it is taken up again where it stopped.
bool transfer_all(std::size_t size, auto transfer_from) {
  for (std::size_t done = 0; done < size;) {
    const ssize_t count = transfer_from(done);
    if (count == 0 || (count < 0 && errno != EINTR)) return false;
    if (count > 0) done += count;
  }
  return true;
}

}  // namespace

bool send_bytes(int socket, const void* bytes, std::size_t size) {
  return transfer_all(size, [=](std::size_t done) {
    return send(socket, static_cast<const char*>(bytes) + done, size - done, MSG_NOSIGNAL);
  });
}

bool receive_bytes(int socket, void* bytes, std::size_t size) {
  return transfer_all(size, [=](std::size_t done) {
    return recv(socket, static_cast<char*>(bytes) + done, size - done, 0);
  });
}

bool can_receive(int socket, int timeout_ms) {
  pollfd waited{socket, POLLIN, 0};
  return poll(&waited, 1, timeout_ms) > 0;
}

}  // namespace twinlamp::frontends
