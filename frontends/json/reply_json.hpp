// A reply and a status as JSON, the same wherever a program is given one.
#pragma once

#include <string>

#include <nlohmann/json_fwd.hpp>

#include "twinlamp/session/interface/cartridge.hpp"
#include "twinlamp/session/transcripts/script.hpp"

namespace twinlamp::frontends {

using Json = nlohmann::ordered_json;

Json status_json(const Status& status);

/// Adds `text`, `status` and `waiting`, and any `pictures`, `sounds`, `rule_failed` or `fault`.
void add_reply(Json& object, const Reply& reply, const Status& status, const Cartridge& cartridge);

/// Appends the value on one line.
void append_json_line(std::string& to, const Json& value);

/// Appends a line of `twinlamp run --json`. The opening reply has no input.
void append_turn_json(std::string& to, const ScriptLine* input, const Reply& reply,
                      const Status& status, const Cartridge& cartridge);

}  // namespace twinlamp::frontends
