#include "app/window/study/comment-editor.h"

#include "app/window/text/move-text.h"
#include "app/window/text/wording.h"
#include "app/window/widgets/action-helpers.h"
#include "app/window/widgets/board-layout.h"
#include "app/window/widgets/widget-utils.h"

struct _SkCommentEditor {
  AdwBin parent_instance;
  SkStudy *study; /* Owned by the view */
  gboolean busy;  /* Set while the text is copied to or from the record */
  GtkLabel *title;
  GtkWidget *box, *text;
  GtkTextBuffer *buffer;
};

G_DEFINE_FINAL_TYPE (SkCommentEditor, sk_comment_editor, ADW_TYPE_BIN)

static void
refresh (SkCommentEditor *self)
{
  const SkNode *node = sk_study_node (self->study);
  g_autofree char *comment = NULL;
  g_autofree char *title = NULL;

  if (self->busy || !gtk_widget_get_visible (self->box))
    return;
  comment = sk_node_comment (node);
  title = node->ply > 0 ? sk_node_title (sk_study_record (self->study), node)
                        : g_strdup (_ ("Starting Position"));
  gtk_label_set_text (self->title, title);
  self->busy = TRUE;
  gtk_text_buffer_set_text (self->buffer, comment ? comment : "", -1);
  self->busy = FALSE;
}

static void
on_typed (SkCommentEditor *self)
{
  g_autofree char *text = NULL;

  if (self->busy)
    return;
  g_object_get (self->buffer, "text", &text, NULL);
  self->busy = TRUE;
  sk_record_set_comment (sk_study_begin_edit (self->study, "comment"), self->study->node, text);
  sk_study_end_edit (self->study, self->study->node);
  self->busy = FALSE;
}

static void
open_editor (SkCommentEditor *self)
{
  gtk_widget_set_visible (self->box, TRUE);
  refresh (self);
  gtk_widget_grab_focus (self->text);
}

static void
sk_comment_editor_class_init (SkCommentEditorClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "noteeditor");
}

static void
sk_comment_editor_init (SkCommentEditor *self)
{
  self->title = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "ellipsize",
                              PANGO_ELLIPSIZE_END, NULL);
  self->text = g_object_new (GTK_TYPE_TEXT_VIEW, "wrap-mode", GTK_WRAP_WORD_CHAR, "accepts-tab",
                             FALSE, NULL);
  self->buffer = gtk_text_view_get_buffer (GTK_TEXT_VIEW (self->text));
  sk_set_spoken_name (self->text, _ ("Comment"));
  g_signal_connect_object (self->buffer, "changed", G_CALLBACK (on_typed), self, G_CONNECT_SWAPPED);
}

static void
add_marks (GtkBox *row, GtkWidget *keys)
{
  static const SkMark best_first[] = { SK_MARK_BRILLIANT, SK_MARK_GOOD,    SK_MARK_INTERESTING,
                                       SK_MARK_DUBIOUS,   SK_MARK_MISTAKE, SK_MARK_BLUNDER };

  for (int i = 0; i < (int) G_N_ELEMENTS (best_first); i++) {
    SkMark mark = best_first[i];
    g_autofree char *key = g_strdup_printf ("<Control>%d", i + 1);
    GtkWidget *button = g_object_new (
        GTK_TYPE_TOGGLE_BUTTON, "child", gtk_label_new (sk_mark_text (mark)), "has-frame", FALSE,
        "focus-on-click", FALSE, "tooltip-text", sk_mark_name (mark), "action-target",
        g_variant_new_int32 (mark), "action-name", "game.mark", NULL);

    sk_set_spoken_name (button, sk_mark_name (mark));
    gtk_box_append (row, button);
    sk_add_key (keys, key, "game.mark", g_variant_new_int32 (mark));
  }
}

GtkWidget *
sk_comment_editor_new (SkStudy *study, GActionGroup *actions)
{
  static const SkActionEntry comment = { "comment", G_CALLBACK (open_editor), "<Control>m" };
  SkCommentEditor *self = g_object_new (SK_TYPE_COMMENT_EDITOR, NULL);
  GtkBox *row = g_object_new (GTK_TYPE_BOX, NULL);
  GtkWidget *close = g_object_new (GTK_TYPE_BUTTON, "icon-name", "window-close-symbolic",
                                   "has-frame", FALSE, "tooltip-text", _ ("Done"), NULL);

  self->study = study;
  self->box =
      g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "visible", FALSE, NULL);
  gtk_box_append (row, GTK_WIDGET (self->title));
  add_marks (row, GTK_WIDGET (self));
  gtk_box_append (row, close);
  gtk_box_append (GTK_BOX (self->box), GTK_WIDGET (row));
  gtk_box_append (GTK_BOX (self->box),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", self->text, "hscrollbar-policy",
                                GTK_POLICY_NEVER, "min-content-height", 64, NULL));
  gtk_widget_add_css_class (self->box, "card");
  adw_bin_set_child (ADW_BIN (self), self->box);
  sk_add_actions (actions, self, &comment, 1);
  sk_add_key_callback (self->box, "Escape", sk_hide_editor, NULL);
  g_signal_connect_swapped (close, "clicked", G_CALLBACK (sk_hide_editor), self->box);
  g_signal_connect_object (study, "edited", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (study, "changed", G_CALLBACK (refresh), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
