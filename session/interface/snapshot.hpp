// A session's whole state at a wait, as a value that is cheap to copy and safe to share between
// threads.
#pragma once

#include <memory>
#include <string>
#include <utility>

#include "twinlamp/session/interface/dice.hpp"

namespace twinlamp {

/// A runtime's part of a snapshot.
class RuntimeState {
 public:
  virtual ~RuntimeState() = default;
  /// The bytes that `Session::decode_state` reads back. They carry a format version of their own.
  virtual std::string encode() const = 0;
};

struct Snapshot {
  Dice dice;
  std::shared_ptr<const RuntimeState> state;

  /// The stored form, which `Session::decode` reads back.
  std::string encode() const;
};

}  // namespace twinlamp
