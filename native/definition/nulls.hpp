// YAML has four words for "no value": null, Null, NULL and ~. Without quotes, each is the same as
// writing nothing after the key.
#pragma once

#include <span>

#include "twinlamp/native/definition/node.hpp"

namespace twinlamp::native {

/// Makes each such word in the documents blank (`Node::is_blank`). An item of a list also keeps its
/// text, for lists that can hold only words, such as the German numbers `[null, eins, zwei]`.
///
/// If the documents give something the id `null`, as in `rooms: {null: ...}`, that spelling is left
/// alone, since it is how they refer to that thing.
void blank_nulls(std::span<Node> documents);

}  // namespace twinlamp::native
