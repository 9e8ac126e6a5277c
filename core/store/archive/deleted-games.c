/* A deleted game is only marked, so that it can be restored until the archive is next opened. */
#include "core/store/archive/archive-private.h"

gboolean
sk_archive_set_deleted (SkArchive *self, const char *id, gboolean deleted, GError **error)
{
  return sk_archive_execute (self, error, "UPDATE games SET deleted = ? WHERE id = ?", "is",
                             deleted != FALSE, id) &&
         (sqlite3_changes (self->database) > 0 ||
          sk_play_fail (error, SK_PLAY_ERROR_NO_SUCH_GAME, NULL));
}

/* The highest end order is kept so that it is never reused, since clients resume from one. */
gboolean
sk_database_purge (sqlite3 *database, GError **error)
{
  return sk_database_execute (
      database,
      "UPDATE purged SET end_order = last"
      "  FROM (SELECT max(+end_order) AS last FROM games WHERE deleted) WHERE last > end_order;"
      "DELETE FROM games WHERE deleted",
      error);
}
