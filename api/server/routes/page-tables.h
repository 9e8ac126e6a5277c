/* The core's tables as a script for the pages, so that they repeat none of them.
 * api/web/common/tables.d.ts describes it. */
#pragma once

#include <glib.h>

GBytes *sk_page_tables_script (void);
