#include "twinlamp/session/transcripts/script_player.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include <fmt/core.h>

#include "twinlamp/session/files/whole_file.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp {
namespace {

constexpr std::uint64_t longest_slice = 1'000'000;
constexpr std::size_t most_text = 16 * megabyte;
constexpr std::size_t text_kept_of_a_flood = 10'000;
constexpr std::size_t most_events = 100'000;
constexpr int most_unasked_files = 1000;

std::uint64_t divide_up(std::uint64_t a, std::uint64_t b) { return a / b + (a % b != 0 ? 1 : 0); }

SessionOptions with_budget(SessionOptions options, std::uint64_t steps) {
  options.step_budget = steps;
  return options;
}

/// Whether the reply is a whole turn as it stands, as nearly all are.
bool is_whole(const Reply& reply) {
  return !std::holds_alternative<Paused>(reply.wait) &&
         !std::holds_alternative<FileWait>(reply.wait) && reply.transcript.empty() &&
         reply.recording.empty();
}

template <class Items>
void extend(Items& items, const Items& more) {
  items.insert(items.end(), more.begin(), more.end());
}

bool has_directive(const ScriptLine& line, Directive::Kind kind) {
  return std::ranges::count(line.directives, kind, &Directive::kind) != 0;
}

ScreenSize size_in(const Directive& screen) {
  constexpr std::uint32_t largest = 10'000;
  const auto number = [&](std::size_t index) {
    return static_cast<int>(std::clamp<std::uint32_t>(screen.numbers.at(index), 1, largest));
  };
  return {number(0), number(1)};
}

}  // namespace

ScriptPlayer::ScriptPlayer(const Cartridge& cartridge, const PlayerOptions& options)
    : max_steps_(std::max<std::uint64_t>(options.max_steps, 1)),
      slices_(divide_up(max_steps_, longest_slice)),
      session_(cartridge.open(with_budget(options.session, divide_up(max_steps_, slices_)))),
      unstarted_(session_->snapshot()),
      files_(options.files) {}

const Reply& ScriptPlayer::start() { return send(Resume{}); }

void ScriptPlayer::obey(const Directive& directive) {
  using Kind = Directive::Kind;
  const std::vector<std::uint32_t>& numbers = directive.numbers;
  if (directive.kind == Kind::screen) session_->resize(size_in(directive));
  if (directive.kind == Kind::dice) {
    session_->dice() =
        Dice(Dice::State{numbers.at(0), numbers.at(1), numbers.at(2), numbers.at(3)});
  }
  if (directive.kind == Kind::file) recorded_files_.push_back({true, directive.data});
  if (directive.kind == Kind::no_file) recorded_files_.emplace_back();
}

const Reply& ScriptPlayer::jump(const ScriptLine& line) {
  const Directive& to = line.directives.back();
  const bool restarts = to.kind == Directive::Kind::seed;
  try {
    session_->restore(restarts ? Snapshot{Dice(to.numbers.at(0)), unstarted_.state}
                               : session_->decode(to.data));
  } catch (const BadInput& error) {
    throw BadInput(fmt::format("the game stored in the script cannot be used: {}", error.what()));
  }
  overrun_ = false;
  recorded_files_.clear();
  for (const Directive& directive : line.directives) obey(directive);
  if (restarts) return start();
  merged_ = {};
  return finish({.main = {to.prompt}, .wait = session_->wait()});
}

const Reply& ScriptPlayer::play(const ScriptLine& line) {
  if (line.jumps()) return jump(line);
  for (const Directive& directive : line.directives) obey(directive);
  if (const auto* file = std::get_if<FileWait>(&wait())) {
    merged_ = {};
    return finish(session_->send(answer(*file, trimmed(line.text))));
  }
  if (!line.ended_by) {
    if (has_directive(line, Directive::Kind::music)) {
      return send(SoundFinished{line.text, SoundChannel::music});
    }
    const bool sound = has_directive(line, Directive::Kind::sound);
    return sound ? send(SoundFinished{line.text}) : send(Timeout{line.text});
  }
  if (const auto* read = std::get_if<LineWait>(&wait())) return type(*read, line);
  return send(line.as_key());
}

const Reply& ScriptPlayer::type(const LineWait& wait, const ScriptLine& line) {
  Line& typed = std::get<Line>(typed_);
  typed.text.clear();
  // A recording holds the whole line, and a script written by hand may give only the rest of it.
  if (!wait.continued && !wait.preloaded.empty() &&
      !has_directive(line, Directive::Kind::whole_line) &&
      !lower_case(line.text).starts_with(lower_case(trimmed(wait.preloaded))))
    typed.text += wait.preloaded;
  typed.text += line.text;
  typed.ended_by = ends_line(session_->wait(), line.ended_by->key) ? *line.ended_by : KeyPress{};
  return send(typed_);
}

const Reply& ScriptPlayer::send(const Input& input) {
  if (overrun_) throw BadInput("the game has faulted");
  const Reply& reply = session_->send(input);
  if (is_whole(reply)) return reply;
  merged_ = {};
  return finish(reply);
}

FileAnswer ScriptPlayer::answer(const FileWait& wait, std::string_view name) {
  file_name_ = name.empty() ? files_.suggestion(wait) : name;
  if (!recorded_files_.empty()) {
    FileAnswer recorded = std::move(recorded_files_.front());
    recorded_files_.pop_front();
    return recorded;
  }
  try {
    return files_.answer(wait, name);
  } catch (const BadInput& refusal) {
    merged_.events.emplace_back(FileRefused{refusal.what()});
    return {};
  }
}

void ScriptPlayer::merge(const Reply& part) {
  const std::size_t offset = merged_.main.text.size();
  merged_.main.text += part.main.text;
  if (!merged_.main.styles.empty()) merged_.main.styles.push_back({offset, Style{}});
  for (const StyleChange& change : part.main.styles) {
    merged_.main.styles.push_back({offset + change.offset, change.style});
  }
  for (const Event& event : part.events) {
    Event& kept = merged_.events.emplace_back(event);
    if (auto* cleared = std::get_if<Cleared>(&kept)) cleared->offset += offset;
    if (auto* refused = std::get_if<FileRefused>(&kept)) {
      if (!file_name_.empty()) refused->reason.insert(0, file_name_ + ": ");
    }
  }
  if (merged_.transcript.size() < most_text) merged_.transcript += part.transcript;
  extend(merged_.draws, part.draws);
  extend(merged_.passages, part.passages);
  merged_.wait = part.wait;
  try {
    files_.append(part);
  } catch (const BadInput& refusal) {
    merged_.events.emplace_back(FileRefused{refusal.what()});
  }
}

const Reply& ScriptPlayer::finish(const Reply& first) {
  std::uint64_t slices = 0;
  int unasked_files = 0;
  for (merge(first);;) {
    const auto* file = std::get_if<FileWait>(&session_->wait());
    if (file && !file->ask_player) {
      if (++unasked_files > most_unasked_files) {
        return overrun(fmt::format("used over {} files in one turn", most_unasked_files));
      }
      merge(session_->send(answer(*file, file->name)));
    } else if (!std::holds_alternative<Paused>(merged_.wait)) {
      return merged_;
    } else if (++slices == slices_) {
      return overrun(fmt::format("ran past the limit of {} steps in one turn", max_steps_));
    } else {
      merge(session_->send(Resume{}));
    }
    if (merged_.main.text.size() > most_text) {
      // The start shows what it was that went on for ever.
      const std::size_t cut = merged_.main.text.find_last_of(" \n", text_kept_of_a_flood);
      merged_.main = {merged_.main.text.substr(0, cut + 1)};
      merged_.events.clear();
      return overrun(fmt::format("printed over {} MB in one turn", most_text / megabyte));
    }
    // A story that loops for its whole budget must not fill the memory with its traces meanwhile.
    merged_.events.resize(std::min(merged_.events.size(), most_events));
    merged_.main.styles.resize(std::min(merged_.main.styles.size(), most_events));
    merged_.draws.resize(std::min(merged_.draws.size(), most_events));
    merged_.passages.resize(std::min(merged_.passages.size(), most_events));
  }
}

const Reply& ScriptPlayer::overrun(std::string message) {
  overrun_ = true;
  merged_.wait = Faulted{std::move(message)};
  return merged_;
}

std::optional<std::string> ScriptPlayer::fault() const {
  const auto* faulted = std::get_if<Faulted>(&wait());
  return faulted ? std::optional(faulted->message) : std::nullopt;
}

void ScriptPlayer::append_echo(std::string& to, const ScriptLine& line) const {
  if (std::holds_alternative<KeyWait>(wait()) && line.ended_by && !line.text.empty()) {
    to += printable(to_utf8(to_characters(line.text).substr(0, 1)));
  } else if (const auto* read = std::get_if<LineWait>(&wait());
             read && !read->continued && has_directive(line, Directive::Kind::whole_line) &&
             line.text.starts_with(read->preloaded)) {
    // The game has printed the start of the line already.
    append_input(to, {line.text.substr(read->preloaded.size()), line.ended_by});
  } else {
    append_input(to, line);
  }
  to += '\n';
}

void ScriptPlayer::append_prompt(std::string& to) const {
  if (const auto* file = std::get_if<FileWait>(&wait())) {
    to += fmt::format("File name [{}]: ", printable(files_.suggestion(*file)));
  }
}

void ScriptPlayer::restore(const Checkpoint& checkpoint) {
  session_->restore(checkpoint.snapshot);
  files_ = checkpoint.files;
  recorded_files_.clear();
  overrun_ = false;
}

PlayerOptions options_for(const Script& script, PlayerOptions options) {
  if (script.empty()) return options;
  for (const Directive& directive : script.front().directives) {
    if (directive.kind != Directive::Kind::screen) continue;
    options.session.screen = size_in(directive);
    options.session.graphics = directive.numbers.at(2) != 0;
    options.session.interactive = true;
    if (const auto number = static_cast<std::uint8_t>(directive.numbers.at(3))) {
      options.session.interpreter_number = number;
    }
  }
  return options;
}

std::string play_transcript(const Cartridge& cartridge, const Script& script,
                            const PlayerOptions& options) {
  ScriptPlayer player(cartridge, options_for(script, options));
  const bool begins_itself = !script.empty() && script.front().jumps();
  std::string transcript = (begins_itself ? player.play(script.front()) : player.start()).main.text;
  player.append_prompt(transcript);
  for (const ScriptLine& line : std::span(script).subspan(begins_itself ? 1 : 0)) {
    if (!player.takes(line)) continue;
    player.append_echo(transcript, line);
    transcript += player.play(line).main.text;
    player.append_prompt(transcript);
  }
  if (const auto fault = player.fault()) transcript += fmt::format("\n[Fault: {}]\n", *fault);
  return transcript;
}

}  // namespace twinlamp
