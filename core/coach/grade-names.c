/* The code, the name and the mark of each grade. */
#include "core/base/translate.h"
#include "core/coach/review.h"

static const struct {
  const char *code, *mark, *name;
} grades[SK_N_GRADES] = {
  { "good", "" },
  { "inaccuracy", "?!", N_ ("Inaccuracy") },
  { "mistake", "?", N_ ("Mistake") },
  { "blunder", "??", N_ ("Blunder") },
};

const char *
sk_grade_code (SkGrade grade)
{
  return grades[grade].code;
}

const char *
sk_grade_name (SkGrade grade, SkLanguage language)
{
  return sk_translate (language, grades[grade].name);
}

const char *
sk_grade_mark (SkGrade grade)
{
  return grades[grade].mark;
}
