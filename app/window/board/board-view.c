#include <glib/gi18n-lib.h>

#include "app/window/board/board-view-private.h"

#define MIN_SIDE 200
#define NATURAL_SIDE 420

G_DEFINE_FINAL_TYPE (SkBoardView, sk_board_view, GTK_TYPE_WIDGET)

enum {
  PROP_FLIPPED = 1,
  PROP_SHOW_COORDINATES,
  PROP_SHOW_MARKERS,
  PROP_SHOW_THREATS,
  PROP_HAS_BUTTONS,
  PROP_PACE,
  N_PROPS
};

static const SkVerdict no_refusal = { SK_REFUSAL_NONE, { SK_NO_POINT, SK_NO_POINT }, SK_NO_POINT };

SkGeometry
sk_board_view_get_geometry (SkBoardView *self)
{
  return sk_geometry_fit (self->marks.position.board->size, self->flipped,
                          gtk_widget_get_width (GTK_WIDGET (self)),
                          gtk_widget_get_height (GTK_WIDGET (self)));
}

void
sk_board_view_marks_changed (SkBoardView *self)
{
  sk_render_cache_invalidate_marks (&self->cache);
  sk_board_points_update (self);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
set_position (SkBoardView *self, const SkPosition *position, SkSteps steps,
              const SkAnimatedMove *last)
{
  SkPoint held = self->marks.selected;
  gboolean stays = held != SK_NO_POINT && self->input == SK_BOARD_INPUT_PREMOVES && last != NULL &&
                   sk_position_equal (&last->before, &self->marks.position) &&
                   last->move.to != held;

  self->marks = (SkMarks){
    .position = *position,
    .steps = steps,
    .last_move = last ? last->move : SK_NO_MOVE,
    .last_route = last ? last->route : (SkRoute){ 0 },
    .selected = stays ? held : SK_NO_POINT,
    .refused = no_refusal,
    .show_markers = self->marks.show_markers,
    .show_threats = self->marks.show_threats,
  };
  if (!stays)
    self->pressed = self->dragged.from = SK_NO_POINT;
  sk_board_view_marks_changed (self);
  if (held != SK_NO_POINT && !stays)
    g_signal_emit_by_name (self, "selection-changed");
}

void
sk_board_view_show_position (SkBoardView *self, const SkPosition *position, SkSteps steps)
{
  sk_board_animation_stop (self);
  set_position (self, position, steps, NULL);
}

void
sk_board_view_show_move (SkBoardView *self, const SkPosition *before, SkSteps steps, SkMove move,
                         gboolean animate)
{
  SkAnimatedMove entry = { *before, move };
  SkPosition after = *before;

  if (sk_position_is_capture (before, move))
    entry.route = sk_route_find (before, move);
  sk_position_play (&after, move);

  if (!animate || !sk_position_equal (before, &self->marks.position))
    sk_board_animation_stop (self);
  set_position (self, &after, steps, &entry);
  if (animate)
    sk_board_animation_add (self, &entry);
}

/* Bots can outrun the animation. With this many moves queued, a game skips to its newest. */
#define MAX_QUEUED_MOVES 3

void
sk_board_view_show_game (SkBoardView *self, const SkGame *game, int ply, gboolean animate)
{
  SkSteps steps = sk_game_rules (game)->steps;

  if (self->queue.length >= MAX_QUEUED_MOVES)
    sk_board_animation_stop (self);
  if (ply == 0)
    sk_board_view_show_position (self, sk_game_position_at (game, 0), steps);
  else
    sk_board_view_show_move (self, sk_game_position_at (game, ply - 1), steps,
                             sk_game_move_at (game, ply - 1), animate);
}

void
sk_board_view_show_refusal (SkBoardView *self, const SkVerdict *verdict)
{
  self->marks.refused = *verdict;
  sk_board_view_marks_changed (self);
}

void
sk_board_view_set_guides (SkBoardView *self, const SkMove *moves, int n_moves)
{
  self->marks.hostile = FALSE;
  self->marks.n_guides = MIN (n_moves, SK_MAX_GUIDES);
  for (int i = 0; i < self->marks.n_guides; i++)
    self->marks.guides[i] = moves[i];
  sk_board_view_marks_changed (self);
}

gboolean
sk_board_view_has_guides (SkBoardView *self)
{
  return self->marks.n_guides > 0;
}

void
sk_board_view_make_guides_hostile (SkBoardView *self)
{
  self->marks.hostile = TRUE;
  sk_board_view_marks_changed (self);
}

void
sk_board_view_show_threat (SkBoardView *self, const SkRoute *route)
{
  if (route == NULL && self->marks.threat.length == 0)
    return;
  self->marks.threat = route ? *route : (SkRoute){ 0 };
  sk_board_view_marks_changed (self);
}

void
sk_board_view_set_highlights (SkBoardView *self, guint64 points)
{
  self->marks.highlighted = points;
  sk_board_view_marks_changed (self);
}

void
sk_board_view_select (SkBoardView *self, SkPoint point)
{
  const SkPosition *position = &self->marks.position;

  g_return_if_fail (point == SK_NO_POINT || sk_position_side_at (position, point) != SK_NOBODY);

  self->marks.selected = point;
  self->marks.refused = no_refusal;
  sk_board_view_marks_changed (self);
  g_signal_emit_by_name (self, "selection-changed");
}

SkPoint
sk_board_view_get_selected (SkBoardView *self)
{
  return self->marks.selected;
}

const SkPosition *
sk_board_view_get_position (SkBoardView *self)
{
  return &self->marks.position;
}

void
sk_board_view_set_input (SkBoardView *self, SkBoardInput input)
{
  gboolean stays = self->input == SK_BOARD_INPUT_PREMOVES && input == SK_BOARD_INPUT_MOVES;

  if (self->input == input)
    return;
  self->input = input;
  if (!stays)
    self->pressed = self->dragged.from = SK_NO_POINT;
  if (self->marks.selected != SK_NO_POINT && !stays)
    sk_board_view_select (self, SK_NO_POINT);
  else
    sk_board_view_marks_changed (self);
}

static gboolean
pace_from_speed (GValue *pace, GVariant *speed, gpointer unused)
{
  static const struct {
    const char *speed;
    double pace;
  } paces[] = { { "off", 0 }, { "fast", 0.5 }, { "normal", 1 }, { "slow", 1.8 } };

  for (gsize i = 0; i < G_N_ELEMENTS (paces); i++)
    if (g_str_equal (g_variant_get_string (speed, NULL), paces[i].speed))
      g_value_set_double (pace, paces[i].pace);
  return TRUE;
}

void
sk_board_view_bind_settings (SkBoardView *self, GSettings *settings)
{
  g_settings_bind (settings, "show-coordinates", self, "show-coordinates", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "show-markers", self, "show-markers", G_SETTINGS_BIND_GET);
  g_settings_bind_with_mapping (settings, "animation-speed", self, "pace", G_SETTINGS_BIND_GET,
                                pace_from_speed, NULL, NULL, NULL);
}

static void
sk_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  SkBoardView *self = SK_BOARD_VIEW (widget);
  const SkAnimatedMove *entry = g_queue_peek_head (&self->queue);
  GskRenderer *renderer = gtk_native_get_renderer (gtk_widget_get_native (widget));
  SkRenderOptions options = { sk_board_view_get_geometry (self), sk_palette_get (),
                              gtk_widget_get_scale_factor (widget), self->show_coordinates,
                              !GSK_IS_CAIRO_RENDERER (renderer) };

  if (entry != NULL) {
    SkMarks running = { entry->before, .last_move = entry->move, .last_route = entry->route,
                        .selected = SK_NO_POINT, .refused = no_refusal };

    sk_render_cache_snapshot (&self->cache, snapshot, &options, &running,
                              sk_board_animation_get_piece (self));
  } else {
    sk_render_cache_snapshot (&self->cache, snapshot, &options, &self->marks, self->dragged);
  }
  /* The buttons draw nothing but the focus ring. */
  GTK_WIDGET_CLASS (sk_board_view_parent_class)->snapshot (widget, snapshot);
}

static GtkSizeRequestMode
sk_board_view_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
sk_board_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                       int *natural, int *minimum_baseline, int *natural_baseline)
{
  gboolean height_for_width = orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0;

  *minimum = MIN_SIDE;
  *natural = height_for_width ? MAX (for_size, MIN_SIDE) : NATURAL_SIDE;
}

static void
sk_board_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  SkGeometry geometry = sk_board_view_get_geometry (SK_BOARD_VIEW (widget));

  sk_board_points_allocate (SK_BOARD_VIEW (widget), &geometry);
}

/* The board is one stop for Tab; the arrow keys move within it. */
static gboolean
sk_board_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  gboolean enters = gtk_widget_get_focus_child (widget) == NULL && gtk_widget_grab_focus (widget);

  SK_BOARD_VIEW (widget)->has_keyboard = enters;
  g_signal_emit_by_name (widget, "point-hovered",
                         (guint) (enters ? SK_BOARD_VIEW (widget)->cursor : SK_NO_POINT));
  return enters;
}

static gboolean
sk_board_view_grab_focus (GtkWidget *widget)
{
  SkBoardView *self = SK_BOARD_VIEW (widget);

  return self->buttons[self->cursor] != NULL && gtk_widget_grab_focus (self->buttons[self->cursor]);
}

static void
sk_board_view_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  SkBoardView *self = SK_BOARD_VIEW (widget);

  for (SkPoint point = 0; child != NULL && point < SK_MAX_POINTS; point++)
    if (self->buttons[point] == child)
      self->cursor = point;
  GTK_WIDGET_CLASS (sk_board_view_parent_class)->set_focus_child (widget, child);
}

/* A hidden board frees its cached images. */
static void
sk_board_view_unmap (GtkWidget *widget)
{
  sk_render_cache_clear (&SK_BOARD_VIEW (widget)->cache);
  GTK_WIDGET_CLASS (sk_board_view_parent_class)->unmap (widget);
}

static void
sk_board_view_set_property (GObject *object, guint property, const GValue *value, GParamSpec *spec)
{
  SkBoardView *self = SK_BOARD_VIEW (object);
  gboolean *flags[] = {
    [PROP_FLIPPED] = &self->flipped,
    [PROP_SHOW_COORDINATES] = &self->show_coordinates,
    [PROP_SHOW_MARKERS] = &self->marks.show_markers,
    [PROP_SHOW_THREATS] = &self->marks.show_threats,
    [PROP_HAS_BUTTONS] = &self->has_buttons,
  };

  if (property == PROP_PACE)
    self->pace = g_value_get_double (value);
  else
    *flags[property] = g_value_get_boolean (value);
  sk_board_view_marks_changed (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
sk_board_view_constructed (GObject *object)
{
  SkBoardView *self = SK_BOARD_VIEW (object);

  G_OBJECT_CLASS (sk_board_view_parent_class)->constructed (object);
  if (!self->has_buttons)
    return;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, _ ("Board"),
                                  -1);
  sk_board_input_init (self);
}

static void
sk_board_view_dispose (GObject *object)
{
  SkBoardView *self = SK_BOARD_VIEW (object);

  sk_board_animation_stop (self);
  g_clear_object (&self->animation);
  self->has_buttons = FALSE;
  for (SkPoint point = 0; point < SK_MAX_POINTS; point++)
    g_clear_pointer (&self->buttons[point], gtk_widget_unparent);
  sk_render_cache_clear (&self->cache);
  G_OBJECT_CLASS (sk_board_view_parent_class)->dispose (object);
}

static void
sk_board_view_class_init (SkBoardViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GParamSpec *properties[N_PROPS] = {
    [PROP_FLIPPED] = g_param_spec_boolean ("flipped", NULL, NULL, FALSE, flags),
    [PROP_SHOW_COORDINATES] = g_param_spec_boolean ("show-coordinates", NULL, NULL, TRUE, flags),
    [PROP_SHOW_MARKERS] = g_param_spec_boolean ("show-markers", NULL, NULL, TRUE, flags),
    [PROP_SHOW_THREATS] = g_param_spec_boolean ("show-threats", NULL, NULL, FALSE, flags),
    [PROP_HAS_BUTTONS] =
        g_param_spec_boolean ("has-buttons", NULL, NULL, TRUE, flags | G_PARAM_CONSTRUCT_ONLY),
    [PROP_PACE] = g_param_spec_double ("pace", NULL, NULL, 0, 10, 1, flags),
  };

  object_class->constructed = sk_board_view_constructed;
  object_class->dispose = sk_board_view_dispose;
  object_class->set_property = sk_board_view_set_property;
  g_object_class_install_properties (object_class, N_PROPS, properties);

  widget_class->snapshot = sk_board_view_snapshot;
  widget_class->get_request_mode = sk_board_view_get_request_mode;
  widget_class->measure = sk_board_view_measure;
  widget_class->size_allocate = sk_board_view_size_allocate;
  widget_class->focus = sk_board_view_focus;
  widget_class->grab_focus = sk_board_view_grab_focus;
  widget_class->set_focus_child = sk_board_view_set_focus_child;
  widget_class->unmap = sk_board_view_unmap;
  gtk_widget_class_set_css_name (widget_class, "board");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);

  g_signal_new ("move-tried", SK_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_UINT);
  g_signal_new ("point-hovered", SK_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_UINT);
  g_signal_new ("point-activated", SK_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_UINT);
  g_signal_new ("drawn", SK_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 3,
                G_TYPE_CHAR, G_TYPE_UINT, G_TYPE_UINT);
  g_signal_new ("selection-changed", SK_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
  g_signal_new ("landed", SK_TYPE_BOARD_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                1, G_TYPE_BOOLEAN);
}

static void
sk_board_view_init (SkBoardView *self)
{
  SkPosition start = sk_position_start (SK_RULES_DEFAULT.size);
  AdwStyleManager *style = adw_style_manager_get_default ();

  self->show_coordinates = self->marks.show_markers = TRUE;
  self->marks.selected = SK_NO_POINT;
  self->dropped = SK_NO_MOVE;
  self->cursor = sk_point (2, 1);
  self->pace = 1;
  set_position (self, &start, SK_STEPS_ANY, NULL);
  sk_board_animation_init (self);

  g_signal_connect_object (style, "notify::dark", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (style, "notify::high-contrast", G_CALLBACK (gtk_widget_queue_draw), self,
                           G_CONNECT_SWAPPED);
}

GtkWidget *
sk_board_view_new_diagram (const char *description)
{
  GtkWidget *self = g_object_new (SK_TYPE_BOARD_VIEW, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                                  "has-buttons", FALSE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, description,
                                  -1);
  return self;
}
