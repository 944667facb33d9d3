#include "twinlamp/session/transcripts/compare/transcript_start.hpp"

#include <optional>
#include <string>
#include <utility>
#include <variant>

#include "twinlamp/session/text/unicode.hpp"
#include "twinlamp/session/transcripts/compare/word_diff.hpp"

namespace twinlamp {
namespace {

constexpr int most_keys_in_an_opening = 10;
constexpr int most_questions_in_an_opening = 3;

bool is_only_a_prompt(std::string_view text) { return trimmed(without_prompt(text)).empty(); }

class StartFinder {
 public:
  StartFinder(const Transcript& transcript, const Cartridge& cartridge,
              const PlayerOptions& options)
      : transcript_(transcript), player_(cartridge, options), head_(first_text("", LineWait{})) {}

  std::vector<TranscriptStart> find() && {
    const std::string opening = player_.start().main.text;
    const std::string_view first = first_text(opening, player_.wait());
    if (!is_only_a_prompt(opening) && same_text(first, opening)) return {{}};
    if (!starts_in_mid_game(first.empty() ? head_ : first, opening)) starts_.emplace_back();
    search({}, opening, 0);
    if (starts_.empty() && !game_keeps_transcripts_ && first_prompt_ &&
        looks_begun_at_prompt(head_)) {
      starts_.push_back({Kind::unknown_script_command, *first_prompt_});
    }
    return std::move(starts_);
  }

 private:
  using Kind = TranscriptStart::Kind;

  std::string_view first_text(std::string_view guide, const Wait& wait) const {
    return TranscriptReader(transcript_, nullptr).next(guide, wait).text;
  }

  template <class Awaited>
  bool waits_for() const {
    return std::holds_alternative<Awaited>(player_.wait());
  }

  const Reply& play(const std::string& input, Script& lead_in) {
    return player_.play(lead_in.emplace_back(ScriptLine{input}));
  }

  /// Looks for the first prompt at which SCRIPT works. `reply` is the game's last.
  void search(Script lead_in, std::string reply, int questions) {
    if (!press_keys(lead_in, reply)) return;
    if (!first_prompt_) first_prompt_ = lead_in;
    const ScriptPlayer::Checkpoint at_prompt = player_.checkpoint();
    Script with_command = lead_in;
    const std::optional<std::string> banner = type_script_command(with_command);
    const std::string_view prompt = prompt_of(reply);
    if ((banner || questions == 0) &&
        (is_only_a_prompt(head_) || same_text(first_text(prompt, LineWait{}), prompt))) {
      starts_.push_back({Kind::prompt, lead_in});
    }
    if (banner) {
      game_keeps_transcripts_ = true;
      const std::string_view first = first_text(*banner, player_.wait());
      if (is_only_a_prompt(*banner) ? is_only_a_prompt(first)
                                    : !starts_in_mid_game(first, *banner)) {
        starts_.push_back({Kind::script_command, std::move(with_command)});
      }
    } else if (questions < most_questions_in_an_opening) {
      for (const char* answer : {"no", "yes"}) {
        player_.restore(at_prompt);
        Script longer = lead_in;
        std::string next = play(answer, longer).main.text;
        search(std::move(longer), std::move(next), questions + 1);
      }
    }
  }

  /// Gets past "Press any key" and the like. Gives whether the game then waits for a line.
  bool press_keys(Script& lead_in, std::string& reply) {
    if (!waits_for<KeyWait>()) return waits_for<LineWait>();
    const ScriptPlayer::Checkpoint before = player_.checkpoint();
    const std::size_t length = lead_in.size();
    for (const char* key : {"", "n", "1"}) {
      for (int times = 0; times < most_keys_in_an_opening && waits_for<KeyWait>(); ++times) {
        reply = play(key, lead_in).main.text;
      }
      if (waits_for<LineWait>()) return true;
      player_.restore(before);
      lead_in.resize(length);
    }
    return false;
  }

  /// What the game then writes to its transcript, or nothing if it starts none.
  std::optional<std::string> type_script_command(Script& lead_in) {
    std::string written = play("script", lead_in).transcript;
    const auto* file = std::get_if<FileWait>(&player_.wait());
    if (!file || file->purpose != FilePurpose::transcript) return std::nullopt;
    return written + play("", lead_in).transcript;
  }

  const Transcript& transcript_;
  ScriptPlayer player_;
  std::string_view head_;  ///< The transcript as far as its first prompt.
  std::optional<Script> first_prompt_;
  bool game_keeps_transcripts_ = false;
  std::vector<TranscriptStart> starts_;
};

}  // namespace

std::vector<TranscriptStart> possible_starts(const Transcript& transcript,
                                             const Cartridge& cartridge,
                                             const PlayerOptions& options) {
  return StartFinder(transcript, cartridge, options).find();
}

bool looks_begun_at_prompt(std::string_view opening) {
  const std::string first_line = lower_case(lines_in(trimmed(opening)).front());
  return is_only_a_prompt(opening) || first_line.find("transcript") != std::string::npos ||
         first_line.starts_with("here begins a") || first_line.starts_with("start of a");
}

std::string_view prompt_of(std::string_view reply) { return reply.substr(reply.rfind('\n') + 1); }

}  // namespace twinlamp
