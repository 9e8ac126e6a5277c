/* Decides which requests go through the system's proxy. */
#pragma once

#include "api/client/link.h"

/* Returns whether the link is HTTPS to a public address. A proxy could read the token in plain
 * HTTP, and cannot reach a private address. */
gboolean sk_link_may_use_proxy (const SkLink *link);
