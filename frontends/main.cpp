#include "twinlamp/frontends/cli/command_line.hpp"
#include "twinlamp/frontends/playing/sync_process.hpp"
#include "twinlamp/frontends/sound/messages.hpp"
#include "twinlamp/frontends/sound/mixer.hpp"

int main(int argc, char** argv) {
  using namespace twinlamp::frontends;
  if (argc == 1 && argv[0] == mixer_name) run_mixer();
  if (argc == 1 && argv[0] == sync_process_name) run_sync_process();
  return static_cast<int>(run_command_line({argv + 1, argv + argc}));
}
