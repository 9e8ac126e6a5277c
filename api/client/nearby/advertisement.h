/* What the local network is told of an open invitation, in a DNS-SD TXT record: enough to choose it
 * and to knock (see door.h), and nothing that opens it. */
#pragma once

#include "api/client/link.h"
#include "core/table/table.h"

typedef struct {
  SkLink link;                    /* With no token */
  char host[4 * SK_MAX_NAME + 1]; /* The player's name, else their computer's */
  SkRules rules;
  SkTimeControl time;
} SkAdvertisement;

/* A floating "aay". @table has an empty seat. */
GVariant *sk_advertisement_write (SkTable *table);

/* Reads what anybody may have sent. @text is an "aay". */
gboolean sk_advertisement_read (GVariant *text, const char *computer, const char *address, int port,
                                SkAdvertisement *notice) G_GNUC_WARN_UNUSED_RESULT;
