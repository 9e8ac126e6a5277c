/* Fractions for people to read. Those in JSON, CSV and records always have a point. */
#pragma once

#include "core/base/language.h"

typedef struct {
  char text[G_ASCII_DTOSTR_BUF_SIZE];
} SkDecimal;

/* "2.5" or "2,5". @format is one conversion, as for g_ascii_formatd (). */
SkDecimal sk_decimal (SkLanguage language, const char *format, double number);
