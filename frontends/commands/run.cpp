// `twinlamp run`: plays a script, or standard input, and prints the transcript.
#include <span>

#include <fmt/core.h>
#include <unistd.h>

#include "twinlamp/frontends/cli/command.hpp"
#include "twinlamp/frontends/json/reply_json.hpp"
#include "twinlamp/frontends/streams/standard_streams.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/text/wrapping.hpp"
#include "twinlamp/session/transcripts/script_player.hpp"

namespace twinlamp::frontends {
namespace {

constexpr int widest = 10'000;

struct Layout {
  bool json = false;
  std::optional<int> width;
  bool echo = true;
};

class Run {
 public:
  Run(std::string name, const Cartridge& cartridge, ScriptPlayer player, const Layout& layout)
      : name_(std::move(name)),
        cartridge_(cartridge),
        player_(std::move(player)),
        layout_(layout),
        wrapper_(layout.width.value_or(0)) {}

  /// A record begins its own game, with the seed or the state that it holds.
  void start_and_play(const Script& script) {
    const bool begins_itself = !script.empty() && script.front().jumps();
    show(nullptr, begins_itself ? player_.play(script.front()) : player_.start());
    play(std::span(script).subspan(begins_itself ? 1 : 0));
  }

  void play(std::span<const ScriptLine> script) {
    for (const ScriptLine& line : script) {
      if (!player_.takes(line)) continue;
      if (!layout_.json && layout_.echo) player_.append_echo(page(), line);
      show(&line, player_.play(line));
    }
  }

  void play_standard_input() {
    TextLines lines("standard input");
    ScriptReader reader;
    Script script;
    while (!player_.over() && streams_.read_into(lines)) {
      script.clear();
      reader.read(lines, script);
      play(script);
    }
  }

  ExitCode finish() {
    if (line_open_) streams_.output() += '\n';
    streams_.flush();
    const std::optional<std::string> fault = player_.fault();
    // A rule that fails in the opening is also the fault, and has been reported.
    if (fault && fault != last_failure_) streams_.warn(fmt::format("{}: {}", name_, *fault));
    return fault || last_failure_ ? ExitCode::faulted : ExitCode::done;
  }

 private:
  /// Where text goes: straight to the output, unless it is to be wrapped first.
  std::string& page() { return layout_.width ? unwrapped_ : streams_.output(); }

  void show(const ScriptLine* input, const Reply& reply) {
    if (layout_.json) {
      const Status status = player_.session().status();
      append_turn_json(streams_.output(), input, reply, status, cartridge_);
      if (!status.rule_failure.empty()) report_failure(status.rule_failure);
    } else {
      show_text(reply.main.text);
    }
    for (const Event& event : reply.events) {
      if (const auto* refused = std::get_if<FileRefused>(&event)) streams_.warn(refused->reason);
      if (const auto* failed = std::get_if<RuleFailed>(&event)) report_failure(failed->message);
      if (const auto* slip = std::get_if<Slip>(&event)) {
        streams_.warn(fmt::format("{}: {}", name_, slip->message));
      }
    }
    streams_.pass_on();
  }

  void report_failure(const std::string& message) {
    streams_.warn(fmt::format("{}: a rule failed: {}", name_, message));
    last_failure_ = message;
  }

  void show_text(std::string_view text) {
    page() += text;
    player_.append_prompt(page());
    line_open_ = !page().empty() && page().back() != '\n';
    if (!layout_.width) return;
    if (!layout_.echo) wrapper_ = Wrapper(*layout_.width);
    wrapper_.append(streams_.output(), unwrapped_);
    unwrapped_.clear();
  }

  std::string name_;
  const Cartridge& cartridge_;
  ScriptPlayer player_;
  Layout layout_;
  StandardStreams streams_;
  Wrapper wrapper_;
  std::string unwrapped_;
  bool line_open_ = false;
  std::optional<std::string> last_failure_;
};

ExitCode run_script(const Arguments& arguments) {
  const std::string& name = arguments.operands().front();
  std::optional<std::string> script_path = arguments.text("script");
  if (script_path == "-") script_path.reset();

  Layout layout{.json = arguments.has("json"), .width = arguments.number("width", 1, widest)};
  // A terminal has shown what was typed already.
  layout.echo = script_path || !isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO);

  PlayerOptions options{
      .session = {.seed = arguments.seed(), .strict = arguments.has("strict")},
      .max_steps = arguments.max_steps().value_or(default_max_steps),
      .files = GameFiles(NamedFiles::on_disk, std::filesystem::path(name).stem())};
  if (layout.width) options.session.screen.columns = *layout.width;

  const auto cartridge = load_cartridge(arguments.cartridge(), arguments.loading());
  const Script script = script_path ? load_script(*script_path) : Script();
  Run game(name, *cartridge, ScriptPlayer(*cartridge, options_for(script, options)), layout);
  game.start_and_play(script);
  if (!script_path) game.play_standard_input();
  return game.finish();
}

}  // namespace

Command run_command() {
  return {
      .name = "run",
      .operands = "CARTRIDGE",
      .summary = "Play a script, or standard input, and print the transcript.",
      .fewest_operands = 1,
      .most_operands = 1,
      .flags = {{"script", "FILE", "the inputs, one a line (default: standard input)"},
                {"seed", "N", "seed the dice, so that the run repeats"},
                story_flag,
                language_flag,
                {"width", "N", "wrap the text, and report a screen this wide"},
                {"max-steps", "N", "give up on a turn after this many steps (default: 1000000000)"},
                {"json", "", "print one JSON object for each reply"},
                {"strict", "", "report the story's slips on standard error"}},
      .run = run_script};
}

}  // namespace twinlamp::frontends
