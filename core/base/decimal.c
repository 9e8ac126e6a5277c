#include "core/base/decimal.h"

SkDecimal
sk_decimal (SkLanguage language, const char *format, double number)
{
  SkDecimal decimal;

  g_ascii_formatd (decimal.text, sizeof decimal.text, format, number);
  g_strdelimit (decimal.text, ".", sk_languages[language].decimal_mark);
  return decimal;
}
