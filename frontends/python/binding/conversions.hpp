// Passing the library's values and errors to Python, and the bindings that the module is made of.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include <nanobind/nanobind.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include "twinlamp/session/interface/errors.hpp"

namespace twinlamp::python {

namespace nb = nanobind;

void bind_cartridge(nb::module_& module);
void bind_game(nb::module_& module);
void bind_batch(nb::module_& module);

/// A class of the package's Python files. It is kept for as long as the process runs.
nb::handle python_class(const char* file, const char* name);

/// Raises one of the exceptions in errors.py.
[[noreturn]] void raise_error(const char* name, std::string_view message);

/// Throws `BadInput` if it does not fit.
std::optional<std::uint32_t> checked_seed(std::optional<std::int64_t> seed);

/// One of the named tuples in records.py. Calling its class would take as long as a short turn.
template <class... Fields>
nb::object make_record(nb::handle type, const Fields&... fields) {
  const nb::tuple arguments = nb::make_tuple(nb::make_tuple(fields...));
  auto* tuple_type = reinterpret_cast<PyTypeObject*>(type.ptr());
  PyObject* record = PyTuple_Type.tp_new(tuple_type, arguments.ptr(), nullptr);
  if (record == nullptr) throw nb::python_error();
  return nb::steal(record);
}

/// Holds something that runs without the interpreter's lock, and refuses a second thread meanwhile.
template <class Value>
class Guarded {
 public:
  template <class Source, class Options>
  Guarded(const Source& source, const Options& options) : value_(source, options) {}

  /// For quick work, during which the caller keeps the interpreter's lock.
  Value& get() {
    if (is_running_) raise_error("Error", "another thread is using this game");
    return value_;
  }

  /// Calls `work` with the value, while other Python threads run.
  template <class Work>
  decltype(auto) run(Work work) {
    Value& value = get();
    const Running running(is_running_);
    const nb::gil_scoped_release unlocked;
    return work(value);
  }

 private:
  struct Running {
    explicit Running(bool& to_set) : flag(to_set) { flag = true; }
    ~Running() { flag = false; }
    bool& flag;
  };

  Value value_;
  bool is_running_ = false;  ///< The interpreter's lock protects it.
};

}  // namespace twinlamp::python
