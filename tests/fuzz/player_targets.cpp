// What is kept for a player, and what a model answers them.
#include <array>
#include <stdexcept>
#include <string>
#include <vector>

#include "fuzz/targets.hpp"
#include "support/paths.hpp"
#include "support/test_blorbs.hpp"
#include "support/test_zips.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/files/gzip.hpp"
#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/interface/sealing.hpp"
#include "twinlamp/session/player/map/drawing.hpp"
#include "twinlamp/session/player/phrasing/phrasing.hpp"
#include "twinlamp/session/player/play/playthrough.hpp"
#include "twinlamp/session/player/shelf/adding.hpp"
#include "twinlamp/session/player/shelf/banner.hpp"
#include "twinlamp/session/player/shelf/cartridge_options.hpp"
#include "twinlamp/session/player/shelf/describing.hpp"
#include "twinlamp/session/player/shelf/settings.hpp"
#include "twinlamp/session/player/shelf/shelf_card.hpp"
#include "twinlamp/session/player/sync/exchange.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::testing {
namespace {

constexpr Seal save_seal{"twinlamp-save"};

std::string stored(const std::string& name) {
  return read_file(source_path("tests/frontends/stored/format-1/" + name));
}

Samples autosaves() { return {std::string(save_seal.open(stored("tutorial/autosave")))}; }

/// The bytes are sealed here, or none would get past the checksum.
void feed_autosave(const std::string& bytes) {
  static const auto cartridge = load_cartridge(source_path("stories/tutorial"));
  const SavedGame saved = decode_saved_game(save_seal.around(bytes));
  describe_saves({saved.summary});
  describe_play_time(saved.summary.progress.play_ms);
  draw_around(saved.map, 0, {80, 24});
  Playthrough game(cartridge, {.seed = 1});
  game.resume(saved);
  game.undo();
  if (game.waiting_for<LineWait>()) game.send(Line{"look"});
  for (const Paragraph& paragraph : game.scrollback().tail(100))
    require_plain_text(paragraph.prose.text);
  encode(game.save(1));
}

Samples cards() {
  return {stored("1-000001-5972/cartridge.json"), stored("cliff/honours.json"),
          encode(CartridgeOptions{4, "/a.blb", FooterChoice::off})};
}

void feed_card(const std::string& bytes) {
  if (bytes.find("footer") != std::string::npos) return void(decode_cartridge_options(bytes));
  const bool is_honours = bytes.find("deaths") != std::string::npos;
  is_honours ? encode(decode_honours(bytes)) : encode(decode_shelf_card(bytes));
}

Samples settings() {
  return {
      "theme: mine\ntypewriter: yes\nmouse: off\nsound: no\nwidth: 90\nmargin: auto\norder: "
      "played\n"
      "endpoint: x\nmodels: [a, b]\n"
      "themes:\n  Mine: {text: ffb000, page: \"#101010\", fade: true}\n"};
}

void feed_settings(const std::string& bytes) {
  const Settings read = parse_settings(bytes, "settings");
  if (read.find_theme(read.theme) == nullptr) throw std::logic_error("the chosen theme is missing");
}

Samples answers() {
  return {R"({"choices":[{"message":{"content":"So: {\"verb\":\"put\",\"noun\":\"red lamp\",)"
          R"(\"preposition\":\"in\",\"second\":null}"}}]})"};
}

void feed_answer(const std::string& bytes) {
  const ModelAnswer answer = read_model_answer(bytes, {{"put"}, {"red", "lamp"}, {"in"}});
  if (answer.command.value_or("").find_first_not_of("put red lamp in") != std::string::npos) {
    throw std::logic_error("a word of the model's own got through");
  }
}

Samples zip_files() {
  const std::string story = read_file(probe_story());
  return {zip_of({{"games/probe.z5", story}, {"games/probe.blb", blorb_of_pictures()}}),
          zip_of({{"a.txt", "Read me."}, {"..\\PROBE.DAT", story, Packing::stored}})};
}

/// All of `add`, from the reader of zip files to that of banners.
void feed_zip_file(const std::string& bytes) {
  const ScratchFolder scratch;
  const Shelf shelf(scratch.path() / "shelf");
  const Additions additions =
      add_to_shelf(shelf, std::array{scratch.write("a.zip", bytes).string()});
  for (const std::string& line : describe_omissions(additions)) require_plain_text(line);
  for (const ShelfCard& card : additions.cards) {
    require_plain_text(card.title());
    if (card.path.parent_path() != card.folder / "story" && card.builds.size() == 1)
      throw std::logic_error("a story was put outside its folder");
  }
}

Samples banners() {
  return {
      "THE SALT ROAD: A Journey\nCopyright (c) 1999 by Ada Marsh.\nRelease 2 / Serial number "
      "990412"};
}

/// The first byte says how much of the rest is in bold.
void feed_banner(const std::string& bytes) {
  StyledText text{printable_lines(bytes), {{0, {.bold = true}}}};
  if (!bytes.empty()) text.styles.push_back({static_cast<std::size_t>(bytes[0] & 31), {}});
  find_banner(text, true);
}

constexpr std::string_view sample_id =
    "0123456789abcdef-honours-0123456789abcdef0123456789abcdef-90";

Samples listings() {
  return {R"(<d:multistatus xmlns:d="DAV:"><d:response><d:href>/My%20Saves/)" +
          std::string(sample_id) +
          "-0123456789abcdef%2Egz</d:href><d:propstat><d:prop><d:getcontentlength>90"
          "</d:getcontentlength></d:prop></d:propstat></d:response></d:multistatus>"};
}

void feed_listing(const std::string& bytes) {
  for (const ListedFile& file : read_listing(bytes)) {
    const bool is_safe =
        file.name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-.") == std::string::npos;
    if (id_of_upload(file.name) && !is_safe) throw std::logic_error("a server's name got through");
  }
}

Samples versions() {
  const std::string honours =
      R"({"version":1,"achievements":["a"],"deaths":2,"counted_deaths":[[7,2]]})";
  SaveVersion version{.id = {VersionKind::honours, "0123456789abcdef"}, .lineage = {3, {2, 1}}};
  return {pack_version(version, honours),
          R"({"format":1,"game":"0123456789abcdef","kind":"honours","story":true,"name":"",)"
          R"("title":"T","machine":"m","saved_ms":5,"revision":3,"replaces":[2,1]})"
          "\n" +
              honours};
}

/// Bytes that start as JSON are packed here, and all get their digest, or none would get past it.
void feed_version(const std::string& bytes) {
  const std::string file = bytes.starts_with('{') ? gzipped(bytes) : bytes;
  const VersionId id{VersionKind::honours, "0123456789abcdef", short_digest(file, 32), file.size()};
  const SaveVersion version = read_version_heading(id, file);
  require_plain_text(version.title + version.machine);
  VersionSet set;
  set.add(version);
  set.obsolete();
  unpack_version(id, file);
}

Samples accounts() {
  return {R"({"version":1,"url":"http://localhost:8/a b/","user":"ada","password":"p"})",
          "offline\nNo answer\n" + std::string(sample_id) + '\n'};
}

void feed_account(const std::string& bytes) {
  require_plain_text(decode_sync_status(bytes).problem);
  require_plain_text(decode_account(bytes).url);
}

}  // namespace

std::vector<FuzzTarget> player_targets() {
  return {{"autosave", autosaves, feed_autosave},   {"card", cards, feed_card},
          {"settings", settings, feed_settings},    {"zip", zip_files, feed_zip_file},
          {"banner", banners, feed_banner},         {"webdav-listing", listings, feed_listing},
          {"save-version", versions, feed_version}, {"account", accounts, feed_account},
          {"model-answer", answers, feed_answer}};
}

}  // namespace twinlamp::testing
