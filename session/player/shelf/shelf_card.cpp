#include "twinlamp/session/player/shelf/shelf_card.hpp"

#include <nlohmann/json.hpp>

#include "twinlamp/session/interface/errors.hpp"
#include "twinlamp/session/interface/sealing.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

constexpr int card_version = 1;

}  // namespace

std::string encode(const ShelfCard& card) {
  const nlohmann::json json{{"version", card_version},         {"id", card.id},
                            {"identity", card.label.identity}, {"title", card.label.title},
                            {"author", card.label.author},     {"kind", card.label.kind},
                            {"path", card.path.string()},      {"removed", card.removed}};
  return json.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + '\n';
}

ShelfCard decode_shelf_card(std::string_view bytes) {
  try {
    const auto json = nlohmann::json::parse(bytes);
    const auto text = [&](const char* key) { return printable(json.at(key).get<std::string>()); };
    if (!json.at("version").is_number_integer()) throw BadInput("it is damaged");
    check_format(json.at("version"), card_version);
    ShelfCard card{text("id")};
    card.label.identity = text("identity");
    card.label.title = text("title");
    card.label.author = text("author");
    card.label.kind = text("kind");
    card.path = json.at("path").get<std::string>();
    card.removed = json.at("removed");
    return card;
  } catch (const nlohmann::json::exception&) {
    throw BadInput("it is damaged");
  }
}

}  // namespace twinlamp
