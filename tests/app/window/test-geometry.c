/* Tests the board's geometry and the clock's text. tests/api/web/test_cases.py runs the web pages'
 * scripts against the same cases. */
#include <math.h>

#include "app/window/board/geometry.h"
#include "app/window/text/clock-text.h"
#include "app/window/text/wording.h"
#include "core/rules/notation/notation.h"
#include "tests/support/support.h"

static void
test_a_tap_finds_its_point (void)
{
  for (int variant = 0; variant < 4; variant++) {
    SkGeometry geometry = sk_geometry_fit (variant & 1 ? 8 : 6, variant & 2, 352, 500);

    for (guint64 points = sk_board_get (geometry.size)->points; points;) {
      SkPoint point = sk_points_pop (&points);
      SkCoords at = sk_geometry_to_pixels (&geometry, sk_geometry_coords (&geometry, point));
      SkCoords near = sk_geometry_from_pixels (&geometry, at.x + 0.45 * geometry.cell,
                                               at.y - 0.45 * geometry.cell);

      g_assert_cmpfloat (at.x, ==, round (at.x));
      g_assert_cmpint (sk_geometry_point_near (&geometry, near), ==, point);
    }
    g_assert_cmpint (
        sk_geometry_point_near (&geometry, sk_geometry_from_pixels (&geometry, 5, 250)), ==,
        SK_NO_POINT);
  }
}

/* A running piece never jumps, never leaves the board, and goes the long way round each loop. */
static void
test_a_route_is_one_smooth_line (void)
{
  SkPosition position = sk_test_position ("8/8/8/8/8/1w6/8/6b1 w");
  SkRoute route = sk_route_find (&position, sk_test_move ("b3xg1"));
  const double stride = 0.01;

  g_assert_cmpint (route.loops, ==, 2);
  for (int flipped = FALSE; flipped <= TRUE; flipped++) {
    SkGeometry geometry = sk_geometry_fit (8, flipped, 900, 900);
    double length = sk_geometry_route_length (&geometry, &route);
    SkCoords last = sk_geometry_coords (&geometry, route.points[0]);

    g_assert_cmpfloat_with_epsilon (length, 2 + 7 + 2 * 1.5 * G_PI, 1e-9);
    for (int i = 1; i * stride < length; i++) {
      SkCoords coords = sk_geometry_along_route (&geometry, &route, i * stride);

      g_assert_cmpfloat_with_epsilon (hypot (coords.x - last.x, coords.y - last.y), stride, 1e-4);
      g_assert_cmpfloat (MAX (fabs (coords.x), fabs (coords.y)), <=, 4.5);
      last = coords;
    }
  }
}

/* The points that @text names, separated by spaces. */
static SkRoute
parse_route (const char *text)
{
  g_auto (GStrv) names = g_strsplit (text, " ", SK_MAX_ROUTE);
  SkRoute route = { 0 };

  while (names[route.length] && sk_point_scan (names[route.length], &route.points[route.length]))
    route.length++;
  return route;
}

static void
assert_numbers (const char *expected, const double *actual, guint count)
{
  g_auto (GStrv) words = g_strsplit (expected, " ", -1);

  g_assert_cmpuint (g_strv_length (words), ==, count);
  for (guint i = 0; i < count; i++)
    g_assert_cmpfloat_with_epsilon (actual[i], g_ascii_strtod (words[i], NULL), 1e-5);
}

static void
check_geometry_case (char **row)
{
  const char *function = row[0], *expected = row[5];
  SkGeometry geometry = sk_geometry_fit ((int) g_ascii_strtoll (row[1], NULL, 10),
                                         g_str_equal (row[2], "black"), 900, 900);
  SkRoute route = parse_route (row[3]);
  char *rest;
  double a = g_ascii_strtod (row[4], &rest), b = g_ascii_strtod (rest, NULL);

  if (g_str_equal (function, "near")) {
    SkPoint point = sk_geometry_point_near (&geometry, (SkCoords){ a, b });
    SkRoute wanted = parse_route (expected);

    g_assert_cmpint (point, ==, wanted.length > 0 ? wanted.points[0] : SK_NO_POINT);
  } else if (g_str_equal (function, "loop")) {
    SkArc arc = sk_geometry_loop (&geometry, route.points[0], route.points[1]);
    double actual[] = { arc.centre.x, arc.centre.y, arc.radius, arc.start * 180 / G_PI,
                        arc.sweep * 180 / G_PI };

    assert_numbers (expected, actual, G_N_ELEMENTS (actual));
  } else if (g_str_equal (function, "length")) {
    assert_numbers (expected, (double[]){ sk_geometry_route_length (&geometry, &route) }, 1);
  } else {
    SkCoords at = g_str_equal (function, "along") ? sk_geometry_along_route (&geometry, &route, a)
                                                  : sk_geometry_coords (&geometry, route.points[0]);

    assert_numbers (expected, (double[]){ at.x, at.y }, 2);
  }
}

/* Lengths are in cells. A loop is its centre, its radius, and its start and sweep in degrees. */
static void
test_geometry_cases (void)
{
  g_autoptr (GPtrArray) rows = sk_test_read_cases ("geometry.tsv");

  for (guint i = 0; i < rows->len; i++) {
    g_test_message ("geometry.tsv, line %u", i + 2);
    check_geometry_case (rows->pdata[i]);
  }
}

/* The cases have two columns of text, because only the window shows tenths of a second. */
static void
test_clock_text (void)
{
  g_autoptr (GPtrArray) rows = sk_test_read_cases ("clocks.tsv");

  for (guint i = 0; i < rows->len; i++) {
    char **row = rows->pdata[i];
    g_autofree char *text = sk_format_clock (g_ascii_strtoll (row[0], NULL, 10));

    g_assert_cmpstr (text, ==, row[1]);
  }
}

static void
test_decimal_marks (void)
{
  static const char *const expected[][2] = {
    { "0:09.9", "604799.5 s + 0.25 s" },
    { "0:09,9", "604799,5 detik + 0,25 detik" },
  };

  for (int language = G_N_ELEMENTS (expected); language-- > 0;) {
    g_autofree char *clock = NULL, *control = NULL;

    sk_language_apply (language);
    clock = sk_format_clock (9900);
    control = sk_time_control_words ((SkTimeControl){ 604799500, 250 });
    g_assert_cmpstr (clock, ==, expected[language][0]);
    g_assert_cmpstr (control, ==, expected[language][1]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/geometry/tap", test_a_tap_finds_its_point);
  g_test_add_func ("/geometry/route", test_a_route_is_one_smooth_line);
  g_test_add_func ("/geometry/cases", test_geometry_cases);
  g_test_add_func ("/clock/text", test_clock_text);
  g_test_add_func ("/wording/decimal-marks", test_decimal_marks);
  return g_test_run ();
}
