// Styles and colours as the page takes them.
#pragma once

#include "twinlamp/frontends/web/engine/message.hpp"
#include "twinlamp/session/interface/styled_text.hpp"

namespace twinlamp::frontends::web {

inline Json json_of(Rgb colour) { return {colour.red, colour.green, colour.blue}; }

/// It has only those fields that differ from plain text's.
inline Json json_of(const Style& style) {
  Json json = Json::object();
  if (style.bold) json["bold"] = true;
  if (style.italic) json["italic"] = true;
  if (style.reverse) json["reverse"] = true;
  if (style.fixed_pitch) json["fixed"] = true;
  if (style.foreground) json["ink"] = json_of(*style.foreground);
  if (style.background) json["paper"] = json_of(*style.background);
  return json;
}

}  // namespace twinlamp::frontends::web
