#include "app/window/play/status-panel.h"

#include "app/window/play/status-text.h"
#include "app/window/text/move-text.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/action-helpers.h"
#include "app/window/widgets/card.h"
#include "app/window/widgets/click-guard.h"
#include "app/window/widgets/screen-reader.h"
#include "app/window/widgets/widget-utils.h"

/* With this many moves left until the count, the countdown is stressed and spoken. */
#define COUNT_WARNING_MOVES 10

/* The most urgent first. The card has room for one that leads, and one other. */
static const struct {
  const char *action, *label;
  gboolean leads;
} buttons[] = {
  { "game.rethink", N_ ("Think Again"), TRUE },
  { "game.insist", N_ ("Play It Anyway") },
  { "game.accept-count", N_ ("Accept…"), TRUE },
  { "game.decline-count", N_ ("Decline") },
  { "game.accept-resignation", N_ ("Accept"), TRUE },
  { "game.decline-resignation", N_ ("Play It Out") },
  { "game.cancel-premove", N_ ("Cancel Premove") },
  { "game.resume", N_ ("Resume"), TRUE },
  { "game.rematch", N_ ("Rematch"), TRUE },
  { "game.decline-rematch", N_ ("Decline") },
  { "game.show-failure", N_ ("Last Output…") },
  { "game.review-finished", N_ ("Review"), TRUE },
  { "game.learn", N_ ("Learn to Play"), TRUE },
  { "game.offer-help", N_ ("Play with Help…") },
};

struct _SkStatusPanel {
  AdwBin parent_instance;
  SkTable *table;
  char *detail, *notice;
  char *announced; /* The status as last announced */
  SkCardButton main, other;
  guint deadline_source;

  SkCard *card;
  GtkLabel *deadline, *rating, *countdown;
  GtkWidget *count_bar;
};

G_DEFINE_FINAL_TYPE (SkStatusPanel, sk_status_panel, ADW_TYPE_BIN)

/* The timer runs only while the panel is mapped. */
static void
show_deadline (gpointer data)
{
  SkStatusPanel *self = data;
  guint good_for_ms;
  g_autofree char *warning = sk_first_move_warning (self->table, &good_for_ms);

  sk_set_optional_text (self->deadline, warning);
  g_clear_handle_id (&self->deadline_source, g_source_remove);
  if (good_for_ms > 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->deadline_source = g_timeout_add_once (good_for_ms, show_deadline, self);
}

static void
show_countdown (SkStatusPanel *self, gboolean latest)
{
  int moves = 0, limit = sk_game_rules (sk_table_game (self->table))->count_after;
  g_autofree char *text = latest ? sk_countdown_text (self->table, &moves) : NULL;

  sk_set_optional_text (self->countdown, text);
  g_object_set (self->count_bar, "visible", text != NULL, "fraction",
                text ? 1 - (double) moves / limit : 0.0, NULL);
  sk_set_css_class (self, "count-is-near", text != NULL && moves <= COUNT_WARNING_MOVES);
}

/* The move that led to the position in view, or NULL. */
static char *
describe_move (const SkPlayStatus *status)
{
  const SkGame *game = sk_table_game (status->table);

  if (status->ply == 0)
    return NULL;
  return sk_move_speech (sk_game_position_at (game, status->ply - 1),
                         sk_game_move_at (game, status->ply - 1));
}

static void
announce (SkStatusPanel *self, const SkPlayStatus *status, const SkStatusText *text)
{
  gboolean punctuated =
      g_str_has_suffix (text->headline, "!") || g_str_has_suffix (text->headline, "…");
  g_autofree char *summary =
      g_strdup_printf ("%s%s %s %s%s", text->headline, punctuated ? "" : ".", text->detail->str,
                       gtk_label_get_text (self->rating),
                       gtk_widget_has_css_class (GTK_WIDGET (self), "count-is-near")
                           ? gtk_label_get_text (self->countdown)
                           : "");
  g_autofree char *move = status->moved ? describe_move (status) : NULL;
  g_autofree char *speech =
      g_strstrip (g_strconcat (move ? move : "", " ", summary, " ", status->notes,
                               gtk_label_get_text (self->deadline), NULL));

  if (status->moved || g_strcmp0 (summary, self->announced) != 0)
    sk_announce (GTK_WIDGET (self), speech);
  g_free (self->announced);
  self->announced = g_steal_pointer (&summary);
}

/* A player who has lost is led to the review, and any other to the next game. */
static void
choose_buttons (SkStatusPanel *self, GActionGroup *actions, gboolean lost)
{
  SkCardButton main = { NULL }, other = { NULL };
  gboolean review_leads;

  for (gsize i = 0; i < G_N_ELEMENTS (buttons); i++) {
    SkCardButton *place = buttons[i].leads && main.label == NULL ? &main : &other;

    if (place->label == NULL &&
        g_action_group_get_action_enabled (actions, buttons[i].action + strlen ("game.")))
      *place = (SkCardButton){ _ (buttons[i].label), buttons[i].action };
  }
  review_leads = lost && g_strcmp0 (other.action, "game.review-finished") == 0;

  /* What is under the card moves when its buttons come or go. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) &&
      (self->main.action != (review_leads ? other : main).action ||
       self->other.action != (review_leads ? main : other).action))
    sk_guard_clicks (gtk_widget_get_parent (GTK_WIDGET (self)));
  self->main = review_leads ? other : main;
  self->other = review_leads ? main : other;
}

void
sk_status_panel_update (SkStatusPanel *self, const SkPlayStatus *status)
{
  const SkGame *game = sk_table_game (status->table);
  SkSide person = sk_lone_person (status->table), winner = sk_game_result (game).winner;
  gboolean decided = person != SK_NOBODY && winner != SK_NOBODY;
  gboolean latest = status->ply == sk_game_ply (game);
  g_auto (SkStatusText) text =
      sk_status_text (status->table, status->ply, status->notice, status->reachable,
                      g_action_group_get_action_enabled (status->actions, "learn"));
  g_autofree char *rating = latest ? sk_rating_change_text (status->table, status->progress) : NULL;
  const char *help = status->question ? status->question : status->threat;

  g_set_object (&self->table, status->table);
  g_free (self->detail);
  self->detail = help || text.detail->len > 0 ? g_strdup (help ? help : text.detail->str)
                                              : describe_move (status);
  if (rating != NULL && sk_rating_is_provisional (status->progress->rating))
    text.footnote = _ ("Provisional until you have played about 20 even games.");

  choose_buttons (self, status->actions, decided && winner != person);
  sk_card_show (self->card,
                &(SkCardContent){
                    .tone = decided && winner == person && latest ? "won" : NULL,
                    .title = status->question ? _ ("Give a piece away?") : text.headline,
                    .text = self->notice ? self->notice : self->detail,
                    .footnote = text.footnote,
                    .main = self->main,
                    .other = self->other,
                });
  sk_set_optional_text (self->rating, rating);
  show_countdown (self, latest);
  show_deadline (self);
  /* A game is paused whenever its view is hidden, and that need not be announced. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self)) ||
      (self->announced && !sk_table_is_paused (self->table)))
    announce (self, status, &text);
}

void
sk_status_panel_set_notice (SkStatusPanel *self, const char *notice)
{
  g_free (self->notice);
  self->notice = g_strdup (notice);
  g_object_set (self->card, "text", notice ? notice : self->detail, NULL);
  if (notice != NULL)
    sk_announce (GTK_WIDGET (self), notice);
}

static gboolean
sk_status_panel_grab_focus (GtkWidget *widget)
{
  return sk_card_focus_main (SK_STATUS_PANEL (widget)->card);
}

static void
sk_status_panel_finalize (GObject *object)
{
  SkStatusPanel *self = SK_STATUS_PANEL (object);

  g_clear_object (&self->table);
  g_free (self->detail);
  g_free (self->notice);
  g_free (self->announced);
  G_OBJECT_CLASS (sk_status_panel_parent_class)->finalize (object);
}

static void
sk_status_panel_class_init (SkStatusPanelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = sk_status_panel_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = sk_status_panel_grab_focus;
  GTK_WIDGET_CLASS (klass)->focus = sk_focus_child;
}

static GtkLabel *
new_label (const char *style)
{
  return g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "xalign", 0.0, "css-classes",
                       (const char *[]){ style, "numeric", NULL }, NULL);
}

static void
sk_status_panel_init (SkStatusPanel *self)
{
  self->deadline = new_label ("deadline");
  self->rating = new_label ("heading");
  self->countdown = new_label ("countdown");
  self->count_bar = gtk_progress_bar_new ();
  sk_set_spoken_name (self->count_bar, _ ("Automatic count"));
  self->card = g_object_new (SK_TYPE_CARD, NULL);
  g_object_set (self->card, "extra", self->countdown, "extra", self->count_bar, "extra",
                self->rating, "extra", self->deadline, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->card));
  g_signal_connect_after (self, "map", G_CALLBACK (show_deadline), NULL);
  g_signal_connect_after (self, "unmap", G_CALLBACK (show_deadline), NULL);
}
