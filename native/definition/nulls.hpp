// YAML has four words for "no value": null, Null, NULL and ~. Without quotes, each is the same as
// writing nothing after the key.
#pragma once

#include <span>

#include "twinlamp/native/definition/node.hpp"

namespace twinlamp::native {

/// Whether a world's documents give something the id `null`, as in `rooms: {null: ...}`.
bool has_null_as_id(std::span<const Node> documents);

/// Makes each such word in the tree blank (`Node::is_blank`). An item of a list also keeps its
/// text, for lists that can hold only words, such as the German numbers `[null, eins, zwei]`.
/// If `null_is_id`, that spelling is left alone, since it is how the world refers to that thing.
void blank_nulls(Node& tree, bool null_is_id = false);

}  // namespace twinlamp::native
