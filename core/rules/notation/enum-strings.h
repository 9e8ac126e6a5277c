/* The fixed codes that stand for the rules' values in records, JSON, options and the archive. The
 * parsers take any letter case, and leave their result alone when they fail. */
#pragma once

#include "core/rules/ending.h"
#include "core/rules/move-legality.h"

/* "white" or "black"; NULL for SK_NOBODY. */
const char *sk_side_code (SkSide side);
gboolean sk_side_parse (const char *code, SkSide *side);

/* "6", "6x6" or "6×6", for the size of any variant. */
gboolean sk_size_parse (const char *text, int *size);

/* "any" or "forward". */
const char *sk_steps_code (SkSteps steps);
gboolean sk_steps_parse (const char *code, SkSteps *steps);

/* "all-captured" and so on; NULL for SK_ENDING_NONE. */
const char *sk_ending_code (SkEnding ending);
gboolean sk_ending_parse (const char *code, SkEnding *ending);

/* "1-0", "0-1" or "1/2-1/2"; "*" for an unfinished or aborted game. */
const char *sk_result_code (SkResult result);

/* "route-blocked" and so on; NULL for SK_REFUSAL_NONE. */
const char *sk_refusal_code (SkRefusal refusal);
gboolean sk_refusal_parse (const char *code, SkRefusal *refusal);

/* Reads all of @text as a whole number from @least to @most. */
gboolean sk_number_parse (const char *text, int least, int most,
                          int *number) G_GNUC_WARN_UNUSED_RESULT;
