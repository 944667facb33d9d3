#include "twinlamp/frontends/python/binding/cartridge.hpp"

#include <nanobind/stl/filesystem.h>

#include "twinlamp/frontends/python/binding/conversions.hpp"
#include "twinlamp/session/cartridges/loading.hpp"
#include "twinlamp/session/player/shelf/finding.hpp"

namespace twinlamp::python {
namespace {

namespace fs = std::filesystem;

LoadedCartridge load(const fs::path& name, const std::string& language,
                     const std::optional<fs::path>& story) {
  fs::path path;
  try {
    path = find_cartridge(name.string());
  } catch (const BadInput& refusal) {
    raise_error("NotFound", refusal.what());
  }
  const nb::gil_scoped_release unlocked;
  auto studied = std::make_shared<const StudiedCartridge>(
      load_cartridge(path, {language, {.given = story, .search = search_shelf}}));
  return {path == name ? fs::absolute(path) : name, language,
          story ? std::optional(fs::absolute(*story)) : story, std::move(studied)};
}

const Cartridge& cartridge_in(const LoadedCartridge& loaded) { return loaded.studied->cartridge(); }

}  // namespace

void bind_cartridge(nb::module_& module) {
  using Self = const LoadedCartridge&;
  const nb::handle vocabulary = python_class("twinlamp.records", "Vocabulary");
  nb::class_<LoadedCartridge>(module, "Cartridge", "A loaded story or world.")
      .def(
          "__init__",
          [](LoadedCartridge* self, const fs::path& name, const std::string& language,
             const std::optional<fs::path>& story) {
            new (self) LoadedCartridge(load(name, language, story));
          },
          nb::arg("name"), nb::arg("language") = "", nb::arg("story") = nb::none())
      .def_prop_ro("name", [](Self self) { return nb::str(nb::cast(self.name)); })
      .def_prop_ro("title", [](Self self) { return cartridge_in(self).label().title; })
      .def_prop_ro("author", [](Self self) { return cartridge_in(self).label().author; })
      .def_prop_ro("kind", [](Self self) { return cartridge_in(self).label().kind; })
      .def_prop_ro("max_score", [](Self self) { return self.studied->scoring().max_score(); })
      .def(
          "knows", [](Self self, std::string_view word) { return cartridge_in(self).knows(word); },
          nb::arg("word"))
      .def("vocabulary",
           [vocabulary](Self self) {
             const Vocabulary words = cartridge_in(self).vocabulary();
             return make_record(vocabulary, words.verbs, words.nouns, words.directions,
                                words.prepositions, words.adjectives, words.only_adjectives,
                                words.others);
           })
      .def_static("_is_out_of_game", &Vocabulary::is_out_of_game)
      .def("__deepcopy__", [](nb::handle self, nb::handle /*memo*/) { return nb::borrow(self); })
      .def("__reduce__", [](Self self) {
        return nb::make_tuple(nb::type<LoadedCartridge>(),
                              nb::make_tuple(self.name, self.language, self.story));
      });
}

}  // namespace twinlamp::python
