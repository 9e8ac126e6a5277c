/* What an invitation says of who sent it, where it works, and why it may not have been taken. */
#pragma once

#include "api/client/link.h"

typedef struct {
  const char *link;
  const char *sender; /* NULL if the player has no name */
  SkReach reach;
  gboolean is_at_server;
} SkInvitation;

/* "Works anywhere", for a heading. */
const char *sk_invitation_reach (const SkInvitation *invitation);

/* How to use the link; or what to check, if it @is_overdue. */
char *sk_invitation_advice (const SkInvitation *invitation, gboolean is_overdue);

/* The link with a few words for the friend. Join takes all of it. */
char *sk_invitation_message (const SkInvitation *invitation);
