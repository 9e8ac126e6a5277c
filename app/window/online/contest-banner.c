#include "app/window/online/contest-banner.h"

#include "app/window/online/remote-games.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/click-guard.h"
#include "app/window/widgets/message-dialogs.h"
#include "app/window/widgets/screen-reader.h"

struct _SkContestBanner {
  GtkBox parent_instance;
  SkRemoteGames *remote_games; /* Owned by the session, which outlives every widget */
  GtkLabel *message;
  GtkButton *leave;
};

G_DEFINE_FINAL_TYPE (SkContestBanner, sk_contest_banner, GTK_TYPE_BOX)

/* Returns NULL during a game and just after it, when the board's own status is enough. */
static char *
describe (SkClient *contest)
{
  SkClientStage stage = sk_client_state (contest)->stage;
  const GError *trouble = sk_client_state (contest)->error;
  const char *next = stage == SK_CLIENT_FINISHED ? sk_client_state (contest)->outcome
                                                 : sk_client_wait_reason (contest);
  g_autofree char *missed = sk_client_describe_missed (contest);

  if (stage == SK_CLIENT_LEAVING)
    return g_strjoin (" ", _ ("You will leave once the host answers."),
                      trouble ? trouble->message : NULL, NULL);
  if (stage == SK_CLIENT_SEATED &&
      sk_table_status (sk_client_state (contest)->table) != SK_STATUS_OVER)
    return NULL;
  if (trouble != NULL)
    return g_strdup (trouble->message);
  return next && missed ? g_strjoin (" ", missed, next, NULL) : g_strdup (next);
}

/* A contest that is being left can be dismissed too, since its server may never respond. */
static gboolean
can_dismiss (SkClient *contest)
{
  return sk_client_state (contest)->stage >= SK_CLIENT_LEAVING;
}

static void
refresh (SkContestBanner *self)
{
  SkClient *contest = sk_remote_games_contest (self->remote_games);
  g_autofree char *state = contest ? describe (contest) : NULL;
  g_autofree char *message =
      state ? g_strjoin (": ", sk_client_state (contest)->preview.contest, state, NULL)
            : g_strdup ("");

  gtk_widget_set_visible (GTK_WIDGET (self), state != NULL);
  if (g_str_equal (message, gtk_label_get_text (self->message)))
    return;
  gtk_label_set_text (self->message, message);
  if (state == NULL)
    return;
  gtk_button_set_label (self->leave, can_dismiss (contest) ? _ ("Dismiss") : _ ("Leave…"));
  if (gtk_widget_get_root (GTK_WIDGET (self)) != NULL) {
    sk_guard_clicks (self);
    sk_announce (GTK_WIDGET (self), message);
  }
}

static void
on_leave (SkContestBanner *self)
{
  SkClient *contest = sk_remote_games_contest (self->remote_games);
  AdwMessageDialog *question;

  if (can_dismiss (contest)) {
    sk_remote_games_remove (self->remote_games, contest);
    return;
  }
  question =
      sk_confirm (GTK_WIDGET (self), _ ("Leave the Contest?"),
                  _ ("You will play no more of its games, and cannot come back."), _ ("_Leave"));
  g_signal_connect_object (question, "response::confirm", G_CALLBACK (sk_client_withdraw), contest,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self, "hide", G_CALLBACK (gtk_window_close), question,
                           G_CONNECT_SWAPPED);
}

static void
sk_contest_banner_class_init (SkContestBannerClass *klass)
{
}

static void
sk_contest_banner_init (SkContestBanner *self)
{
  self->message = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                "xalign", 0.0, "hexpand", TRUE, NULL);
  self->leave = g_object_new (GTK_TYPE_BUTTON, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->message));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->leave));
  gtk_widget_add_css_class (GTK_WIDGET (self), "banner");
  g_signal_connect_swapped (self->leave, "clicked", G_CALLBACK (on_leave), self);
}

GtkWidget *
sk_contest_banner_new (SkSession *session)
{
  SkContestBanner *self = g_object_new (SK_TYPE_CONTEST_BANNER, "spacing", 6, NULL);

  self->remote_games = sk_remote_games_of (session);
  g_signal_connect_object (self->remote_games, "changed", G_CALLBACK (refresh), self,
                           G_CONNECT_SWAPPED);
  refresh (self);
  return GTK_WIDGET (self);
}
