#include "api/json/replay.h"

#include "core/rules/notation/codes.h"
#include "core/rules/notation/sentences.h"

static void
put_time (json_object *json, const char *name, gint64 ms)
{
  sk_json_put (json, name, ms == SK_NO_TIME ? NULL : json_object_new_int64 (ms));
}

static void
put_remark (json_object *json, const SkRemark *remark, const SkGame *game, SkLanguage language)
{
  sk_json_put_number (json, "ply", remark->ply);
  sk_json_put_text (json, "side", sk_side_code (remark->side));
  sk_json_put_text (json, "kind", sk_remark_kind_code (remark->kind));
  sk_json_put_text (json, "text", remark->text);
  if (remark->kind == SK_REMARK_REFUSED) {
    SkVerdict verdict = sk_remark_verdict (remark, game);
    g_autofree char *message = sk_verdict_sentence (&verdict, language);

    sk_json_put_text (json, "code", sk_refusal_code (verdict.refusal));
    sk_json_put_text (json, "message", message);
  }
}

json_object *
sk_json_replay (const SkGameState *state, SkLanguage language)
{
  json_object *json = sk_json_positions (state->game);
  json_object *times = sk_json_put_array (json, "times");
  json_object *remarks = sk_json_put_array (json, "remarks");

  sk_json_put (json, "time_control", sk_json_time_control (&state->clock.control));
  for (int ply = 0; ply < sk_game_ply (state->game); ply++) {
    json_object *entry = sk_json_append_object (times);

    put_time (entry, "spent_ms", g_array_index (state->line, SkPly, ply).spent_ms);
    put_time (entry, "left_ms", sk_game_state_left_ms (state, ply));
  }
  for (guint i = 0; i < state->remarks.list->len; i++)
    put_remark (sk_json_append_object (remarks), sk_remarks_get (&state->remarks, i), state->game,
                language);
  return json;
}
