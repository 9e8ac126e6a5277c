/* Sentences for players about moves, results and rules. The caller frees what is not const. */
#pragma once

#include "core/base/language.h"
#include "core/rules/ending.h"
#include "core/rules/move-legality.h"

/* "White" or "Black". */
const char *sk_side_name (SkSide side, SkLanguage language);

/* Why a move was refused. */
char *sk_verdict_sentence (const SkVerdict *verdict, SkLanguage language);

/* "White wins", "Draw", "No result" or "Unfinished". */
const char *sk_result_headline (SkResult result, SkLanguage language);

/* Why a finished game ended. */
char *sk_result_sentence (SkResult result, SkLanguage language);

/* "6×6" or "8×8 · forward only · no automatic count": the size and whatever is not the default. */
char *sk_rules_summary (const SkRules *rules, SkLanguage language);

/* "White: d2, b3. Black: b5." */
char *sk_position_description (const SkPosition *position, SkLanguage language);
