/* The built-in engine as a UGI program. */
#pragma once

#include <stdio.h>

#include "core/base/language.h"
#include "core/rules/rule-settings.h"

/* Executes the commands of @input until `quit` or the end of the input. At the end, a search that
 * has a limit is allowed to finish. It runs the default main context while it waits for a
 * search. */
void sk_ugi_serve (FILE *input, FILE *output, const SkRules *rules, SkLanguage language);
