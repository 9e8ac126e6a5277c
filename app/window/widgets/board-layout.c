#include "app/window/widgets/board-layout.h"

#include "app/window/widgets/widget-utils.h"

#define MIN_WIDE_WIDTH 640
#define PANEL_MARGINS 16
#define MIN_COLUMN_WIDTH 320
#define MAX_COLUMN_WIDTH 440

enum {
  PROP_COLUMNS = 1
};

struct _SkBoardLayout {
  GtkWidget parent_instance;
  int columns;
  GtkWidget *card; /* In the panel; or NULL */
  int around_card;
  gboolean narrow, roomy;
  guint restyle_source;
};

G_DEFINE_FINAL_TYPE (SkBoardLayout, sk_board_layout, GTK_TYPE_WIDGET)

static int
min_size (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (widget, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

static int
natural_height (GtkWidget *widget, int width)
{
  int natural;

  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, width, NULL, &natural, NULL, NULL);
  return natural;
}

static void
sk_board_layout_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  int board = min_size (gtk_widget_get_first_child (widget), orientation, -1);
  int panel = min_size (gtk_widget_get_last_child (widget), orientation, -1);

  /* When they are stacked, the panel is clipped rather than forcing the window to grow. */
  *minimum = MAX (board, panel);
  *natural = board + panel;
}

static gboolean
restyle (gpointer data)
{
  SkBoardLayout *self = data;

  self->restyle_source = 0;
  sk_set_css_class (data, "narrow", self->narrow);
  sk_set_css_class (data, "roomy", self->roomy);
  return G_SOURCE_REMOVE;
}

static void
sk_board_layout_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SkBoardLayout *self = SK_BOARD_LAYOUT (widget);
  GtkWidget *board = gtk_widget_get_first_child (widget);
  GtkWidget *panel = gtk_widget_get_last_child (widget);
  gboolean narrow = width < MIN_WIDE_WIDTH || height > width * 1.15;
  /* The panel takes what a board of the full height leaves. */
  gboolean roomy = !narrow && self->columns > 1 && width - height >= 2 * MIN_COLUMN_WIDTH;
  int spare = CLAMP (width - height, MIN_COLUMN_WIDTH, MAX_COLUMN_WIDTH * (roomy ? 2 : 1));
  int panel_width = narrow ? width : MAX (spare, min_size (panel, GTK_ORIENTATION_HORIZONTAL, -1));
  int panel_height = min_size (panel, GTK_ORIENTATION_VERTICAL, panel_width);

  if (narrow) {
    int for_card =
        self->card ? natural_height (self->card, width - PANEL_MARGINS) + self->around_card : 0;
    int side = MAX (MIN (width, height - MAX (natural_height (panel, width), for_card)),
                    min_size (board, GTK_ORIENTATION_VERTICAL, width));

    gtk_widget_size_allocate (board, &(GtkAllocation){ (width - side) / 2, 0, side, side }, -1);
    gtk_widget_size_allocate (
        panel, &(GtkAllocation){ 0, side, width, MAX (height - side, panel_height) }, -1);
  } else {
    /* On a very wide screen the panel stays beside the board. */
    int side =
        MAX (MIN (width - panel_width, height), min_size (board, GTK_ORIENTATION_HORIZONTAL, -1));
    int left = (width - side - panel_width) / 2;

    gtk_widget_size_allocate (board, &(GtkAllocation){ left, (height - side) / 2, side, side }, -1);
    gtk_widget_size_allocate (
        panel, &(GtkAllocation){ left + side, 0, panel_width, MAX (height, panel_height) }, -1);
  }

  /* Signal handlers rearrange the panel, which cannot be done during an allocation. */
  if ((narrow != self->narrow || roomy != self->roomy) && self->restyle_source == 0)
    self->restyle_source = g_idle_add_full (G_PRIORITY_HIGH_IDLE, restyle, self, NULL);
  self->narrow = narrow;
  self->roomy = roomy;
}

void
sk_board_layout_keep_in_view (SkBoardLayout *self, GtkWidget *card, int around)
{
  self->card = card;
  self->around_card = around;
}

void
sk_focus_board (gpointer widget)
{
  GtkWidget *layout = gtk_widget_get_ancestor (widget, SK_TYPE_BOARD_LAYOUT);

  if (layout != NULL)
    gtk_widget_grab_focus (gtk_widget_get_first_child (layout));
}

gboolean
sk_hide_editor (GtkWidget *editor, GVariant *unused, gpointer data)
{
  sk_focus_board (editor);
  gtk_widget_set_visible (editor, FALSE);
  return TRUE;
}

static void
sk_board_layout_set_property (GObject *object, guint property, const GValue *value,
                              GParamSpec *spec)
{
  SK_BOARD_LAYOUT (object)->columns = g_value_get_int (value);
  gtk_widget_queue_allocate (GTK_WIDGET (object));
}

static void
sk_board_layout_dispose (GObject *object)
{
  g_clear_handle_id (&SK_BOARD_LAYOUT (object)->restyle_source, g_source_remove);
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (object)));)
    gtk_widget_unparent (child);
  G_OBJECT_CLASS (sk_board_layout_parent_class)->dispose (object);
}

static void
sk_board_layout_class_init (SkBoardLayoutClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = sk_board_layout_dispose;
  G_OBJECT_CLASS (klass)->set_property = sk_board_layout_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_COLUMNS,
      g_param_spec_int ("columns", NULL, NULL, 1, 2, 1, G_PARAM_WRITABLE));
  widget_class->measure = sk_board_layout_measure;
  widget_class->size_allocate = sk_board_layout_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "boardlayout");
}

static void
sk_board_layout_init (SkBoardLayout *self)
{
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}
