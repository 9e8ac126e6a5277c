/* Logs how often guests have met their limits. A flood of refusals makes a few lines a minute. */
#pragma once

#include <glib.h>

typedef struct SkRefusalLog SkRefusalLog;

SkRefusalLog *sk_refusal_log_new (void);

/* Writes what it still holds. */
void sk_refusal_log_free (SkRefusalLog *self);

void sk_refusal_log_add (SkRefusalLog *self, const char *address, const char *limit);
