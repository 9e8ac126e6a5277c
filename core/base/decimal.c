#include "core/base/decimal.h"

SkDecimal
sk_decimal (SkLanguage language, const char *format, double number)
{
  static const char marks[SK_N_LANGUAGES] = { [SK_ENGLISH] = '.', [SK_INDONESIAN] = ',' };
  SkDecimal decimal;

  g_ascii_formatd (decimal.text, sizeof decimal.text, format, number);
  g_strdelimit (decimal.text, ".", marks[language]);
  return decimal;
}
