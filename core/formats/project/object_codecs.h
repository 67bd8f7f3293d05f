#pragma once

#include "core/formats/project/json_node.h"
#include "core/model/project.h"

/// Users may have members of their own in any JSON object, so those that version 1 has gained have unlikely names.
namespace scrollwork::codec {

/// The member "customProperties".
void properties(const JsonNode& node, Fields& value);
void shape(const JsonNode& node, Shape& value);

/// With `libraries`, a picture must come from one of them.
void object(const JsonNode& node, Object& value, const Catalogue<Library>* libraries);
void objectType(const JsonNode& node, ObjectType& value, const Catalogue<Library>& libraries);
void enumType(const JsonNode& node, EnumType& value);

} // namespace scrollwork::codec
