// Turns plain data into bytes and back. A type takes part through a member `fields(visit)` that
// passes on its fields in order, so that one list serves both directions. Changing such a list, or
// the order of a variant or an enum in one, changes the snapshot format. To add a field, raise
// `ArchiveWriter::version` and pass the field to `visit.since`. For a larger change, the list can
// ask `visit.version` which format it is reading.
#pragma once

#include <string>
#include <type_traits>
#include <variant>

#include "twinlamp/zmachine/formats/bytes.hpp"

namespace twinlamp::zmachine {

template <class T>
concept Scalar = std::is_integral_v<T> || std::is_enum_v<T>;

class ArchiveWriter {
 public:
  static constexpr Word version = 3;

  void operator()(const auto&... values) { (write(values), ...); }
  template <class T>
  void since(int /*first_version*/, const T& value, const T& /*in_older_versions*/) {
    write(value);
  }
  std::string take() { return std::move(bytes_); }

 private:
  template <class T>
  void write(const T& value) {
    if constexpr (Scalar<T>) {
      append_number(bytes_, static_cast<std::size_t>(value), sizeof value);
    } else if constexpr (requires { value.valueless_by_exception(); }) {
      append_number(bytes_, value.index(), 1);
      std::visit(*this, value);
    } else if constexpr (requires { value.has_value(); }) {
      write(value.has_value());
      if (value) write(*value);
    } else if constexpr (requires { value.begin(); }) {
      if constexpr (requires { value.capacity(); }) append_number(bytes_, value.size(), 4);
      for (const auto& element : value) write(element);
    } else if constexpr (!std::is_empty_v<T>) {
      // `fields` is not const because reading uses it too. This visitor only looks.
      const_cast<T&>(value).fields(*this);
    }
  }

  std::string bytes_;
};

class ArchiveReader {
 public:
  ArchiveReader(ByteReader& source, Word format) : version(format), source_(&source) {}
  void operator()(auto&... values) { (read(values), ...); }
  /// A field that came with that version of the format.
  template <class T>
  void since(int first_version, T& value, const T& in_older_versions) {
    version >= first_version ? read(value) : void(value = in_older_versions);
  }

  Word version;

 private:
  template <class T>
  void read(T& value) {
    if constexpr (Scalar<T>) {
      value = static_cast<T>(source_->number(sizeof value));
    } else if constexpr (requires { value.valueless_by_exception(); }) {
      read_alternative(value, source_->byte());
    } else if constexpr (requires { value.has_value(); }) {
      if (source_->byte() != 0) read(value.emplace());
    } else if constexpr (requires { value.capacity(); }) {
      // The length is not trusted: the sequence grows only as its elements arrive.
      value.clear();
      for (std::uint32_t left = source_->number(4); left > 0; --left) {
        value.push_back({});
        read(value.back());
      }
    } else if constexpr (requires { value.begin(); }) {
      for (auto& element : value) read(element);
    } else if constexpr (!std::is_empty_v<T>) {
      value.fields(*this);
    }
  }

  template <std::size_t tried = 0, class Variant>
  void read_alternative(Variant& value, std::size_t index) {
    if constexpr (tried == std::variant_size_v<Variant>) {
      throw source_->damaged("it holds an unknown kind of value");
    } else if (index == tried) {
      read(value.template emplace<tried>());
    } else {
      read_alternative<tried + 1>(value, index);
    }
  }

  ByteReader* source_;
};

}  // namespace twinlamp::zmachine
