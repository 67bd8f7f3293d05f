#include "core/base/attributes.h"

namespace scrollwork {
namespace {

Attributes swapped(Attributes attributes, Attributes a, Attributes b) {
    const bool differ = bool(attributes & a) != bool(attributes & b);
    return differ ? Attributes(attributes ^ (a | b)) : attributes;
}

} // namespace

Attributes flipped(Attributes attributes, Flips flips) {
    if (flips.diagonal)
        attributes = swapped(swapped(attributes, solidTop, solidLeft), solidBottom, solidRight);
    if (flips.horizontal)
        attributes = swapped(attributes, solidLeft, solidRight);
    if (flips.vertical)
        attributes = swapped(attributes, solidTop, solidBottom);
    return attributes;
}

} // namespace scrollwork
