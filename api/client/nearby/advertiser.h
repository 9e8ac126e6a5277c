/* Keeps an invitation's notice on the local network until it is freed, also across a restart of
 * Avahi. */
#pragma once

#include "core/table/table.h"

typedef struct SkAdvertiser SkAdvertiser;

/* @changed is called when the trouble has. */
SkAdvertiser *sk_advertiser_new (SkTable *table, int port, void (*changed) (gpointer data),
                                 gpointer data);
void sk_advertiser_free (SkAdvertiser *self);

/* A sentence on why nobody can find it, or NULL. */
char *sk_advertiser_describe_error (const SkAdvertiser *self);
