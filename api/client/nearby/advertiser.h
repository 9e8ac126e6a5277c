/* Keeps an invitation's notice on the local network until it is freed, also across a restart of
 * Avahi. */
#pragma once

#include "core/table/table.h"

typedef struct SkAdvert SkAdvert;

/* @changed is called when the trouble has. */
SkAdvert *sk_advert_new (SkTable *table, int port, void (*changed) (gpointer data), gpointer data);
void sk_advert_free (SkAdvert *self);

/* A sentence on why nobody can find it, or NULL. */
char *sk_advert_trouble (const SkAdvert *self);
