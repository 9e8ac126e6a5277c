/* The DNS-SD TXT record that advertises an invitation. It has enough to choose the game and send a
 * join request, and never has a token. */
#pragma once

#include "api/client/link.h"
#include "core/table/table.h"

typedef struct {
  SkLink link;                    /* With no token */
  char host[4 * SK_MAX_NAME + 1]; /* The player's name, else their computer's */
  SkRules rules;
  SkTimeControl time;
} SkAdvertisement;

/* Returns a floating variant of type "aay". @table must have an empty seat. */
GVariant *sk_advertisement_write (SkTable *table);

/* Parses @text, which is of type "aay" and is not trusted. */
gboolean sk_advertisement_read (GVariant *text, const char *computer, const char *address, int port,
                                SkAdvertisement *ad) G_GNUC_WARN_UNUSED_RESULT;
