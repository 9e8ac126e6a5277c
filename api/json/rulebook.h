/* Writes the rulebook as JSON. */
#pragma once

#include "api/json/object.h"

json_object *sk_json_rulebook (SkLanguage language);
