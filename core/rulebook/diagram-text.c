#include "core/rulebook/diagram-text.h"

#include "core/base/translate.h"
#include "core/rules/notation/sentences.h"

void
sk_position_draw (const SkPosition *position, const char *indent, GString *text)
{
  int size = position->board->size;

  for (int row = size - 1; row >= 0; row--) {
    g_string_append_printf (text, "%s%c ", indent, '1' + row);
    for (int column = 0; column < size; column++) {
      g_string_append_c (text, ' ');
      g_string_append_c (text, "wb."[sk_position_side_at (position, sk_point (column, row))]);
    }
    g_string_append_c (text, '\n');
  }
  g_string_append_printf (text, "%s   %.*s\n", indent, 2 * size - 1, "a b c d e f g h");
}

/* Points are 4 columns and 2 lines apart. Loops are squared off, and nest at half that spacing. */
#define MAX_WIDTH (4 * (SK_MAX_SIZE - 1 + SK_MAX_CIRCUITS) + 5)
#define MAX_HEIGHT (2 * (SK_MAX_SIZE - 1 + SK_MAX_CIRCUITS) + 1)

enum {
  UP = 1,
  RIGHT = 2,
  DOWN = 4,
  LEFT = 8,
};

typedef enum {
  PEN_BOARD,
  PEN_ROUTE,
} Pen;

typedef struct {
  int x, y;
} Coords;

typedef struct {
  guint8 arms[2]; /* For each pen, the directions in which lines leave the cell */
  char sign;      /* If set, it is drawn instead of the lines */
} Cell;

typedef struct {
  const SkBoard *board;
  Cell cells[MAX_HEIGHT][MAX_WIDTH];
} Canvas;

static Coords
coords_of (const SkBoard *board, SkPoint point)
{
  return (Coords){ 2 * board->circuits + 2 + 4 * sk_point_column (point),
                   board->circuits + 2 * (board->size - 1 - sk_point_row (point)) };
}

static void
draw_line (Canvas *canvas, Pen pen, Coords a, Coords b)
{
  for (int x = MIN (a.x, b.x); x < MAX (a.x, b.x); x++) {
    canvas->cells[a.y][x].arms[pen] |= RIGHT;
    canvas->cells[a.y][x + 1].arms[pen] |= LEFT;
  }
  for (int y = MIN (a.y, b.y); y < MAX (a.y, b.y); y++) {
    canvas->cells[y][a.x].arms[pen] |= DOWN;
    canvas->cells[y + 1][a.x].arms[pen] |= UP;
  }
}

static void
draw_loop (Canvas *canvas, Pen pen, SkPoint a, SkPoint b)
{
  int last = canvas->board->size - 1;
  gboolean a_ends_row = sk_point_column (a) == 0 || sk_point_column (a) == last;
  SkPoint row_end = a_ends_row ? a : b, column_end = a_ends_row ? b : a;
  int radius = MIN (sk_point_row (row_end), last - sk_point_row (row_end));
  Coords from = coords_of (canvas->board, row_end), to = coords_of (canvas->board, column_end);
  int x = from.x + (2 * radius + 2) * (sk_point_column (row_end) == 0 ? -1 : 1);
  int y = to.y + radius * (sk_point_row (column_end) == 0 ? 1 : -1);
  Coords path[] = { from, { x, from.y }, { x, y }, { to.x, y }, to };

  for (gsize i = 1; i < G_N_ELEMENTS (path); i++)
    draw_line (canvas, pen, path[i - 1], path[i]);
}

static void
draw_board (Canvas *canvas)
{
  const SkBoard *board = canvas->board;
  int last = board->size - 1;

  for (int i = 0; i <= last; i++) {
    int nearest_edge = i <= last / 2 ? 0 : last;

    draw_line (canvas, PEN_BOARD, coords_of (board, sk_point (0, i)),
               coords_of (board, sk_point (last, i)));
    draw_line (canvas, PEN_BOARD, coords_of (board, sk_point (i, 0)),
               coords_of (board, sk_point (i, last)));
    if (i != nearest_edge) {
      int radius = ABS (i - nearest_edge);

      draw_loop (canvas, PEN_BOARD, sk_point (0, i), sk_point (radius, nearest_edge));
      draw_loop (canvas, PEN_BOARD, sk_point (last, i), sk_point (last - radius, nearest_edge));
    }
  }
}

static void
draw_route (Canvas *canvas, const SkRoute *route)
{
  for (int i = 1; i < route->length && route->points[i - 1] != route->blocker; i++) {
    SkPoint a = route->points[i - 1], b = route->points[i];

    if (sk_route_leg_is_loop (a, b))
      draw_loop (canvas, PEN_ROUTE, a, b);
    else
      draw_line (canvas, PEN_ROUTE, coords_of (canvas->board, a), coords_of (canvas->board, b));
  }
}

static Cell *
cell_of (Canvas *canvas, SkPoint point)
{
  Coords coords = coords_of (canvas->board, point);

  return &canvas->cells[coords.y][coords.x];
}

static void
bracket (Canvas *canvas, SkPoint point, const char *pair)
{
  cell_of (canvas, point)[-1].sign = pair[0];
  cell_of (canvas, point)[1].sign = pair[1];
}

static void
draw_signs (Canvas *canvas, const SkDiagram *diagram, SkLanguage language)
{
  for (guint64 targets = diagram->targets; targets != 0;)
    cell_of (canvas, sk_points_pop (&targets))->sign = '*';
  if (sk_diagram_has_move (diagram)) {
    gboolean allowed = diagram->refusal == SK_REFUSAL_NONE;

    cell_of (canvas, diagram->move.to)->sign = allowed ? '*' : ' ';
    bracket (canvas, diagram->move.from, "()");
    bracket (canvas, diagram->move.to, allowed ? "[]" : "!!");
  }
  for (SkSide side = SK_WHITE; side <= SK_BLACK; side++)
    for (guint64 pieces = diagram->position.pieces[side]; pieces != 0;)
      cell_of (canvas, sk_points_pop (&pieces))->sign = *sk_side_name (side, language);
}

static gunichar
cell_character (Cell cell)
{
  static const gunichar2 by_arms[][17] = { u" ╵╶╰╷│╭├╴╯─┴╮┤┬┼", u" ║═╚║║╔╠═╝═╩╗╣╦╬" };
  Pen pen = cell.arms[PEN_ROUTE] ? PEN_ROUTE : PEN_BOARD;

  return cell.sign ? (gunichar) cell.sign : by_arms[pen][cell.arms[pen]];
}

void
sk_diagram_draw (const SkDiagram *diagram, SkLanguage language, const char *indent, GString *text)
{
  const SkBoard *board = diagram->position.board;
  Coords a1 = coords_of (board, sk_point (0, 0));
  Canvas canvas = { board };

  draw_board (&canvas);
  draw_route (&canvas, &diagram->route);
  draw_signs (&canvas, diagram, language);

  for (int y = 0; y <= a1.y + board->circuits; y++) {
    int row = (a1.y - y) / 2;
    gboolean numbered = y <= a1.y && (a1.y - y) % 2 == 0 && row < board->size;

    g_string_append_printf (text, "%s%c ", indent, numbered ? '1' + row : ' ');
    for (int x = 0; x < MAX_WIDTH; x++)
      g_string_append_unichar (text, cell_character (canvas.cells[y][x]));
    while (text->str[text->len - 1] == ' ')
      g_string_truncate (text, text->len - 1);
    g_string_append_c (text, '\n');
  }
  g_string_append_printf (text, "%s  %*s%.*s\n", indent, a1.x, "", 4 * board->size - 3,
                          "a   b   c   d   e   f   g   h");
}

char *
sk_diagram_legend (SkLanguage language)
{
  return g_strdup_printf (
      sk_translate (language,
                    "In the diagrams, %c is a white piece and %c a black one. ( ) marks the piece "
                    "that moves, [ ] where it lands, ! ! where it may not go, and * a point that "
                    "it can step to. A double line is a capture’s route."),
      *sk_side_name (SK_WHITE, language), *sk_side_name (SK_BLACK, language));
}
