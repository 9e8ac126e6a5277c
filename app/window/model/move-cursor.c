#include "app/window/model/move-cursor.h"

struct _SkCursor {
  GSimpleActionGroup parent_instance;
  int ply, latest;
};

G_DEFINE_FINAL_TYPE (SkCursor, sk_cursor, G_TYPE_SIMPLE_ACTION_GROUP)

static GSimpleAction *
action_named (SkCursor *self, const char *name)
{
  return G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name));
}

void
sk_cursor_put (SkCursor *self, int ply)
{
  self->ply = CLAMP (ply, 0, self->latest);
  g_simple_action_set_state (action_named (self, "ply"), g_variant_new_int32 (self->ply));
  g_simple_action_set_enabled (action_named (self, "first"), self->ply > 0);
  g_simple_action_set_enabled (action_named (self, "back"), self->ply > 0);
  g_simple_action_set_enabled (action_named (self, "forward"), self->ply < self->latest);
  g_simple_action_set_enabled (action_named (self, "latest"), self->ply < self->latest);
}

void
sk_cursor_follow (SkCursor *self, const SkGame *game)
{
  int ply = sk_cursor_is_latest (self) ? SK_LATEST_PLY : self->ply;

  self->latest = sk_game_ply (game);
  sk_cursor_put (self, ply);
}

void
sk_cursor_go (SkCursor *self, int ply)
{
  sk_cursor_put (self, ply);
  g_signal_emit_by_name (self, "moved");
}

int
sk_cursor_ply (SkCursor *self)
{
  return self->ply;
}

gboolean
sk_cursor_is_latest (SkCursor *self)
{
  return self->ply == self->latest;
}

static void
on_action (GSimpleAction *action, GVariant *ply, gpointer data)
{
  SkCursor *self = data;
  const char *name = g_action_get_name (G_ACTION (action));

  if (ply != NULL)
    sk_cursor_go (self, g_variant_get_int32 (ply));
  else if (g_str_equal (name, "first") || g_str_equal (name, "latest"))
    sk_cursor_go (self, g_str_equal (name, "first") ? 0 : SK_LATEST_PLY);
  else
    sk_cursor_go (self, self->ply + (g_str_equal (name, "back") ? -1 : 1));
}

static void
sk_cursor_class_init (SkCursorClass *klass)
{
  g_signal_new ("moved", SK_TYPE_CURSOR, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
sk_cursor_init (SkCursor *self)
{
  static const GActionEntry actions[] = {
    { "first", on_action },  { "back", on_action },          { "forward", on_action },
    { "latest", on_action }, { "ply", on_action, "i", "0" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}
