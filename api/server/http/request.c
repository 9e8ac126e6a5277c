#include "api/server/http/request.h"

#include "api/server/http/long-poll.h"
#include "api/server/http/reply-queue.h"
#include "api/server/http/stream.h"
#include "api/server/http/visitor.h"
#include "core/base/translate.h"

/* How long a player still counts as connected after a request. A bot sends nothing while it thinks,
 * but a closed stream means that a page has gone. */
#define LINGER_BETWEEN_REQUESTS_MS 30000
#define LINGER_AFTER_HANGING_UP_MS 2000

SkRequest *
sk_request_new (SkServer *server, SkAccess access, const char *target)
{
  SkRequest *self = g_new (SkRequest, 1);
  char *path = g_strdup (target);
  char *mark = strchr (path, '?');

  if (mark != NULL)
    *mark = '\0';
  *self = (SkRequest){ server,
                       access,
                       path,
                       mark ? mark + 1 : "",
                       .side = SK_NOBODY,
                       .sync = { (void (*) (gpointer)) sk_request_wake, self },
                       .headers = g_ptr_array_new_full (8, g_free) };
  return self;
}

void
sk_request_free (SkRequest *self)
{
  self->wake = NULL;
  sk_visitor_forget (self);
  sk_sync_wait_cancel (&self->sync);
  sk_reply_queue_forget (self);
  sk_job_cancel (&self->job);
  sk_request_unpark (self);
  if (self->free_state != NULL)
    self->free_state (self->state);
  g_clear_pointer (&self->stream, sk_stream_free);
  if (self->side != SK_NOBODY)
    sk_table_leave (self->table, self->side,
                    self->content ? LINGER_BETWEEN_REQUESTS_MS : LINGER_AFTER_HANGING_UP_MS);
  g_clear_object (&self->table);
  g_clear_object (&self->director);
  g_clear_object (&self->client);
  if (self->body != NULL)
    g_string_free (self->body, TRUE);
  g_clear_pointer (&self->content, g_bytes_unref);
  g_ptr_array_unref (self->headers);
  json_object_put (self->fields);
  g_free (self->file_name);
  g_free (self->credential);
  g_free (self->path);
  g_free (self);
}

void
sk_request_choose_language (SkRequest *self, const char *accepted)
{
  g_auto (GStrv) ranges = accepted ? g_strsplit (accepted, ",", -1) : NULL;
  double best = 0;

  for (char **range = ranges; range && *range; range++) {
    const char *weight = strstr (*range, "q=");
    double quality = weight ? g_ascii_strtod (weight + 2, NULL) : 1;

    if (quality > best &&
        sk_language_parse (g_strstrip (g_strdelimit (*range, ";", '\0')), &self->language))
      best = quality;
  }
}

gboolean
sk_request_is_reading (const SkRequest *self)
{
  return strcmp (self->method, "GET") == 0 || strcmp (self->method, "HEAD") == 0;
}

void
sk_request_take_seat (SkRequest *self, SkTable *table, SkSide side)
{
  if (self->side != SK_NOBODY)
    sk_table_leave (self->table, self->side, LINGER_BETWEEN_REQUESTS_MS);
  g_set_object (&self->table, table);
  self->side = side;
  sk_lobby_touch (self->server->lobby, table, sk_request_quota (self));
  sk_table_attend (table, side);
}

void
sk_request_wake (SkRequest *self)
{
  if (self->wake != NULL)
    self->wake (self->connection);
}

void
sk_request_hang_up (SkRequest *self)
{
  if (self->hang_up != NULL)
    self->hang_up (self->connection);
}

guint64
sk_request_last_write (const SkRequest *self)
{
  if (!g_str_has_prefix (self->path, SK_API_PREFIX))
    return 0;
  /* Reading one game does not wait for the moves of the others. */
  if (self->table != NULL && sk_request_is_reading (self))
    return sk_table_last_write (self->table);
  return sk_archive_last_write (sk_lobby_archive (self->server->lobby));
}

gboolean
sk_request_await_sync (SkRequest *self, guint64 write)
{
  return sk_archive_await_sync (sk_lobby_archive (self->server->lobby), write, &self->sync);
}

void
sk_request_add_header (SkRequest *self, const char *name, const char *value)
{
  g_ptr_array_add (self->headers, g_strdup (name));
  g_ptr_array_add (self->headers, g_strdup (value));
}

void
sk_reply (SkRequest *self, guint status, const char *type, GBytes *content)
{
  if (sk_request_is_answered (self)) {
    g_clear_pointer (&content, g_bytes_unref);
    return;
  }
  self->status = status;
  self->content = content;
  if (type != NULL)
    sk_request_add_header (self, "Content-Type", type);
  if (status == 200 && self->file_name != NULL) {
    g_autofree char *value = g_strdup_printf ("attachment; filename=\"%s\"", self->file_name);

    sk_request_add_header (self, "Content-Disposition", value);
  }
  sk_request_unpark (self);
  sk_request_wake (self);
}

void
sk_reply_text (SkRequest *self, const char *type, char *text)
{
  sk_reply (self, 200, type, g_bytes_new_take (text, strlen (text)));
}

void
sk_reply_json (SkRequest *self, guint status, json_object *json)
{
  sk_reply (self, status, "application/json", sk_json_to_bytes (json));
}

void
sk_reply_no_content (SkRequest *self)
{
  sk_reply (self, 204, NULL, g_bytes_new (NULL, 0));
}

void
sk_reply_game (SkRequest *self)
{
  sk_reply (self, 200, "application/json", sk_json_game_line (self->table));
}
