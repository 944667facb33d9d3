// Things that requests know by numbers, of which none is used twice.
#pragma once

#include <cstdint>
#include <unordered_map>

#include <fmt/core.h>

#include "twinlamp/frontends/json/request.hpp"
#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp::frontends {

template <class Thing>
class Numbered {
 public:
  Numbered(const char* field, std::size_t most) : field_(field), most_(most) {}

  Thing& add(Thing thing, JsonWriter& reply) {
    if (things_.size() == most_) {
      throw BadInput(fmt::format("past the limit of {} {}s", most_, field_));
    }
    Thing& added = things_.emplace(++last_, std::move(thing)).first->second;
    reply.add_number(field_, last_);
    return added;
  }
  Thing& at(const Request& request) { return find(request)->second; }
  void remove(const Request& request) { things_.erase(find(request)); }

 private:
  auto find(const Request& request) {
    const std::uint64_t number = request.number(field_, 0, UINT64_MAX);
    const auto found = things_.find(number);
    if (found == things_.end()) throw BadInput(fmt::format("there is no {} {}", field_, number));
    return found;
  }

  const char* field_;
  std::size_t most_;
  std::uint64_t last_ = 0;
  std::unordered_map<std::uint64_t, Thing> things_;
};

}  // namespace twinlamp::frontends
