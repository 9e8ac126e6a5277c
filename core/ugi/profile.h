/* What a UGI program has said of itself, and so what it is to be set to. */
#pragma once

#include "core/base/language.h"
#include "core/rules/rules.h"

#define SK_UGI_INFO "info string "

typedef struct {
  char *name;          /* Valid UTF-8 of any length, or NULL */
  GHashTable *options; /* By name in lower case: the words from its type on */
  char *complaint;     /* Its first "info string error …", or NULL */
} SkUgiProfile;

SkUgiProfile sk_ugi_profile_new (void);
void sk_ugi_profile_clear (SkUgiProfile *self);

/* Takes note of any @line that the program prints, which may be any bytes. */
void sk_ugi_profile_hear (SkUgiProfile *self, const char *line);

/* The settings, each NAME=VALUE, for a game with @rules; @options, which may be NULL, come last. A
 * program that knows only the usual rules is not troubled with them. */
GStrv sk_ugi_profile_settings (const SkUgiProfile *self, const SkRules *rules, char **options);

/* Whether the program, which has been sent @settings, takes them. The error calls it @file. */
gboolean sk_ugi_profile_check (const SkUgiProfile *self, char **settings, const char *file,
                               SkLanguage language, GError **error);
