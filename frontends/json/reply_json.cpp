#include "twinlamp/frontends/json/reply_json.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "twinlamp/session/transcripts/describing.hpp"

namespace twinlamp::frontends {
namespace {

void add_media(Json& object, const Event& event, const Cartridge& cartridge) {
  if (const auto* shown = std::get_if<PictureShown>(&event)) {
    object["pictures"].push_back(
        {{"id", shown->picture.name}, {"alt", shown->picture.description}});
  }
  const auto* sound = std::get_if<Sound>(&event);
  if (!sound || (sound->action != Sound::Action::start && sound->action != Sound::Action::stop))
    return;
  const std::optional<SoundFile> file = cartridge.sound(sound->number);
  object["sounds"].push_back(
      {{"action", sound->action == Sound::Action::start ? "start" : "stop"},
       {"channel", sound->channel == SoundChannel::music ? "music" : "effect"},
       {"number", sound->number},
       {"alt", file ? file->description : ""}});
}

}  // namespace

Json status_json(const Status& status) {
  Json object;
  object["room"] = status.room;
  object["score"] = status.score ? Json(*status.score) : Json();
  object["moves"] = status.moves ? Json(*status.moves) : Json();
  if (status.time)
    object["time"] = fmt::format("{}:{:02}", status.time->hours, status.time->minutes);
  return object;
}

void add_reply(Json& object, const Reply& reply, const Status& status, const Cartridge& cartridge) {
  object["text"] = reply.main.text;
  object["status"] = status_json(status);
  object["waiting"] = waiting_for(reply.wait);
  for (const Event& event : reply.events) add_media(object, event, cartridge);
  if (const auto* failed = reply.find<RuleFailed>()) {
    object["rule_failed"] = failed->message;
  } else if (!status.rule_failure.empty()) {
    object["rule_failed"] = status.rule_failure;
  }
  if (const auto* faulted = std::get_if<Faulted>(&reply.wait)) object["fault"] = faulted->message;
}

void append_json_line(std::string& to, const Json& value) {
  to += value.dump(-1, ' ', false, Json::error_handler_t::replace);
  to += '\n';
}

void append_turn_json(std::string& to, const ScriptLine* input, const Reply& reply,
                      const Status& status, const Cartridge& cartridge) {
  Json object;
  object["input"] =
      input ? Json(input->text + input_text({"", input->ended_by, input->directives})) : Json();
  add_reply(object, reply, status, cartridge);
  append_json_line(to, object);
}

}  // namespace twinlamp::frontends
