#include "app/window/widgets/card.h"

#include "app/window/text/wording.h"
#include "app/window/widgets/board-layout.h"
#include "app/window/widgets/click-guard.h"
#include "app/window/widgets/widget-utils.h"

enum {
  PROP_OVERLINE = 1,
  PROP_TITLE,
  PROP_TEXT,
  PROP_FOOTNOTE,
  PROP_EXTRA
};

struct _SkCard {
  GtkBox parent_instance;
  GtkLabel *overline, *title, *text, *footnote;
  GtkBox *words;
  GtkWidget *star, *buttons;
  GtkButton *main, *other;
};

G_DEFINE_FINAL_TYPE (SkCard, sk_card, GTK_TYPE_BOX)

static void
show_button (SkCard *self, GtkButton *button, SkCardButton wanted)
{
  GtkLabel *label = GTK_LABEL (gtk_button_get_child (button));
  const char *text = wanted.label ? wanted.label : "";

  if (gtk_widget_is_focus (GTK_WIDGET (button)) &&
      (wanted.label == NULL ||
       g_strcmp0 (wanted.action, gtk_actionable_get_action_name (GTK_ACTIONABLE (button))) != 0))
    sk_focus_board (self);
  if (!g_str_equal (text, gtk_label_get_text (label))) {
    if (gtk_widget_get_mapped (GTK_WIDGET (self)))
      sk_guard_clicks (button);
    gtk_label_set_text (label, text);
    sk_set_spoken_name (button, text);
  }
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), wanted.action);
  gtk_widget_set_visible (GTK_WIDGET (button), wanted.label != NULL);
}

void
sk_card_show (SkCard *self, const SkCardContent *content)
{
  g_object_set (self, "css-classes", (const char *[]){ "card", content->tone, NULL }, "overline",
                content->overline, "title", content->title, "text", content->text, "footnote",
                content->footnote, NULL);
  gtk_widget_set_visible (self->star, g_strcmp0 (content->tone, "won") == 0);
  show_button (self, self->main, content->main);
  show_button (self, self->other, content->other);
  gtk_widget_set_visible (self->buttons, content->main.label || content->other.label);
}

char *
sk_card_get_speech (SkCard *self)
{
  GtkLabel *labels[] = { self->overline, self->title, self->text, self->footnote };
  GString *speech = g_string_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (labels); i++)
    if (gtk_widget_get_visible (GTK_WIDGET (labels[i])))
      sk_add_line (speech, "%s", gtk_label_get_text (labels[i]));
  return g_string_free (speech, FALSE);
}

gboolean
sk_card_focus_main (SkCard *self)
{
  return gtk_widget_is_visible (GTK_WIDGET (self->main)) &&
         gtk_widget_grab_focus (GTK_WIDGET (self->main));
}

static void
sk_card_set_property (GObject *object, guint property, const GValue *value, GParamSpec *spec)
{
  SkCard *self = SK_CARD (object);
  GtkLabel *labels[] = { NULL, self->overline, self->title, self->text, self->footnote };

  if (property == PROP_EXTRA)
    gtk_box_insert_child_after (self->words, g_value_get_object (value), GTK_WIDGET (self->text));
  else
    sk_set_optional_text (labels[property], g_value_get_string (value));
}

static void
sk_card_class_init (SkCardClass *klass)
{
  static const char *const texts[] = { NULL, "overline", "title", "text", "footnote" };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = sk_card_set_property;
  for (int id = PROP_OVERLINE; id <= PROP_FOOTNOTE; id++)
    g_object_class_install_property (
        object_class, id, g_param_spec_string (texts[id], NULL, NULL, NULL, G_PARAM_WRITABLE));
  g_object_class_install_property (
      object_class, PROP_EXTRA,
      g_param_spec_object ("extra", NULL, NULL, GTK_TYPE_WIDGET, G_PARAM_WRITABLE));

  gtk_widget_class_set_css_name (widget_class, "card");
}

static GtkLabel *
add_label (GtkBox *box, const char *style)
{
  GtkLabel *label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                  "xalign", 0.0, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (label), style);
  gtk_box_append (box, GTK_WIDGET (label));
  return label;
}

/* Its label wraps, so that a long one does not widen the panel. */
static GtkButton *
add_button (SkCard *self)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "justify", GTK_JUSTIFY_CENTER, NULL);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "child", label, "visible", FALSE, NULL);

  gtk_box_append (GTK_BOX (self->buttons), button);
  return GTK_BUTTON (button);
}

static void
sk_card_init (SkCard *self)
{
  GtkBox *heading = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 10, "vexpand", FALSE,
                NULL);
  self->words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 4,
                              "vexpand", TRUE, NULL);
  self->buttons = g_object_new (GTK_TYPE_BOX, "spacing", 6, "homogeneous", TRUE, NULL);
  self->star = g_object_new (GTK_TYPE_IMAGE, "icon-name", "starred-symbolic", "accessible-role",
                             GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->words));
  gtk_box_append (GTK_BOX (self), self->buttons);

  self->overline = add_label (self->words, "caption-heading");
  gtk_box_append (self->words, GTK_WIDGET (heading));
  gtk_box_append (heading, self->star);
  self->title = add_label (heading, "title-4");
  g_object_bind_property (self->title, "visible", heading, "visible", G_BINDING_DEFAULT);
  self->text = add_label (self->words, "text");
  self->footnote = add_label (self->words, "caption");
  self->other = add_button (self);
  self->main = add_button (self);
  gtk_widget_add_css_class (GTK_WIDGET (self->main), "suggested-action");
  sk_card_show (self, &(SkCardContent){ NULL });
}
