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

void add_status(JsonWriter& object, const Status& status) {
  object.begin_object("status");
  object.add_text("room", status.room);
  status.score ? object.add_number("score", *status.score) : object.add_null("score");
  status.moves ? object.add_number("moves", *status.moves) : object.add_null("moves");
  if (status.time)
    object.add_text("time", fmt::format("{}:{:02}", status.time->hours, status.time->minutes));
  object.end_object();
}

void add_reply(JsonWriter& object, const Reply& reply, const Status& status,
               const Cartridge& cartridge) {
  object.add_text("text", reply.main.text);
  add_status(object, status);
  object.add_text("waiting", waiting_for(reply.wait));
  if (!reply.events.empty()) {
    Json media;
    for (const Event& event : reply.events) add_media(media, event, cartridge);
    for (auto list = media.begin(); list != media.end(); ++list)
      object.add_value(list.key(), *list);
  }
  if (const auto* failed = reply.find<RuleFailed>()) {
    object.add_text("rule_failed", failed->message);
  } else if (!status.rule_failure.empty()) {
    object.add_text("rule_failed", status.rule_failure);
  }
  if (const auto* faulted = std::get_if<Faulted>(&reply.wait))
    object.add_text("fault", faulted->message);
}

void append_turn_json(std::string& to, const ScriptLine* input, const Reply& reply,
                      const Status& status, const Cartridge& cartridge) {
  JsonWriter object(to);
  if (input == nullptr) {
    object.add_null("input");
  } else if (input->ended_by == KeyPress{} && input->directives.empty()) {
    object.add_text("input", input->text);
  } else {
    object.add_text("input", input->text + input_text({"", input->ended_by, input->directives}));
  }
  add_reply(object, reply, status, cartridge);
  object.end_line();
}

}  // namespace twinlamp::frontends
