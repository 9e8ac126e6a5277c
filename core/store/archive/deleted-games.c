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

static const struct {
  const char *games;
  const char *others[6];
} removals[] = {
  [SK_REMOVE_GAME] = { "id = ?1" },
  [SK_REMOVE_CONTEST] = { "contest = ?1",
                          { "contests WHERE id = ?1", "entries WHERE contest = ?1",
                            "entrants WHERE contest = ?1", "pairings WHERE contest = ?1",
                            "rulings WHERE contest = ?1" } },
  [SK_REMOVE_PLAYER] = { "?1 IN (white_key, black_key) AND contest IS NULL",
                         { "secrets WHERE name_key = ?1" } },
};

/* A game that another program is hosting is not this one's to end. */
#define CAN_GO " AND NOT deleted AND (status = 'over' OR elsewhere IS NOT 1)"

static gboolean
remove_rows (SkArchive *self, SkRemoval what, const char *key, GError **error)
{
  g_autofree char *mark =
      g_strconcat ("UPDATE games SET deleted = 1 WHERE ", removals[what].games, CAN_GO, NULL);
  gint64 changes = sqlite3_total_changes64 (self->database);
  gboolean done = sk_archive_execute (self, error, mark, "s", key);

  for (const char *const *rows = removals[what].others; done && *rows != NULL; rows++) {
    g_autofree char *sql = g_strconcat ("DELETE FROM ", *rows, NULL);

    done = sk_archive_execute (self, error, sql, "s", key);
  }
  return done && (sqlite3_total_changes64 (self->database) > changes ||
                  sk_play_fail (error, SK_PLAY_ERROR_NO_SUCH_GAME, NULL));
}

GStrv
sk_archive_remove (SkArchive *self, SkRemoval what, const char *key, GError **error)
{
  g_autofree char *select =
      g_strconcat ("SELECT id FROM games WHERE ", removals[what].games, CAN_GO, NULL);
  g_auto (GStrv) ids = sk_archive_list (self, select, key, error);

  if (ids == NULL || !sk_archive_begin (self, error) ||
      !sk_archive_end (self, remove_rows (self, what, key, error), error))
    return NULL;
  return g_steal_pointer (&ids);
}

/* The highest end order is kept so that it is never reused, since clients resume from one. */
gboolean
sk_database_purge (sqlite3 *database, GError **error)
{
  gint64 changes = sqlite3_total_changes64 (database);
  gboolean done = sk_database_execute (
      database,
      "UPDATE purged SET end_order = last"
      "  FROM (SELECT max(+end_order) AS last FROM games WHERE deleted) WHERE last > end_order;"
      "DELETE FROM games WHERE deleted",
      error);

  /* Otherwise their bytes would stay in the file until the log next filled. */
  if (done && sqlite3_total_changes64 (database) > changes)
    sqlite3_wal_checkpoint_v2 (database, "main", SQLITE_CHECKPOINT_TRUNCATE, NULL, NULL);
  return done;
}
