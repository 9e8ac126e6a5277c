/* The secrets table, which protects players' names. */
#include "core/store/archive/archive-private.h"

gboolean
sk_archive_check_secret (SkArchive *self, const char *name_key, const char *secret, GError **error)
{
  g_autoptr (GError) failure = NULL;
  sqlite3_stmt *row = sk_archive_find (self, "SELECT salt, hash FROM secrets WHERE name_key = ?1",
                                       name_key, &failure);

  if (row != NULL) {
    const char *salt = sk_database_text (row, 0), *hash = sk_database_text (row, 1);
    gboolean matches =
        secret && salt && hash && sk_token_equal (sk_token_derive (secret, salt).text, hash);

    sqlite3_reset (row);
    return matches || sk_play_fail (error, SK_PLAY_ERROR_NAME_PROTECTED, NULL);
  }
  if (!sk_play_error_is_storage (failure))
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

gboolean
sk_archive_protect_name (SkArchive *self, const char *name, const char *secret, GError **error)
{
  g_autofree char *key = sk_name_key (name);
  SkToken salt;

  if (secret == NULL)
    return TRUE;
  salt = sk_token_new ();
  return sk_archive_execute (self, error, "INSERT OR IGNORE INTO secrets VALUES (?, ?, ?)", "sss",
                             key, salt.text, sk_token_derive (secret, salt.text).text);
}
