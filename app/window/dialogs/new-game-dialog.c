#include "config.h"

#include "app/window/dialogs/new-game-dialog.h"

#include "app/window/dialogs/clock-row.h"
#include "app/window/dialogs/end-game-dialog.h"
#include "app/window/dialogs/program-chooser.h"
#include "app/window/model/local-programs.h"
#include "app/window/model/settings.h"
#include "app/window/online/server-invitation.h"
#include "app/window/text/clock-text.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/message-dialogs.h"
#include "app/window/widgets/settings-row.h"
#include "app/window/widgets/widget-utils.h"
#include "core/engine/levels.h"
#include "core/rules/notation/sentences.h"

#define WIDTH 440
#define COMPUTER_HEIGHT 480
#define CHOICES_HEIGHT 660
#define FULL_HEIGHT 760

typedef enum {
  COMPUTER,
  FRIEND,
  BOT,
  N_KINDS
} Kind;

/* Choosing a kind of opponent selects its @first choice. */
static const struct {
  const char *title, *about, *first;
} kinds[N_KINDS] = {
  { N_ ("Computer"), N_ ("Built in, at eight levels"), "computer" },
  { N_ ("Friend"), N_ ("Beside you, or online"), "friend" },
  { N_ ("Bot"), N_ ("A program of your own"), SK_HAVE_API ? "bot" : "program" },
};

/* In the order of SkOpponent. Each but the computer has a row under its kind. */
static const struct {
  Kind kind;
  gboolean possible;
  const char *code, *title, *about;
} opponents[] = {
  { COMPUTER, TRUE, "computer" },
  { FRIEND, TRUE, "friend", N_ ("On this device"), N_ ("Take turns at this board") },
  { FRIEND, SK_HAVE_API, "online", N_ ("Invite on this Wi-Fi"),
    N_ ("Your friend connects to this computer") },
  { FRIEND, SK_HAVE_API, "anywhere", N_ ("Invite anywhere"), N_ ("You both connect to a server") },
  { BOT, SK_HAVE_API, "bot", N_ ("Over HTTP"),
    N_ ("You start the bot, and it takes the other seat") },
  { BOT, TRUE, "program", N_ ("A program on this computer"),
    N_ ("A Python bot that uses surakarta.py, or any engine that speaks UGI") },
};

struct _SkNewGameDialog {
  AdwWindow parent_instance;
  SkSession *session;
  GSettings *draft;  /* Applied only when the game starts */
  SkTable *replaced; /* An invitation that the new game takes the place of, or NULL */

  GtkWidget *tiles, *friends, *anywhere, *bots, *programs, *levels, *naming, *side, *start;
  GtkLabel *news;
  SkServerInvitation *invitation; /* NULL in a build with no API */
  GtkToggleButton *kinds[N_KINDS];
  GtkDropDown *level;
  GtkEditable *name;
  AdwEntryRow *program, *rival_program;
  AdwActionRow *rival;
  AdwExpanderRow *options;
};

G_DEFINE_FINAL_TYPE (SkNewGameDialog, sk_new_game_dialog, ADW_TYPE_WINDOW)

/* The ratings depend on the rules, so a change of rules makes the list again. */
static void
list_levels (SkNewGameDialog *self)
{
  SkChoices choices = sk_choices_read (self->draft);
  g_autoptr (GtkStringList) levels = gtk_string_list_new (NULL);

  for (choices.level = SK_YOUR_MATCH; choices.level <= SK_MAX_LEVEL; choices.level++) {
    SkSeat seat = sk_session_computer (self->session, &choices);

    gtk_string_list_take (
        levels, g_strdup_printf (_ ("%s · rating %d"),
                                 seat.matched ? _ ("Your Match") : _ (sk_level_name (seat.level)),
                                 sk_seat_rating (&seat, &choices.rules)));
  }
  g_object_set (self->level, "model", levels, "selected", g_settings_get_int (self->draft, "level"),
                NULL);
}

static char *
describe_level (SkNewGameDialog *self, const SkChoices *choices)
{
  SkSeat seat = sk_session_computer (self->session, choices);

  if (!seat.matched)
    return g_strconcat (_ (sk_level_description (seat.level)), ".", NULL);
  return g_strdup_printf (_ ("Follows your rating from game to game. Now it plays like %s."),
                          _ (sk_level_name (sk_level_nearest (&choices->rules, seat.rating))));
}

static char *
summarise_options (SkNewGameDialog *self, const SkChoices *choices)
{
  g_autofree char *side = g_settings_get_string (self->draft, "side");
  g_autofree char *rules = sk_rules_summary (&choices->rules, sk_language_current ());
  g_autofree char *clock = sk_time_control_words (choices->time);

  return g_strjoin (" · ",
                    g_str_equal (side, "random")
                        ? _ ("Random side")
                        : sk_side_name (choices->side, sk_language_current ()),
                    rules, clock, NULL);
}

static void
fit (SkNewGameDialog *self)
{
  int height = gtk_widget_get_visible (self->levels) ? COMPUTER_HEIGHT : CHOICES_HEIGHT;

  if (adw_expander_row_get_expanded (self->options) || gtk_widget_get_visible (self->programs) ||
      gtk_widget_get_visible (self->anywhere))
    height = FULL_HEIGHT;
  sk_fit_dialog (GTK_WINDOW (self), WIDTH, height);
}

static gboolean
is_watched (const SkChoices *choices)
{
  return choices->opponent == SK_OPPONENT_PROGRAM && choices->rival != SK_RIVAL_PLAYER;
}

static void
on_draft_changed (SkNewGameDialog *self)
{
  SkChoices choices = sk_choices_read (self->draft);
  Kind kind = opponents[choices.opponent].kind;
  g_autofree char *about = describe_level (self, &choices);
  g_autofree char *options = summarise_options (self, &choices);
  gboolean name_is_seen =
      choices.opponent == SK_OPPONENT_ONLINE || (kind == BOT && !is_watched (&choices));

  if (SK_HAVE_API)
    sk_server_invitation_stop (self->invitation);
  gtk_toggle_button_set_active (self->kinds[kind], TRUE);
  gtk_widget_set_visible (self->friends, kind == FRIEND);
  gtk_widget_set_visible (self->anywhere, choices.opponent == SK_OPPONENT_ANYWHERE);
  gtk_widget_set_visible (self->bots, kind == BOT);
  gtk_widget_set_visible (self->programs, choices.opponent == SK_OPPONENT_PROGRAM);
  gtk_widget_set_visible (GTK_WIDGET (self->rival_program), choices.rival == SK_RIVAL_PROGRAM);
  gtk_widget_set_visible (self->levels, kind == COMPUTER || (is_watched (&choices) &&
                                                             choices.rival == SK_RIVAL_COMPUTER));
  gtk_widget_set_visible (
      self->naming, name_is_seen && sk_settings_wants_name (sk_session_settings (self->session)));
  adw_preferences_group_set_description (ADW_PREFERENCES_GROUP (self->levels), about);
  adw_expander_row_set_subtitle (self->options, options);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->side), is_watched (&choices)
                                                                       ? _ ("The program’s side")
                                                                       : _ ("Your side"));
}

static void
on_kind_clicked (SkNewGameDialog *self)
{
  for (Kind kind = 0; kind < N_KINDS; kind++)
    if (gtk_toggle_button_get_active (self->kinds[kind]) &&
        opponents[sk_choices_read (self->draft).opponent].kind != kind)
      g_settings_set_string (self->draft, "opponent", kinds[kind].first);
}

/* A blank is an answer too, so the player is asked only once. */
static gboolean
take_name (SkNewGameDialog *self)
{
  GSettings *settings = sk_session_settings (self->session);
  g_autoptr (GError) error = NULL;

  if (sk_settings_set_name (settings, "player-name", gtk_editable_get_text (self->name), &error))
    return g_settings_set_boolean (settings, "name-asked", TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->name));
  sk_alert (GTK_WIDGET (self), _ ("Choose Another Name"),
            sk_play_error_sentence (error, sk_language_current ()));
  return FALSE;
}

static void
show_refusal (SkNewGameDialog *self, const GError *error)
{
  const char *heading = _ ("Could Not Start the Program");
  g_auto (GStrv) parts = g_strsplit (error->message, "\n", 2);

  if (parts[1] != NULL)
    sk_alert_with_output (GTK_WIDGET (self), heading, parts[0], parts[1]);
  else
    sk_alert (GTK_WIDGET (self), heading, parts[0]);
}

/* Returns the name of the program in @row, or NULL if an error was shown or the dialog was closed.
 */
static char *
try_program (SkNewGameDialog *self, AdwEntryRow *row, const SkRules *rules)
{
  g_autoptr (GSettings) settings = g_object_ref (sk_session_settings (self->session));
  g_autofree char *command = g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (row))));
  g_autofree char *name = NULL;
  g_autoptr (GError) error = NULL;

  if (*command == '\0') {
    gtk_widget_grab_focus (GTK_WIDGET (row));
    sk_alert (GTK_WIDGET (self), _ ("Choose a Program"),
              _ ("Open its file, or type the command that starts it."));
    return NULL;
  }
  gtk_widget_set_sensitive (self->start, FALSE);
  name = sk_programs_choose (settings, command, rules, &error);
  if (!gtk_widget_get_visible (GTK_WIDGET (self)))
    return NULL;
  gtk_widget_set_sensitive (self->start, TRUE);
  if (name == NULL)
    show_refusal (self, error);
  return g_steal_pointer (&name);
}

static void
on_started (SkNewGameDialog *self)
{
  if (self->replaced != NULL && sk_table_status (self->replaced) == SK_STATUS_WAITING)
    sk_table_resign (self->replaced, sk_table_person (self->replaced), NULL);
  gtk_window_destroy (GTK_WINDOW (self));
}

static void
on_start (SkNewGameDialog *dialog)
{
  /* The dialog may be closed while a program is being tried. */
  g_autoptr (SkNewGameDialog) self = g_object_ref (dialog);
  g_autofree char *program = NULL, *rival = NULL;
  g_autoptr (GError) error = NULL;
  SkChoices choices;

  if (!gtk_widget_get_sensitive (self->start))
    return;
  gtk_widget_grab_focus (self->start); /* This commits a number that is being typed */
  if (gtk_widget_get_visible (self->naming) && !take_name (self))
    return;
  choices = sk_choices_read (self->draft);
  if (choices.opponent == SK_OPPONENT_PROGRAM) {
    choices.program = program = try_program (self, self->program, &choices.rules);
    if (program != NULL && choices.rival == SK_RIVAL_PROGRAM)
      choices.rival_program = rival = try_program (self, self->rival_program, &choices.rules);
    if (program == NULL || (choices.rival == SK_RIVAL_PROGRAM && rival == NULL))
      return;
  }
  if (is_watched (&choices))
    choices.side = sk_side_other (choices.side);

  g_settings_apply (self->draft);
  if (SK_HAVE_API && choices.opponent == SK_OPPONENT_ANYWHERE)
    sk_server_invitation_send (self->invitation, &choices);
  else if (sk_session_start (self->session, &choices, &error))
    on_started (self);
  else
    sk_alert (GTK_WIDGET (self), _ ("Could Not Start the Game"),
              sk_play_error_sentence (error, sk_language_current ()));
}

static GtkWidget *
add_option (SkNewGameDialog *self, const char *key, const char *title, const char *subtitle,
            const char *const *choices)
{
  GtkWidget *row = sk_settings_row_new (self->draft, key, title, subtitle, choices);

  adw_expander_row_add_row (self->options, row);
  return row;
}

static void
add_options (SkNewGameDialog *self)
{
  const char *sides[] = { _ ("White"), _ ("Black"), _ ("Random"), NULL };
  const char *sizes[] = { "6×6", "8×8", NULL };

  sk_add_clock_rows (self->options, self->draft);
  self->side = add_option (self, "side", _ ("Your side"), _ ("White moves first"), sides);
  add_option (self, "size", _ ("Board"), _ ("6×6 is traditional; 8×8 has 24 pieces a side"), sizes);
  add_option (self, "forward-only", _ ("Forward only"),
              _ ("A variant: steps go only forward, so games are shorter"), NULL);
  add_option (self, "count-after", _ ("Automatic count"),
              _ ("After this many moves each with no capture, more pieces wins; 0 is never"), NULL);
}

static void
bind_draft (SkNewGameDialog *self)
{
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GAction) opponent = g_settings_create_action (self->draft, "opponent");

  g_action_map_add_action (G_ACTION_MAP (actions), opponent);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "draft", G_ACTION_GROUP (actions));
  list_levels (self);
  g_settings_bind (self->draft, "level", self->level, "selected", G_SETTINGS_BIND_DEFAULT);
  sk_program_row_bind (self->draft, "program", self->program);
  sk_settings_bind_row (self->draft, "rival", self->rival);
  sk_program_row_bind (self->draft, "rival-program", self->rival_program);
  add_options (self);
  if (SK_HAVE_API) {
    self->invitation = sk_server_invitation_new (self->session, self->anywhere, self->news);
    g_object_connect (self->invitation, "swapped-signal::activated", on_start, self,
                      "swapped-signal::made", on_started, self, NULL);
  }
  g_object_connect (self->draft, "swapped-object-signal::changed", on_draft_changed, self,
                    "swapped-object-signal::changed::size", list_levels, self,
                    "swapped-object-signal::changed::forward-only", list_levels, self,
                    "swapped-object-signal::changed::opponent", fit, self, NULL);
  on_draft_changed (self);
}

static void
present (GtkWindow *parent, SkSession *session, SkTable *replaced)
{
  SkNewGameDialog *self = g_object_new (SK_TYPE_NEW_GAME_DIALOG, "transient-for", parent, NULL);

  self->session = g_object_ref (session);
  self->draft = g_settings_get_child (sk_session_settings (session), "new-game");
  g_settings_delay (self->draft);
  if (!opponents[sk_choices_read (self->draft).opponent].possible)
    g_settings_reset (self->draft, "opponent");
  if (g_set_object (&self->replaced, replaced))
    g_settings_set_string (self->draft, "opponent", "anywhere");
  bind_draft (self);
  fit (self);
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (gtk_widget_get_visible (self->naming) ? GTK_WIDGET (self->name)
                                                               : self->start);
}

static void
on_leave_answered (GtkWindow *question, const char *response, SkSession *session)
{
  if (!g_str_equal (response, "close"))
    present (gtk_window_get_transient_for (question), session, NULL);
}

void
sk_new_game_dialog_invite_anywhere (GtkWindow *parent, SkSession *session)
{
  SkTable *own = sk_session_own_table (session);

  if (sk_table_status (own) == SK_STATUS_WAITING)
    present (parent, session, own);
}

void
sk_new_game_dialog_show (GtkWindow *parent, SkSession *session)
{
  SkTable *own = sk_session_own_table (session);

  if (sk_table_is_live_remote (own) && sk_table_has_seat (own, SK_SEAT_PERSON))
    g_signal_connect_object (sk_ask_ending (GTK_WIDGET (parent), session, own, SK_QUESTION_LEAVE),
                             "response", G_CALLBACK (on_leave_answered), session, 0);
  else
    present (parent, session, NULL);
}

static void
sk_new_game_dialog_dispose (GObject *object)
{
  SkNewGameDialog *self = SK_NEW_GAME_DIALOG (object);

  G_OBJECT_CLASS (sk_new_game_dialog_parent_class)->dispose (object);
  g_clear_object (&self->invitation);
  g_clear_object (&self->replaced);
  g_clear_object (&self->draft);
  g_clear_object (&self->session);
}

static void
sk_new_game_dialog_class_init (SkNewGameDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_new_game_dialog_dispose;
  gtk_widget_class_set_template_from_resource (
      widget_class, "/games/surakarta/Surakarta/dialogs/new-game-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, SkNewGameDialog, start);
  gtk_widget_class_bind_template_child (widget_class, SkNewGameDialog, tiles);
  gtk_widget_class_bind_template_child (widget_class, SkNewGameDialog, friends);
  gtk_widget_class_bind_template_child (widget_class, SkNewGameDialog, anywhere);
  gtk_widget_class_bind_template_child (widget_class, SkNewGameDialog, news);
  gtk_widget_class_bind_template_child (widget_class, SkNewGameDialog, bots);
  gtk_widget_class_bind_template_child (widget_class, SkNewGameDialog, levels);
  gtk_widget_class_bind_template_child (widget_class, SkNewGameDialog, level);
  gtk_widget_class_bind_template_child (widget_class, SkNewGameDialog, naming);
  gtk_widget_class_bind_template_child (widget_class, SkNewGameDialog, name);
  gtk_widget_class_bind_template_child (widget_class, SkNewGameDialog, programs);
  gtk_widget_class_bind_template_child (widget_class, SkNewGameDialog, program);
  gtk_widget_class_bind_template_child (widget_class, SkNewGameDialog, rival);
  gtk_widget_class_bind_template_child (widget_class, SkNewGameDialog, rival_program);
  gtk_widget_class_bind_template_child (widget_class, SkNewGameDialog, options);
  gtk_widget_class_bind_template_callback (widget_class, fit);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
add_kind (SkNewGameDialog *self, Kind kind)
{
  GtkBox *words = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 2));
  GtkWidget *tile =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", words, "group", self->kinds[0], NULL);

  gtk_box_append (words, gtk_label_new (_ (kinds[kind].title)));
  gtk_box_append (words, g_object_new (GTK_TYPE_LABEL, "label", _ (kinds[kind].about), "wrap", TRUE,
                                       "max-width-chars", 14, "justify", GTK_JUSTIFY_CENTER,
                                       "css-classes", (const char *[]){ "caption", NULL }, NULL));
  gtk_accessible_update_property (GTK_ACCESSIBLE (tile), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ (kinds[kind].title), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ (kinds[kind].about), -1);
  g_signal_connect_object (tile, "clicked", G_CALLBACK (on_kind_clicked), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  gtk_box_append (GTK_BOX (self->tiles), tile);
  self->kinds[kind] = GTK_TOGGLE_BUTTON (tile);
}

/* A radio button goes before the title, and any other @control after it. */
static void
add_row (GtkWidget *group, const char *title, const char *about, GtkWidget *control)
{
  AdwActionRow *row = g_object_new (ADW_TYPE_ACTION_ROW, "title", title, "subtitle", about, NULL);

  if (GTK_IS_CHECK_BUTTON (control))
    adw_action_row_add_prefix (row, control);
  else
    adw_action_row_add_suffix (row, control);
  gtk_widget_set_valign (control, GTK_ALIGN_CENTER);
  adw_action_row_set_activatable_widget (row, control);
  gtk_accessible_update_property (GTK_ACCESSIBLE (control), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  about, -1);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), GTK_WIDGET (row));
}

static void
on_join (GtkWindow *self)
{
  GtkWidget *parent = GTK_WIDGET (gtk_window_get_transient_for (self));

  gtk_window_destroy (self);
  gtk_widget_activate_action (parent, "win.join", "s", "");
}

static void
sk_new_game_dialog_init (SkNewGameDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  sk_set_spoken_name (self->level, _ ("Level"));
  for (Kind kind = 0; kind < N_KINDS; kind++)
    add_kind (self, kind);
  for (SkOpponent each = SK_OPPONENT_FRIEND; each < G_N_ELEMENTS (opponents); each++)
    if (opponents[each].possible)
      add_row (opponents[each].kind == FRIEND ? self->friends : self->bots,
               _ (opponents[each].title), _ (opponents[each].about),
               g_object_new (GTK_TYPE_CHECK_BUTTON, "action-name", "draft.opponent",
                             "action-target", g_variant_new_string (opponents[each].code), NULL));
  if (SK_HAVE_API) {
    GtkWidget *join =
        g_object_new (GTK_TYPE_BUTTON, "icon-name", "go-next-symbolic", "has-frame", FALSE, NULL);

    sk_set_spoken_name (join, _ ("Join a Game…"));
    g_signal_connect_swapped (join, "clicked", G_CALLBACK (on_join), self);
    add_row (self->friends, _ ("Join a Game…"), _ ("With a link from a friend or a contest"), join);
  }
}
