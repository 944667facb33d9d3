// The batch of games behind `twinlamp.gym.VectorEnv`.
#include <cstring>

#include "twinlamp/frontends/python/binding/cartridge.hpp"
#include "twinlamp/frontends/python/binding/conversions.hpp"
#include "twinlamp/session/transcripts/episodes/episode_batch.hpp"

namespace twinlamp::python {
namespace {

using Batch = Guarded<EpisodeBatch>;

/// Bytes that NumPy can take as an array without copying them.
template <class Item>
class Column {
 public:
  explicit Column(std::size_t size)
      : bytes(nullptr, size * sizeof(Item)), data_(static_cast<char*>(bytes.data())) {}

  void set(std::size_t index, Item item) {
    std::memcpy(data_ + index * sizeof(Item), &item, sizeof(Item));
  }

  nb::bytearray bytes;

 private:
  char* data_;
};

nb::object texts_of(const EpisodeBatch& batch) {
  nb::object texts = nb::steal(PyTuple_New(std::ssize(batch)));
  if (!texts.is_valid()) throw nb::python_error();
  for (std::size_t i = 0; i < batch.size(); ++i) {
    const std::string& text = batch.turn(i).text;
    PyTuple_SET_ITEM(texts.ptr(), i, nb::str(text.data(), text.size()).release().ptr());
  }
  return texts;
}

// No other thread can help with this, so its time limits what threads gain.
nb::tuple results_of(const EpisodeBatch& batch) {
  const std::size_t size = batch.size();
  nb::dict failures;
  Column<double> rewards(size);
  Column<bool> done(size);
  Column<bool> cut_short(size);
  Column<bool> won(size);
  Column<std::int64_t> scores(size);
  Column<std::int64_t> moves(size);
  for (std::size_t i = 0; i < size; ++i) {
    const EpisodeTurn& turn = batch.turn(i);
    __builtin_prefetch(turn.text.data());  // Another core may have written it.
    rewards.set(i, turn.reward);
    done.set(i, turn.standing.is_done());
    cut_short.set(i, batch.is_cut_short(i));
    won.set(i, turn.standing.won);
    scores.set(i, turn.standing.score);
    moves.set(i, turn.standing.moves);
    if (!turn.failure.empty()) failures[nb::int_(i)] = turn.failure;
  }
  return nb::make_tuple(texts_of(batch), rewards.bytes, done.bytes, cut_short.bytes, won.bytes,
                        scores.bytes, moves.bytes, failures);
}

nb::tuple step_batch(Batch& batch, const nb::tuple& commands) {
  // A tuple keeps its strings alive while the lock is released.
  std::vector<std::string_view> views;
  views.reserve(commands.size());
  for (const nb::handle command : commands) {
    if (!nb::try_cast(command, views.emplace_back())) throw nb::type_error("a command is a str");
  }
  batch.run([&](EpisodeBatch& it) { it.step(views); });
  return results_of(batch.get());
}

nb::tuple reset_batch(Batch& batch, const std::vector<std::optional<std::int64_t>>& seeds,
                      const std::vector<bool>& chosen) {
  std::vector<std::optional<std::uint32_t>> checked;
  checked.reserve(seeds.size());
  for (const std::optional<std::int64_t>& seed : seeds) checked.push_back(checked_seed(seed));
  batch.run([&](EpisodeBatch& it) { it.reset(checked, chosen); });
  return results_of(batch.get());
}

}  // namespace

void bind_batch(nb::module_& module) {
  nb::class_<Batch>(module, "Batch")
      .def("__init__",
           [](Batch* self, const std::vector<LoadedCartridge>& cartridges, unsigned threads,
              std::uint64_t max_steps, std::uint64_t max_turns) {
             std::vector<std::shared_ptr<const StudiedCartridge>> studied;
             studied.reserve(cartridges.size());
             for (const LoadedCartridge& each : cartridges) studied.push_back(each.studied);
             BatchOptions options{{max_steps, true}, threads};
             if (max_turns != 0) options.max_turns = max_turns;
             new (self) Batch(studied, options);
           })
      .def("reset", reset_batch)
      .def("step", step_batch)
      .def("valid_commands", [](Batch& self) {
        return self.run([](EpisodeBatch& it) { return it.valid_commands(); });
      });
}

}  // namespace twinlamp::python
