/* Advertises an invitation on the local network until it is freed, even if Avahi restarts. */
#pragma once

#include "core/table/table.h"

typedef struct SkAdvertiser SkAdvertiser;

/* @changed is called when the error may have changed. */
SkAdvertiser *sk_advertiser_new (SkTable *table, int port, void (*changed) (gpointer data),
                                 gpointer data);
void sk_advertiser_free (SkAdvertiser *self);

/* Returns a new sentence on why the game is not advertised, or NULL. */
char *sk_advertiser_describe_error (const SkAdvertiser *self);
