#include "app/window/dialogs/help-dialogs.h"

#include "app/window/text/wording.h"
#include "app/window/widgets/message-dialogs.h"

/* What agreeing does: it turns @keys on, and then activates any @action. */
typedef struct {
  GtkWidget *widget;
  GSettings *settings;
  const char *keys[3];
  const char *action;
  GVariant *parameter;
} Consent;

static void
on_response (Consent *consent, const char *response)
{
  gboolean agreed = g_str_equal (response, "confirm");

  for (const char **key = consent->keys; agreed && *key != NULL; key++)
    g_settings_set_boolean (consent->settings, *key, TRUE);
  if (agreed && consent->action != NULL)
    gtk_widget_activate_action_variant (consent->widget, consent->action, consent->parameter);
}

static void
consent_free (gpointer data, GClosure *closure)
{
  g_autofree Consent *consent = data;

  g_object_unref (consent->widget);
  g_clear_pointer (&consent->parameter, g_variant_unref);
}

static void
ask (const char *heading, const char *body, const char *verb, Consent consent)
{
  AdwMessageDialog *dialog = sk_confirm (consent.widget, heading, body, verb);

  g_object_ref (consent.widget);
  adw_message_dialog_set_response_appearance (dialog, "confirm", ADW_RESPONSE_SUGGESTED);
  g_signal_connect_data (dialog, "response", G_CALLBACK (on_response),
                         g_memdup2 (&consent, sizeof consent), consent_free, G_CONNECT_SWAPPED);
}

gboolean
sk_help_is_offered (GSettings *settings, SkTable *table)
{
  const SkGame *game = sk_table_game (table);
  SkSide person = sk_lone_person (table);
  g_auto (GStrv) lessons = NULL;
  const SkSeat *opponent;

  if (person == SK_NOBODY || g_settings_get_boolean (settings, SK_HELP_THREATS) ||
      g_settings_get_boolean (settings, SK_HELP_GIVEAWAYS))
    return FALSE;
  opponent = sk_table_seat (table, sk_side_other (person));
  if (opponent->kind != SK_SEAT_COMPUTER || opponent->level != 1)
    return FALSE;
  if (sk_game_is_over (game))
    return sk_game_result (game).winner == sk_side_other (person);
  lessons = g_settings_get_strv (settings, "lessons-done");
  return lessons[0] != NULL &&
         sk_game_ply (game) <= (person != sk_game_position_at (game, 0)->turn);
}

void
sk_offer_help (GtkWidget *widget, GSettings *settings, SkTable *table)
{
  ask (_ ("Play with Help?"),
       _ ("Your pieces under attack are marked, and you are asked before a move that "
          "gives one away. Such games are unrated. You can turn either off in "
          "Preferences."),
       _ ("_Turn On Help"),
       (Consent){ widget,
                  settings,
                  { SK_HELP_THREATS, SK_HELP_GIVEAWAYS },
                  sk_table_status (table) == SK_STATUS_OVER ? "win.play-match" : NULL });
}

gboolean
sk_warn_unrated (GtkWidget *widget, GSettings *settings, SkTable *table, const char *action,
                 GVariant *parameter)
{
  if (sk_table_status (table) != SK_STATUS_PLAYING || sk_table_unrated (table) != SK_RATED ||
      g_settings_get_boolean (settings, "unrated-warned"))
    return FALSE;
  ask (_ ("Make This Game Unrated?"),
       _ ("If you take a hint, undo a move or study a game before it ends, that game does not "
          "change your rating. You will not be asked again."),
       _ ("C_ontinue"),
       (Consent){ widget,
                  settings,
                  { "unrated-warned" },
                  action,
                  parameter ? g_variant_ref (parameter) : NULL });
  return TRUE;
}
