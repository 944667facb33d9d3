// The extension `twinlamp._native`. twinlamp/_native.pyi gives its types and says what each does.
#include <exception>
#include <filesystem>
#include <string>

#include "twinlamp/frontends/python/binding/conversions.hpp"
#include "twinlamp/session/text/unicode.hpp"

namespace twinlamp::python {
namespace {

void set_error(const char* name, std::string_view message) {
  const nb::object type = nb::module_::import_("twinlamp.errors").attr(name);
  PyErr_SetString(type.ptr(), printable_lines(message).c_str());
}

void translate_error(const std::exception_ptr& error, void* /*payload*/) {
  try {
    std::rethrow_exception(error);
  } catch (const BadInput& refusal) {
    set_error("BadInput", refusal.what());
  } catch (const std::filesystem::filesystem_error& refusal) {
    set_error("BadInput", refusal.what());
  }
}

}  // namespace

nb::handle python_class(const char* file, const char* name) {
  return nb::getattr(nb::module_::import_(file), name).release();
}

void raise_error(const char* name, std::string_view message) {
  set_error(name, message);
  throw nb::python_error();
}

std::optional<std::uint32_t> checked_seed(std::optional<std::int64_t> seed) {
  if (!seed) return std::nullopt;
  if (*seed < 0 || *seed > UINT32_MAX) throw BadInput("a seed must be from 0 to 4294967295");
  return static_cast<std::uint32_t>(*seed);
}

}  // namespace twinlamp::python

NB_MODULE(_native, extension) {
  namespace python = twinlamp::python;
  nanobind::set_leak_warnings(false);
  nanobind::register_exception_translator(python::translate_error);
  extension.attr("__version__") = TWINLAMP_VERSION;
  python::bind_cartridge(extension);
  python::bind_game(extension);
  python::bind_batch(extension);
}
