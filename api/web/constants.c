/* Prints the core's constants and translations as JSON for bundle.py, so that the pages need not
 * repeat them. common/constants.d.ts describes it. */
#include "config.h"

#include <stdio.h>

#include "api/server/routes/list-games.h"
#include "core/base/translate.h"
#include "core/coach/review.h"
#include "core/contest/contest.h"
#include "core/engine/levels.h"
#include "core/game/unrated.h"

/* Texts that only the pages show. Most endings have neither. */
static const struct {
  const char *reason_heading, *missed_sentence;
} page_texts[SK_N_ENDINGS] = {
  [SK_ENDING_RESIGNED].reason_heading = N_ ("Why %s resigned"),
  [SK_ENDING_FORFEIT].reason_heading = N_ ("Why %s forfeited"),
  [SK_ENDING_TIMEOUT].missed_sentence = N_ ("Earlier you lost against %s: your time ran out."),
  [SK_ENDING_NO_SHOW].missed_sentence =
      N_ ("Earlier you lost against %s: you did not start in time."),
};

static void
add_languages (json_object *languages)
{
  for (int i = 0; i < SK_N_LANGUAGES; i++) {
    json_object *pair = json_object_new_array ();

    json_object_array_add (pair, json_object_new_string (sk_language_in_menu (i)->code));
    json_object_array_add (pair, json_object_new_string (sk_language_in_menu (i)->short_name));
    json_object_array_add (languages, pair);
  }
}

static void
put_endings (json_object *endings)
{
  for (SkEnding ending = SK_ENDING_NONE + 1; ending < SK_N_ENDINGS; ending++) {
    const SkEndingInfo *info = &sk_endings[ending];
    json_object *json = sk_json_put_object (endings, info->code);

    sk_json_put_text (json, "sentence", info->sentence);
    sk_json_put_flag (json, "counted", info->counted);
    sk_json_put_text (json, "void_headline", info->void_headline);
    sk_json_put_text (json, "void_sentence", info->void_sentence);
    sk_json_put (json, "called_off", json_object_new_boolean (ending == SK_ENDING_ABORTED));
    sk_json_put (json, "unplayed", json_object_new_boolean (ending == SK_ENDING_NO_SHOW));
    sk_json_put (json, "ruled", json_object_new_boolean (ending == SK_ENDING_ADJUDICATED));
    sk_json_put_text (json, "reason_heading", page_texts[ending].reason_heading);
    sk_json_put_text (json, "missed_sentence", page_texts[ending].missed_sentence);
  }
}

static void
put_marks (json_object *marks)
{
  for (SkGrade grade = 0; grade < SK_N_GRADES; grade++)
    sk_json_put_text (marks, sk_grade_code (grade), sk_grade_mark (grade));
}

static void
put_message (gpointer msgid, gpointer translation, gpointer messages)
{
  sk_json_put_text (messages, msgid, translation);
}

static void
put_catalogues (json_object *catalogues)
{
  for (SkLanguage language = 0; language < SK_N_LANGUAGES; language++)
    sk_catalogue_foreach (language, put_message,
                          sk_json_put_object (catalogues, sk_languages[language].code));
}

int
main (void)
{
  g_autoptr (json_object) constants = json_object_new_object ();
  json_object *sizes = sk_json_put_array (constants, "sizes");
  json_object *levels = sk_json_put_array (constants, "levels");
  json_object *unrated = sk_json_put_object (constants, "unrated");

  for (int size = 0; size <= SK_MAX_SIZE; size++)
    if (sk_size_is_valid (size))
      json_object_array_add (sizes, json_object_new_int (size));
  for (int level = SK_MIN_LEVEL; level <= SK_MAX_LEVEL; level++)
    json_object_array_add (levels, json_object_new_string (sk_level_name (level)));
  for (SkUnrated reason = SK_RATED + 1; reason < SK_N_UNRATED; reason++)
    sk_json_put_text (unrated, sk_unrated_code (reason), sk_unrated_sentence (reason, SK_ENGLISH));
  /* Unused by the scripts, but it makes each release a new build of them. */
  sk_json_put_text (constants, "version", SK_VERSION);
  sk_json_put_number (constants, "default_count", SK_DEFAULT_COUNT_AFTER);
  sk_json_put_number (constants, "max_count", SK_MAX_COUNT_AFTER);
  sk_json_put_number (constants, "max_page", SK_MAX_PAGE);
  sk_json_put_number (constants, "max_rounds", SK_MAX_SWISS_ROUNDS);
  sk_json_put_number (constants, "max_games_per_pair", SK_MAX_GAMES_PER_PAIR);
  add_languages (sk_json_put_array (constants, "languages"));
  put_endings (sk_json_put_object (constants, "endings"));
  put_marks (sk_json_put_object (constants, "marks"));
  put_catalogues (sk_json_put_object (constants, "catalogues"));

  return puts (json_object_to_json_string (constants)) == EOF;
}
