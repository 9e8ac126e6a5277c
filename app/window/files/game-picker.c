#include "app/window/files/game-picker.h"

#include "app/window/text/wording.h"
#include "app/window/widgets/card.h"
#include "app/window/widgets/screen-reader.h"
#include "app/window/widgets/toasts.h"
#include "app/window/widgets/widget-utils.h"

#define PROGRESS_MS 100

struct _SkGamePicker {
  AdwWindow parent_instance;
  SkSession *session;
  SkCollection *collection;
  SkImportCounts counts;
  SkJob *adding; /* NULL unless games are being added */
  guint progress_source;

  GtkStringList *titles, *faults;
  GtkExpander *trouble;
  GtkScrolledWindow *fault_scroller;
  GtkWidget *games, *list;
  GtkProgressBar *progress;
  SkCard *card;
};

G_DEFINE_FINAL_TYPE (SkGamePicker, sk_game_picker, ADW_TYPE_WINDOW)

static void
on_opened (gpointer data, SkTable *opened)
{
  g_autoptr (SkSession) session = data;
  g_autoptr (SkTable) table = opened;
  GtkWindow *window =
      gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ()));

  sk_session_show (session, table);
  /* The game may have been on the board already, behind another view. */
  if (window != NULL)
    gtk_widget_activate_action (GTK_WIDGET (window), "win.page", "s", "play");
}

static void
open_game (SkSession *session, SkCollection *collection, guint number)
{
  sk_lobby_open (sk_session_lobby (session), collection, number, on_opened, g_object_ref (session));
}

static void
on_activate (SkGamePicker *self, guint number)
{
  open_game (self->session, self->collection, number);
  gtk_window_close (GTK_WINDOW (self));
}

/* An item's first line is its heading. */
static void
bind_row (SkGamePicker *self, GtkListItem *item)
{
  const char *text = gtk_string_object_get_string (gtk_list_item_get_item (item));
  const char *rest = strrchr (text, '\n');
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoAttribute *bold = pango_attr_weight_new (PANGO_WEIGHT_BOLD);
  PangoAttribute *small = pango_attr_scale_new (0.9);

  bold->end_index = small->start_index = rest ? rest - text : 0;
  pango_attr_list_insert (attributes, bold);
  pango_attr_list_insert (attributes, small);
  pango_attr_list_insert (attributes, pango_attr_insert_hyphens_new (FALSE));
  gtk_label_set_attributes (GTK_LABEL (label), attributes);
  gtk_list_item_set_child (item, label);
  sk_set_spoken_name (gtk_widget_get_parent (label), text);
}

static gboolean
show_progress (gpointer data)
{
  SkGamePicker *self = data;
  guint done = self->counts.added + self->counts.known, all = self->collection->titles->len;
  g_autofree char *text = g_strdup_printf (_ ("Adding to History: %u of %u"), done, all);

  gtk_progress_bar_set_fraction (self->progress, (double) done / all);
  g_object_set (self->card, "text", text, NULL);
  return G_SOURCE_CONTINUE;
}

/* The card's one button starts the adding, or stops it. There is none once it @is_done. */
static void
show_status (SkGamePicker *self, const char *text, gboolean is_done)
{
  SkCardButton add = { is_done ? NULL : _ ("Add All to History"), "picker.add" };
  SkCardButton stop = { _ ("Stop"), "picker.stop" };

  sk_card_show (self->card, &(SkCardContent){ .text = text, .main = self->adding ? stop : add });
  gtk_widget_set_visible (GTK_WIDGET (self->progress), self->adding != NULL);
  gtk_widget_set_sensitive (self->list, self->adding == NULL);
  if (is_done)
    gtk_widget_grab_focus (self->list);
}

static char *
describe_outcome (SkGamePicker *self, const GError *error)
{
  GString *text = g_string_new (NULL);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    sk_add_line (text, "%s", _ ("Stopped before the end."));
  else if (error != NULL)
    sk_add_line (text, "%s", sk_play_error_sentence (error, sk_language_current ()));
  sk_add_line (text, _ ("Games added to History: %u."), self->counts.added);
  if (self->counts.known > 0)
    sk_add_line (text, _ ("Already there: %u."), self->counts.known);
  return g_string_free (text, FALSE);
}

static void
on_added (gpointer data, const GError *error)
{
  SkGamePicker *self = data;
  GtkWindow *window =
      gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ()));
  g_autofree char *outcome = describe_outcome (self, error);

  g_clear_handle_id (&self->progress_source, g_source_remove);
  if (gtk_widget_get_visible (GTK_WIDGET (self))) {
    show_status (self, outcome, error == NULL);
    sk_announce (GTK_WIDGET (self), outcome);
  } else if (window != NULL) {
    sk_toast (GTK_WIDGET (window), outcome);
  }
}

static void
add_all (GtkWidget *widget, const char *action, GVariant *unused)
{
  SkGamePicker *self = SK_GAME_PICKER (widget);

  self->progress_source = g_timeout_add (PROGRESS_MS, show_progress, self);
  sk_lobby_add_all (sk_session_lobby (self->session), self->collection, &self->counts,
                    &self->adding, on_added, self);
  show_status (self, NULL, FALSE);
  show_progress (self);
}

static void
stop (SkGamePicker *self)
{
  if (self->adding == NULL)
    return;
  sk_job_cancel (&self->adding);
  on_added (self, &(GError){ G_IO_ERROR, G_IO_ERROR_CANCELLED });
}

static void
on_stop (GtkWidget *widget, const char *action, GVariant *unused)
{
  stop (SK_GAME_PICKER (widget));
}

static void
show_collection (SkGamePicker *self)
{
  const GPtrArray *titles = self->collection->titles, *faults = self->collection->faults;
  g_autofree char *trouble = g_strdup_printf (_ ("Could not be read: %u"), faults->len);
  g_autofree char *status = g_strdup_printf (
      _ ("Games: %u. In History they are unrated, and no part of your progress."), titles->len);

  gtk_string_list_splice (self->titles, 0, 0, (const char *const *) titles->pdata);
  gtk_string_list_splice (self->faults, 0, 0, (const char *const *) faults->pdata);
  gtk_expander_set_label (self->trouble, trouble);
  sk_set_spoken_name (self->trouble, trouble);
  gtk_widget_set_visible (GTK_WIDGET (self->trouble), faults->len > 0);
  show_status (self, status, FALSE);
  gtk_widget_set_visible (self->games, titles->len > 0);
  gtk_widget_set_vexpand (GTK_WIDGET (self->fault_scroller), titles->len == 0);
  if (titles->len == 0)
    gtk_window_set_title (GTK_WINDOW (self), _ ("No Games Found"));
}

void
sk_game_picker_open (GtkWindow *parent, SkSession *session, SkCollection *collection)
{
  /* There is only one picker at a time, since two could each add the same game. */
  static SkGamePicker *self;

  if (collection->titles->len == 1 && collection->faults->len == 0) {
    open_game (session, collection, 0);
    return;
  }
  if (self != NULL)
    gtk_window_close (GTK_WINDOW (self));
  g_set_weak_pointer (&self, g_object_new (SK_TYPE_GAME_PICKER, "transient-for", parent, NULL));
  self->session = g_object_ref (session);
  self->collection = sk_collection_ref (collection);
  show_collection (self);
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (collection->titles->len > 0 ? self->list : GTK_WIDGET (self->trouble));
}

static void
sk_game_picker_finalize (GObject *object)
{
  g_clear_object (&SK_GAME_PICKER (object)->session);
  g_clear_pointer (&SK_GAME_PICKER (object)->collection, sk_collection_unref);
  G_OBJECT_CLASS (sk_game_picker_parent_class)->finalize (object);
}

static void
sk_game_picker_class_init (SkGamePickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = sk_game_picker_finalize;
  g_type_ensure (SK_TYPE_CARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/games/surakarta/Surakarta/files/game-picker.ui");
  gtk_widget_class_bind_template_child (widget_class, SkGamePicker, titles);
  gtk_widget_class_bind_template_child (widget_class, SkGamePicker, faults);
  gtk_widget_class_bind_template_child (widget_class, SkGamePicker, trouble);
  gtk_widget_class_bind_template_child (widget_class, SkGamePicker, fault_scroller);
  gtk_widget_class_bind_template_child (widget_class, SkGamePicker, games);
  gtk_widget_class_bind_template_child (widget_class, SkGamePicker, list);
  gtk_widget_class_bind_template_child (widget_class, SkGamePicker, progress);
  gtk_widget_class_bind_template_child (widget_class, SkGamePicker, card);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, stop);
  gtk_widget_class_install_action (widget_class, "picker.add", NULL, add_all);
  gtk_widget_class_install_action (widget_class, "picker.stop", NULL, on_stop);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
sk_game_picker_init (SkGamePicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
