/* The name and options that a UGI program has declared, and the settings to send to it. */
#pragma once

#include "core/base/language.h"
#include "core/rules/rule-settings.h"

#define SK_UGI_INFO "info string "

typedef struct {
  char *name;          /* Valid UTF-8 of any length, or NULL */
  GHashTable *options; /* By name in lower case: the declaration after "type" */
  char *first_error;   /* Its first "info string error …", or NULL */
} SkUgiProfile;

SkUgiProfile sk_ugi_profile_new (void);
void sk_ugi_profile_clear (SkUgiProfile *self);

/* Parses any @line that the program prints, which may be any bytes. */
void sk_ugi_profile_parse_line (SkUgiProfile *self, const char *line);

/* The settings, each NAME=VALUE, for a game with @rules. @options, which may be NULL, come last. A
 * rule is left out if it is the default and the program has no option for it. */
GStrv sk_ugi_profile_settings (const SkUgiProfile *self, const SkRules *rules, char **options);

/* Checks that the program accepts the @settings that it was sent. The error calls it @file. */
gboolean sk_ugi_profile_check (const SkUgiProfile *self, char **settings, const char *file,
                               SkLanguage language, GError **error);
