/* The engine's side of UGI. */
#pragma once

#include <stdio.h>

#include "core/base/language.h"
#include "core/rules/rules.h"

/* Answers the lines of @input on standard output, until `quit` or the end. At the end, a search
 * that has a limit is allowed to finish. */
void sk_ugi_serve (FILE *input, const SkRules *rules, SkLanguage language);
