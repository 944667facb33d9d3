// A reply and a status as JSON, the same wherever a program is given one.
#pragma once

#include <string>

#include "twinlamp/frontends/json/json_writer.hpp"
#include "twinlamp/session/interface/cartridge.hpp"
#include "twinlamp/session/transcripts/script.hpp"

namespace twinlamp::frontends {

/// Adds `status`.
void add_status(JsonWriter& object, const Status& status);

/// Adds `text`, `status` and `waiting`, and any `pictures`, `sounds`, `rule_failed` or `fault`.
void add_reply(JsonWriter& object, const Reply& reply, const Status& status,
               const Cartridge& cartridge);

/// Appends a line of `twinlamp run --json`. The opening reply has no input.
void append_turn_json(std::string& to, const ScriptLine* input, const Reply& reply,
                      const Status& status, const Cartridge& cartridge);

}  // namespace twinlamp::frontends
