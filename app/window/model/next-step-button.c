#include "app/window/model/next-step-button.h"

#include "app/window/text/wording.h"
#include "core/coach/reason-sentences.h"
#include "core/rulebook/rulebook.h"

SkNextStep
sk_next_step (SkSession *session)
{
  g_auto (GStrv) done = g_settings_get_strv (sk_session_settings (session), "lessons-done");

  return sk_progress_next_step (sk_progress_model_progress (sk_session_progress_model (session)),
                                (const char *const *) done);
}

SkChoices
sk_next_match_choices (SkSession *session)
{
  SkChoices choices = sk_choices_load (sk_session_settings (session));

  choices.opponent = SK_OPPONENT_COMPUTER;
  choices.level = SK_YOUR_MATCH;
  return choices;
}

static const char *
lesson_title (const char *id)
{
  const GPtrArray *lessons = sk_rulebook_get (sk_language_current ())->lessons;

  for (guint i = 0; i < lessons->len; i++)
    if (g_str_equal (((SkLesson *) lessons->pdata[i])->id, id))
      return ((SkLesson *) lessons->pdata[i])->title;
  g_return_val_if_reached (id);
}

char *
sk_next_step_title (SkSession *session)
{
  SkNextStep step = sk_next_step (session);
  SkChoices match = sk_next_match_choices (session);

  if (step.kind == SK_NEXT_LESSON)
    return g_strdup_printf (_ ("Lesson: %s"), lesson_title (step.lesson));
  if (step.kind == SK_NEXT_PUZZLES)
    return g_strdup (_ ("Practise with Puzzles"));
  return g_strdup_printf (_ ("Play Your Match (%d)"), sk_session_computer (session, &match).rating);
}

const char *
sk_next_step_reason (SkSession *session)
{
  const SkProgress *progress = sk_progress_model_progress (sk_session_progress_model (session));
  SkNextStep step = sk_next_step (session);

  if (step.kind != SK_NEXT_MATCH)
    return sk_reason_advice (step.error, sk_language_current ());
  if (sk_progress_is_mismatched (progress))
    return _ ("Your last opponent was far from your strength. An even game teaches more.");
  if (progress->ratings->len == 0)
    return _ ("Finish a game against the computer, with no hints or take-backs, to get a "
              "rating.");
  return _ ("Even games are the quickest way up.");
}
