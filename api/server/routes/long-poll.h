/* Long polls. */
#pragma once

#include "api/server/http/request.h"

#define SK_WAIT_SECONDS 25

/* Replies with the game once its revision passes @after, or if @for_turn once it is the seat's
 * turn or over, or when the wait has been long enough. */
void sk_wait_for_game (SkRequest *request, gboolean for_turn, gint64 after);
