// A world written inside a test, played through the real Session.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "twinlamp/native/compiler/compiler.hpp"
#include "twinlamp/session/cartridges/world/world_cartridge.hpp"

namespace twinlamp::testing {

/// Throws `native::BadWorld`.
inline std::shared_ptr<const Cartridge> small_world(std::string_view yaml) {
  native::Definition definition;
  definition.add_yaml(yaml, "w.yaml");
  return world_cartridge(native::compile(std::move(definition)));
}

inline std::unique_ptr<Session> started(const Cartridge& cartridge, std::uint32_t seed = 1) {
  std::unique_ptr<Session> session = cartridge.open({.seed = seed});
  session->start();
  return session;
}

inline std::string reply_to(Session& session, std::string line) {
  return session.send(Line{std::move(line)}).main.text;
}

}  // namespace twinlamp::testing
